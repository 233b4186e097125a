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
fn zero_moves_vary_unless_the_book_is_off_or_the_nodes_are_limited() {
    let different = |option: &str, limit: &str| {
        let games = format!("ucinewgame\nposition startpos\ngo {limit}\n").repeat(40);
        let moves = best_moves(&format!("setoption name OwnBook value {option}\n{games}"));
        moves.into_iter().collect::<HashSet<_>>().len()
    };
    assert!(different("true", "depth 2") > 1);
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
