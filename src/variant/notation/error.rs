//! Why a move was refused.

use crate::variant::Outcome;

/// Why a move was refused. The message does not repeat the move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct MoveError(#[from] pub(crate) Refusal);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("that is not a move: write it like e2e4, Nf3 or Ra1a3/Ba3a5")]
    Unreadable,
    #[error("the game is over: {0}")]
    GameOver(Outcome),
    #[error("it is ambiguous: write {}", .0.join(" or "))]
    Ambiguous(Vec<String>),
    #[error(
        "the zero move is due: swap two pieces of the back rank, such as EG, or keep it with AH"
    )]
    ZeroMoveDue,
    #[error("no legal move fits it")]
    NoSuchMove,
}

impl MoveError {
    /// For a move that belongs to another position.
    pub(crate) fn foreign() -> Self {
        Self(Refusal::NoSuchMove)
    }

    pub(crate) fn game_over(outcome: Outcome) -> Self {
        Self(Refusal::GameOver(outcome))
    }

    pub(crate) fn zero_move_due() -> Self {
        Self(Refusal::ZeroMoveDue)
    }

    /// Whether the text is no move in any position.
    pub(crate) fn is_unreadable(&self) -> bool {
        self.0 == Refusal::Unreadable
    }
}
