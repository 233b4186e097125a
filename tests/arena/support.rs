//! Runs `turbine` in a folder of its own.

use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::puppet;

pub const TURBINE: &str = env!("CARGO_BIN_EXE_turbine");

pub struct Folder(TempDir);

/// What a finished command printed.
#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// A file's text, or nothing if it does not exist yet.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.path(name), text).unwrap();
    }

    /// `arguments` are split at spaces, and `~` stands for a space within one. `puppet=SCRIPT`
    /// stands for the settings of a scripted engine.
    pub fn command(&self, program: impl AsRef<OsStr>, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path());
        for word in arguments.split_whitespace().map(|word| word.replace('~', " ")) {
            match word.strip_prefix("puppet=") {
                Some(script) => command
                    .arg(format!("cmd={}", std::env::current_exe().unwrap().display()))
                    .args(puppet::arguments(script).iter().map(|it| format!("arg={it}"))),
                None => command.arg(word),
            };
        }
        command
    }

    /// Runs `turbine`, which must succeed.
    #[track_caller]
    pub fn turbine(&self, arguments: &str) -> Run {
        succeed(&mut self.command(TURBINE, arguments))
    }

    /// Runs `turbine`, which must refuse its input and give `reason`.
    #[track_caller]
    pub fn refuses(&self, arguments: &str, reason: &str) -> Run {
        let run = run(&mut self.command(TURBINE, arguments));
        assert!(run.status == Some(2) && run.err.contains(reason), "{arguments}: {run:#?}");
        run
    }
}

pub fn run(command: &mut Command) -> Run {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let [out, err] =
        [output.stdout, output.stderr].map(|it| String::from_utf8_lossy(&it).into_owned());
    Run { status: output.status.code(), out, err }
}

#[track_caller]
pub fn succeed(command: &mut Command) -> Run {
    let run = run(command);
    assert_eq!(run.status, Some(0), "{command:?}\n{}{}", run.out, run.err);
    run
}

/// Asserts that `text` holds `part`, however either is wrapped.
#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(unwrapped(text).contains(&unwrapped(part)), "{part:?} is not in:\n{text}");
}

pub fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The values of a tag, game by game.
pub fn tags<'a>(pgn: &'a str, name: &str) -> Vec<&'a str> {
    let opening = format!("[{name} \"");
    pgn.lines().filter_map(|line| line.strip_prefix(&opening)?.strip_suffix("\"]")).collect()
}

/// Each game's round and moves, in no order that depends on timing.
pub fn games(folder: &Folder, name: &str) -> Vec<String> {
    let (pgn, moves) =
        (folder.read(name), folder.turbine(&format!("replay {name} --format moves")).out);
    let rounds = tags(&pgn, "Round");
    let mut games: Vec<_> =
        rounds.iter().zip(moves.lines()).map(|(round, moves)| format!("{round} {moves}")).collect();
    games.sort();
    games
}

/// Waits for something that another process does.
#[track_caller]
pub fn wait_until(mut happened: impl FnMut() -> bool) {
    let started = Instant::now();
    while !happened() {
        assert!(started.elapsed() < Duration::from_mins(2), "it never happened");
        std::thread::sleep(Duration::from_millis(5));
    }
}
