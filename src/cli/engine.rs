//! `turbine` with no command: the engine, on standard input and output.

use std::io::{self, IsTerminal};

use anyhow::Result;

use super::{Status, note};
use crate::engine::{Engine, Settings};
use crate::protocol;

pub fn run() -> Result<Status> {
    if io::stdin().is_terminal() {
        note("# Turbine is waiting for CECP or UCI commands. Type help, or quit.");
    }
    protocol::serve(Engine::new(Settings::default())?, io::stdin(), io::stdout())?;
    Ok(Status::Success)
}
