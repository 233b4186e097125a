//! CECP's time controls, and the engine's own clock under them.

use std::num::NonZeroU64;
use std::time::Duration;

use crate::search::{Clock, Limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    /// `level`: `base` is added every so many moves, or, with 0 moves, given once.
    Sessions { moves: u32, base: Duration, increment: Duration },
    /// `st`.
    PerMove(Duration),
}

/// Everything that limits a search for a move.
pub struct Timekeeper {
    control: TimeControl,
    /// The GUI's last word, kept running for GUIs and people that do not send `time`.
    remaining: Duration,
    /// The ply of the game at which the time control began.
    first_ply: usize,
    pub depth: Option<u32>,
    pub node_rate: Option<NonZeroU64>,
}

impl Default for Timekeeper {
    /// XBoard's own default: 40 moves in 5 minutes.
    fn default() -> Self {
        let base = Duration::from_mins(5);
        let control = TimeControl::Sessions { moves: 40, base, increment: Duration::ZERO };
        Self { control, remaining: base, first_ply: 0, depth: None, node_rate: None }
    }
}

impl Timekeeper {
    pub fn set_control(&mut self, control: TimeControl, ply: usize) {
        self.control = control;
        self.first_ply = ply;
        if let TimeControl::Sessions { base, .. } = control {
            self.remaining = base;
        }
    }

    pub fn set_remaining(&mut self, remaining: Duration) {
        self.remaining = remaining;
    }

    /// Resets the clock, and lifts `sd` and `nps`.
    pub fn new_game(&mut self) {
        self.set_control(self.control, 0);
        (self.depth, self.node_rate) = (None, None);
    }

    /// Counts moves from the position that has just been set up.
    pub fn new_position(&mut self) {
        self.first_ply = 0;
    }

    pub fn limits(&self, ply: usize) -> Limits {
        let limits = Limits { depth: self.depth, node_rate: self.node_rate, ..Limits::default() };
        match self.control {
            TimeControl::PerMove(time) => Limits { move_time: Some(time), ..limits },
            TimeControl::Sessions { increment, .. } => {
                let (remaining, moves_to_go) = (self.remaining, self.moves_to_go(ply));
                Limits { clock: Some(Clock { remaining, increment, moves_to_go }), ..limits }
            }
        }
    }

    /// Runs the clock for the move made at `ply`.
    pub fn spend(&mut self, time: Duration, ply: usize) {
        if let TimeControl::Sessions { base, increment, .. } = self.control {
            let refill = if self.moves_to_go(ply) == Some(1) { base } else { Duration::ZERO };
            self.remaining = self.remaining.saturating_sub(time).saturating_add(increment + refill);
        }
    }

    fn moves_to_go(&self, ply: usize) -> Option<u32> {
        let TimeControl::Sessions { moves, .. } = self.control else { return None };
        let played = (ply.saturating_sub(self.first_ply) / 2) as u32;
        Some(moves - played.checked_rem(moves)?)
    }
}
