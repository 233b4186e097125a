//! The memory of a hash table that threads share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::board::Key;
use crate::resources::ResourceError;

/// A key and 64 bits of data. The key is stored xored with the data, so a slot torn between two
/// writers reads as some other key, and is ignored.
#[derive(Default)]
pub struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    #[inline(always)]
    pub fn load(&self) -> (Key, u64) {
        let data = self.data.load(Relaxed);
        (Key(self.check.load(Relaxed) ^ data), data)
    }

    #[inline(always)]
    pub fn store(&self, key: Key, data: u64) {
        self.check.store(key.0 ^ data, Relaxed);
        self.data.store(data, Relaxed);
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub struct Slots(Vec<Bucket>);

impl Slots {
    /// A size of 0 gives a single bucket.
    pub fn new(megabytes: usize) -> Result<Self, ResourceError> {
        let no_room = || ResourceError::no_room_for(megabytes);
        // Systems promise more memory than they have, and kill the process that then uses it.
        let bytes = megabytes.checked_mul(1 << 20).filter(|&bytes| fits_in_memory(bytes));
        let len = (bytes.ok_or_else(no_room)? / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(len).map_err(|_| no_room())?;
        crate::cpu::prefer_huge_pages(buckets.spare_capacity_mut());
        buckets.resize_with(len, Bucket::default);
        Ok(Self(buckets))
    }

    #[inline(always)]
    pub fn bucket(&self, key: Key) -> &[Slot; 4] {
        &self.0[key.slot(self.0.len())].0
    }

    /// The data stored for `key`, which must not be 0.
    #[inline(always)]
    pub fn find(&self, key: Key) -> Option<u64> {
        self.find_as(key, key)
    }

    /// The data in `key`'s bucket that was stored under `label`.
    #[inline(always)]
    pub fn find_as(&self, key: Key, label: Key) -> Option<u64> {
        let mut slots = self.bucket(key).iter().map(Slot::load);
        slots.find(|&(stored, data)| stored == label && data != 0).map(|(_, data)| data)
    }

    /// Stores `data` in `key`'s own slot, or else in the one whose data has the least `worth`.
    #[inline(always)]
    pub fn replace_least(&self, key: Key, data: u64, worth: impl Fn(u64) -> u64) {
        let victim = self.bucket(key).iter().min_by_key(|slot| {
            let (stored, data) = slot.load();
            (stored != key, worth(data))
        });
        if let Some(slot) = victim {
            slot.store(key, data);
        }
    }

    pub fn clear(&self) {
        self.clear_share(0, 1);
    }

    /// Clears one of so many equal shares.
    pub fn clear_share(&self, index: usize, shares: usize) {
        let share = self.0.chunks(self.0.len().div_ceil(shares)).nth(index).unwrap_or_default();
        share.iter().flat_map(|bucket| &bucket.0).for_each(|slot| slot.store(Key::default(), 0));
    }

    pub fn iter(&self) -> impl Iterator<Item = &Slot> {
        self.0.iter().flat_map(|bucket| &bucket.0)
    }
}

fn fits_in_memory(bytes: usize) -> bool {
    const NOT_WORTH_ASKING: usize = 64 << 20;
    if bytes <= NOT_WORTH_ASKING || !sysinfo::IS_SUPPORTED_SYSTEM {
        return true;
    }
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let allowed = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    bytes as u64 <= system.available_memory().min(allowed / 10 * 9)
}
