//! Turbine plays Nuclear, Dynamo, Free Dynamo and orthodox chess.
//!
//! | To | Use |
//! |---|---|
//! | see the men, and list, read and play moves | [`Position`], and [`Game`] for history and repetition |
//! | read and write files of games, with variations | [`Reader`], [`Record`], [`Tree`] |
//! | search and evaluate | [`Engine`], with [`Settings`] and [`Limits`] |
//! | prove wins, check proofs and solve problems | [`Solver`], [`Proof`] |
//! | review games, find puzzles and draw positions | [`Reviewer`], [`Puzzle`], [`Diagram`] |
//! | look up endings of up to five men | [`Tablebase`] |
//! | count move sequences | [`perft`] |
//!
//! Items that these pages hide may change.
#![cfg_attr(not(any(test, target_family = "wasm")), warn(unused_crate_dependencies))]
// WebAssembly gets no front ends, and some helpers serve only those.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod append;
#[cfg(not(target_family = "wasm"))]
mod arena;
mod board;
mod checksum;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod cpu;
mod endings;
mod engine;
mod eval;
#[cfg(all(any(test, fuzzing), feature = "web", feature = "train"))]
#[doc(hidden)]
pub mod fuzz;
mod game;
mod host;
mod notation;
mod nuclear_book;
mod nuclear_proof;
mod perft;
#[cfg(not(target_family = "wasm"))]
mod program;
#[cfg(not(target_family = "wasm"))]
mod protocol;
mod replace;
mod resources;
mod rules;
mod score;
mod search;
mod slots;
mod solve;
mod study;
#[cfg(not(target_family = "wasm"))]
mod terminal;
#[cfg(all(feature = "train", not(target_family = "wasm")))]
mod train;
mod variant;
#[cfg(feature = "web")]
mod web;

pub use board::{Color, Man, Piece, Square};
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::{main, main_as};
pub use endings::{Tablebase, TablebaseError, Verdict};
pub use engine::{Engine, Level, LevelError, Settings, Thinking};
pub use game::{
    Annotations, Game, GameResult, Language, LetterK, Localize, Nag, NodeId, ReadError, Reader,
    Record, Tags, Tree, read_move,
};
pub use nuclear_book::{nuclear_array_proof, nuclear_zero_moves};
pub use perft::{PerftError, perft, perft_until};
pub use resources::ResourceError;
pub use score::{Bound, Score};
pub use search::{Limits, Line, Report};
pub use solve::{
    MenError, Proof, ProofError, Solution, Solver, Stipulation, StipulationError, read_men,
};
pub use study::{Diagram, Mark, Puzzle, Review, ReviewedMove, Reviewer, Standing, Summary};
pub use variant::{
    Effect, EffectKind, Ending, FenError, Move, MoveError, Outcome, Position, Rule, RuleError,
    RuleOptions, Slide, UnknownVariant, Variant, Wave,
};

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
