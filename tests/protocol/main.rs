//! CECP and UCI, spoken to the real binary as GUIs and match runners speak them.

mod absurd;
mod both;
mod cecp;
mod client;
#[path = "../common/mod.rs"]
mod common;
mod dice;
mod python_chess;
mod reports;
mod soak;
mod stress;
mod uci;
