//! Moves as text: reading any English spelling, and writing SAN.

mod error;
mod resolve;
pub(super) mod san;
mod written;

pub use error::MoveError;
pub(super) use resolve::resolve;
pub use written::{End, Movement, Part, Spot, Written};
