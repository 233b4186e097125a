//! What a glance at the board says about quiet moves, before any is made.

use crate::board::{Bitboard, Piece, Square};

/// The squares that matter to the side to move's men, by piece.
#[derive(Clone, Copy, Default)]
pub struct Outlook {
    /// Where the man would threaten to win.
    pub threatening: [Bitboard; 6],
    /// The men whose leaving would uncover such a threat.
    pub masks: Bitboard,
    /// Where he could be won.
    pub exposed: [Bitboard; 6],
    /// Where he cannot go without losing the game on the spot.
    pub fatal: [Bitboard; 6],
}

/// What a quiet move seems to do. Only `fatal` is certain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Nature {
    /// It threatens to win.
    pub threatens: bool,
    /// It gives a man away.
    pub exposes: bool,
    /// It lets the opponent win on the spot.
    pub fatal: bool,
}

impl Outlook {
    /// The nature of one man's move.
    #[inline(always)]
    pub fn of(&self, piece: Piece, from: Square, to: Square) -> Nature {
        Nature {
            threatens: self.threatening[piece.index()].has(to) | self.masks.has(from),
            exposes: self.exposed[piece.index()].has(to),
            fatal: self.fatal[piece.index()].has(to),
        }
    }
}
