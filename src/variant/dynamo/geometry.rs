//! Where pushes and pulls lead.
//!
//! A pull is a push seen from the other end: the mover goes back exactly as it would if the target
//! pushed it. So one set of tables serves both.

use crate::board::{Bitboard, Square, attacks, per_square};

static WAYS: [[Bitboard; 64]; 64] = per_square!(|from| per_square!(|man| way_of(from, man)));
static PUSHED_OFF: [Bitboard; 64] = per_square!(|square| over_the_edge(square, true));
static PUSHING_OFF: [Bitboard; 64] = per_square!(|square| over_the_edge(square, false));
static ARRIVING: [Bitboard; 64] = per_square!(|from| arriving_of(from));

/// The squares that a man on `man` crosses and lands on when pushed from `from`.
#[inline(always)]
pub fn way(from: Square, man: Square) -> Bitboard {
    WAYS[from.index()][man.index()]
}

/// The squares whose man would leave the board if pushed from `from`.
#[inline(always)]
pub const fn pushed_off_from(from: Square) -> Bitboard {
    PUSHED_OFF[from.index()]
}

/// The squares from which a push would take a man on `man` off the board. They are also the
/// targets that this man would pull off.
#[inline(always)]
pub const fn pushing_off(man: Square) -> Bitboard {
    PUSHING_OFF[man.index()]
}

/// The squares whose man a push from `from` would take to the nearer back rank. A pull takes nobody
/// there from another rank, since the mover would back off the board.
#[inline(always)]
pub fn arriving(from: Square) -> Bitboard {
    ARRIVING[from.index()]
}

/// Whether a push from `from` would take the man on `man` off the board, by a clear way.
pub fn can_push_off(from: Square, man: Square, occupied: Bitboard) -> bool {
    pushed_off_from(from).has(man) && !way(from, man).meets(occupied)
}

/// Where a push from `from` would take the man on `man`, if that is on the board.
#[inline(always)]
pub fn beyond(from: Square, man: Square) -> Option<Square> {
    (!pushed_off_from(from).has(man)).then(|| from.reflected(man))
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

const fn arriving_of(from: Square) -> Bitboard {
    let rank = from.rank().index();
    let back_rank = if rank.is_multiple_of(2) { 0 } else { 7 };
    Bitboard(0xff << (8 * rank.midpoint(back_rank)) & !PUSHED_OFF[from.index()].0)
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
