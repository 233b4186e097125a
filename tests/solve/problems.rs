//! `turbine solve` on mates, helpmates, selfmates and series problems.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

use super::{solve, turbine};

fn solution(variant: &str, fen: &str, moves: &str) -> String {
    let output = solve(Path::new("."), &["--variant", variant, "--fen", fen, "--mate", moves]);
    output.split_once("\n\n").unwrap().1.to_owned()
}

#[test]
fn a_sound_problem_has_one_key_with_its_variations() {
    // Paul Morphy's two-mover.
    assert_eq!(
        solution("normal", "kbK5/pp6/1P6/8/8/8/8/R7 w", "2"),
        "1. Ra6!
    1... Bc7 2. Rxa7#
    1... Bd6 2. Rxa7#
    1... Be5 2. Rxa7#
    1... Bf4 2. Rxa7#
    1... Bg3 2. Rxa7#
    1... Bh2 2. Rxa7#
    1... bxa6 2. b7#

The key is unique.
keys: a1a6
"
    );
}

#[test]
fn cooks_short_solutions_threats_and_duals_are_pointed_out() {
    let output = solution("normal", "7k/8/6K1/8/8/8/8/RR6 w", "2");
    for part in ["1. Ra8#! (short solution, in 1)", "threat: 2. ", " (or Rb8#)", "is cooked"] {
        assert!(output.contains(part), "{part} in {output}");
    }
    let output = solution("dynamo", "8/1Kp5/p3P3/3k1p2/Pp1B1p2/2R2P2/P1p1q1P1/8 b", "2");
    assert!(output.contains("1... Kb8 2. Qa8# (duals: Qa6a8/a4a6#, Qb7#)"), "{output}");
}

#[test]
fn a_search_that_will_not_end_names_its_short_keys() {
    let mut solver = Command::new(crate::common::TURBINE)
        .args(["solve", "--moves", "AH AH e4 a6", "--mate", "30", "--hash", "8", "--threads", "1"])
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(solver.stderr.take().unwrap()).lines().next();
    solver.kill().and_then(|()| solver.wait()).unwrap();
    assert_eq!(first.unwrap().unwrap(), "Bxa6# wins in 1");
}

#[test]
fn a_problem_without_a_solution_has_no_keys() {
    assert_eq!(solution("dynamo", "k7/8/8/8/8/8/8/7K w", "3"), "There is no solution.\nkeys:\n");
}

#[test]
fn the_first_line_names_the_game() {
    for (flags, name) in [
        ("--mate 1", "Nuclear chess"),
        ("--time 0", "Nuclear chess"),
        ("--variant normal --time 0", "orthodox chess"),
        ("--variant dynamo --rule EnPassant=true --mate 1", "Dynamo chess, EnPassant=true"),
    ] {
        let output = solve(Path::new("."), &flags.split(' ').collect::<Vec<_>>());
        assert_eq!(output.lines().next().unwrap(), format!("Game: {name}"));
    }
}

fn stipulated(variant: &str, men: &str, stipulation: &str) -> String {
    let flags = ["--variant", variant, "--fen", men, "--stipulation", stipulation];
    solve(Path::new("."), &flags).split_once("\n\n").unwrap().1.to_owned()
}

#[test]
fn a_directmate_in_full_has_set_play_tries_and_zugzwang() {
    let output = stipulated("normal", "kbK5/pp6/1P6/8/8/8/8/R7 w", "#2");
    for part in ["Set play:\n", "1. Ra5? ", "    but 1... a6!\n", "1. Ra6! zugzwang\n"] {
        assert!(output.contains(part), "{part} in {output}");
    }
    assert!(output.ends_with("solutions: 1\nkeys: a1a6\n"), "{output}");
}

#[test]
fn a_helpmate_counts_whole_lines_and_black_starts() {
    let output = stipulated("dynamo", "White Kg2 Be6 Sg7 Black Kf6 Rd6", "h#2");
    assert!(output.ends_with("solutions: 4\nkeys: f6e7 f6g5 f6g6/e6f6\n"), "{output}");
    assert_eq!(output.lines().filter(|it| it.starts_with("1. ") && it.ends_with('#')).count(), 4);
}

#[test]
fn a_file_goes_on_after_a_bad_line_and_after_the_time_is_up() {
    let file = "8/b7/2K5/3p1r2/8/8/5k2/8 b - - stip h#2; id \"first\";
        8/8/8 b - - stip h#2;
        dynamo rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR s#30";
    let flags = ["solve", "--file", "-", "--json", "--hash", "1", "--time", "0"];
    let (status, output, notes) = turbine(Path::new("."), &flags, file.as_bytes());
    assert!(status == 2 && notes.contains("standard input, line 2: "), "{notes}");
    let answers: Vec<Value> = output.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let [first, last] = &answers[..] else { panic!("{output}") };
    assert!(first["id"] == "first" && first["variant"] == "nuclear");
    assert!(last["line"] == 3 && last["variant"] == "dynamo" && last["complete"] == false);
}
