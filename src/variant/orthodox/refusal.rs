//! Why a move of orthodox chess is illegal.

use super::Orthodox;
use crate::board::{Placement, Square};
use crate::variant::castling::Castling;
use crate::variant::notation::arbiter::{self, Arbiter, Verdict, reasons, require};

#[derive(Debug, thiserror::Error)]
#[error("a pawn is taken en passant only straight after its double step")]
struct LateEnPassant;
reasons!(LateEnPassant);

impl Arbiter for Orthodox {
    fn judge_plain(&self, from: Square, to: Square) -> Verdict {
        let en_passant = arbiter::looks_en_passant(&self.state, from, to);
        let mut after = self.state.men;
        if en_passant {
            after.clear(to.behind(self.state.turn).into());
        } else {
            arbiter::landing(&after, from, to)?;
        }
        after.carry(from, to);
        arbiter::safety(self.checker(&after))?;
        require(!en_passant || self.en_passant == Some(to), LateEnPassant)
    }

    fn judge_castling(&self, castling: Castling) -> Verdict {
        let rook = Some(castling.rook_start()).filter(|&rook| self.castling_rooks.has(rook));
        castling.judge(&self.state.men, rook, |men| self.checker(men))
    }
}

impl Orthodox {
    /// Names a man that checks the side to move, were the men to stand so.
    fn checker(&self, men: &Placement) -> Option<String> {
        let us = self.state.turn;
        let checkers = men.attackers(men.king(us), men.occupied()) & men.side(!us);
        men.men_on(checkers).next().map(|(square, man)| format!("the {} on {square}", man.piece))
    }
}
