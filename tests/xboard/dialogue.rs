//! What the engine says to XBoard, line by line.

use std::fs;

use assert_cmd::Command;

const NUCLEAR: &str = "accepted highlight; new; variant nuclear; sd 2";
const DYNAMO: &str = "accepted highlight; new; variant dynamo; sd 2";

/// The real XBoard also rejects the engine's probe, at first and after `variant`.
const REAL: &str = "accepted highlight; rejected sync; new; variant dynamo; rejected sync; sd 2";

/// The engine's answer to commands, with semicolons between lines both ways.
fn answer(commands: &[&str]) -> String {
    let mut turbine = Command::new(crate::common::TURBINE);
    let run = turbine.write_stdin(commands.join(";").replace(';', "\n")).assert().success();
    String::from_utf8_lossy(&run.get_output().stdout)
        .lines()
        .collect::<Vec<_>>()
        .join("; ")
        .replace(r"\\", "")
        .replace(r"\n", " ")
}

#[track_caller]
fn check(commands: &[&str], expected: &str) {
    let answer = answer(commands);
    assert!(answer.contains(expected), "{expected:?} is not in {answer:?}");
}

#[test]
fn only_xboard_gets_repairs_unless_the_option_says_otherwise() {
    let blast = "new; variant nuclear; setboard k7/1p6/8/8/8/8/8/1R5K w - - 0 9; sd 2; go";
    let (plain, repaired) =
        ("move b1b7; 1-0", "move b1b7; move a8b7,; move b7a8; move @@@@; move K@");
    check(&[blast], plain);
    check(&["accepted highlight", blast], repaired);
    check(&["option RepairBoard=on", blast], repaired);
    check(&["accepted highlight; option RepairBoard=off", blast], plain);
    check(&["option RepairBoard=maybe"], "Error (expected auto, on or off)");
}

#[test]
fn a_position_that_is_entered_with_edit_replaces_the_game() {
    let edit = "force; put h1; usermove a1h1; edit; #; Ra1; Kb2; c; Kh8; Rb8; .; go";
    check(&[NUCLEAR, edit], "move b8b2; 0-1");
}

#[test]
fn a_capture_that_blows_up_ones_own_king_has_its_own_colour() {
    let lift = "setboard k7/8/8/3p4/2K5/8/8/3R2n1 w - - 0 9; lift d1";
    check(&[NUCLEAR, lift], "highlight 8/8/8/3D4/3Y4/3Y4/3Y4/YYY1YYR1");
}

#[test]
fn a_move_that_looks_right_reaches_the_engine_and_is_refused_with_its_reason() {
    let attempt = [NUCLEAR, "lift e2; put e4; usermove e2e4"];
    check(&attempt, "highlight 8/8/8/8/4T3/4T3/8/8; Illegal move: e2e4; tellusererror");
    check(&attempt, "zero move");
    let in_check = "setboard k7/8/8/8/8/1n6/7r/1R5K w - - 0 9; put b3; usermove b1b3";
    check(&[DYNAMO, in_check], "only a plain move can answer it");
}

#[test]
fn a_question_leaves_the_move_unmade_until_it_has_an_answer() {
    let push = "force; setboard 8/8/1P6/8/1R6/7k/2K5/8 w - - 0 9; put b4; usermove b4b4,b6a4";
    let question = "askuser promote What does the pawn become on b8: Q, R, B or N?";
    check(&[DYNAMO, push, "d"], "8/8/1P6/8/1R6/7k/2K5/8 w");
    check(&[DYNAMO, push, "promote king"], &format!("{question}; {question}"));
    check(&[DYNAMO, push, "promote Knight"], "# White played Rb4/b6b8=N");
}

#[test]
fn the_second_engine_waits_for_the_last_ply_of_a_move() {
    let first_ply = "force; computer; usermove b1b1,d2a1; go";
    check(&[DYNAMO, first_ply, "ping 1"], "K; pong 1");
    let rest = "setboard rnbqkbnr/pppppppp/8/8/8/8/PPP1PPPP/RNBQKBNR w KQkq - 0 2; usermove P@f3";
    check(&[DYNAMO, first_ply, rest], "# Black played");
}

