//! Turbine and XBoard: the dialogue and the launcher, and, in the ignored tests, the real program.

#[path = "../common/mod.rs"]
mod common;
mod dialogue;
mod games;
mod gui;
mod launcher;
mod mouse;
mod records;
