//! A running engine, and the questions that the tests ask of its output.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use turbine::{Game, Position, RuleOptions, Variant};

use crate::common::program;

/// Only a hang takes this long, however busy the machine.
const PATIENCE: Duration = Duration::from_secs(30);

pub const MATE_IN_TWO: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";
pub const MATE_IN_ONE: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
pub const MATED: &str = "R5k1/5ppp/8/8/8/8/8/4K3 b - - 1 1";

pub struct Client {
    child: Child,
    input: Option<ChildStdin>,
    lines: Receiver<String>,
}

impl Client {
    pub fn start() -> Self {
        let mut child = program().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (sender, lines) = channel();
        let output = BufReader::new(child.stdout.take().unwrap());
        std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        Self { input: child.stdin.take(), child, lines }
    }

    pub fn uci(variant: &str) -> Self {
        let mut client = Self::start();
        client.ask(&format!("uci\nsetoption name UCI_Variant value {variant}"), "uciok");
        client
    }

    pub fn cecp(variant: &str) -> Self {
        let mut client = Self::start();
        client.sync(&format!("xboard\nprotover 2\nnew\nvariant {variant}"));
        client
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.input.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub fn send(&mut self, lines: &str) {
        self.send_bytes(format!("{lines}\n").as_bytes());
    }

    /// The lines up to and including the first that starts with `prefix`.
    pub fn until(&mut self, prefix: &str) -> Vec<String> {
        let mut lines = Vec::new();
        while !lines.last().is_some_and(|line: &String| line.starts_with(prefix)) {
            let line = self.lines.recv_timeout(PATIENCE);
            lines.push(line.unwrap_or_else(|_| panic!("no {prefix:?} after {lines:#?}")));
        }
        lines
    }

    pub fn ask(&mut self, lines: &str, prefix: &str) -> Vec<String> {
        self.send(lines);
        self.until(prefix)
    }

    /// All that the engine says to these CECP commands.
    pub fn sync(&mut self, lines: &str) -> Vec<String> {
        let mut answer = self.ask(&format!("{lines}\nping 999"), "pong 999");
        answer.pop();
        answer
    }

    /// Closes the input, and returns the rest of the output of an engine that then exits with 0.
    pub fn finish(mut self) -> Vec<String> {
        self.input = None;
        let mut lines = Vec::new();
        loop {
            match self.lines.recv_timeout(PATIENCE) {
                Ok(line) => lines.push(line),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("still running after {lines:#?}"),
            }
        }
        assert!(self.child.wait().unwrap().success());
        lines
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// What follows `prefix` on each line that starts with it.
pub fn after<'a>(lines: &'a [String], prefix: &str) -> Vec<&'a str> {
    lines.iter().filter_map(|line| line.strip_prefix(prefix)).collect()
}

/// The one move among these lines, of either protocol.
#[track_caller]
pub fn the_move(lines: &[String]) -> &str {
    let moves = [after(lines, "bestmove "), after(lines, "move ")].concat();
    assert_eq!(moves.len(), 1, "{lines:#?}");
    moves[0].split(' ').next().unwrap()
}

#[track_caller]
pub fn assert_mentions(lines: &[String], text: &str) {
    assert!(lines.iter().any(|line| line.contains(text)), "no {text:?} in {lines:#?}");
}

#[track_caller]
pub fn assert_silent_on(lines: &[String], prefix: &str) {
    assert!(after(lines, prefix).is_empty(), "{prefix:?} in {lines:#?}");
}

/// Plays these moves, which must be legal, from a FEN or the start.
#[track_caller]
pub fn replay(variant: &str, fen: Option<&str>, moves: &str) -> Game {
    let variant: Variant = variant.parse().unwrap();
    let read = |fen| Position::from_fen(variant, fen, RuleOptions::default()).unwrap();
    let mut game = Game::new(fen.map_or(Position::start(variant), read));
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap_or_else(|error| panic!("{text} in {moves}: {error}"));
    }
    game
}
