//! A game as it is kept: with tags, comments and a result.

use std::collections::BTreeMap;
use std::fmt;

use super::{Game, Tags};
use crate::board::Color;
use crate::variant::Outcome;

/// The record of one game. It is displayed as standard PGN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// `Result`, `Variant`, `SetUp`, `FEN` and the rule options follow from the other fields, and
    /// are ignored here.
    pub tags: Tags,
    pub game: Game,
    /// Comments, by the number of plies before each: 1 is on the first move.
    pub comments: BTreeMap<usize, String>,
    pub result: GameResult,
    /// The last comment of all, which says how the game ended. It may be empty.
    pub closing: String,
}

impl Record {
    /// A record with no tags or comments, and the result that the rules give.
    pub fn new(game: Game) -> Self {
        let result = game.outcome().map_or(GameResult::Unfinished, GameResult::from);
        let (tags, comments, closing) = Default::default();
        Self { tags, game, comments, result, closing }
    }
}

/// Who won, whether by the rules, by resignation, by forfeit or by adjudication.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameResult {
    Win(Color),
    Draw,
    Unfinished,
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> Self {
        outcome.winner.map_or(Self::Draw, Self::Win)
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win(Color::White) => "1-0",
            Self::Win(Color::Black) => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Unfinished => "*",
        })
    }
}
