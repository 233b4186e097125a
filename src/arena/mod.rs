//! Matches between engines: the referee, the schedule, the openings, the statistics and tuning.

mod adjudication;
mod audit;
mod identity;
mod openings;
mod player;
mod referee;
mod roster;
mod schedule;
mod scoresheet;
mod spsa;
mod stats;
mod tournament;
mod verdict;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

pub use adjudication::{Adjudication, DrawRule, ResignRule};
pub use audit::Audit;
pub use identity::MatchId;
pub use openings::{Book, Generator, Openings};
#[cfg(all(any(test, fuzzing), feature = "web", feature = "train"))]
pub use player::fuzz;
pub use player::{ENGINE_LOG, EngineConfig, NoReply, Process, Protocol, Spin};
pub use roster::{Entrant, Roster};
pub use schedule::{Format, Rotation, Round, Schedule, Shard};
pub use scoresheet::{CommentField, CommentStyle};
pub use spsa::{Parameter, Spsa};
pub use stats::{EloModel, Sprt, Standings, Summary};
pub use tournament::Tournament;
pub use verdict::Termination;

/// The order to stop a match. Games that it cuts short are not recorded.
#[derive(Clone, Default)]
pub struct StopFlag(Arc<AtomicBool>);

impl StopFlag {
    /// How often a wait looks whether the match has been stopped.
    const POLL: Duration = Duration::from_millis(50);

    pub fn set(&self) {
        self.0.store(true, Ordering::SeqCst);
    }

    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::SeqCst)
    }

    /// Sleeps until `deadline`, or until the match is stopped.
    fn sleep_until(&self, deadline: Instant) {
        while !self.is_set()
            && let Some(left) = deadline.checked_duration_since(Instant::now())
        {
            std::thread::sleep(left.min(Self::POLL));
        }
    }
}

/// Text from outside, made fit for one short line of a terminal or a PGN tag.
fn printable(text: &str) -> String {
    let words = text.split(|it: char| it.is_whitespace() || it.is_control());
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    line.chars().take(100).collect::<String>().trim_end().to_owned()
}
