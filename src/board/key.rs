//! Zobrist hashing.

use std::hash::{Hash, Hasher};
use std::ops::{BitXor, BitXorAssign};

use super::{Man, Square, per_square};

/// The hash of a position: the exclusive or of a random number for each of its features.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Key(pub u64);

static MEN: [[Key; 16]; 64] = per_square!(|square| keys_on(square));

impl Key {
    pub const BLACK_TO_MOVE: Self = Self::mixed(1 << 16);

    #[inline(always)]
    pub fn man(man: Man, square: Square) -> Self {
        MEN[square.index()][8 * man.color.index() + man.piece as usize]
    }

    /// The key of whatever else a game keeps in a position, packed into a number.
    #[inline(always)]
    pub const fn extra(state: u64) -> Self {
        Self::mixed(!state)
    }

    /// What a table mixes into a position's key, to keep several entries for it. It is mixed twice,
    /// so that it cannot stand for an `extra`.
    #[inline(always)]
    pub const fn salt(value: u64) -> Self {
        Self::mixed(Self::mixed(value).0)
    }

    /// The output function of the `SplitMix64` generator.
    #[inline(always)]
    const fn mixed(seed: u64) -> Self {
        let mut bits = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(bits ^ bits >> 31)
    }

    /// An index below `len`, from the key's high bits.
    #[inline(always)]
    pub const fn slot(self, len: usize) -> usize {
        ((self.0 as u128 * len as u128) >> 64) as usize
    }
}

const fn keys_on(square: Square) -> [Key; 16] {
    let mut keys = [Key(0); 16];
    let mut code = 0;
    while code < 16 {
        keys[code] = Key::mixed((16 * square.index() + code) as u64);
        code += 1;
    }
    keys
}

impl BitXor for Key {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl BitXorAssign for Key {
    #[inline(always)]
    fn bitxor_assign(&mut self, other: Self) {
        self.0 ^= other.0;
    }
}

impl Hash for Key {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.0);
    }
}

/// A key is random already, so maps need not hash it again.
impl nohash_hasher::IsEnabled for Key {}
