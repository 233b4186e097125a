//! What the threads of a search, and whoever started it, tell each other while it runs.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Made before its search starts, so that a stop can never come too early.
pub struct Control {
    started: Instant,
    /// When the engine's own clock began to run. Until then it is pondering.
    on_clock: OnceLock<Instant>,
    stopped: AtomicBool,
    nodes: AtomicU64,
}

impl Control {
    /// No clock runs until `start_clock`.
    pub fn new() -> Self {
        Self {
            started: Instant::now(),
            on_clock: OnceLock::new(),
            stopped: AtomicBool::new(false),
            nodes: AtomicU64::new(0),
        }
    }

    pub fn start_clock(&self) {
        self.on_clock.get_or_init(Instant::now);
    }

    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    /// The time used of the engine's own, unless it is pondering.
    pub(super) fn time_on_clock(&self) -> Option<Duration> {
        self.on_clock.get().map(Instant::elapsed)
    }

    /// Adds to the nodes of all threads, and returns the sum.
    pub(super) fn add_nodes(&self, nodes: u64) -> u64 {
        self.nodes.fetch_add(nodes, Relaxed) + nodes
    }
}
