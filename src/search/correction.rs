//! By how much the search has been overruling the evaluation, in positions with a like part.

use super::history::nudge;
use crate::board::{Bitboard, Color, Key, Piece};
use crate::score::Score;
use crate::variant::State;

const SIZE: usize = 1 << 15;

pub(super) struct Corrections(Box<[i16; SIZE]>);

impl Default for Corrections {
    #[expect(clippy::large_stack_arrays, reason = "the search threads have large stacks")]
    fn default() -> Self {
        Self(Box::new([0; SIZE]))
    }
}

impl Corrections {
    #[inline(always)]
    pub fn of(&self, state: &State) -> Score {
        let sum: i32 = indices(state).into_iter().map(|index| i32::from(self.0[index])).sum();
        Score(sum / 128)
    }

    pub fn learn(&mut self, state: &State, error: Score, depth: i32) {
        let bonus = (error.0 * depth).clamp(-2000, 2000);
        for index in indices(state) {
            nudge(&mut self.0[index], bonus);
        }
    }
}

/// The parts are the pawns, and each side's pieces.
#[inline(always)]
fn indices(state: &State) -> [usize; 3] {
    let (men, turn) = (&state.men, state.turn as u64);
    let (pawns, white) = (men.all(Piece::Pawn), men.side(Color::White));
    let index = |squares: Bitboard, told_apart: Bitboard| {
        let mixed = (squares & told_apart).0.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
        Key::extra(squares.0 ^ mixed ^ turn << 31).slot(SIZE)
    };
    let sliders = men.straight_sliders();
    [
        index(pawns, white),
        index(white - pawns, sliders),
        index(men.side(Color::Black) - pawns, !sliders),
    ]
}
