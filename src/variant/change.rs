//! What a legal move changes on the board, in any game.

use super::{Move, Position};
use crate::board::Bitboard;

impl Position {
    /// The squares that a man leaves or comes to.
    pub(crate) fn touched_by(&self, mv: Move) -> Bitboard {
        self.men().differences(self.after(mv).men()) | mv.from().into() | mv.to().into()
    }

    /// The squares on which the men stand that will be gone.
    pub(crate) fn removed_by(&self, mv: Move) -> Bitboard {
        if let Some(target) = mv.target() {
            return Bitboard::of(target).only_if(mv.target_end().is_none())
                | Bitboard::of(mv.from()).only_if(mv.mover_end().is_none());
        }
        let (occupied, after) = (self.men().occupied(), self.after(mv).men().occupied());
        let survivor = Bitboard::of(mv.from()).only_if(after.has(mv.to()));
        ((self.touched_by(mv) & occupied) - survivor).only_if(after.len() < occupied.len())
    }
}
