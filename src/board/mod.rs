//! Squares, bitboards, attack tables, hashing and the placement of men. Knows no rules.

pub mod attacks;
mod bitboard;
mod key;
mod man;
mod placement;
pub mod spread;
mod square;

pub use bitboard::Bitboard;
pub use key::Key;
pub use man::{Color, Man, Piece};
pub use placement::{Placement, PlacementError};
pub(crate) use square::per_square;
pub use square::{File, Rank, Square};
