//! Castling rights, which follow their rooks around the board.

use crate::board::{Color, Square};
use crate::variant::Move;
use crate::variant::castling::Castling;

/// For each castling, the square of the rook that holds the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rights([u8; 4]);

/// Stands in place of a square's index.
const LOST: u8 = 64;

impl Rights {
    pub const NONE: Self = Self([LOST; 4]);

    #[inline(always)]
    pub fn rook(self, castling: Castling) -> Option<Square> {
        let index = self.0[castling.index()];
        (index != LOST).then(|| Square::from_index(index.into()))
    }

    /// Gives the right to the rook on `rook`, unless it holds another.
    pub fn grant(&mut self, castling: Castling, rook: Square) {
        if !self.0.contains(&slot(Some(rook))) {
            self.0[castling.index()] = slot(Some(rook));
        }
    }

    #[inline(always)]
    pub fn forfeit(&mut self, color: Color) {
        for castling in Castling::both(color) {
            self.0[castling.index()] = LOST;
        }
    }

    /// A rook loses its right by moving or being removed, and keeps it as a target.
    #[inline(always)]
    pub fn follow(&mut self, mv: Move) {
        let moved = slot((mv.mover_end() != Some(mv.from())).then(|| mv.from()));
        let (target, target_end) = (slot(mv.target()), slot(mv.target_end()));
        for rook in &mut self.0 {
            if *rook == moved {
                *rook = LOST;
            } else if *rook == target {
                *rook = target_end;
            }
        }
    }

    #[inline(always)]
    pub fn bits(self) -> u32 {
        u32::from_le_bytes(self.0)
    }
}

#[inline(always)]
fn slot(square: Option<Square>) -> u8 {
    square.map_or(LOST, |square| square.index() as u8)
}
