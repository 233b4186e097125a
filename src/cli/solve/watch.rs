//! Keeps the time for a solver, listens for Ctrl-C, and shows that work is going on.

use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

use crate::arena::StopFlag;
use crate::cli::stop_on_ctrl_c;

pub struct Watch {
    started: Instant,
    limit: Option<Duration>,
    stop: StopFlag,
    pub bar: ProgressBar,
}

impl Watch {
    pub fn start(limit: Option<Duration>, template: &str) -> Result<Self> {
        let stop = StopFlag::default();
        stop_on_ctrl_c(stop.clone())?;
        let bar = ProgressBar::new_spinner().with_style(ProgressStyle::with_template(template)?);
        Ok(Self { started: Instant::now(), limit, stop, bar })
    }

    pub fn goes_on(&self, nodes: u64) -> bool {
        self.bar.set_position(nodes);
        !self.is_stopped() && self.limit.is_none_or(|limit| self.elapsed() < limit)
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.is_set()
    }

    pub fn stop(&self) {
        self.stop.set();
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// Writes a line to standard error, above the bar.
    pub fn note(&self, line: impl std::fmt::Display) {
        self.bar.suspend(|| crate::cli::note(line));
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
