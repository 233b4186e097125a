//! The squares and conditions of castling, which orthodox and Dynamo chess share.

use super::Move;
use super::notation::Checker;
use super::notation::arbiter::{Verdict, reasons, require, safety};
use crate::board::{Bitboard, Color, File, Placement, Rank, Square, attacks};

/// The side of the board that a king castles to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wing {
    King,
    Queen,
}

/// One of the four castlings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Castling {
    pub color: Color,
    pub wing: Wing,
}

/// Why a player may not castle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Reason {
    #[error("you have lost the right to castle with the {0}-file's rook")]
    Lost(char),
    #[error("to castle, your king must stand on {0}")]
    KingAway(Square),
    #[error("the rook that may castle is on {0}, and must stand on {1}")]
    RookAway(Square, Square),
    #[error("castling is blocked at {0}")]
    Blocked(Square),
    #[error("you may not castle while in check from {0}")]
    InCheck(Checker),
    #[error("your king would cross {0} in check from {1}")]
    ThroughCheck(Square, Checker),
}
reasons!(Reason as Castling);

impl Castling {
    /// In the order of FEN.
    pub const ALL: [Self; 4] = [
        Self { color: Color::White, wing: Wing::King },
        Self { color: Color::White, wing: Wing::Queen },
        Self { color: Color::Black, wing: Wing::King },
        Self { color: Color::Black, wing: Wing::Queen },
    ];

    #[inline(always)]
    pub fn both(color: Color) -> [Self; 2] {
        [Self { color, wing: Wing::King }, Self { color, wing: Wing::Queen }]
    }

    /// The castling that a legal plain move of `color`'s king is, if it goes two squares.
    #[inline(always)]
    pub fn of_king_move(color: Color, mv: Move) -> Option<Self> {
        match mv.to().index().wrapping_sub(mv.from().index()) as isize {
            2 => Some(Self { color, wing: Wing::King }),
            -2 => Some(Self { color, wing: Wing::Queen }),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        2 * self.color.index() + self.wing as usize
    }

    pub fn letter(self) -> char {
        ['K', 'Q', 'k', 'q'][self.index()]
    }

    #[inline(always)]
    fn square(self, on_kings_wing: File, on_queens_wing: File) -> Square {
        let file = if self.wing == Wing::King { on_kings_wing } else { on_queens_wing };
        Square::new(file, Rank::nth(1, self.color))
    }

    #[inline(always)]
    pub fn king_start(self) -> Square {
        self.square(File::E, File::E)
    }

    #[inline(always)]
    pub fn king_end(self) -> Square {
        self.square(File::G, File::C)
    }

    #[inline(always)]
    pub fn rook_start(self) -> Square {
        self.square(File::H, File::A)
    }

    /// Also the square that the king crosses.
    #[inline(always)]
    pub fn rook_end(self) -> Square {
        self.square(File::F, File::D)
    }

    /// The squares that must be empty.
    #[inline(always)]
    pub fn gap(self) -> Bitboard {
        attacks::between(self.king_start(), self.rook_start())
    }

    #[inline(always)]
    pub fn to_move(self) -> Move {
        Move::plain(self.king_start(), self.king_end())
    }

    /// The first condition that fails. `rook` is where the rook with this right stands, and
    /// `checker` finds a man that checks the king in a placement.
    pub fn judge(
        self,
        men: &Placement,
        rook: Option<Square>,
        checker: impl Fn(&Placement) -> Option<Checker>,
    ) -> Verdict {
        let (king, corner, crossed) = (self.king_start(), self.rook_start(), self.rook_end());
        let refuse = |reason: Option<Reason>| reason.map_or(Verdict::Ok(()), |it| Err(it.into()));
        let rook = rook.ok_or(Reason::Lost(corner.file().to_char()))?;
        require(men.king(self.color) == king, Reason::KingAway(king))?;
        require(rook == corner, Reason::RookAway(rook, corner))?;
        refuse((self.gap() & men.occupied()).first().map(Reason::Blocked))?;
        refuse(checker(men).map(Reason::InCheck))?;
        let mut men = *men;
        men.carry(king, crossed);
        refuse(checker(&men).map(|checker| Reason::ThroughCheck(crossed, checker)))?;
        men.carry(crossed, self.king_end());
        men.carry(corner, crossed);
        safety(checker(&men))
    }
}
