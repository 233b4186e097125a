//! A person plays in the real XBoard, whose board must then be the true one.

use crate::gui::{Ending, Gui};

/// Starts a game, and waits until XBoard has its position.
fn sit_down(flags: &[&str]) -> Gui {
    let mut gui = Gui::start(flags);
    gui.expect("pong");
    gui
}

fn dynamo(rules: &[&str], fen: &str) -> Gui {
    let rules = rules.iter().flat_map(|rule| ["--rule", rule]);
    sit_down(&["--variant", "dynamo", "--fen", fen].into_iter().chain(rules).collect::<Vec<_>>())
}

/// Clicks, and waits for the engine's reply.
fn play(gui: &mut Gui, clicks: &str) {
    gui.click(clicks);
    gui.expect(" played ");
    gui.expect(" played ");
}

/// Makes each move in a game of its own, given as clicks, answers and its coordinates. Resigning
/// after the reply has XBoard save its board.
fn try_each(mut gui: Gui, moves: &[(&str, &str, &str)]) {
    for (clicks, answers, _) in moves {
        gui.click(clicks);
        for answer in answers.split_whitespace() {
            gui.answer(answer);
        }
        gui.expect("Black played");
        gui.press("F9", "pong");
        gui.press("ctrl+n", "pong");
    }
    let ending = gui.close();
    let firsts: Vec<_> = ending.moves.iter().filter_map(|game| game.split(' ').next()).collect();
    assert_eq!(firsts, moves.iter().map(|&(_, _, mv)| mv).collect::<Vec<_>>());
    assert_eq!(ending.shown, ending.truth, "{}", ending.log);
}

/// Closes the window in mid-game.
fn close(gui: Gui) -> Ending {
    let ending = gui.close();
    assert_eq!(ending.truth.len(), 1, "{}", ending.pgn);
    assert_eq!(ending.shown, ending.truth, "{}", ending.log);
    ending
}

#[test]
#[ignore = "needs xboard, xvfb and xdotool"]
fn zero_moves() {
    let swaps = [
        ("d1 b1", "", "b1d1"),
        ("e1 g1", "", "e1g1"),
        ("e1 b1", "", "b1e1"),
        ("a1 e1", "", "a1e1"),
        ("f1 c1", "", "a1h1"),
    ];
    try_each(sit_down(&["--variant", "nuclear"]), &swaps);
}

#[test]
#[ignore = "needs xboard, xvfb and xdotool"]
fn a_blast_and_its_take_back() {
    let fen = "k7/8/3pnp2/4p2b/3P4/2N5/8/K6R w - - 0 9";
    try_each(sit_down(&["--fen", fen]), &[("d4 e5", "", "d4e5"), ("h1 h5", "", "h1h5")]);

    let mut gui = sit_down(&["--fen", fen]);
    play(&mut gui, "d4 e5");
    gui.press("ctrl+x", "highlight");
    play(&mut gui, "c3 b1");
    assert!(close(gui).moves[0].starts_with("c3b1 "));
}

#[test]
#[ignore = "needs xboard, xvfb and xdotool"]
fn a_pawn_arrives_as_a_pawn() {
    let mut gui = sit_down(&["--fen", "k7/6P1/8/8/8/8/8/K7 w - - 0 9"]);
    gui.click("g7 g8");
    gui.expect("result 1-0");
    assert_eq!(close(gui).shown, ["k5P1/8/8/8/8/8/8/K7 b"]);
}

#[test]
#[ignore = "needs xboard, xvfb and xdotool"]
fn pushes_pulls_and_castling() {
    let moves = [
        ("e1 g1", "", "e1g1"),
        ("a1 a3 a3", "", "a1a3/a3a5"),
        ("a1 a3 a1", "", "a1/a3a5"),
        ("h1 h6 h6", "", "h1h6/h6E"),
        ("h1 h6 h1", "", "h1/h6E"),
        ("h1 h6 g1", "", "h1E/h6E"),
        ("c2 d4 c2", "", "c2/d4e6"),
        ("c2 d4 b1", "", "c2E/d4E"),
        ("c2 d4 c1", "", "c2/d4E"),
        ("f4 e5 g3", "", "f4g3/e5f4"),
        ("b5 c6 c6", "", "b5c6/c6d7"),
    ];
    try_each(dynamo(&[], "8/1k6/2p4p/1P2p3/3n1B2/B7/2N5/R3K2R w KQ - 0 9"), &moves);
}

