//! The result of a game, as records give it.

use std::fmt;

use crate::board::Color;
use crate::variant::Outcome;

/// Who won, whether by the rules, by resignation, by forfeit or by adjudication.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// `1-0` or `0-1`.
    Win(Color),
    /// `1/2-1/2`.
    Draw,
    /// `*`.
    Unfinished,
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> Self {
        outcome.winner.map_or(Self::Draw, Self::Win)
    }
}

impl GameResult {
    /// How PGN ends a game: a win for each side, a draw, and no result.
    pub(crate) const SIGNS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [white, black, draw, unfinished] = Self::SIGNS;
        f.pad(match self {
            Self::Win(Color::White) => white,
            Self::Win(Color::Black) => black,
            Self::Draw => draw,
            Self::Unfinished => unfinished,
        })
    }
}
