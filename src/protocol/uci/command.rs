//! The commands of UCI.

use std::time::Duration;

use crate::board::Color;
use crate::protocol::{count, small_count};
use crate::search::{Clock, Limits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Uci,
    IsReady,
    SetOption {
        name: String,
        value: String,
    },
    NewGame,
    Position(Result<Setup, Malformed>),
    Go(Result<Box<Go>, Malformed>),
    Stop,
    PonderHit,
    Quit,
    Board,
    /// Known, and needs nothing done.
    Ignored,
    Unknown(String),
}

/// What is wrong with a command's arguments.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Malformed {
    #[error("position takes startpos or fen FEN, and then moves")]
    Position,
    #[error("go {0} takes a number")]
    Number(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// None for the start.
    pub fen: Option<String>,
    pub moves: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Go {
    /// Without the clock and the moves, which depend on the position.
    limits: Limits,
    times: [Option<Duration>; 2],
    increments: [Duration; 2],
    moves_left: Option<u32>,
    pub search_moves: Vec<String>,
    pub infinite: bool,
    pub ponder: bool,
    pub perft: Option<u32>,
    pub unknown_words: Vec<String>,
}

impl Command {
    /// As the specification asks, words before the first known one are passed over.
    pub fn parse(line: &str) -> Self {
        let words: Vec<&str> = line.split(' ').collect();
        let known = (0..words.len()).find_map(|at| Self::known(words[at], &words[at + 1..]));
        known.unwrap_or_else(|| Self::Unknown(line.to_owned()))
    }

    fn known(word: &str, rest: &[&str]) -> Option<Self> {
        Some(match word.to_ascii_lowercase().as_str() {
            "uci" => Self::Uci,
            "isready" => Self::IsReady,
            "setoption" => {
                let (name, value) =
                    split_at_word(rest.strip_prefix(&["name"]).unwrap_or(rest), "value");
                Self::SetOption { name: name.join(" "), value: value.join(" ") }
            }
            "ucinewgame" => Self::NewGame,
            "position" => Self::Position(Setup::parse(rest)),
            "go" => Self::Go(Go::parse(rest).map(Box::new)),
            "stop" => Self::Stop,
            "ponderhit" => Self::PonderHit,
            "quit" => Self::Quit,
            "d" => Self::Board,
            "debug" | "register" => Self::Ignored,
            _ => return None,
        })
    }
}

/// The words before `divider` and those after it.
fn split_at_word<'a>(words: &'a [&'a str], divider: &str) -> (&'a [&'a str], &'a [&'a str]) {
    match words.iter().position(|word| word.eq_ignore_ascii_case(divider)) {
        Some(at) => (&words[..at], &words[at + 1..]),
        None => (words, &[]),
    }
}

impl Setup {
    fn parse(words: &[&str]) -> Result<Self, Malformed> {
        let (origin, moves) = split_at_word(words, "moves");
        let fen = match origin {
            ["startpos"] => None,
            ["fen", fields @ ..] => Some(fields.join(" ")),
            _ => return Err(Malformed::Position),
        };
        Ok(Self { fen, moves: moves.iter().map(|&mv| mv.to_owned()).collect() })
    }
}

impl Go {
    fn parse(words: &[&str]) -> Result<Self, Malformed> {
        let mut go = Self::default();
        let mut words = words.iter().copied();
        let mut listing_moves = false;
        while let Some(word) = words.next() {
            let malformed = || Malformed::Number(word.to_owned());
            let mut argument = || words.next().unwrap_or_default();
            let time = |text| count(text).map(Duration::from_millis).ok_or_else(malformed);
            let small = |text| small_count(text).map(Some).ok_or_else(malformed);
            match word {
                "wtime" => go.times[0] = Some(time(argument())?),
                "btime" => go.times[1] = Some(time(argument())?),
                "winc" => go.increments[0] = time(argument())?,
                "binc" => go.increments[1] = time(argument())?,
                "movetime" => go.limits.move_time = Some(time(argument())?),
                "nodes" => go.limits.nodes = Some(count(argument()).ok_or_else(malformed)?),
                "movestogo" => go.moves_left = small(argument())?,
                "depth" => go.limits.depth = small(argument())?,
                "mate" => go.limits.mate = small(argument())?,
                "perft" => go.perft = small(argument())?,
                "infinite" => go.infinite = true,
                "ponder" => go.ponder = true,
                "searchmoves" => listing_moves = true,
                _ if listing_moves => go.search_moves.push(word.to_owned()),
                _ => go.unknown_words.push(word.to_owned()),
            }
        }
        Ok(go)
    }

    /// If only the opponent's time is given, the engine assumes that it has the same.
    pub fn limits(&self, turn: Color) -> Limits {
        let remaining = self.times[turn.index()].or(self.times[(!turn).index()]);
        let increment = self.increments[turn.index()];
        let clock =
            remaining.map(|remaining| Clock { remaining, increment, moves_to_go: self.moves_left });
        Limits { clock, ..self.limits.clone() }
    }
}
