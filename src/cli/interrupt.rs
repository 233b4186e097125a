//! Ctrl-C during a long job.

use anyhow::{Context, Result};

use super::Status;
use crate::arena::StopFlag;

/// The first Ctrl-C stops the job, and lets its results be written. A second one waits for nothing.
pub fn stop_on_ctrl_c(stop: StopFlag) -> Result<()> {
    let handler = move || {
        if stop.is_set() {
            std::process::exit(Status::Interrupted as i32);
        }
        stop.set();
    };
    ctrlc::set_handler(handler).context("cannot catch Ctrl-C")
}
