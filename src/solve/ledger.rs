//! What the proof search knows of positions, shared by its threads in bounded memory.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use crate::board::Key;
use crate::slots::{OutOfMemory, Slots};
use crate::variant::{Move, State};

/// About how much work it would take to prove a win, and how much to refute it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Numbers {
    pub proof: f32,
    pub disproof: f32,
}

impl Numbers {
    pub const UNLIMITED: Self = Self { proof: f32::INFINITY, disproof: f32::INFINITY };

    pub const HOPELESS: Self = Self { proof: f32::INFINITY, disproof: 0.0 };

    /// This limit, raised so that rounding cannot stop a search of `numbers` before it starts.
    pub fn with_room_for(self, numbers: Self) -> Self {
        let raised = |limit: f32, number: f32| limit.max(number) * 1.002;
        Self {
            proof: raised(self.proof, numbers.proof),
            disproof: raised(self.disproof, numbers.disproof),
        }
    }

    pub fn exceed(self, limit: Self) -> bool {
        self.proof > limit.proof || self.disproof > limit.disproof || self.proof.is_infinite()
    }
}

/// A proved win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Win {
    /// Against the longest defence.
    pub plies: u16,
    /// The most plies that can pass before a move resets the 50-move rule.
    pub stretch: u8,
}

impl Win {
    pub const ON_THE_SPOT: Self = Self { plies: 1, stretch: 0 };

    /// The same win, seen from before the move that led to `state`.
    pub fn before(self, state: &State) -> Self {
        // A move that ends the game comes before the 50-move rule.
        let stretch = if state.halfmoves == 0 || self.plies == 0 {
            0
        } else {
            self.stretch.saturating_add(1)
        };
        Self { plies: self.plies.saturating_add(1), stretch }
    }

    /// The win against a choice between two defences.
    pub fn or_worse(self, other: Self) -> Self {
        Self { plies: self.plies.max(other.plies), stretch: self.stretch.max(other.stretch) }
    }

    pub fn beats_fifty_moves(self, state: &State) -> bool {
        state.halfmoves.saturating_add(self.stretch.into()) < State::FIFTY_MOVES
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Standing {
    Won(Win),
    Open(Numbers),
}

impl Standing {
    pub const FAILED: Self = Self::Open(Numbers::HOPELESS);

    pub fn win(self) -> Option<Win> {
        if let Self::Won(win) = self { Some(win) } else { None }
    }

    pub fn numbers(self) -> Numbers {
        match self {
            Self::Open(numbers) => numbers,
            Self::Won(_) => Numbers { proof: 0.0, disproof: f32::INFINITY },
        }
    }
}

/// What a search of a position leaves for the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Notes {
    /// The nodes spent on it so far, roughly.
    pub work: u64,
    /// Whether the moves that threaten nothing have been looked at.
    pub is_wide: bool,
    /// The move that wins, once one does.
    pub best: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entry {
    pub standing: Standing,
    pub notes: Notes,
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
    /// From bit 0: the numbers (40) and wide (1), or the move (32), plies (10) and stretch (8); at
    /// bit 50, won (1) and work (13).
    fn pack(self) -> u64 {
        let Notes { work, is_wide, best } = self.notes;
        let standing = match self.standing {
            Standing::Won(Win { plies, stretch }) => {
                let mv = u64::from(best.map_or(0, Move::bits));
                mv | u64::from(plies.min(1023)) << 32 | u64::from(stretch) << 42 | WON
            }
            Standing::Open(Numbers { proof, disproof }) => {
                rounded(proof, 20) | rounded(disproof, 20) << 20 | u64::from(is_wide) << 40
            }
        };
        standing | rounded(work as f32, 13) << 51
    }

    fn unpack(data: u64) -> Self {
        let work = restored(data >> 51, 13) as u64;
        if data & WON == 0 {
            let numbers = Numbers { proof: restored(data, 20), disproof: restored(data >> 20, 20) };
            let notes = Notes { work, is_wide: data >> 40 & 1 != 0, best: None };
            return Self { standing: Standing::Open(numbers), notes };
        }
        let win = Win { plies: (data >> 32) as u16 & 1023, stretch: (data >> 42) as u8 };
        let notes = Notes { work, is_wide: true, best: Move::from_bits(data as u32) };
        Self { standing: Standing::Won(win), notes }
    }
}

pub(super) struct Ledger {
    slots: Slots,
    /// How many threads are at work below the positions with each hash.
    visitors: Box<[AtomicU8]>,
}

impl Ledger {
    pub fn new(megabytes: usize) -> Result<Self, OutOfMemory> {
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
        if let Some(known) = self.get(key).and_then(|known| known.standing.win()) {
            let is_better = |new: Win| new.plies < known.plies || new.stretch < known.stretch;
            if !entry.standing.win().is_some_and(is_better) {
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
