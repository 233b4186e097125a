//! A mailbox board, and how the men of chess move on it.

use std::fmt::{self, Write};
use std::ops::{Index, IndexMut};

use turbine::Color;

/// Files and ranks count from 1. A square may lie off the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Square {
    pub file: i8,
    pub rank: i8,
}

impl Square {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..64).map(|index| Self { file: index % 8 + 1, rank: index / 8 + 1 })
    }

    /// The square on the rank that `color` counts as its `rank`th.
    pub fn seen_by(color: Color, file: i8, rank: i8) -> Self {
        Self { file, rank: if color == Color::White { rank } else { 9 - rank } }
    }

    pub fn rank_for(self, color: Color) -> i8 {
        Self::seen_by(color, self.file, self.rank).rank
    }

    pub fn is_on_board(self) -> bool {
        1 <= self.file && self.file <= 8 && 1 <= self.rank && self.rank <= 8
    }

    pub fn plus(self, (files, ranks): (i8, i8)) -> Self {
        Self { file: self.file + files, rank: self.rank + ranks }
    }

    pub fn to(self, other: Self) -> (i8, i8) {
        (other.file - self.file, other.rank - self.rank)
    }

    /// The squares passed over on the way to `end`. A knight's leap has none.
    pub fn crossed(self, end: Self) -> impl Iterator<Item = Self> {
        let (files, ranks) = self.to(end);
        let is_line = files == 0 || ranks == 0 || files.abs() == ranks.abs();
        let steps = if is_line { files.abs().max(ranks.abs()) } else { 0 };
        (1..steps).map(move |n| self.plus((n * files.signum(), n * ranks.signum())))
    }

    pub fn file_letter(self) -> char {
        char::from(b'a' + self.file as u8 - 1)
    }
}

/// Any square off the board is `E`.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_on_board() {
            write!(f, "{}{}", self.file_letter(), self.rank)
        } else {
            f.write_char('E')
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Kind {
    pub const PROMOTIONS: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    pub fn letter(self) -> char {
        b"PNBRQK"[self as usize].into()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Man {
    pub color: Color,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board([[Option<Man>; 8]; 8]);

impl Board {
    pub const EMPTY: Self = Self([[None; 8]; 8]);

    pub fn ordinary() -> Self {
        use Kind::{Bishop, King, Knight, Pawn, Queen, Rook};
        let mut board = Self::EMPTY;
        for (file, kind) in (1..).zip([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook]) {
            for color in [Color::White, Color::Black] {
                board[Square::seen_by(color, file, 1)] = Some(Man { color, kind });
                board[Square::seen_by(color, file, 2)] = Some(Man { color, kind: Pawn });
            }
        }
        board
    }

    pub fn men(&self) -> impl Iterator<Item = (Square, Man)> {
        Square::all().filter_map(|square| Some((square, self[square]?)))
    }

    pub fn men_of(&self, color: Color) -> impl Iterator<Item = (Square, Man)> {
        self.men().filter(move |(_, man)| man.color == color)
    }

    pub fn king(&self, color: Color) -> Option<Square> {
        self.men_of(color).find(|(_, man)| man.kind == Kind::King).map(|(square, _)| square)
    }

    /// A pawn of `color` that stands on its last rank.
    pub fn arrived_pawn(&self, color: Color) -> Option<Square> {
        let mut last_rank = (1..=8).map(|file| Square::seen_by(color, file, 8));
        last_rank.find(|&square| self[square] == Some(Man { color, kind: Kind::Pawn }))
    }

    /// Whether the man on `from` has a chess move to `to`, crossing no man. A pawn goes diagonally
    /// to an enemy, and straight to anything else.
    pub fn reaches(&self, from: Square, to: Square) -> bool {
        let Man { color, kind } = self[from].unwrap();
        let (files, ranks) = ((to.file - from.file).abs(), (to.rank - from.rank).abs());
        let forward = to.rank_for(color) - from.rank_for(color);
        let has_shape = match kind {
            Kind::Pawn if self[to].is_some_and(|man| man.color != color) => {
                files == 1 && forward == 1
            }
            Kind::Pawn => files == 0 && (forward == 1 || forward == 2 && from.rank_for(color) == 2),
            Kind::Knight => files * ranks == 2,
            Kind::Bishop => files == ranks,
            Kind::Rook => files == 0 || ranks == 0,
            Kind::Queen => files == ranks || files == 0 || ranks == 0,
            Kind::King => files <= 1 && ranks <= 1,
        };
        has_shape && from != to && from.crossed(to).all(|square| self[square].is_none())
    }

    /// The board with the man on `from` set on `to`, in place of any other.
    pub fn moved(mut self, from: Square, to: Square) -> Self {
        self[to] = self[from].take();
        self
    }
}

/// A square off the board is empty.
impl Index<Square> for Board {
    type Output = Option<Man>;

    fn index(&self, square: Square) -> &Option<Man> {
        if square.is_on_board() {
            &self.0[square.rank as usize - 1][square.file as usize - 1]
        } else {
            &None
        }
    }
}

impl IndexMut<Square> for Board {
    fn index_mut(&mut self, square: Square) -> &mut Option<Man> {
        &mut self.0[square.rank as usize - 1][square.file as usize - 1]
    }
}

/// The first field of a FEN.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (rank, row) in self.0.iter().enumerate().rev() {
            for run in row.chunk_by(|a, b| a.is_none() && b.is_none()) {
                f.write_char(match run[0] {
                    None => char::from(b'0' + run.len() as u8),
                    Some(Man { color: Color::White, kind }) => kind.letter(),
                    Some(Man { kind, .. }) => kind.letter().to_ascii_lowercase(),
                })?;
            }
            f.write_str(if rank > 0 { "/" } else { "" })?;
        }
        Ok(())
    }
}
