//! The proof search's transposition table, shared by its threads.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::node::{Numbers, Value, Win};
use crate::board::Key;
use crate::resources::ResourceError;
use crate::slots::Slots;
use crate::variant::Move;

/// What a search of a position leaves for the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct NodeInfo {
    /// The nodes spent on it so far, roughly.
    pub work: u64,
    /// Whether the moves that threaten nothing have been looked at.
    pub is_widened: bool,
    /// The move that wins, once one does.
    pub best: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entry {
    pub value: Value,
    pub info: NodeInfo,
}

/// The leading bits of a positive number, which sort as it does.
fn rounded(number: f32, bits: u32) -> u64 {
    (number.to_bits() >> (31 - bits)).into()
}

fn restored(data: u64, bits: u32) -> f32 {
    f32::from_bits((data as u32) << (32 - bits) >> 1)
}

const WON: u64 = 1 << 50;

impl Entry {
    /// From bit 0: the numbers (40) and wide (1), or the move (32), plies (10) and reversible plies (8); at
    /// bit 50, won (1) and work (13).
    fn pack(self) -> u64 {
        let NodeInfo { work, is_widened, best } = self.info;
        let value = match self.value {
            Value::Won(Win { plies, reversible_plies }) => {
                let mv = u64::from(best.map_or(0, Move::bits));
                mv | u64::from(plies.min(1023)) << 32 | u64::from(reversible_plies) << 42 | WON
            }
            Value::Open(Numbers { proof, disproof }) => {
                rounded(proof, 20) | rounded(disproof, 20) << 20 | u64::from(is_widened) << 40
            }
        };
        value | rounded(work as f32, 13) << 51
    }

    fn unpack(data: u64) -> Self {
        let work = restored(data >> 51, 13) as u64;
        if data & WON == 0 {
            let numbers = Numbers { proof: restored(data, 20), disproof: restored(data >> 20, 20) };
            let info = NodeInfo { work, is_widened: data >> 40 & 1 != 0, best: None };
            return Self { value: Value::Open(numbers), info };
        }
        let win = Win { plies: (data >> 32) as u16 & 1023, reversible_plies: (data >> 42) as u8 };
        let info = NodeInfo { work, is_widened: true, best: Move::from_bits(data as u32) };
        Self { value: Value::Won(win), info }
    }
}

pub(super) struct ProofTable {
    slots: Slots,
    /// How many threads are at work below the positions with each hash.
    visitors: Box<[AtomicU8]>,
}

impl ProofTable {
    pub fn new(megabytes: usize) -> Result<Self, ResourceError> {
        let visitors = (0..1 << 14).map(|_| AtomicU8::new(0)).collect();
        Ok(Self { slots: Slots::new(megabytes)?, visitors })
    }

    pub fn clear(&self) {
        self.slots.clear();
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        crate::cpu::prefetch(self.slots.bucket(key));
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<Entry> {
        self.slots.find(key).map(Entry::unpack)
    }

    /// Replaces the position's own entry, or else the one of its bucket that took the least work.
    /// A win gives way only to one that is shorter, or safer from the 50-move rule.
    pub fn put(&self, key: Key, entry: Entry) {
        debug_assert!(entry.value.numbers().proof >= 0.0 && entry.value.numbers().disproof >= 0.0);
        if let Some(known) = self.get(key).and_then(|known| known.value.win()) {
            let is_better =
                |new: Win| new.plies < known.plies || new.reversible_plies < known.reversible_plies;
            if !entry.value.win().is_some_and(is_better) {
                return;
            }
        }
        self.slots.replace_least(key, entry.pack(), |data| data >> 50);
    }

    pub fn visitors(&self, key: Key) -> &AtomicU8 {
        &self.visitors[key.slot(self.visitors.len())]
    }

    pub fn is_busy(&self, key: Key) -> bool {
        self.visitors(key).load(Relaxed) > 0
    }
}
