//! `turbine serve`: its JSON interface, its guards, and its page in a real browser.

mod browser;
#[path = "../common/mod.rs"]
mod common;
mod games;
mod guards;
mod lessons;
mod page;
mod proofs;
mod records;
mod searches;
mod server;
mod study;
mod zero_moves;
