//! What a review says of a game: how it stood, what each move lost, and each player's summary.

use std::fmt;

use crate::board::Color;
use crate::game::Nag;
use crate::score::Score;
use crate::variant::{Move, Position, WdlModel};

/// People turn a lead into a win less surely than the engine does, so the curve of the chances is
/// no steeper than this, in centipawns.
const LEAST_SCALE: i32 = 270;

/// How a game stands, for White.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// A game that is won has no moves to its end.
    pub score: Score,
    /// The expected result, from 0 to 1.
    pub chances: f64,
}

impl Standing {
    /// From the score of the side to move.
    pub(super) fn new(position: &Position, score: Score) -> Self {
        let score = if position.turn() == Color::White { score } else { -score };
        let model = position.descriptor().wdl;
        let model = WdlModel { scale: model.scale.map(|it| it.max(LEAST_SCALE)), ..model };
        let [win, draw, _] = model.chances(score, position.placement().occupied().len());
        Self { score, chances: (1000.0 * (win + draw / 2.0)).round() / 1000.0 }
    }

    /// How much better `other` is for a player, if at all.
    pub(super) fn short_of(self, other: Self, player: Color) -> f64 {
        let for_white = (1000.0 * (other.chances - self.chances)).round() / 1000.0;
        let loss = if player == Color::White { for_white } else { -for_white };
        if loss > 0.0 { loss } else { 0.0 }
    }
}

/// How bad a move is, by the chances that it loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// `?!`: 0.05 or more.
    Inaccuracy,
    /// `?`: 0.10 or more.
    Mistake,
    /// `??`: 0.15 or more.
    Blunder,
}

impl Mark {
    pub(super) fn of(loss: f64) -> Option<Self> {
        let least = [(0.15, Self::Blunder), (0.10, Self::Mistake), (0.05, Self::Inaccuracy)];
        least.into_iter().find(|it| loss >= it.0).map(|it| it.1)
    }

    /// Its glyph in PGN.
    pub(super) fn nag(self) -> Nag {
        match self {
            Self::Inaccuracy => Nag::DUBIOUS_MOVE,
            Self::Mistake => Nag::MISTAKE,
            Self::Blunder => Nag::BLUNDER,
        }
    }
}

/// A move of a game, as a review sees it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The position in which it was made.
    pub before: Position,
    /// The move.
    pub played: Move,
    /// How the game stands after it.
    pub standing: Standing,
    /// The chances that it cost its player.
    pub loss: f64,
    /// If it has a mark: the line to play in its place, and how the game would then stand.
    pub better: Option<(Vec<Move>, Standing)>,
}

impl ReviewedMove {
    /// Its mark, if it lost enough for one.
    pub fn mark(&self) -> Option<Mark> {
        Mark::of(self.loss)
    }
}

/// What a [`Reviewer`](crate::Reviewer) says of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Before the first move.
    pub start: Standing,
    /// In order. A review that was stopped has only the first so many.
    pub moves: Vec<ReviewedMove>,
}

impl Review {
    /// How one side played.
    pub fn summary(&self, player: Color) -> Summary {
        let own = || self.moves.iter().filter(|it| it.before.turn() == player);
        let marked = |mark| own().filter(|it| it.mark() == Some(mark)).count();
        let (moves, loss) = (own().count(), own().fold(0.0, |sum, it| sum + it.loss));
        Summary {
            moves,
            inaccuracies: marked(Mark::Inaccuracy),
            mistakes: marked(Mark::Mistake),
            blunders: marked(Mark::Blunder),
            average_loss: (1000.0 * loss / moves.max(1) as f64).round() / 1000.0,
        }
    }
}

/// How one side played. It is displayed as `20 moves, 2 inaccuracies, 1 mistake, 0 blunders, average
/// loss 3.1%`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// Its moves.
    pub moves: usize,
    /// Those with `?!`.
    pub inaccuracies: usize,
    /// Those with `?`.
    pub mistakes: usize,
    /// Those with `??`.
    pub blunders: usize,
    /// The chances that a move lost, on average.
    pub average_loss: f64,
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (count, one, several) in [
            (self.moves, "move", "moves"),
            (self.inaccuracies, "inaccuracy", "inaccuracies"),
            (self.mistakes, "mistake", "mistakes"),
            (self.blunders, "blunder", "blunders"),
        ] {
            write!(f, "{count} {}, ", if count == 1 { one } else { several })?;
        }
        write!(f, "average loss {:.1}%", 100.0 * self.average_loss)
    }
}
