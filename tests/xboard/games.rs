//! Two engines play in the real XBoard, whose last board must be the true one.

use crate::gui::{Ending, Gui};

fn check(gui: Gui, games: usize) -> Ending {
    let ending = gui.finish();
    assert_eq!(ending.truth.len(), games, "{}", ending.pgn);
    assert_eq!(ending.shown, ending.truth, "{}", ending.log);
    for fault in ["Forfeit", "Illegal", "Error", "result *", "adjudication", "False", "telluser"] {
        assert!(!ending.log.contains(fault), "{fault} in {}", ending.log);
    }
    ending
}

fn play(games: usize, flags: &[&str]) -> Ending {
    let count = games.to_string();
    check(Gui::start(&[&["--games", &count, "--level", "2"], flags].concat()), games)
}

/// `ROUNDS=25` makes it 200 games of each variant.
#[test]
#[ignore = "needs xboard and xvfb"]
fn each_variant_with_and_without_legality_testing() {
    for (variant, sign) in [("nuclear", "\n0. "), ("dynamo", "/"), ("freedynamo", "/")] {
        for seed in 1..=4 * crate::common::rounds() {
            let args = format!(
                "-variant {variant} -mg 2 -testLegality {} \
                -firstOptions GameFile=games.pgn,SkillLevel=2,Seed={seed} \
                -secondOptions SkillLevel=2,Seed=1000{seed}",
                seed % 2 == 0
            );
            let ending = check(Gui::plain(&args, &[]), 2);
            assert!(ending.pgn.matches(sign).count() >= 2, "{}", ending.pgn);
            assert_eq!(ending.saved_moves, ending.moves, "{args}");
        }
    }
}

#[test]
#[ignore = "needs xboard and xvfb"]
fn the_launcher_with_its_own_settings() {
    check(Gui::start_with(&["--games", "2", "--level", "2"], ""), 2);
}

#[test]
#[ignore = "needs xboard and xvfb"]
fn lone_kings_last_ranks_and_draws_from_a_file_of_positions() {
    for (variant, fen, result) in [
        ("nuclear", "8/8/8/3k4/8/8/8/K2R4 w - - 0 1", "1-0 {White has the only king left}"),
        ("nuclear", "5nrk/4P3/4P3/8/8/8/8/K7 w - - 0 1", "1-0 {White's pawn reaches"),
        ("dynamo", "8/8/8/3k4/8/8/8/KR6 w - - 0 1", "1/2-1/2"),
    ] {
        let args = format!("-variant {variant} -mg 2 -lpf start.fen");
        let ending = check(Gui::plain(&args, &[("start.fen", &format!("{fen}\n"))]), 2);
        assert_eq!(ending.pgn.matches(fen).count(), 2, "{}", ending.pgn);
        assert!(ending.log.contains(&format!("result {result}")), "{}", ending.log);
        assert_eq!(ending.saved_moves, ending.moves);
    }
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
    let flags = ["--games", "1", "--level", "2", "--variant", "normal", "--moves", "e4 c5 Nf3"];
    let ending = check(Gui::start_with(&flags, ""), 1);
    assert!(ending.moves[0].starts_with("e2e4 c7c5 g1f3 "), "{}", ending.pgn);
}

#[test]
#[ignore = "needs xboard and xvfb"]
fn an_adjudication_of_xboards_own_is_explained() {
    let ending = Gui::plain("-variant dynamo -mg 2 -adjudicateDrawMoves 2", &[]).finish();
    assert!(ending.log.contains("but the game is not over. Switch off"), "{}", ending.log);
}

#[test]
#[ignore = "needs xboard, xvfb and xdotool"]
fn two_engines_are_stopped_and_started_again() {
    // At this strength and pace the game cannot end meanwhile.
    let slow = "-firstOptions GameFile=games.pgn -secondOptions SkillLevel=20 -depth 60 -st 0:01";
    let mut gui = Gui::plain(&format!("-variant dynamo {slow}"), &[]);
    gui.expect("pong");
    for _ in 0..3 {
        gui.press("ctrl+t", "White played");
        gui.press("ctrl+e", "<first : pong");
    }
    let log = gui.close().log;
    assert!(!log.contains("Forfeit") && !log.contains("telluser"), "{log}");
}
