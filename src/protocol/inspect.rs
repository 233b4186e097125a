//! What both protocols tell a person who types at the prompt.

use crate::perft::{Perft, PerftError};
use crate::variant::Position;

/// The board and its FEN.
pub fn board(position: &Position) -> Vec<String> {
    position.diagram().lines().map(str::to_owned).chain([format!("FEN: {position}")]).collect()
}

/// The count under each first move, and then the total.
pub fn perft(position: &Position, depth: u32) -> Result<Vec<String>, PerftError> {
    Ok(Perft::default().divide(position, depth)?.to_string().lines().map(str::to_owned).collect())
}
