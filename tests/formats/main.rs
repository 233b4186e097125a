//! Files as released formats wrote them. Every later Turbine must open them, so they are
//! never edited: a new version of a format gets a folder of its own.

#[path = "../common/mod.rs"]
mod common;

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

/// A copy, since some commands add to their files.
fn samples() -> TempDir {
    let folder = tempdir().unwrap();
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/1")).unwrap()
    {
        let file = file.unwrap();
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    folder
}

fn turbine(folder: &TempDir, arguments: &str) -> Command {
    common::command(folder.path(), arguments)
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

fn output(folder: &TempDir, arguments: &str) -> String {
    text(turbine(folder, arguments).unwrap().stdout)
}

fn read(folder: &TempDir, name: &str) -> Vec<u8> {
    fs::read(folder.path().join(name)).unwrap()
}

#[test]
fn games_keep_their_tags_moves_and_comments() {
    let folder = samples();
    for name in ["game.pgn", "match.pgn"] {
        assert_eq!(
            output(&folder, &format!("replay {name} --format pgn")),
            text(read(&folder, name))
        );
    }
    let end = "r1b3nr/ppp4p/2n3p1/1B6/8/5p2/PPP2PPP/K1B1R1NR b - - 0 10\n";
    assert_eq!(output(&folder, "replay win.pgn --format fen"), end);
}

/// Fields may be added.
fn holds(new: &Value, old: &Value) -> bool {
    match old {
        Value::Object(fields) => fields.iter().all(|(name, old)| holds(&new[name], old)),
        Value::Array(items) => items.iter().enumerate().all(|(at, old)| holds(&new[at], old)),
        _ => new == old,
    }
}

#[test]
fn a_match_gives_the_same_report() {
    let folder = samples();
    let new = serde_json::from_str(&output(&folder, "report match.pgn --json")).unwrap();
    assert!(
        holds(&new, &serde_json::from_slice(&read(&folder, "report.json")).unwrap()),
        "{new:#}"
    );
}

#[test]
fn a_match_is_known_by_its_rules_and_openings() {
    // The engines are renamed here, as another version of Turbine renames itself.
    let arguments = "match --variant dynamo --rule DynamoEvasions=true --each nodes=100 --games 2 \
        --openings opening.epd --maxmoves 4 --pgnout match.pgn --resume";
    let refusal = text(turbine(&samples(), arguments).output().unwrap().stderr);
    assert!(refusal.contains("match.pgn has other engines or limits. "), "{refusal}");
}

#[test]
fn a_proof_holds() {
    assert!(
        output(&samples(), "verify win.proof")
            .ends_with("White wins within 10 moves, by 158 lines.\n")
    );
}

#[test]
fn a_pack_of_proofs_holds() {
    let pack = include_bytes!("2/arrays.proofs").as_slice();
    let report = text(turbine(&samples(), "verify -").write_stdin(pack).unwrap().stdout);
    assert!(report.ends_with("10 moves, by 158 lines\nProofs that hold: 2 of 2.\n"), "{report}");
}

#[test]
fn a_table_of_arrays_keeps_its_results() {
    let report = output(&samples(), "solve --moves AE --table arrays.txt --time 0 --hash 2");
    assert!(report.ends_with("White wins 17, Black wins 0, 9 open\n"), "{report}");
}

#[test]
fn a_network_plays() {
    let script = "uci\nsetoption name UCI_Variant value dynamo\n\
        setoption name EvalFile value dynamo.nnue\ngo depth 2\n";
    let lines = text(turbine(&samples(), "").write_stdin(script).unwrap().stdout);
    assert!(lines.contains("bestmove") && !lines.contains("info string"), "{lines}");
}

#[cfg(feature = "train")]
#[test]
fn training_goes_on_from_its_data_and_its_checkpoint() {
    let folder = samples();
    let selfplay =
        "selfplay --variant dynamo --rule EnPassant=true --nodes 50 --out dynamo.samples";
    assert!(output(&folder, &format!("{selfplay} --games 2")).starts_with("0 games"));
    // The 6 MB of numbers after a checkpoint's first line and its epoch are not worth keeping.
    let checkpoint =
        [read(&folder, "checkpoint.head"), 99_999_u32.to_le_bytes().into(), vec![0; 5_904_384]];
    let mut checkpoint = checkpoint.concat();
    checkpoint.extend(crc32fast::hash(&checkpoint).to_le_bytes());
    fs::write(folder.path().join("new.checkpoint"), checkpoint).unwrap();
    let log =
        text(turbine(&folder, "train dynamo.samples --epochs 100000 --out new").unwrap().stderr);
    assert!(log.starts_with("29 positions\ngoing on after epoch 99999\n"), "{log}");
}

#[test]
fn an_endgame_table_needs_no_building() {
    let folder = samples();
    let table = include_bytes!("2/nuclear-KNKN.table");
    fs::write(folder.path().join("nuclear-KNKN.table"), table).unwrap();
    let mut command = turbine(&folder, "probe --variant nuclear --endings . --fen");
    let output = command.arg("8/8/8/2n5/8/1N6/8/1k1K4 w").unwrap();
    assert_eq!((text(output.stdout), text(output.stderr)), ("win 15\n".into(), String::new()));
}

#[test]
fn problems_and_puzzles_keep_their_keys() {
    let folder = samples();
    fs::write(folder.path().join("problems.epd"), include_bytes!("2/problems.epd")).unwrap();
    let output = output(&folder, "solve --hash 1 --file problems.epd");
    let keys: Vec<_> = output.lines().filter_map(|it| it.strip_prefix("keys: ")).collect();
    assert_eq!(keys, ["f2e3", "f6e7 f6g5 f6g6/e6f6", "a6a7"]);
}

#[test]
fn reviews_and_free_dynamo_games_keep_all_that_they_hold() {
    for game in [include_str!("2/review.pgn"), include_str!("2/freedynamo.pgn")] {
        let output = turbine(&samples(), "replay - --format pgn").write_stdin(game).unwrap();
        assert_eq!(text(output.stdout), game);
    }
}

#[test]
fn a_new_review_knows_the_old_ones_lines_from_the_persons() {
    let review = include_str!("2/review.pgn");
    let output = turbine(&samples(), "analyse - --nodes 50").write_stdin(review).unwrap();
    let again = text(output.stdout).replace('\n', " ");
    assert!(again.contains("{mine}") && again.contains("(2... d6"), "{again}");
    assert!(again.matches("{White: 3 moves").count() == 1 && !again.contains("3. Ke1d2/Nd2c3"));
}

#[test]
fn a_tuning_goes_on_from_its_state() {
    let folder = samples();
    let tuning = "tune --variant dynamo --engine nodes=50 --param SkillLevel start=10 --maxmoves 30 \
        --openings opening.epd --resign movecount=1 score=300 --state tuning.json --resume";
    output(&folder, &format!("{tuning} --games 2"));
    // The middle of the id stands for the engine, which is here another in each version.
    let fresh: Value = serde_json::from_slice(&read(&folder, "tuning.json")).unwrap();
    let engine = fresh["id"].as_str().unwrap().split('-').nth(1).unwrap();
    let state = include_str!("2/tuning.json").replace("4ba9d1e3", engine);
    fs::write(folder.path().join("tuning.json"), state).unwrap();
    assert_eq!(output(&folder, &format!("{tuning} --games 12")), "option.SkillLevel=16\n");
}
