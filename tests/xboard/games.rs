//! Two engines play in the real XBoard, whose last board must be the true one.

use crate::gui::{Ending, Gui};

fn play(games: usize, flags: &[&str]) -> Ending {
    let count = games.to_string();
    let flags = [&["--games", &count, "--level", "2"], flags].concat();
    let ending = Gui::start(&flags).finish();
    assert_eq!(ending.truth.len(), games, "{}", ending.pgn);
    assert_eq!(ending.shown, ending.truth, "{}", ending.log);
    for fault in ["Forfeit", "Illegal", "Error", "result *"] {
        assert!(!ending.log.contains(fault), "{fault} in {}", ending.log);
    }
    ending
}

#[test]
#[ignore = "needs xboard and xvfb"]
fn nuclear() {
    let ending = play(3, &["--variant", "nuclear"]);
    assert_eq!(ending.pgn.matches("\n0. ").count(), 3, "{}", ending.pgn);
}

#[test]
#[ignore = "needs xboard and xvfb"]
fn dynamo() {
    let ending = play(2, &["--variant", "dynamo"]);
    assert!(ending.moves.iter().all(|game| game.contains('/')), "{}", ending.pgn);
}

#[test]
#[ignore = "needs xboard and xvfb"]
fn rule_options_and_a_start_that_xboard_cannot_hold() {
    let fen = "r3k2r/1P4Pp/2P2n2/1p4P1/1p4P1/2N2p2/Pp4pR/R3K3 b Kh2Qkq - 0 9";
    let rules = "--rule OwnerPromotes=true --rule StationaryPull=all --rule EnPassant=true";
    let mut flags = vec!["--variant", "dynamo", "--fen", fen];
    flags.extend(rules.split(' '));
    let ending = play(2, &flags);
    assert_eq!(ending.pgn.matches(fen).count(), 2, "{}", ending.pgn);
}

#[test]
#[ignore = "needs xboard and xvfb"]
fn orthodox_chess_from_given_moves() {
    let ending = play(1, &["--variant", "normal", "--moves", "e4 c5 Nf3"]);
    assert!(ending.moves[0].starts_with("e2e4 c7c5 g1f3 "), "{}", ending.pgn);
}

#[test]
#[ignore = "needs xboard and xvfb"]
fn a_forfeit_by_legality_testing_is_explained() {
    let ending = Gui::start_with(&["--games", "2"], &["-testLegality", "true"]).finish();
    assert!(ending.log.contains("Switch off Options > General > Test Legality"), "{}", ending.log);
}
