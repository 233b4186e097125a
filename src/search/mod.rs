//! Iterative-deepening alpha-beta, generic over the game. It prints nothing.
//!
//! Threads share only the transposition table (Lazy SMP). Thread 0 keeps the time, reports, and
//! has the last word.

mod control;
mod correction;
mod deepening;
mod depth;
mod handicap;
mod history;
mod learning;
mod limits;
mod node;
mod picker;
mod pruning;
mod quiescence;
mod repetition;
mod table;
#[cfg(test)]
mod tests;
mod time;
mod window;
mod worker;

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

pub use control::Control;
pub use handicap::Handicap;
pub use history::History;
pub use limits::{Clock, Limits};
pub use table::Table;

use crate::eval::Network;
use crate::game::Game;
use crate::score::Score;
use crate::variant::{Move, Tactics, with_rules};
use worker::Worker;

/// The longest line that the search follows.
const MAX_PLY: usize = 128;

/// A sequence of moves and what it is worth. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub score: Score,
    pub moves: Vec<Move>,
}

/// What a search has found so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub depth: u32,
    /// The longest line followed, in plies.
    pub selective_depth: usize,
    /// Moves made, by all threads.
    pub nodes: u64,
    pub time: Duration,
    /// The share of the table in use, in thousandths.
    pub table_use: usize,
    /// As many as were asked for, the best first. There is at least one.
    pub lines: Vec<Line>,
}

impl Report {
    pub fn best(&self) -> &Line {
        &self.lines[0]
    }

    pub fn best_move(&self) -> Move {
        self.best().moves[0]
    }

    /// The reply that the search expects.
    pub fn ponder_move(&self) -> Option<Move> {
        self.best().moves.get(1).copied()
    }

    pub fn nodes_per_second(&self) -> u64 {
        (self.nodes as f64 / self.time.as_secs_f64().max(1e-6)) as u64
    }
}

/// One search, as all of its threads see it.
pub struct Search<'a> {
    pub game: &'a Game,
    pub limits: &'a Limits,
    /// How many of the best moves get a line of their own.
    pub lines: usize,
    /// The time that a move loses on its way to the clock.
    pub overhead: Duration,
    pub handicap: Handicap,
    /// Without one, only material counts.
    pub network: Option<&'a Network>,
    pub table: &'a Table,
    pub control: &'a Control,
    /// Called after each depth.
    pub observer: &'a (dyn Fn(Report) + Sync),
}

impl<'a> Search<'a> {
    /// For one line at full strength, with nobody watching.
    pub fn new(
        game: &'a Game,
        limits: &'a Limits,
        network: Option<&'a Network>,
        table: &'a Table,
        control: &'a Control,
    ) -> Self {
        let (overhead, handicap, observer) = (Duration::ZERO, Handicap::default(), &|_| ());
        Self { game, limits, lines: 1, overhead, handicap, network, table, control, observer }
    }

    /// Searches on rayon's current pool, with a thread for each history. The last report is also
    /// returned; there is none if there is no legal move.
    pub fn run(&self, histories: &[Mutex<History>]) -> Option<Report> {
        with_rules!(self.game.position(), |root| self.run_from(root, histories))
    }

    /// Searches on the calling thread.
    pub fn run_alone(&self, history: &mut History) -> Option<Report> {
        self.table.begin_search();
        with_rules!(self.game.position(), |root| Worker::new(self, history, true).deepen(root))
    }

    /// The time that the search has taken, by the wall clock or in nodes.
    fn elapsed(&self) -> Duration {
        self.time_in_nodes().unwrap_or_else(|| self.control.elapsed())
    }

    /// The part of that which the engine's own clock has lost, unless it is pondering.
    fn time_on_clock(&self) -> Option<Duration> {
        self.control.time_on_clock().map(|wall| self.time_in_nodes().unwrap_or(wall))
    }

    fn time_in_nodes(&self) -> Option<Duration> {
        let seconds = self.control.nodes() as f64 / self.limits.node_rate?.get() as f64;
        Duration::try_from_secs_f64(seconds).ok()
    }

    fn run_from<G: Tactics>(&self, root: &G, histories: &[Mutex<History>]) -> Option<Report> {
        self.table.begin_search();
        let reports = rayon::broadcast(|thread| {
            let history = histories.get(thread.index())?;
            let mut history = history.lock().unwrap_or_else(PoisonError::into_inner);
            let mut worker = Worker::new(self, &mut history, thread.index() == 0);
            let report = worker.deepen(root);
            if thread.index() == 0 {
                self.control.stop();
            }
            report
        });
        reports.into_iter().next().flatten()
    }
}
