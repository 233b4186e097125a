//! The commands of UCI.

use std::time::Duration;

use crate::board::Color;
use crate::notation::Written;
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
    Eval,
    /// Known, and needs nothing done.
    Ignored,
    Unknown(String),
}

/// What is wrong with a command's arguments.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Malformed {
    #[error("position takes startpos or fen FEN, and then moves")]
    Position,
    #[error("its line was too long")]
    TooLong,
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
                let (head, value) = split_at_word(rest, "value");
                let name = Some(split_at_word(head, "name").1).filter(|name| !name.is_empty());
                let name = name.unwrap_or(head);
                Self::SetOption { name: name.join(" "), value: value.join(" ") }
            }
            "ucinewgame" => Self::NewGame,
            "position" => Self::Position(Setup::parse(rest)),
            "go" => Self::Go(Go::parse(rest).map(Box::new)),
            "stop" => Self::Stop,
            "ponderhit" => Self::PonderHit,
            "quit" => Self::Quit,
            "eval" => Self::Eval,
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
        // A move that is out of place is not skipped: that would search another position.
        let is_unknown = |word: &&str| word.parse::<Written>().is_err();
        let start = origin.iter().position(|word| ["startpos", "fen"].contains(word));
        let fen = match &origin[start.unwrap_or_default()..] {
            ["startpos", rest @ ..] if rest.iter().all(is_unknown) => None,
            ["fen", fields @ ..] => {
                // Only the first four fields of a FEN can do without a digit.
                let (head, tail) = fields.split_at(fields.len().min(4));
                let is_field = |word: &&&str| !word.chars().all(char::is_alphabetic);
                let fields = head.iter().chain(tail.iter().filter(is_field));
                Some(fields.copied().collect::<Vec<_>>().join(" "))
            }
            _ => return Err(Malformed::Position),
        };
        Ok(Self { fen, moves: moves.iter().map(|&mv| mv.to_owned()).collect() })
    }
}

const GO_WORDS: [&str; 13] = [
    "wtime",
    "btime",
    "winc",
    "binc",
    "movetime",
    "nodes",
    "movestogo",
    "depth",
    "mate",
    "perft",
    "infinite",
    "ponder",
    "searchmoves",
];

impl Go {
    fn parse(words: &[&str]) -> Result<Self, Malformed> {
        let mut go = Self::default();
        let mut words = words.iter().copied().peekable();
        while let Some(word) = words.next() {
            let malformed = || Malformed::Number(word.to_owned());
            let mut operands = std::iter::from_fn(|| words.next_if(|it| !GO_WORDS.contains(it)));
            let mut argument = || operands.find(|it| count(it).is_some()).unwrap_or_default();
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
                "searchmoves" => go.search_moves.extend(operands.map(str::to_owned)),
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
