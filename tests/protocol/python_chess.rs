//! python-chess, as a client that knows nothing of Turbine.

use assert_cmd::Command;

use crate::common::TURBINE;

#[test]
#[ignore = "needs Python with python-chess"]
fn python_chess_plays_games_over_both_protocols() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/protocol/python_chess.py");
    for protocol in ["uci", "cecp"] {
        Command::new("python3").args([script, TURBINE, protocol]).assert().success();
    }
}
