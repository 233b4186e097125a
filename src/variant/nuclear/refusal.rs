//! Why a move of Nuclear chess is illegal.

use super::Nuclear;
use crate::board::Square;
use crate::variant::MoveError;
use crate::variant::castling::Castling;
use crate::variant::notation::arbiter::{self, Arbiter, Verdict, reasons, require};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Reason {
    #[error(
        "the zero move is due: swap two pieces of the back rank, such as EG, or keep it with AH"
    )]
    ZeroMoveDue,
    #[error("pieces are swapped only in the zero move, before move 1")]
    ZeroMovePast,
    #[error("Nuclear chess has no castling")]
    Castling,
    #[error("Nuclear chess has no en passant")]
    EnPassant,
    #[error("Nuclear chess has no promotion")]
    Promotion,
}
reasons!(Reason as Nuclear);

impl Arbiter for Nuclear {
    fn judge_plain(&self, from: Square, to: Square) -> Verdict {
        require(!arbiter::looks_en_passant(&self.state, from, to), Reason::EnPassant)?;
        arbiter::landing(&self.state.men, from, to)
    }

    fn judge_castling(&self, _: Castling) -> Verdict {
        Err(Reason::Castling.into())
    }

    fn judge_swap(&self) -> Verdict {
        Err(Reason::ZeroMovePast.into())
    }

    fn duty(&self) -> Option<MoveError> {
        self.zero_move_due().then(|| Reason::ZeroMoveDue.into())
    }
}