#[test]
#[ignore = "needs xboard, xvfb and xdotool"]
fn free_distances_and_exits() {
    let moves = [
        ("a3 a6 a8 a7", "", "a3a7/a6a8"),
        ("a3 a6 a7 a3", "", "a3/a6a7"),
        ("a3 a6 a7 a6", "", "a3a6/a6a7"),
        ("a3 a6 b7 a8", "", "a3a8/a6E"),
        ("a3 a6 b7 b2", "", "a3E/a6E"),
        ("a3 a6 a3 a1", "", "a3a1/a6a3"),
        ("a3 a6 a1 b2", "n", "a3E/a6a1n"),
        ("a3 b2", "", "a3E"),
        ("e2 e4 e8 e3", "n", "e2e3/e4e8n"),
        ("a3 a6 a6", "a4 2", "a3a2/a6a4"),
    ];
    let fen = "8/6pk/p7/8/4P3/R7/4R3/6K1 w - - 0 9";
    try_each(sit_down(&["--variant", "freedynamo", "--fen", fen]), &moves);
}

#[test]
#[ignore = "needs xboard, xvfb and xdotool"]
fn free_distances_are_stepped_through_and_saved() {
    let mut gui = plain("-variant freedynamo");
    gui.press("ctrl+e", "force");
    for clicks in ["a1 a2 a5 a4", "h8 h7 h4 h5", "a4 a5 a4 a1", "h5 h4 h7 h8"] {
        gui.click(clicks);
        gui.expect(" played ");
    }
    gui.press("alt+Home", "undo");
    gui.press("alt+End", "P@h7");
    gui.click("e2 e4");
    gui.expect("White played e4");
    gui.press("ctrl+b", "Black played");
    let ending = close(gui);
    assert!(ending.moves[0].starts_with("a1a4/a2a5 h8h5/h7h4 a4a1/a5a4 h5h8/h4h7 e2e4 "));
    assert_eq!(ending.saved_moves, ending.moves);
}

#[test]
#[ignore = "needs xboard, xvfb and xdotool"]
fn promotions() {
    let moves = [
        ("g7 g8", "", "g7g8q"),
        ("b4 b6 b4", "n", "b4/b6b8n"),
        ("b4 b6 b6", "r", "b4b6/b6b8r"),
        ("e5 e3 e5", "b", "e5/e3e1b"),
    ];
    try_each(dynamo(&[], "8/6P1/1P5k/4R3/1R6/4p3/2K5/8 w - - 0 9"), &moves);
}

#[test]
#[ignore = "needs xboard, xvfb and xdotool"]
fn under_promotion() {
    let mut gui = Gui::start_with(&["--variant", "dynamo", "--fen", "8/6P1/8/1k6/8/8/2K5/8 w"], "");
    gui.expect("pong");
    gui.sweep("g7", "g8");
    gui.expect("Black played");
    assert!(close(gui).moves[0].starts_with("g7g8n "));
}

#[test]
#[ignore = "needs xboard, xvfb and xdotool"]
fn the_moves_of_the_rule_options() {
    let rules = ["EnPassant=true", "StationaryPull=all"];
    let moves =
        [("b5 a5 a6", "", "b5a6/a5E"), ("b5 a5 b5", "", "b5/a5E"), ("g1 g3 h1", "", "g1/g3E")];
    try_each(dynamo(&rules, "8/4k3/8/pP6/8/6n1/2K5/6R1 w - a6 0 9"), &moves);

    let moves =
        [("c2 b2", "n", "N@e8,c2b2"), ("e8 g6", "b", "B@e8,e8g6"), ("e8 f6", "", "N@e8,e8f6")];
    try_each(dynamo(&["OwnerPromotes=true"], "4P3/8/1k6/8/8/8/2K5/8 w - - 0 9"), &moves);
}

