"""Plays orthodox games against Turbine through python-chess, which raises on any fault.

Usage: python_chess.py TURBINE uci|cecp
"""

import logging
import sys

import chess
import chess.engine
from chess.engine import Limit, SimpleEngine

LIMITS = [
    Limit(depth=3),
    Limit(time=0.005),
    Limit(nodes=2000),
    Limit(white_clock=0.3, black_clock=0.3, white_inc=0.01, black_inc=0.01),
    Limit(white_clock=0.3, black_clock=0.3, remaining_moves=30),
]


class Complaints(logging.Handler):
    """python-chess only logs some faults, such as a line that it cannot read."""

    def __init__(self):
        super().__init__(logging.WARNING)
        self.messages = []

    def emit(self, record):
        # It turns down this feature from any engine.
        if "Rejecting feature sigterm" not in record.getMessage():
            self.messages.append(record.getMessage())


def play_game(engine, limit, ponder):
    board = chess.Board()
    while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
        result = engine.play(
            board, limit, game=id(limit), ponder=ponder, info=chess.engine.INFO_ALL
        )
        assert result.move in board.legal_moves, (board.fen(), result)
        assert "score" in result.info, (board.fen(), result)
        board.push(result.move)
    assert board.ply() > 10


def analyse(engine):
    board = chess.Board("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1")
    info = engine.analyse(board, Limit(depth=8))
    assert info["score"].white() == chess.engine.Mate(2), info
    assert info["pv"][0] == chess.Move.from_uci("a1a6"), info


def main(path, protocol):
    complaints = Complaints()
    logging.getLogger("chess.engine").addHandler(complaints)
    start = SimpleEngine.popen_uci if protocol == "uci" else SimpleEngine.popen_xboard
    with start(path, timeout=60) as engine:
        engine.configure({"Move Overhead" if protocol == "uci" else "MoveOverhead": 5})
        for number, limit in enumerate(LIMITS):
            play_game(engine, limit, ponder=number == 3)
        analyse(engine)
    assert not complaints.messages, complaints.messages


if __name__ == "__main__":
    main(*sys.argv[1:])