#[test]
fn stepping_back_and_forth_sends_no_plies_and_ends_in_the_true_position() {
    let swap = "force; put d1; usermove b1d1; ping 1";
    let back = "undo; setboard rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let forth = "usermove b1d1; setboard rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BNKBNR w - - 0 2";
    check(&[NUCLEAR, swap, back, "d"], "RNBQKBNR w - - 0 0");
    check(&[NUCLEAR, swap, back, forth, "usermove Q@b1; ping 2"], "pong 1; pong 2");
    check(&[NUCLEAR, swap, back, forth, "usermove Q@b1; d"], "RQBNKBNR b - - 0 0");
    check(&[NUCLEAR, swap, "undo; lift a1"], "in the middle of a move");
    check(&[NUCLEAR, "undo"], "Error (command not legal now): undo");
}

#[test]
fn hints_and_lines_are_in_record_notation() {
    let position = "setboard k7/1p6/8/8/8/8/8/1R5K w - - 0 9";
    check(&[NUCLEAR, position, "hint"], "telluser Hint: Rxb7#");
    check(&[NUCLEAR, position, "post; go"], " {Rxb7#}; ");
}

#[test]
fn a_start_with_black_to_move_waits_to_hear_who_plays_black() {
    let start = "option StartPosition=dynamo 4k3/8/8/8/8/8/P7/4K3 w - - 0 1 moves a4";
    check(&[start, DYNAMO], "P7/8/8/4K3 w - - 0 1; piece P& ");
    assert!(answer(&[start, DYNAMO, "ping 1"]).ends_with("K; pong 1"));
    assert!(answer(&[start, DYNAMO, "go"]).ends_with("; move @@@@"));
    check(&[start, DYNAMO, "lift e1"], "# Black played");
    check(&["option StartPosition=dynamo 8/8", DYNAMO], "tellusererror StartPosition is ignored");
}

#[test]
fn a_rule_holds_at_once_only_before_the_first_move() {
    let pull = "put g1; usermove g1g3,g3h1";
    let position = "force; setboard 8/4k3/8/8/8/6n1/2K5/6R1 w - - 0 9";
    let rule = "option StationaryPull=all";
    check(&[DYNAMO, position, rule, pull], "# White played Rg1/Ng3E");
    check(
        &[DYNAMO, position, "usermove c2b2; usermove e7e8", rule, pull],
        "next game on.; Illegal",
    );
}

#[test]
fn each_game_is_kept_once_however_it_ends() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    let option = format!("option GameFile={}", path.display());
    let resigned = "force; usermove b1c3; result 1-0 {Black resigns}; undo";
    answer(&[&option, DYNAMO, DYNAMO, resigned, DYNAMO, "force; usermove g1f3"]);
    let pgn = fs::read_to_string(path).unwrap();
    let games: Vec<_> = pgn.lines().filter(|line| line.starts_with("1.")).collect();
    assert_eq!(games, ["1. Nc3 {Black resigns} 1-0", "1. Nf3 *"]);

    let nowhere = format!("option GameFile={}", folder.path().join("no/games.pgn").display());
    check(&[&nowhere, DYNAMO, resigned], "tellusererror Cannot add to");
}

#[test]
fn the_setup_is_that_of_a_position_loaded_meanwhile() {
    let loading = "accepted highlight; rejected sync; new; variant dynamo; ping 1; force";
    let position = "setboard 4k3/8/8/8/8/8/P7/4K3 w - - 0 1";
    let answer = answer(&[loading, position, "rejected sync"]);
    assert!(answer.starts_with("feature sync=1; setup ") && answer.ends_with("pong 1"), "{answer}");
    assert!(answer.contains("_bughouse 4k3/8/8/8/8/8/P7/4K3 w"), "{answer}");
    check(&[loading, &position.replace(" w ", " b "), "rejected sync"], "with Black to move");
}

#[test]
fn between_engines_only_the_loser_claims_and_a_draw_is_offered() {
    let start = |fen| format!("force; setboard {fen}; computer");
    let win = answer(&[NUCLEAR, &start("k7/7p/8/8/8/8/8/R6K w - - 0 1"), "go"]);
    assert!(win.contains("move a1a8") && !win.contains("1-0"), "{win}");
    check(&[NUCLEAR, &start("k7/7p/8/8/8/8/8/R6K w - - 0 1"), "usermove a1a8; go"], "1-0 {");
    check(&[DYNAMO, &start("k7/8/8/8/8/8/8/7K w - - 99 1"), "go"], "offer draw");
}

