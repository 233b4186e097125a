//! Moves as text: reading any English spelling, saying why one is refused, and writing SAN.

pub(super) mod arbiter;
mod checker;
mod error;
mod resolve;
pub(super) mod san;
mod sieve;
mod written;

pub use arbiter::Arbiter;
pub use checker::{Checker, Means};
pub use error::MoveError;
pub(super) use error::{Refusal, either};
pub(super) use resolve::resolve;
pub use written::{End, Movement, Part, Spot, Written};
