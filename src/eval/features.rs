//! What the network sees of a position.

use crate::board::{Bitboard, Color, Piece, Placement, Square};
use crate::variant::{Marks, Tactics};

/// For each side: its six kinds of men, and the two sets of them that the game marks.
const PLANES: usize = 8;

/// The men, and the game's marks on them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features {
    men: Placement,
    marks: Marks,
}

/// One input of the network: a man of some kind on a square, or a mark on him.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feature(u16);

impl Feature {
    #[inline(always)]
    fn new(color: Color, plane: usize, square: Square) -> Self {
        Self((64 * (PLANES * color.index() + plane) + square.index()) as u16)
    }

    /// The input's number as `viewer` sees it: Black swaps the colours and the ends of the board.
    #[inline(always)]
    pub fn seen_by(self, viewer: Color) -> usize {
        let turned = (64 * PLANES + 56) * viewer.index();
        (usize::from(self.0) ^ turned) % Features::COUNT
    }
}

impl Features {
    pub const COUNT: usize = 2 * PLANES * 64;

    #[inline(always)]
    pub fn of<G: Tactics>(men: &Placement) -> Self {
        Self { men: *men, marks: G::marks(men) }
    }

    /// Visits the features that these have and `other` lacks.
    #[inline(always)]
    pub fn each_not_in(&self, other: &Self, mut visit: impl FnMut(Feature)) {
        for square in self.men.differences(&other.men) & self.men.occupied() {
            if let Some(man) = self.men.man_at(square) {
                visit(Feature::new(man.color, man.piece.index(), square));
            }
        }
        if self.marks != other.marks {
            for color in Color::ALL {
                let marks = self.marks[color.index()].iter().zip(other.marks[color.index()]);
                for (plane, (&ours, theirs)) in (Piece::ALL.len()..).zip(marks) {
                    for square in ours - theirs {
                        visit(Feature::new(color, plane, square));
                    }
                }
            }
        }
    }

    /// Whether it is less work to start from nothing than from `other`.
    #[inline(always)]
    pub(super) fn is_far_from(&self, other: &Self) -> bool {
        let changed: Bitboard = self.men.differences(&other.men);
        changed.len() > self.men.occupied().len()
    }
}
