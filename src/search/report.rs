//! What a search has found.

use std::time::Duration;

use crate::endings::TablebaseError;
use crate::game::Game;
use crate::score::{Bound, Score};
use crate::variant::Move;

/// A sequence of moves and what it is worth. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// For the side that makes the first move.
    pub score: Score,
    /// Whether the score is exact.
    pub bound: Bound,
    /// The principal variation.
    pub moves: Vec<Move>,
}

impl Line {
    /// The line as it may be shown: a mate score is exact only if its moves, played in `game`, end
    /// it that way at that ply. Otherwise it is a bound, and the moves stop by then.
    pub(crate) fn verified(mut self, game: &Game) -> Self {
        let Some(plies) = self.score.plies_to_end() else { return self };
        let (turn, mut game) = (game.position().turn(), game.clone());
        self.moves.truncate(plies.max(1));
        let end = self.moves.iter().zip(1..).find_map(|(&mv, ply)| {
            game.push(mv);
            game.outcome().map(|outcome| (ply, outcome.winner))
        });
        self.moves.truncate(end.map_or(usize::MAX, |(ply, _)| ply));
        let (winner, bound) =
            if self.score.is_win() { (turn, Bound::Lower) } else { (!turn, Bound::Upper) };
        if end != Some((plies, Some(winner))) {
            self.bound = bound;
        }
        self
    }
}

/// What a search has found so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The last depth that was completed, in plies.
    pub depth: u32,
    /// The longest line followed, in plies.
    pub selective_depth: usize,
    /// Moves made, by all threads.
    pub nodes: u64,
    /// Since the search began.
    pub time: Duration,
    /// The part of that which was not spent pondering.
    pub(crate) time_on_clock: Duration,
    /// The share of the table in use, in thousandths.
    pub(crate) hashfull: usize,
    /// The positions found in endgame tables.
    pub(crate) ending_hits: u64,
    pub(crate) lines: Vec<Line>,
    /// The files of tables that have been refused since the last report.
    pub(crate) refusals: Vec<TablebaseError>,
}

impl Report {
    /// As many lines as were asked for, the best first. There is at least one.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The best line.
    pub fn best_line(&self) -> &Line {
        &self.lines[0]
    }

    /// The move to play.
    pub fn best_move(&self) -> Move {
        self.best_line().moves[0]
    }

    /// The reply that the search expects.
    pub(crate) fn ponder_move(&self) -> Option<Move> {
        self.best_line().moves.get(1).copied()
    }

    pub(crate) fn nodes_per_second(&self) -> u64 {
        (self.nodes as f64 / self.time.as_secs_f64().max(1e-6)) as u64
    }
}
