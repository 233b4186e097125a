//! Remembers the counts of subtrees.

use crate::board::Key;
use crate::slots::{OutOfMemory, Slot, Slots};

/// A table of counts that threads share without locks.
pub struct PerftTable(Slots);

impl PerftTable {
    pub fn new(megabytes: usize) -> Result<Self, OutOfMemory> {
        Slots::new(megabytes).map(Self)
    }

    pub(super) fn get(&self, key: Key, depth: u32) -> Option<u64> {
        let key = salted(key, depth);
        self.0.bucket(key).iter().map(Slot::load).find(|it| it.0 == key).map(|it| it.1)
    }

    /// Replaces the smallest count in the bucket, which is the quickest to redo.
    pub(super) fn put(&self, key: Key, depth: u32, leaves: u64) {
        let key = salted(key, depth);
        if let Some(slot) = self.0.bucket(key).iter().min_by_key(|slot| slot.load().1) {
            slot.store(key, leaves);
        }
    }
}

fn salted(key: Key, depth: u32) -> Key {
    key ^ Key::extra(u64::from(depth) << 44)
}
