//! The reach of whole sets of men at once.
//!
//! Each direction is a lane of an array, with the same steps in all lanes, so that the compiler can
//! use one vector instruction for four directions.

use super::{Bitboard, File};

const A: u64 = Bitboard::file(File::A).0;
const H: u64 = Bitboard::file(File::H).0;

/// The shifts to the north, east, north-east and north-west. The other way they lead back.
const STEPS: [u64; 4] = [8, 1, 9, 7];
/// Where such a step can end without having wrapped around the board.
const UPWARD: [u64; 4] = [!0, !A, !A, !H];
const DOWNWARD: [u64; 4] = [!0, !H, !H, !A];

/// For each of the eight directions, the squares that these sliders attack in it.
#[inline(always)]
pub fn rays(straight: Bitboard, diagonal: Bitboard, occupied: Bitboard) -> [[Bitboard; 4]; 2] {
    let sliders = [straight.0, straight.0, diagonal.0, diagonal.0];
    [
        fill(sliders, !occupied.0, UPWARD, |set, by| set << by),
        fill(sliders, !occupied.0, DOWNWARD, |set, by| set >> by),
    ]
}

/// The squares of the straight rays, and those of the diagonal ones.
#[inline(always)]
pub fn by_kind([up, down]: [[Bitboard; 4]; 2]) -> [Bitboard; 2] {
    [up[0] | up[1] | down[0] | down[1], up[2] | up[3] | down[2] | down[3]]
}

#[inline(always)]
pub fn knights(men: Bitboard) -> Bitboard {
    let (one, two) = (men.beside().0, (men.east().east() | men.west().west()).0);
    Bitboard(one << 16 | one >> 16 | two << 8 | two >> 8)
}

/// A Kogge-Stone fill: the rays double in length with each round.
#[inline(always)]
fn fill(
    mut rays: [u64; 4],
    empty: u64,
    on_board: [u64; 4],
    shift: impl Fn(u64, u64) -> u64,
) -> [Bitboard; 4] {
    let mut reached = [Bitboard::EMPTY; 4];
    for lane in 0..4 {
        let (step, mut open) = (STEPS[lane], empty & on_board[lane]);
        for stride in [step, 2 * step, 4 * step] {
            rays[lane] |= open & shift(rays[lane], stride);
            open &= shift(open, stride);
        }
        reached[lane] = Bitboard(shift(rays[lane], step) & on_board[lane]);
    }
    reached
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::board::attacks;

    #[test]
    fn a_set_reaches_what_its_men_reach() {
        let mut rng = StdRng::seed_from_u64(1);
        for _ in 0..2000 {
            let occupied = Bitboard(rng.random::<u64>() & rng.random::<u64>());
            let men = occupied & Bitboard(rng.random::<u64>() & rng.random::<u64>());
            let union = |reach: &dyn Fn(_) -> Bitboard| {
                men.into_iter().fold(Bitboard::EMPTY, |all, from| all | reach(from))
            };
            let rooks = union(&|from| attacks::rook(from, occupied));
            let bishops = union(&|from| attacks::bishop(from, occupied));
            assert_eq!(by_kind(rays(men, men, occupied)), [rooks, bishops]);
            assert_eq!(knights(men), union(&attacks::knight));
        }
    }
}
