//! What the search needs to know about a game, beyond its rules.

use super::{Move, Outcome, Rules};
use crate::board::{Bitboard, Placement};
use crate::score::Score;

/// How boldly the search may cut corners in a game.
pub struct Tuning {
    /// For each ply of depth: how far the evaluation must exceed beta to be trusted at once.
    pub reverse_futility: Score,
    /// For each ply of depth: the most that a quiet move is expected to gain.
    pub futility: Score,
    /// In quiescence: the most that a move is expected to gain beyond its material.
    pub delta: Score,
    /// Near the leaves, this many quiet moves are tried, plus the square of the depth.
    pub quiet_moves: usize,
}

/// For each side, two sets of its men that a game singles out for its network.
pub type Marks = [[Bitboard; 2]; 2];

/// A game's knowledge of threats, material and position.
pub trait Tactics: Rules {
    const TUNING: Tuning;

    /// A hand-made estimate for the side to move, which is not under threat.
    fn evaluate(&self) -> Score;

    #[inline(always)]
    fn marks(_: &Placement) -> Marks {
        Marks::default()
    }

    /// The ending, in a game that can end with men still able to move.
    #[inline(always)]
    fn decided(&self) -> Option<Outcome> {
        None
    }

    /// A move that wins on the spot, in a game whose rules let a player leave one open.
    #[inline(always)]
    fn winning_move(&self) -> Option<Move> {
        None
    }

    /// Whether the side to move would lose at once if it passed.
    #[inline(always)]
    fn is_threatened(&self) -> bool {
        self.in_check()
    }

    /// Whether a move removes an enemy man or promotes. `Scope::Gains` has every such move.
    fn is_noisy(&self, mv: Move) -> bool;

    /// The material that a noisy move can be expected to win, or, negative, to lose.
    fn gain(&self, mv: Move) -> Score;

    /// Whether a quiet move gives up material, and so is tried last.
    #[inline(always)]
    fn is_wasteful(&self, _: Move) -> bool {
        false
    }

    /// The position if the side to move passed, unless passing might well be its best move.
    fn after_pass(&self) -> Option<Self>;
}
