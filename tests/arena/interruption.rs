//! Ctrl-C, `kill -9` and `--resume`.

use std::fs::File;
use std::process::{Child, Stdio};

use crate::support::{Folder, TURBINE, assert_has, games, tags, wait_until};

const MATCH: &str = "match --engine name=A nodes=300 --engine name=B nodes=100 --concurrency 2";

pub fn start(folder: &Folder, arguments: &str) -> Child {
    folder.command(TURBINE, arguments).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
}

pub fn kill(referee: &mut Child) {
    referee.kill().unwrap();
    referee.wait().unwrap();
}

#[cfg(unix)]
pub fn press_ctrl_c(referee: &mut Child) {
    let kill = format!("kill -s INT {}", referee.id());
    crate::support::succeed(std::process::Command::new("sh").args(["-c", &kill]));
    assert_eq!(referee.wait().unwrap().code(), Some(130));
}

fn resumes_after(stop: fn(&mut Child)) {
    let folder = Folder::new();
    let played = || tags(&folder.read("games.pgn"), "Round").len();
    for _ in 0..2 {
        let before = played();
        let mut referee =
            start(&folder, &format!("{MATCH} --games 9999 --pgnout games.pgn --resume"));
        wait_until(|| played() >= before + 3);
        stop(&mut referee);
    }
    // Pairs start in order, so this is beyond every game played so far.
    let pgn = folder.read("games.pgn");
    let pairs = tags(&pgn, "Round").into_iter().map(|it| it.parse::<f64>().unwrap() as usize);
    let arguments = format!("{MATCH} --games {}", 2 * pairs.max().unwrap() + 4);
    let resumed = folder.turbine(&format!("{arguments} --pgnout games.pgn --resume"));
    let whole = folder.turbine(&format!("{arguments} --pgnout whole.pgn"));
    assert_eq!(resumed.out, whole.out);
    assert_eq!(games(&folder, "games.pgn"), games(&folder, "whole.pgn"));
}

/// The engines ignore `quit` and closed input, and have children, who hold a lock while they live.
fn leaves_no_process(script: &str, stop: impl FnOnce(&mut Child)) {
    let folder = Folder::new();
    let file = File::create(folder.path("lock")).unwrap();
    let is_free = || file.try_lock().is_ok_and(|()| file.unlock().is_ok());
    let mut referee = start(
        &folder,
        &format!(
            "match --each puppet=cling:lock,{script} depth=1 --games 1 --maxmoves 3 --pgnout games.pgn"
        ),
    );
    wait_until(|| folder.path("held").exists() && folder.path("games.pgn").exists());
    stop(&mut referee);
    wait_until(is_free);
}

#[test]
fn a_killed_match_resumes() {
    resumes_after(kill);
}

#[test]
#[cfg(unix)]
fn an_interrupted_match_resumes() {
    resumes_after(press_ctrl_c);
}

#[test]
fn a_killed_match_leaves_no_process() {
    leaves_no_process("hang", kill);
}

#[test]
#[cfg(unix)]
fn an_interrupted_match_leaves_no_process() {
    leaves_no_process("hang", press_ctrl_c);
}

#[test]
fn a_finished_match_leaves_no_process() {
    leaves_no_process("score:0", |referee| assert!(referee.wait().unwrap().success()));
}

#[test]
fn a_half_written_game_is_played_again() {
    let folder = Folder::new();
    let arguments = format!("{MATCH} --games 4 --pgnout games.pgn");
    let whole = folder.turbine(&arguments);
    let (pgn, expected) = (folder.read("games.pgn"), games(&folder, "games.pgn"));
    let last = pgn.rfind("[Event").unwrap();
    for end in [last + 1, last + 30, pgn.find("{book").unwrap() + 3, pgn.len() - 4, pgn.len() - 2] {
        for zeros in [0, 300] {
            folder.write("games.pgn", pgn[..end].to_owned() + &"\0".repeat(zeros));
            assert_eq!(folder.turbine(&format!("{arguments} --resume")).out, whole.out);
            assert_eq!(games(&folder, "games.pgn"), expected);
        }
    }
}

#[test]
fn somebody_elses_unfinished_game_is_kept() {
    for own in ["[Event \"Club evening\"]\n\n1. e4 e5 2. Nf3\n", "[Event \"Club evening\"]\n"] {
        let folder = Folder::new();
        folder.write("games.pgn", own);
        folder.turbine(&format!("{MATCH} --games 1 --pgnout games.pgn --resume"));
        assert!(folder.read("games.pgn").starts_with(own));
        let again = folder.turbine(&format!("{MATCH} --games 1 --pgnout games.pgn --resume"));
        assert_has(&again.err, "resuming after 1 games");
    }
}

#[test]
fn another_match_is_not_resumed() {
    let folder = Folder::new();
    let arguments = format!("{MATCH} --games 2 --pgnout games.pgn --resume");
    folder.turbine(&arguments);
    let pgn = folder.read("games.pgn");
    let cases = [
        ("--seed 1", "other openings"),
        ("--each depth=2", "other engines or limits"),
        ("--each option.Hash=2", "other engines or limits"),
        ("--maxmoves 99", "other rules"),
        ("--variant dynamo", "other rules"),
    ];
    for (change, reason) in cases {
        folder.refuses(&format!("{arguments} {change}"), reason);
    }
    assert_has(&folder.turbine(&arguments).err, "resuming after 2 games");
    assert_eq!(folder.read("games.pgn"), pgn);
}
