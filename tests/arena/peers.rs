//! Matches against real engines, checked by python-chess, and shards run by GNU parallel.

use std::env;

use crate::support::{Folder, TURBINE, assert_has, succeed};

/// Plays Turbine against an engine, from generated openings and from a position with Black to move.
fn plays_turbine(engine: &str) {
    let folder = Folder::new();
    folder.write("book.epd", "r3k2r/1P3ppp/8/8/8/8/1p3PPP/R3K2R b KQkq -");
    // Debian keeps engines in a folder that is not on every user's path.
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(env::split_paths(&path).chain(["/usr/games".into()])).unwrap();
    for openings in ["plies=6", "book.epd"] {
        let arguments = format!(
            "match --variant normal --engine --engine {engine} --each tc=60+1 depth=4 --games 2 \
             --openings {openings} --pgnout games.pgn"
        );
        let run = succeed(folder.command(TURBINE, &arguments).env("PATH", &path));
        assert_has(&run.out, "Forfeits: none");
    }
    folder.write("agree.py", include_str!("agree.py"));
    assert_eq!(
        succeed(&mut folder.command("python3", "agree.py games.pgn")).out.trim(),
        "4 games agree"
    );
}

#[test]
#[ignore = "needs stockfish and python-chess"]
fn stockfish() {
    plays_turbine("cmd=stockfish");
}

#[test]
#[ignore = "needs fairy-stockfish and python-chess"]
fn fairy_stockfish() {
    plays_turbine("cmd=fairy-stockfish");
}

#[test]
#[ignore = "needs fairymax and python-chess"]
fn fairymax() {
    plays_turbine("cmd=fairymax proto=xboard");
}

#[test]
#[ignore = "needs sjaakii and python-chess"]
fn sjaakii() {
    plays_turbine("cmd=sjaakii proto=xboard");
}

#[test]
#[ignore = "needs GNU parallel"]
fn shards_under_gnu_parallel() {
    let folder = Folder::new();
    let arguments = "match --variant dynamo --engine nodes=400 --engine nodes=100 --games 16";
    let mut parallel = folder.command("parallel", "--quote");
    parallel.arg(TURBINE).args(arguments.split(' '));
    succeed(parallel.args("--shard {}/4 --pgnout {}.pgn ::: 1 2 3 4".split(' ')));
    assert_eq!(folder.turbine("report 1.pgn 2.pgn 3.pgn 4.pgn").out, folder.turbine(arguments).out);
}
