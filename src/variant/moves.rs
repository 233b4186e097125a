//! A move of any of the games, and its text in coordinates.

use std::fmt;
use std::num::NonZeroU32;

use crate::board::{Piece, Square};

/// What a move does to a second man, its *target*.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// There is no target. Captures, castling and zero moves are plain too.
    Plain,
    /// The target goes on as far again as it is from the mover.
    Push,
    /// The target lands on the mover's starting square.
    Pull,
    /// The target leaves the board.
    Remove,
    /// The target and the mover both leave the board.
    RemoveBoth,
}

/// A move. It is displayed in coordinates: `e2e4`, `e7e8q`, `a1a5/a5E`.
//
// From bit 0: from (6), to (6), target (6), effect (3), promotion (3), the owner's choice of piece
// (3) with its pawn's file (3) and back rank (1). The top bit is set, so that `Option<Move>` is free.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(NonZeroU32);

const TOP_BIT: NonZeroU32 = NonZeroU32::new(1 << 31).unwrap();
const TO: u32 = 6;
const TARGET: u32 = 12;
const EFFECT: u32 = 18;
const PROMOTION: u32 = 21;
const CHOICE: u32 = 24;
const CHOICE_FILE: u32 = 27;
const CHOICE_RANK: u32 = 30;

impl Move {
    #[inline(always)]
    pub(crate) fn plain(from: Square, to: Square) -> Self {
        Self(TOP_BIT | from.index() as u32 | (to.index() as u32) << TO)
    }

    /// A move with a target. `to` is `from` for a mover that stays or leaves the board.
    #[inline(always)]
    pub(crate) fn dynamo(from: Square, to: Square, target: Square, effect: Effect) -> Self {
        Self(
            Self::plain(from, to).0 | (target.index() as u32) << TARGET | (effect as u32) << EFFECT,
        )
    }

    #[inline(always)]
    pub(crate) fn promoting(self, piece: Piece) -> Self {
        Self(self.0 | (piece as u32) << PROMOTION)
    }

    /// This move, preceded by the choice of `piece` for the pawn that waits on `square`.
    pub(crate) fn after_choosing(self, square: Square, piece: Piece) -> Self {
        let (file, eighth) = (square.file().index() as u32, square.rank().index() as u32 & 1);
        Self(self.0 | (piece as u32) << CHOICE | file << CHOICE_FILE | eighth << CHOICE_RANK)
    }

    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        NonZeroU32::new(bits).map(Self)
    }

    #[inline(always)]
    pub(crate) fn bits(self) -> u32 {
        self.0.get()
    }

    #[inline(always)]
    fn field(self, shift: u32, width: u32) -> u32 {
        self.bits() >> shift & ((1 << width) - 1)
    }

    #[inline(always)]
    pub(crate) fn from(self) -> Square {
        Square::from_index(self.bits() as usize)
    }

    /// Where the mover goes; its own square if it stays or leaves the board.
    #[inline(always)]
    pub(crate) fn to(self) -> Square {
        Square::from_index((self.bits() >> TO) as usize)
    }

    #[inline(always)]
    pub(crate) fn effect(self) -> Effect {
        match self.field(EFFECT, 3) {
            0 => Effect::Plain,
            1 => Effect::Push,
            2 => Effect::Pull,
            3 => Effect::Remove,
            _ => Effect::RemoveBoth,
        }
    }

    #[inline(always)]
    pub(crate) fn target(self) -> Option<Square> {
        (self.effect() != Effect::Plain).then(|| Square::from_index(self.field(TARGET, 6) as usize))
    }

    /// Whether a man is pushed or pulled off the board.
    #[inline(always)]
    pub(crate) fn removes(self) -> bool {
        matches!(self.effect(), Effect::Remove | Effect::RemoveBoth)
    }

    /// Where the mover ends, unless it leaves the board.
    #[inline(always)]
    pub(crate) fn mover_end(self) -> Option<Square> {
        (self.effect() != Effect::RemoveBoth).then(|| self.to())
    }

    /// Where the target ends, if there is one and it stays on the board.
    #[inline(always)]
    pub(crate) fn target_end(self) -> Option<Square> {
        match self.effect() {
            Effect::Push => self.target().map(|target| self.from().reflected(target)),
            Effect::Pull => Some(self.from()),
            Effect::Plain | Effect::Remove | Effect::RemoveBoth => None,
        }
    }

    /// What the pawn that this move takes to its last rank becomes. It is the target if that stays
    /// on the board, and otherwise the mover.
    #[inline(always)]
    pub(crate) fn promotion(self) -> Option<Piece> {
        Piece::from_code(self.field(PROMOTION, 3))
    }

    /// The waiting pawn that its owner promotes before this move, and its new rank.
    #[inline(always)]
    pub(crate) fn choice(self) -> Option<(Square, Piece)> {
        let piece = Piece::from_code(self.field(CHOICE, 3))?;
        let index = self.field(CHOICE_FILE, 3) + 56 * self.field(CHOICE_RANK, 1);
        Some((Square::from_index(index as usize), piece))
    }
}

/// The end of a man's part in a move: a square, `E` for off the board, nothing if it stays.
pub(super) fn end_text(start: Square, end: Option<Square>) -> String {
    match end {
        Some(end) if end == start => String::new(),
        Some(end) => end.to_string(),
        None => "E".to_owned(),
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((square, piece)) = self.choice() {
            write!(f, "{}@{square},", piece.letter())?;
        }
        write!(f, "{}{}", self.from(), end_text(self.from(), self.mover_end()))?;
        if let Some(target) = self.target() {
            write!(f, "/{target}{}", end_text(target, self.target_end()))?;
        }
        match self.promotion() {
            Some(piece) => write!(f, "{}", piece.letter().to_ascii_lowercase()),
            None => Ok(()),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
