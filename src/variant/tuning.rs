//! The numbers by which a game shapes the search.

use crate::score::Score;

/// How boldly the search may cut corners in a game. A *merit* orders quiet moves, on the scale of
/// the history, which goes up to about 30,000.
#[derive(Clone, Copy)]
pub struct Tuning {
    /// For each ply of depth: how far the evaluation must exceed beta to be trusted at once.
    pub reverse_futility: Score,
    /// For each ply of depth: how far it must be below alpha for only forcing moves to be tried.
    pub razoring: Score,
    /// For each ply of depth: the most that a quiet move is expected to gain.
    pub futility: Score,
    /// In quiescence: the most that a move is expected to gain beyond its material.
    pub delta: Score,
    /// Near the leaves, this many quiet moves are tried, plus the square of the depth.
    pub quiet_moves: i32,
    /// Up to this depth, a quiet move that gives a man away is skipped.
    pub exposure_depth: i32,
    /// The merit that such a move loses.
    pub exposure_merit: i32,
    /// The merit that a quiet move earns for each centipawn by which it raises the evaluation.
    pub merit_per_gain: i32,
    /// How fast reductions grow with the depth and the number of moves.
    pub lateness: i32,
    /// From this depth on, a stored move that stands alone is extended.
    pub singular_depth: i32,
    /// For each ply of depth: how much worse the other moves must be for that.
    pub singular_margin: Score,
}