#[test]
#[ignore = "needs xboard, xvfb and xdotool"]
fn black_takes_back_two_pushes() {
    let fen = "1n2k1n1/3pp3/8/8/8/8/8/K7 w - - 0 9";
    let mut gui = Gui::start(&["--variant", "dynamo", "--color", "black", "--fen", fen]);
    gui.expect("White played");
    play(&mut gui, "b8 d7 b8");
    play(&mut gui, "g8 e7 e7");
    gui.press("ctrl+x", "highlight");
    gui.press("ctrl+x", "highlight");
    assert_eq!(close(gui).moves[0].split(' ').count(), 1);
}

fn plain(args: &str) -> Gui {
    let mut gui = Gui::plain(args, &[]);
    gui.expect("pong");
    gui
}

#[test]
#[ignore = "needs xboard, xvfb and xdotool"]
fn a_game_with_take_backs_is_saved_readably() {
    let mut gui = plain("-variant dynamo");
    play(&mut gui, "b1 d2 b1");
    play(&mut gui, "e2 e3");
    gui.press("ctrl+x", "highlight");
    gui.press("ctrl+x", "highlight");
    play(&mut gui, "g1 e2 e2");
    let ending = close(gui);
    assert!(ending.moves[0].starts_with("g1e2/e2c3 "));
    assert_eq!(ending.saved_moves, ending.moves);
}

#[test]
#[ignore = "needs xboard, xvfb and xdotool"]
fn a_lone_king_is_captured_and_pushed_without_a_stalemate() {
    let mut gui = sit_down(&["--fen", "8/8/8/3k4/8/8/8/K2R4 w - - 0 9"]);
    gui.click("d1 d5");
    gui.expect("telluser The game is over. White has the only king left");
    assert_eq!(close(gui).shown, ["8/8/8/3R4/8/8/8/K7 -"]);

    let mut gui = dynamo(&[], "8/8/8/8/3k4/3R4/8/K7 w - - 0 9");
    gui.click("d3 d4");
    gui.answer("Rd3/Kd4d5");
    gui.expect("Black played");
    let ending = close(gui);
    assert!(ending.moves[0].starts_with("d3/d4d5 ") && !ending.log.contains("adjudication"));
}

#[test]
#[ignore = "needs xboard, xvfb and xdotool"]
fn moves_are_entered_without_dots() {
    let mut gui = plain("-variant dynamo -showTargetSquares false");
    gui.drag("b1", "d2");
    gui.answer("Nb1E/d2E");
    gui.expect("Black played");
    assert!(close(gui).moves[0].starts_with("b1E/d2E "));
}

#[test]
#[ignore = "needs xboard, xvfb and xdotool"]
fn pause_holds_the_engine_and_loses_no_ply() {
    let mut gui = plain("-variant dynamo -depth 30 -st 0:03 -firstOptions GameFile=games.pgn");
    gui.click("b1 d2 b1");
    gui.expect("White played");
    gui.press("Pause", "pause");
    gui.press("Pause", "resume");
    gui.expect("Black played");
    assert_eq!(close(gui).moves[0].split(' ').count(), 2);
}

#[test]
#[ignore = "needs xboard, xvfb and xdotool"]
fn ending_the_launcher_ends_xboard_and_keeps_the_game() {
    let mut gui = sit_down(&["--variant", "nuclear"]);
    play(&mut gui, "e1 g1");
    let ending = gui.terminate();
    assert!(ending.moves[0].starts_with("e1g1 ") && ending.log.contains("quit"));
}

#[test]
#[ignore = "needs xboard, xvfb and xdotool"]
fn moves_are_typed() {
    let mut gui = plain("-variant dynamo");
    gui.type_move("Nb1/d2f3");
    gui.answer("Nb1/d2f3");
    gui.expect("Black played");
    assert!(close(gui).moves[0].starts_with("b1/d2f3 "));
}
