//! Measures of a position that the games' evaluations share.

use crate::board::{Bitboard, Color, Man, Piece, Placement, attacks};

/// A number for each kind of man, in the order of [`Piece::ALL`].
pub type ByPiece = [i32; 6];

/// The squares at least 1, 2 and 3 steps from the edge.
const RINGS: [Bitboard; 3] = [
    Bitboard(0x007e_7e7e_7e7e_7e00),
    Bitboard(0x0000_3c3c_3c3c_0000),
    Bitboard(0x0000_0018_1800_0000),
];

#[inline(always)]
pub fn count(squares: Bitboard) -> i32 {
    squares.len() as i32
}

/// The worth of the men on `squares`.
#[inline(always)]
pub fn material(men: &Placement, squares: Bitboard, values: &ByPiece) -> i32 {
    let mut sum = 0;
    for piece in Piece::ALL {
        sum += values[piece.index()] * count(men.all(piece) & squares);
    }
    sum
}

/// The sum of these squares' distances from the edge.
#[inline(always)]
pub fn centrality(squares: Bitboard) -> i32 {
    count(squares & RINGS[0]) + count(squares & RINGS[1]) + count(squares & RINGS[2])
}

/// The sum of `bonus` over these squares, by their ranks as `color` counts them.
#[inline(always)]
pub fn advancement(squares: Bitboard, color: Color, bonus: &[i32; 8]) -> i32 {
    let mut sum = 0;
    for (number, bonus) in (1..=8).zip(bonus) {
        sum += bonus * count(squares & Bitboard::nth_rank(number, color));
    }
    sum
}

/// Every square ahead of one of these, for `color`.
#[inline(always)]
pub fn front_span(squares: Bitboard, color: Color) -> Bitboard {
    let mut span = squares.ahead(color).0;
    for shift in [8, 16, 32] {
        span |= if color == Color::White { span << shift } else { span >> shift };
    }
    Bitboard(span)
}

/// The pawns with no enemy pawn ahead of them, on their own file or the next.
#[inline(always)]
pub fn passed_pawns(men: &Placement, color: Color) -> Bitboard {
    let guarded = front_span(men.of(!color, Piece::Pawn), !color);
    men.of(color, Piece::Pawn) - (guarded | guarded.beside())
}

/// Whether `color` has more than its king and pawns.
#[inline(always)]
pub fn has_pieces(men: &Placement, color: Color) -> bool {
    men.side(color).meets(!(men.all(Piece::Pawn) | men.all(Piece::King)))
}

/// How freely one side's knights, bishops, rooks and queens move.
pub struct Activity {
    /// Every square that one of them attacks.
    pub attacked: Bitboard,
    /// Their moves to `open` squares, weighted by piece.
    pub mobility: i32,
}

impl Activity {
    #[inline(always)]
    pub fn new(men: &Placement, color: Color, open: Bitboard, weights: &ByPiece) -> Self {
        let mut activity = Self { attacked: Bitboard::EMPTY, mobility: 0 };
        let occupied = men.occupied();
        for piece in [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen] {
            for from in men.of(color, piece) {
                let reach = attacks::of(Man::new(color, piece), from, occupied);
                activity.attacked |= reach;
                activity.mobility += weights[piece.index()] * count(reach & open);
            }
        }
        activity
    }
}
