//! Where a move generator puts its moves.

use super::Move;
use crate::board::{Bitboard, Piece, Square};

/// Which of the legal moves are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    All,
    /// The moves that remove an enemy man or take a pawn to its last rank; perhaps others too.
    Gains,
}

/// Takes moves in sets, so that counting them is a popcount and no move is ever built.
pub trait MoveSink {
    fn add_if(&mut self, legal: bool, mv: Move);

    /// Whether the pushes and pulls of the man on `mover` are wanted. A generator may skip the rest.
    #[inline(always)]
    fn wants_displacements(&self, _mover: Square) -> bool {
        true
    }

    /// Adds one move for each square of the set.
    #[inline(always)]
    fn add_each(&mut self, squares: Bitboard, make: impl Fn(Square) -> Move) {
        for square in squares {
            self.add(make(square));
        }
    }

    #[inline(always)]
    fn add(&mut self, mv: Move) {
        self.add_if(true, mv);
    }

    #[inline(always)]
    fn add_plain(&mut self, from: Square, destinations: Bitboard) {
        self.add_each(destinations, |to| Move::plain(from, to));
    }

    /// Adds a pawn's move to each destination, with all four promotions on the last rank.
    #[inline(always)]
    fn add_promoting(&mut self, destinations: Bitboard, origin: impl Fn(Square) -> Square) {
        self.add_each(destinations - Bitboard::BACK_RANKS, |to| Move::plain(origin(to), to));
        let arrivals = destinations & Bitboard::BACK_RANKS;
        if !arrivals.is_empty() {
            for piece in Piece::PROMOTIONS {
                self.add_each(arrivals, |to| Move::plain(origin(to), to).promoting(piece));
            }
        }
    }
}

impl MoveSink for Vec<Move> {
    #[inline(always)]
    fn add_if(&mut self, legal: bool, mv: Move) {
        // Whether a move is legal is hard to predict, and this way takes no branch.
        let kept = self.len() + usize::from(legal);
        self.push(mv);
        self.truncate(kept);
    }
}

/// Counts the moves.
#[derive(Default)]
pub struct MoveCount(pub u64);

impl MoveSink for MoveCount {
    #[inline(always)]
    fn add_if(&mut self, legal: bool, _: Move) {
        self.0 += u64::from(legal);
    }

    #[inline(always)]
    fn add_each(&mut self, squares: Bitboard, _: impl Fn(Square) -> Move) {
        self.0 += u64::from(squares.len());
    }
}
