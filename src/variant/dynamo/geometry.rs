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

/// Whether a push from `from` would take the man on `man` off the board, by a clear way.
pub fn can_push_off(from: Square, man: Square, occupied: Bitboard) -> bool {
    pushed_off_from(from).has(man) && !way(from, man).meets(occupied)
}

/// The men on the board, arranged to say at once which pushes and pulls would land on one.
#[derive(Clone, Copy)]
pub struct Crowd {
    /// The squares in reverse order. A pull lands on the target's mirror image in the mover.
    mirrored: u64,
    /// The even squares and the odd ones, each packed together. A target is halfway to its landing.
    halved: [u64; 2],
}

impl Crowd {
    #[inline(always)]
    pub fn new(occupied: Bitboard) -> Self {
        let halved = [even_bits(occupied.0), even_bits(occupied.0 >> 1)];
        Self { mirrored: occupied.0.reverse_bits(), halved }
    }

    /// The squares from which a man pushed from `from` would not land on another.
    #[inline(always)]
    pub fn room_to_push(self, from: Square) -> Bitboard {
        let halved = if from.index().is_multiple_of(2) { self.halved[0] } else { self.halved[1] };
        !Bitboard(halved << from.index().div_ceil(2)) | pushed_off_from(from)
    }

    /// The squares from which the man on `from` could pull one without landing on another.
    #[inline(always)]
    pub fn room_to_pull(self, from: Square) -> Bitboard {
        !Bitboard(self.mirrored.rotate_left(2 * from.index() as u32 + 1)) | pushing_off(from)
    }
}

#[inline(always)]
fn even_bits(bits: u64) -> u64 {
    let mut bits = bits & 0x5555_5555_5555_5555;
    bits = (bits | bits >> 1) & 0x3333_3333_3333_3333;
    bits = (bits | bits >> 2) & 0x0f0f_0f0f_0f0f_0f0f;
    bits = (bits | bits >> 4) & 0x00ff_00ff_00ff_00ff;
    bits = (bits | bits >> 8) & 0x0000_ffff_0000_ffff;
    (bits | bits >> 16) & 0xffff_ffff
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
