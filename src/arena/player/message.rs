//! What an engine says during a game, whatever its protocol.

use std::fmt;

use crate::board::Color;

/// An engine's opinion, from its own side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Centipawns(i32),
    /// Wins in so many moves, or loses if the number is not positive.
    Mate(i32),
}

impl Score {
    /// For thresholds: a mate is beyond every one.
    pub fn centipawns(self) -> i64 {
        match self {
            Self::Centipawns(centipawns) => centipawns.into(),
            Self::Mate(1..) => i64::MAX,
            Self::Mate(_) => -i64::MAX,
        }
    }
}

/// As match runners write it in PGN: pawns, or a mate's distance in plies.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Centipawns(centipawns) => write!(f, "{:+.2}", f64::from(centipawns) / 100.0),
            Self::Mate(moves @ 1..) => write!(f, "+M{}", 2 * i64::from(moves) - 1),
            Self::Mate(moves) => write!(f, "-M{}", -2 * i64::from(moves)),
        }
    }
}

/// The result of a search so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thought {
    pub score: Score,
    pub depth: u32,
}

/// What ends an engine's turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Move(String),
    Resign,
    /// It says that the game is over, and who has won.
    Claim(Option<Color>),
    /// It calls a legal move illegal.
    Refuse(String),
}

/// A line that the referee heeds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Thought(Thought),
    Action(Action),
}
