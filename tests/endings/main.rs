//! Endgame tables: `turbine probe` and `turbine endings`, and the engine's play by them.

#[path = "../common/mod.rs"]
mod common;
mod files;
mod play;

use common::run as turbine;
use turbine::{Position, RuleOptions, Variant};

/// Totals and samples from a program that was written separately.
const SAMPLES: [(Variant, &str); 2] = [
    (Variant::Dynamo, include_str!("dynamo.tsv")),
    (Variant::Nuclear, include_str!("nuclear.tsv")),
];

fn position(variant: Variant, fen: &str) -> Position {
    Position::from_fen(variant, fen, RuleOptions::default()).unwrap()
}

#[test]
fn the_samples_need_no_file() {
    let folder = tempfile::tempdir().unwrap();
    for (variant, file) in SAMPLES {
        let samples = file.lines().filter_map(|line| line.split_once('\t'));
        let (fens, verdicts): (Vec<_>, Vec<_>) = samples.unzip();
        let arguments = ["probe", "--variant", &variant.to_string(), "--file", "-"];
        let (status, output, errors) = turbine(folder.path(), &arguments, fens.join("\n"));
        assert_eq!((status, errors.as_str()), (0, ""));
        assert_eq!(output.lines().collect::<Vec<_>>(), verdicts);
        assert!(verdicts.len() > 90);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn orthodox_chess_has_the_published_longest_mates() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = ["endings", "--variant", "normal", "KQK", "KRK", "KPK", "--rebuild", "--check"];
    let (status, output, _) = turbine(folder.path(), &arguments, "");
    let longest = output.lines().skip(2).map(|row| row.split_whitespace().nth(6).unwrap());
    assert_eq!((status, longest.collect::<Vec<_>>()), (0, vec!["10", "16", "28"]), "{output}");
}

#[test]
fn each_game_builds_tables_that_follow_from_its_rules() {
    let folder = tempfile::tempdir().unwrap();
    // Under the last rules a pawn's win can take over 50 moves.
    for game in ["dynamo", "freedynamo", "nuclear", "dynamo --rule StationaryPull=none"] {
        let arguments = format!("endings --men 3 --variant {game}");
        let arguments: Vec<&str> = arguments.split(' ').collect();
        let built_in = turbine(folder.path(), &arguments, "").1;
        let arguments = [&arguments[..], &["--rebuild", "--check"]].concat();
        let (status, output, errors) = turbine(folder.path(), &arguments, "");
        assert_eq!((status, output), (0, built_in));
        assert!(errors.contains("building KPK in "), "{errors}");
    }
}

#[test]
fn what_no_table_holds_is_refused_with_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    for (fen, reason) in [
        ("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", "castling rights"),
        ("4k3/pp6/8/8/8/8/PP6/4K3 w", "has 6 men"),
    ] {
        let (status, output, errors) =
            turbine(folder.path(), &["probe", "--variant", "normal", "--fen", fen], "");
        assert!(status == 2 && output.is_empty() && errors.contains(reason), "{errors}");
    }
}

#[test]
fn no_line_among_the_positions_goes_unanswered() {
    let (folder, fen) = (tempfile::tempdir().unwrap(), "8/8/2Q5/8/8/8/4Kk2/8 w");
    let input = format!("My endings\n{fen}\n\n# a comment\n8 8 2Q5 8 8 8 4Kk2 8 w\n{fen}\n");
    let (status, output, errors) =
        turbine(folder.path(), &["probe", "--variant", "dynamo", "--file", "-"], &input);
    assert!(status == 2 && output == "win 23\n" && errors.contains("line 5"), "{errors}");
    let (status, _, errors) = turbine(folder.path(), &["probe", "--file", "-"], "# Nothing\n");
    assert!(status == 2 && errors.contains("standard input holds no position"), "{errors}");
}

#[test]
fn the_line_of_a_win_is_as_long_as_its_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let fen = "8/8/2Q5/8/8/8/4Kk2/8 w";
    let output =
        turbine(folder.path(), &["probe", "--variant", "dynamo", "--fen", fen, "--line"], "").1;
    assert!(output.starts_with("win 23\t1. ") && output.contains('#'), "{output}");
    assert!(output.contains(" 23. ") && !output.contains(" 24. "), "{output}");
}
