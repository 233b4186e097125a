//! The engine's play by its book.

use std::collections::HashSet;
use std::path::Path;

use super::turbine;

fn best_moves(script: &str) -> Vec<String> {
    let script = format!("uci\nsetoption name UCI_Variant value nuclear\n{script}");
    let output = turbine(Path::new("."), &[], script.as_bytes()).1;
    let moves = output.lines().filter_map(|line| line.strip_prefix("bestmove "));
    moves.map(|line| line[..4].to_owned()).collect()
}

#[test]
fn zero_moves_vary_unless_the_book_is_off_or_no_clock_runs() {
    let different = |option: &str, limit: &str| {
        let games = format!("ucinewgame\nposition startpos\ngo {limit}\n").repeat(40);
        let moves = best_moves(&format!("setoption name OwnBook value {option}\n{games}"));
        moves.into_iter().collect::<HashSet<_>>().len()
    };
    assert!(different("true", "movetime 1") > 1);
    assert_eq!(different("true", "depth 2"), 1);
    assert_eq!(different("false", "depth 2"), 1);
    assert_eq!(different("true", "nodes 100"), 1);
}

#[test]
fn from_the_ordinary_array_white_beats_a_far_deeper_search() {
    let folder = tempfile::tempdir().unwrap();
    let fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1";
    std::fs::write(folder.path().join("ordinary.epd"), fen).unwrap();
    let arguments = "match --engine depth=1 --engine nodes=20000 --games 1 --openings ordinary.epd";
    let output = turbine(folder.path(), &arguments.split(' ').collect::<Vec<_>>(), b"").1;
    assert!(output.contains(": 1 - 0 - 0"), "{output}");
}

#[test]
fn a_proved_win_is_announced_and_never_given_up_for_a_draw() {
    let folder = Path::new(".");
    let script = "uci\nsetoption name UCI_Variant value nuclear\n\
        position startpos moves a1h1 a8h8\ngo depth 1\n";
    let output = turbine(folder, &[], script.as_bytes()).1;
    assert!(output.contains(" score mate 10 "), "{output}");

    // Here a shallow search thinks that White is worse.
    let fen = "rnb1kb1r/ppp1p1pp/1q2P3/3p4/3P2p1/7N/PPP2PPP/RNBK1B1R w - - 0 9";
    let script = format!("new\nvariant nuclear\nforce\nsetboard {fen}\nsd 2\ngo\nping 1\ndraw\n");
    let output = turbine(folder, &[], script.as_bytes()).1;
    assert!(output.contains("move c2c4") && !output.contains("offer draw"), "{output}");
}
