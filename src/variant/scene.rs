//! How a move looks while it is made: who slides where, and what goes off.

use super::castling::Castling;
use super::{Move, Position, State, with_rules};
use crate::board::{Bitboard, Piece, Square};

/// A game's way of showing its moves.
pub(super) trait Staging {
    fn scene(&self, mv: Move) -> Scene;

    /// How each man that gives check would remove the king.
    fn checks(&self) -> Vec<Scene>;
}

pub struct Scene {
    pub kind: Kind,
    pub mover: Square,
    /// The mover's target, or else where it goes.
    pub aim: Square,
    /// The mover's first, unless it stays.
    pub slides: Vec<Slide>,
    pub blast: Vec<Wave>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    Plain,
    Swap,
    Push,
    Pull,
    /// Of Dynamo chess. In orthodox chess it is a plain move.
    EnPassant,
}

/// One man's way, which may end off the board.
#[derive(Clone, Copy)]
pub struct Slide {
    pub from: Square,
    /// Files to the right, and ranks up.
    pub by: (i8, i8),
}

/// The pawns that go off together, and the men that they remove.
pub struct Wave {
    pub pawns: Bitboard,
    pub removed: Bitboard,
}

impl Slide {
    pub(super) fn between(from: Square, to: Square) -> Self {
        Self { from, by: from.displacement(to) }
    }

    pub fn end(self) -> Option<Square> {
        self.from.offset(self.by.0, self.by.1)
    }
}

impl Scene {
    pub(super) fn plain(mover: Square, aim: Square) -> Self {
        let slides = vec![Slide::between(mover, aim)];
        Self { kind: Kind::Plain, mover, aim, slides, blast: Vec::new() }
    }

    /// A plain move, in a game that has castling.
    pub(super) fn plain_or_castling(state: &State, mv: Move) -> Self {
        let mut scene = Self::plain(mv.from(), mv.to());
        let castling = Castling::of_king_move(state.turn, mv)
            .filter(|_| state.men.all(Piece::King).has(mv.from()));
        scene.slides.extend(castling.map(|it| Slide::between(it.rook_start(), it.rook_end())));
        scene
    }
}

impl Position {
    /// The scene of a move that is known to be legal.
    pub(crate) fn scene(&self, mv: Move) -> Scene {
        with_rules!(self, |rules| rules.scene(mv))
    }

    pub(crate) fn checks(&self) -> Vec<Scene> {
        with_rules!(self, |rules| rules.checks())
    }
}
