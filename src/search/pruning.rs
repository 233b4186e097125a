//! Where the search looks deeper, less deep, or not at all.

use super::node::{Node, Window};
use super::picker::{Picker, Promise};
use super::worker::{Searched, Worker};
use crate::score::Score;
use crate::variant::{Move, Tactics};

/// Margins are trusted up to this depth.
const SHALLOW: i32 = 7;
/// From this depth on, a pass is not trusted alone.
const DEEP: i32 = 10;
/// Up to this ply, a quiet move that threatens to win is never skipped.
const THREATS_KEPT: usize = 4;
/// A quiet move's merit that is worth one ply.
const MERIT_PER_PLY: i32 = 6000;

impl Worker<'_> {
    /// A search for a mate must overlook nothing.
    fn is_exhaustive(&self) -> bool {
        self.search.limits.mate.is_some()
    }

    /// A ply more under a threat, whose answers are few; a ply less in a position too dull to have
    /// a stored move.
    pub fn depth_change(&self, depth: i32, threatened: bool, stored: Option<Move>) -> i32 {
        if self.is_exhaustive() {
            0
        } else if threatened {
            i32::from((self.ply as i32) < 2 * self.root_depth)
        } else {
            -i32::from(depth >= 4 && stored.is_none())
        }
    }

    /// A score for a node that is plainly too good for the opponent to allow.
    pub fn prune_node<G: Tactics>(&mut self, position: &G, node: Node) -> Searched<Option<Score>> {
        let beta = node.window.beta;
        let Some(estimate) = node.estimate.filter(|&estimate| estimate >= beta) else {
            return Ok(None);
        };
        if node.window.is_open() || beta.is_decisive() || self.is_exhaustive() {
            return Ok(None);
        }
        let margin = G::TUNING.reverse_futility * (node.depth - i32::from(node.improving));
        if node.depth <= SHALLOW && self.ply > 1 && estimate - margin >= beta {
            return Ok(Some(estimate));
        }
        self.try_passing(position, node, estimate - beta)
    }

    /// Null move: if even a pass holds beta, some move will.
    fn try_passing<G: Tactics>(
        &mut self,
        position: &G,
        node: Node,
        lead: Score,
    ) -> Searched<Option<Score>> {
        let follows_a_move = self.frame_before(1).is_some_and(|frame| frame.played.is_some());
        let Some(passed) = position.after_pass().filter(|_| node.depth >= 3 && follows_a_move)
        else {
            return Ok(None);
        };
        let depth = node.depth - 4 - node.depth / 4 - (lead.0 / 200).min(2);
        let window = Window::above(-node.window.beta);
        let score = -self.descend(position, None, |this| this.search(&passed, depth, window))?;
        let beta = node.window.beta;
        if score < beta {
            return Ok(None);
        }
        // In zugzwang a pass is better than any move, so where much is at stake, find the move.
        if node.depth >= DEEP || self.ply == 1 {
            let (score, _) =
                self.search_moves(position, Node { depth: depth.max(2), ..node }, None)?;
            return Ok((score >= beta).then_some(score));
        }
        Ok(Some(if score.is_win() { beta } else { score }))
    }

    /// Whether to skip a move, after `searched` others that do not all lose.
    pub fn prune_move<G: Tactics>(
        &self,
        position: &G,
        node: Node,
        mv: Move,
        promise: Promise,
        searched: usize,
        picker: &mut Picker,
    ) -> bool {
        if self.search.handicap.overlooks(mv) {
            return true;
        }
        let (depth, alpha) = (node.depth, node.window.alpha);
        // Once a win is known, only a quicker one matters, and any move may start that.
        let may_prune = depth <= SHALLOW && !alpha.is_win() && !self.is_exhaustive();
        let Some(estimate) = node.estimate.filter(|_| may_prune) else {
            return false;
        };
        match promise {
            Promise::Stored => false,
            Promise::Gain(gain) => gain < -G::TUNING.futility * depth,
            Promise::Quiet(_) => {
                let share = (G::TUNING.quiet_moves + (depth * depth) as usize)
                    << usize::from(node.improving);
                let futile = estimate + G::TUNING.futility * (depth + 1) <= alpha;
                let skip = futile || searched > share;
                if self.ply <= THREATS_KEPT {
                    return skip && !position.play(mv).is_threatened();
                }
                if skip {
                    picker.skip_quiet_moves();
                }
                skip
            }
        }
    }

    /// How much less deep a move is searched at first: the later and the less promising, the more.
    pub fn reduction(&self, node: Node, promise: Promise, searched: usize) -> i32 {
        if node.depth < 3 || searched == 0 || self.is_exhaustive() {
            return 0;
        }
        let lateness = lateness(node.depth, searched) - i32::from(node.window.is_open());
        let plies = match promise {
            Promise::Quiet(merit) => {
                let doubt = i32::from(!node.improving && node.estimate.is_some());
                lateness + doubt - (merit / MERIT_PER_PLY).clamp(-2, 2)
            }
            Promise::Gain(gain) if gain < Score::ZERO => lateness,
            Promise::Gain(_) | Promise::Stored => 0,
        };
        plies.max(0)
    }

    pub fn root_reduction<G: Tactics>(&self, root: &G, mv: Move, searched: usize) -> i32 {
        let exempt = root.is_noisy(mv) || self.is_exhaustive();
        if exempt { 0 } else { (lateness(self.root_depth, searched) - 1).max(0) }
    }
}

/// About 0.7 + ln(depth) × ln(moves) / 2.4, in integers so that every machine searches alike.
fn lateness(depth: i32, moves: usize) -> i32 {
    (180 + log2_sixteenths(depth as u32) * log2_sixteenths(moves as u32 + 1) / 5) as i32 / 256
}

/// Interpolates between the powers of two.
fn log2_sixteenths(number: u32) -> u32 {
    let whole = (number | 1).ilog2();
    16 * whole + ((number << 4 >> whole) & 15)
}
