"""Threads, signals, forks, and the `turbine` command."""

import os
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import turbine_chess as tc

TURBINE = str(Path(sysconfig.get_path("scripts"), "turbine"))
PATIENCE = 120

# The other thread can send its signal only if the call lets go of the interpreter's lock.
INTERRUPT = """
import os, signal, threading, time
from turbine_chess import *

signal.signal(signal.SIGINT, signal.default_int_handler)
game, engine = Game("dynamo"), Engine()
long_game = Game("normal", moves=["Nf3", "Nf6", "Ng1", "Ng8"] * 500)
try:
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    {call}
except KeyboardInterrupt:
    while True:
        used = time.process_time()
        time.sleep(0.2)
        if time.process_time() - used < 0.002:
            break
    print("idle at depth", engine.search(game, depth=1).depth)
"""
FORK = """
import os
from turbine_chess import *

game, engine = Game("normal"), Engine()
perft(game, 2)
analysis = engine.analysis(game)
if os.fork() == 0:
    print(perft(game, 2), Engine().search(game, depth=1).depth)
    for call in lambda: engine.search(game, depth=1), lambda: list(analysis):
        try:
            call()
        except RuntimeError as error:
            print(error)
else:
    os.wait()
"""


def run(*command: str, text: str = "", status: int = 0) -> str:
    done = subprocess.run(
        command, input=text, capture_output=True, text=True, timeout=PATIENCE, check=False
    )
    assert done.returncode == status, done.stderr
    return done.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
@pytest.mark.parametrize(
    "call",
    [
        "engine.search(game, depth=99)",
        "list(kept := engine.analysis(game))",
        "Solver(hash_megabytes=1).solve(game, 'h#9')",
        "Solver(hash_megabytes=1).prove(game)",
        "Reviewer(time=0.1).review(long_game)",
        "Reviewer(time=0.1).puzzles(long_game)",
        "perft(game, 20)",
    ],
)
def test_ctrl_c_ends_the_work(call: str) -> None:
    assert run(sys.executable, "-c", INTERRUPT.format(call=call)) == "idle at depth 1\n"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks")
def test_a_fork_never_waits_for_its_parents_threads() -> None:
    assert run(sys.executable, "-c", FORK) == "400 1\n" + "after a fork, make a new Engine\n" * 2


def test_the_command_has_its_output_and_status() -> None:
    assert run(TURBINE, "--version") == f"turbine {tc.__version__}\n"
    assert run(TURBINE, "perft", "2").endswith("Nodes searched: 676\n")
    assert run(TURBINE, "perft", "2", "--fen", "none", status=2) == ""
    assert "feature done=1" in run(TURBINE, text="xboard\nprotover 2\nquit\n")


def test_the_command_starts_itself_and_not_python() -> None:
    flags = "match --variant nuclear --each depth=1 --games 2 --maxmoves 3"
    assert "Score of Turbine" in run(TURBINE, *flags.split())


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_ctrl_c_ends_the_command() -> None:
    # A job in a shell's background ignores the signal, and its children would too.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(
        [TURBINE, "serve", "--port", "0", "--no-open"], stdout=subprocess.PIPE
    ) as server:
        try:
            assert server.stdout
            assert b"http://127.0.0.1:" in server.stdout.readline()
            server.send_signal(signal.SIGINT)
            assert server.wait(PATIENCE) == -signal.SIGINT
        finally:
            server.kill()
