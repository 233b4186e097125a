//! Measures of a position that the games share.

use crate::board::{Bitboard, Color, Piece, Placement, Square, attacks, spread};

/// A number for each kind of man, in the order of [`Piece::ALL`].
pub type ByPiece = [i32; 6];

/// The worth of the men on `squares`.
#[inline(always)]
pub fn material(men: &Placement, squares: Bitboard, values: &ByPiece) -> i32 {
    let mut sum = 0;
    for piece in Piece::ALL {
        sum += values[piece.index()] * (men.all(piece) & squares).len() as i32;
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

/// By piece: where a cheaper enemy could capture `color`'s man.
#[inline(always)]
pub fn exposed(men: &Placement, color: Color) -> [Bitboard; 6] {
    let of = |piece| men.of(!color, piece);
    let rays = spread::rays(of(Piece::Rook), of(Piece::Bishop), men.occupied());
    let [straight, diagonal] = spread::by_kind(rays);
    let by_pawns = attacks::pawns(of(Piece::Pawn), !color);
    let by_minors = by_pawns | spread::knights(of(Piece::Knight)) | diagonal;
    let by_rooks = by_minors | straight;
    [Bitboard::EMPTY, by_pawns, by_pawns, by_minors, by_rooks, Bitboard::EMPTY]
}

/// Every square that `color` attacks as in chess. `visit` sees the reach of each piece but the
/// king; a queen's comes in two parts.
#[inline(always)]
pub fn survey(
    men: &Placement,
    color: Color,
    mut visit: impl FnMut(Piece, Square, Bitboard),
) -> Bitboard {
    let (side, occupied) = (men.side(color), men.occupied());
    let mut attacked =
        attacks::pawns(men.of(color, Piece::Pawn), color) | attacks::king(men.king(color));
    let queen_or = |piece, from| if men.all(Piece::Queen).has(from) { Piece::Queen } else { piece };
    for from in side & men.all(Piece::Knight) {
        attacked |= attacks::knight(from);
        visit(Piece::Knight, from, attacks::knight(from));
    }
    for from in side & men.diagonal_sliders() {
        let reach = attacks::bishop(from, occupied);
        attacked |= reach;
        visit(queen_or(Piece::Bishop, from), from, reach);
    }
    for from in side & men.straight_sliders() {
        let reach = attacks::rook(from, occupied);
        attacked |= reach;
        visit(queen_or(Piece::Rook, from), from, reach);
    }
    attacked
}
