//! Making a network and playing with it, through the binary.

#[path = "../common/mod.rs"]
mod common;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use common::command as turbine;
use tempfile::tempdir;

fn self_play(folder: &Path, arguments: &str) -> String {
    let arguments = format!("selfplay --variant dynamo --nodes 100 {arguments}");
    String::from_utf8(turbine(folder, &arguments).unwrap().stdout).unwrap()
}

fn train(folder: &Path, arguments: &str) -> (Vec<u8>, String) {
    let output = turbine(folder, &format!("train --out made.nnue {arguments}")).unwrap();
    (fs::read(folder.join("made.nnue")).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn training_data_resumes_after_a_torn_write_and_shards_add_up() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let read = |name| fs::read(folder.join(name)).unwrap();
    self_play(folder, "--games 6 --threads 1 --out whole");
    let whole = read("whole");
    fs::write(folder.join("torn"), &whole[..whole.len() - 40]).unwrap();
    assert!(self_play(folder, "--games 6 --threads 1 --out torn").starts_with("1 games"));
    assert_eq!(read("torn"), whole);

    assert!(self_play(folder, "--games 6 --shard 2/2 --out shards").starts_with("3 games"));
    assert!(self_play(folder, "--games 6 --shard 1/2 --out shards").starts_with("3 games"));
    let network = train(folder, "whole --epochs 2 --threads 1").0;
    assert_eq!(train(folder, "shards --epochs 2 --threads 2").0, network);

    turbine(folder, "selfplay --variant nuclear --games 1 --out whole").assert().code(2);
    assert_eq!(read("whole"), whole);
}

#[test]
fn training_lowers_the_error_and_the_engine_plays_with_the_result() {
    let folder = tempdir().unwrap();
    self_play(folder.path(), "--games 40 --out data");
    let log = train(folder.path(), "data --epochs 30").1;
    let error = |line: &str| line.split_once("error ")?.1.split(',').next()?.parse::<f32>().ok();
    let errors: Vec<f32> = log.lines().filter_map(error).collect();
    assert!(errors[29] < errors[0] * 0.7, "{log}");

    let search = |variant: &str, file: &str| {
        let options =
            format!("name UCI_Variant value {variant}\nsetoption name EvalFile value {file}");
        let script = format!("uci\nsetoption {options}\ngo depth 3\n");
        String::from_utf8(turbine(folder.path(), "").write_stdin(script).unwrap().stdout).unwrap()
    };
    let score = |output: String| {
        output.rsplit_once(" cp ").unwrap().1.split(" nps").next().unwrap().to_owned()
    };
    assert!(!search("dynamo", "made.nnue").contains("info string"));
    assert_ne!(score(search("dynamo", "made.nnue")), score(search("dynamo", "")));
    assert!(search("nuclear", "made.nnue").contains("made.nnue is refused: it is for dynamo"));
    assert!(search("dynamo", "data").contains("data is refused: it is not a Turbine network"));
}

#[test]
fn training_data_keeps_its_rules_and_is_not_mixed_with_that_of_others() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    self_play(folder, "--games 2 --out plain");
    self_play(folder, "--games 2 --rule dynamoevasions=on --out evasions");
    let header = b"turbine samples 1 dynamo DynamoEvasions=true nodes=100 seed=0\n";
    assert!(fs::read(folder.join("evasions")).unwrap().starts_with(header));
    train(folder, "evasions --epochs 1");
    turbine(folder, "train plain evasions --out mixed.nnue").assert().code(2).stderr(
        "error: evasions is for dynamo DynamoEvasions=true, and the files before it for dynamo\n",
    );
}

fn refusal(folder: &Path, arguments: &str) -> String {
    String::from_utf8(turbine(folder, arguments).assert().code(2).get_output().stderr.clone())
        .unwrap()
}

#[test]
fn files_of_different_runs_and_purposes_are_kept_apart() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let selfplay = "selfplay --games 1 --nodes 100";
    turbine(folder, &format!("{selfplay} --out play")).unwrap();
    turbine(folder, &format!("{selfplay} --out work --proofs")).unwrap();
    for (arguments, reason) in [
        (format!("{selfplay} --out play --network none"), "made with other settings"),
        (format!("{selfplay} --out -"), "a file must be named"),
        ("train play --out ./play".to_owned(), "--out would overwrite the positions play"),
        ("train play work --out mixed".to_owned(), "work is for nuclear proofs, and the files"),
    ] {
        assert!(refusal(folder, &arguments).contains(reason), "{arguments}");
    }
    let log = train(folder, "work --epochs 1").1;
    assert!(!log.contains("held-out"), "{log}");
    let misused = refusal(folder, &format!("{selfplay} --out more --network made.nnue"));
    assert!(misused.contains("it is for the solver, not for play"), "{misused}");
}

#[test]
fn only_a_sound_checkpoint_of_the_same_run_is_resumed() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    self_play(folder, "--games 2 --out data");
    for seed in ["1", "2"] {
        turbine(folder, &format!("train data --epochs 1 --seed {seed} --out {seed}")).unwrap();
    }
    // The first words of a run, which is killed after its next epoch.
    let start = |from: &str| {
        let mut run = std::process::Command::new(common::TURBINE)
            .current_dir(folder)
            .args(["train", "data", "--epochs", "99999", "--out", "new", "--from", from])
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(run.stderr.take().unwrap()).lines().map(Result::unwrap);
        let said: String = lines.take_while(|line| !line.starts_with("epoch")).collect();
        run.kill().and_then(|()| run.wait()).unwrap();
        said
    };
    start("1");
    assert!(start("1").contains("going on after epoch"));
    assert!(start("2").contains("starting afresh"));
    let mut checkpoint = fs::read(folder.join("new.checkpoint")).unwrap();
    checkpoint[2000] ^= 1;
    fs::write(folder.join("new.checkpoint"), checkpoint).unwrap();
    assert!(start("2").contains("starting afresh"));
}

#[test]
fn a_model_of_wins_draws_and_losses_is_fitted() {
    let folder = tempdir().unwrap();
    self_play(folder.path(), "--games 10 --out data");
    let output = String::from_utf8(turbine(folder.path(), "wdl data").unwrap().stdout).unwrap();
    assert!(output.starts_with("10 games, "), "{output}");
    assert!(output.contains("\nwdl: WdlModel { midpoint: ["), "{output}");
}

#[test]
fn a_game_that_is_given_twice_counts_once() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    self_play(folder, "--games 2 --out few");
    self_play(folder, "--games 3 --out more");
    let (network, log) = train(folder, "few more --epochs 1");
    assert!(log.starts_with("note: 2 games are given twice"), "{log}");
    assert_eq!(network, train(folder, "more --epochs 1").0);
}

#[test]
fn a_match_does_not_play_without_the_network_that_it_is_to_test() {
    let folder = tempdir().unwrap();
    let other = Path::new(env!("CARGO_MANIFEST_DIR")).join("networks/normal.nnue");
    fs::copy(other, folder.path().join("other.nnue")).unwrap();
    for (file, reason) in [("missing.nnue", "cannot be read"), ("other.nnue", "not dynamo")] {
        let arguments = format!("match --variant dynamo --each nodes=1 option.EvalFile={file}");
        let output = turbine(folder.path(), &arguments).output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && errors.contains(reason), "{errors}");
    }
}
