//! The transposition table.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use crate::board::Key;
use crate::score::Score;
use crate::slots::{OutOfMemory, Slots};
use crate::variant::Move;

/// How a stored score stands to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub best: Option<Move>,
    pub score: Score,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// Whether the score answers a search with this window.
    pub fn settles(self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::AtLeast => self.score >= beta,
            Bound::AtMost => self.score <= alpha,
            Bound::Exact => true,
        }
    }

    /// Whether the score is known to be nearer to the truth than `estimate`.
    pub fn overrules(self, estimate: Score) -> bool {
        self.settles(estimate, estimate)
    }

    /// From bit 0: move (32), score (16), depth (8), bound (2), generation (6).
    fn pack(self, generation: u8) -> u64 {
        u64::from(self.best.map_or(0, Move::bits))
            | u64::from(self.score.0 as u16) << 32
            | u64::from(self.depth as u8) << 48
            | (self.bound as u64) << 56
            | u64::from(generation) << 58
    }

    fn unpack(data: u64) -> Option<Self> {
        let bound = match data >> 56 & 3 {
            0 => return None,
            1 => Bound::AtLeast,
            2 => Bound::AtMost,
            _ => Bound::Exact,
        };
        let score = Score(((data >> 32) as i16).into());
        Some(Self { best: Move::from_bits(data as u32), score, depth: depth_of(data), bound })
    }
}

fn depth_of(data: u64) -> i32 {
    ((data >> 48) as u8).into()
}

/// What earlier searches of one game have learnt, shared by all threads. All 64 bits of a key are
/// checked, so a stored move is played without looking for it among the legal ones.
pub struct Table {
    slots: Slots,
    generation: AtomicU8,
}

impl Table {
    pub fn new(megabytes: usize) -> Result<Self, OutOfMemory> {
        Ok(Self { slots: Slots::new(megabytes)?, generation: AtomicU8::new(0) })
    }

    pub fn clear(&self) {
        self.slots.clear();
        self.generation.store(0, Relaxed);
    }

    pub(super) fn begin_search(&self) {
        self.generation.fetch_add(1, Relaxed);
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, key: Key) {
        crate::cpu::prefetch(self.slots.bucket(key));
    }

    /// The table counts a forced end from its own position, and the search from the root.
    #[inline(always)]
    pub(super) fn probe(&self, key: Key, ply: usize) -> Option<Entry> {
        let data = self.slots.find(key)?;
        Entry::unpack(data).map(|it| Entry { score: it.score.delayed(ply as i32), ..it })
    }

    /// Replaces the position's own entry, or else the shallowest and oldest of its bucket.
    pub(super) fn store(&self, key: Key, ply: usize, mut entry: Entry) {
        let bucket = self.slots.bucket(key);
        let mut victim = (&bucket[0], i32::MAX);
        for slot in bucket {
            let (stored, data) = slot.load();
            let worth = depth_of(data) - 4 * self.age(data);
            if stored == key {
                if entry.bound != Bound::Exact && worth > entry.depth + 3 {
                    return;
                }
                entry.best = entry.best.or(Move::from_bits(data as u32));
                victim.0 = slot;
                break;
            }
            if worth < victim.1 {
                victim = (slot, worth);
            }
        }
        entry.score = entry.score.delayed(-(ply as i32));
        victim.0.store(key, entry.pack(self.generation.load(Relaxed) & 63));
    }

    /// How many of the first thousand slots this search has filled.
    pub(super) fn use_per_thousand(&self) -> usize {
        let sample = self.slots.iter().take(1000).map(|slot| slot.load().1);
        sample.filter(|&data| data != 0 && self.age(data) == 0).count()
    }

    fn age(&self, data: u64) -> i32 {
        (self.generation.load(Relaxed).wrapping_sub((data >> 58) as u8) & 63).into()
    }
}