#[test]
fn what_does_not_fit_the_board_gets_a_dialog() {
    check(&[REAL, "lift e4"], "tellusererror The game has no such man on e4");
    check(&[REAL, "lift b1; lift d2"], "telluser To move a man onto one of your own, drag it");
    let start = "force; setboard rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1";
    let foreign = answer(&[REAL, start, "usermove b1d2; usermove e7e5; usermove e2e4"]);
    assert_eq!(foreign.matches("turbine xboard --load FILE").count(), 1, "{foreign}");
    let loading = "accepted highlight; rejected sync; new; variant dynamo";
    check(&[loading, start, "rejected sync; usermove e2e4"], "cannot load every game");
    let record = "accepted highlight; rejected sync; new; variant nuclear; force; rejected sync";
    check(&[record, "usermove e2e4"], "From here on this board is not true");
    let other = "force; put e4; usermove e2e4; setboard 4k3/8/8/8/8/8/8/4K3 w - - 0 2";
    check(&[REAL, other], "that the moves so far do not lead to");
    check(&[REAL, "result 1/2-1/2 {Xboard adjudication: long game}"], "the game is not over");
    check(&[REAL, "setboard 4k3/8/8/8/8/8/8/4K2R w - - 0 1; d"], "at home may castle");
    check(&[REAL, "setboard 4k3/8/8/8/8/8/8/4.2R w - - 0 1"], "the piece menu's king");
    check(&["accepted highlight; new; force; usermove b1d2"], "choose its variant");
}

#[test]
fn a_typed_move_is_asked_about_where_the_move_box_may_have_cut_it_short() {
    let position = "force; setboard 4k3/8/8/3p4/8/2N5/8/4K3 w - - 0 1; put d1; usermove e1d1; \
        put d8; usermove e8d8";
    check(&[REAL, position, "usermove c3b1"], "Type its number: (1) Nb1  (2) Nc3b1/d5c3");
    check(&[REAL, position, "usermove c3b1; promote 2"], "# White played Nc3b1/d5c3");
    check(&[REAL, position, "usermove c3a2"], "# White played Na2");
}

#[test]
fn the_increments_of_repair_plies_are_taken_back() {
    let push = "time 6000; otim 5000; put b1; usermove b1b1,d2a1";
    check(&[REAL, "level 0 1 5", push], "move @@@@; wtime 45000; btime 60000; move P@f3");
    let retracted = answer(&[REAL, "level 0 1 5", push, "ping 1; remove"]);
    assert!(retracted.split_once("pong 1").unwrap().1.contains("wtime 50000"), "{retracted}");
    assert!(!answer(&[REAL, "level 40 1 0", push]).contains("wtime"));
}

#[test]
fn a_paused_engine_makes_no_move() {
    let reply = "pause; put e4; usermove e2e4; ping 1";
    let answer = answer(&[DYNAMO, reply, "resume; ping 2"]);
    let order = ["pong 1", "Black played", "pong 2"].map(|it| answer.find(it).unwrap());
    assert!(order.is_sorted(), "{answer}");
}

#[test]
fn plies_that_xboard_reads_after_its_ping_are_forgotten() {
    let start = "force; setboard k7/8/8/8/8/8/8/7K w - - 0 1; computer; go; ping 1";
    check(&[REAL, start, "force; ping 2; d"], "FEN: k7/8/8/8/8/8/8/7K w");
    let start = start.replace("ping 1", "time 100; rejected ply");
    assert!(answer(&[REAL, &start]).contains("feature ply=1; move h1"));
}

#[test]
fn a_retraction_with_nothing_to_take_back_sends_the_same_plies_again() {
    let answer = answer(&[REAL, "force; setboard k7/8/8/8/8/8/8/7K b - - 0 1; go; remove"]);
    let plies: Vec<_> = answer.split("; ").filter(|line| line.starts_with("move ")).collect();
    assert_eq!(plies, [plies[0], "move @@@@", plies[0]]);
}
