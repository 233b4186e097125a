//! Where pushes and pulls lead.
//!
//! A pull is a push seen from the other end: the mover goes back exactly as it would if the target
//! pushed it. So one set of tables serves both.

use crate::board::{Bitboard, Square, attacks, per_square};

static WAYS: [[Bitboard; 64]; 64] = per_square!(|from| per_square!(|man| way_of(from, man)));
static PUSHED_OFF: [Bitboard; 64] = per_square!(|square| over_the_edge(square, true));
static PUSHING_OFF: [Bitboard; 64] = per_square!(|square| over_the_edge(square, false));

/// The squares that a man on `man` crosses and lands on when pushed from `from`.
#[inline(always)]
pub fn way(from: Square, man: Square) -> Bitboard {
    WAYS[from.index()][man.index()]
}

/// The squares whose man would leave the board if pushed from `from`.
#[inline(always)]
pub fn pushed_off_from(from: Square) -> Bitboard {
    PUSHED_OFF[from.index()]
}

/// The squares from which a push would take a man on `man` off the board. They are also the
/// targets that this man would pull off.
#[inline(always)]
pub fn pushing_off(man: Square) -> Bitboard {
    PUSHING_OFF[man.index()]
}

const fn landing(from: Square, man: Square) -> Option<Square> {
    let (files, ranks) = from.displacement(man);
    man.offset(files, ranks)
}

const fn way_of(from: Square, man: Square) -> Bitboard {
    let end = match landing(from, man) {
        Some(square) => Bitboard::of(square),
        None => Bitboard::EMPTY,
    };
    match attacks::direction(from, man) {
        Some(step) => Bitboard(attacks::ray(man, step, end.0)),
        None => end,
    }
}

const fn over_the_edge(square: Square, as_pusher: bool) -> Bitboard {
    let (mut set, mut index) = (0, 0);
    while index < 64 {
        let other = Square::from_index(index);
        let end = if as_pusher { landing(square, other) } else { landing(other, square) };
        set |= (end.is_none() as u64) << index;
        index += 1;
    }
    Bitboard(set)
}
