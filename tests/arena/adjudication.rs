//! Games that are ended by the engines' scores, or by their length.

use crate::support::{Folder, tags};

/// The result and the plies of a game in which White and Black always report the given scores.
#[track_caller]
fn assert_ends(scores: [i32; 2], flags: &str, result: &str, plies: &str) {
    let (folder, [white, black]) = (Folder::new(), scores);
    folder.turbine(&format!(
        "match --variant normal --engine puppet=score:{white} --engine puppet=score:{black} proto=xboard \
         --each depth=1 --openings plies=0 --games 1 --maxmoves 6 --pgnout game.pgn {flags}"
    ));
    let pgn = folder.read("game.pgn");
    let found = ["Result", "PlyCount", "Termination"].map(|name| tags(&pgn, name)[0]);
    assert_eq!(found, [result, plies, "adjudication"]);
}

#[test]
fn resignation() {
    assert_ends([-500, 0], "--resign movecount=3 score=500", "0-1", "5");
    assert_ends([0, -100_003], "--resign movecount=2 score=500", "1-0", "4");
    assert_ends([-499, 0], "--resign movecount=3 score=500", "1/2-1/2", "12");
}

#[test]
fn two_sided_resignation() {
    assert_ends([-500, 500], "--resign movecount=3 score=500 twosided=true", "0-1", "6");
    assert_ends([-500, 499], "--resign movecount=3 score=500 twosided=true", "1/2-1/2", "12");
}

#[test]
fn draws() {
    // The last pawn move is the fourth ply.
    assert_ends([10, -10], "--draw movecount=2 score=10", "1/2-1/2", "7");
    assert_ends([10, -10], "--draw movenumber=4 movecount=2 score=10", "1/2-1/2", "8");
    assert_ends([10, -11], "--draw movecount=2 score=10", "1/2-1/2", "12");
}
