//! Turbine plays Nuclear chess, Dynamo chess and orthodox chess.
//!
//! The library offers the rules: a [`Position`] lists, reads and plays moves, a [`Game`] adds
//! history and repetition, and [`perft`] counts move sequences. To use the engine, run the
//! `turbine` binary and speak CECP or UCI to it.

mod arena;
mod board;
mod book;
mod cli;
mod cpu;
mod engine;
mod eval;
mod game;
mod perft;
mod protocol;
mod score;
mod search;
mod slots;
mod solve;
mod terminal;
#[cfg(feature = "train")]
mod train;
mod variant;
mod verify;
#[cfg(feature = "web")]
mod web;

pub use board::Color;
#[doc(hidden)]
pub use cli::main;
pub use game::Game;
pub use perft::{PerftError, perft};
pub use variant::{
    Ending, FenError, Move, MoveError, Outcome, Position, RuleError, RuleOptions, UnknownVariant,
    Variant,
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
