//! The nodes and the moves that the search skips.

use super::node::{Goal, Node, StoredMove};
use super::picker::{Picker, Promise, Quiets};
use super::worker::{Searched, Worker};
use crate::score::Score;
use crate::variant::{Move, Tactics};

/// Margins are trusted up to this depth.
const SHALLOW: i32 = 7;
const RAZOR_DEPTH: i32 = 3;
/// For each ply of depth: a quiet move with less merit is skipped.
const LEAST_MERIT: i32 = -6_000;
/// From this depth on, a pass is not trusted alone.
const DEEP: i32 = 10;

impl Worker<'_> {
    /// A score for a node that is plainly too good for the opponent to allow, or plainly too bad.
    pub fn prune_node<G: Tactics>(&mut self, position: &G, node: &Node) -> Searched<Option<Score>> {
        let Goal { depth, window, .. } = node.goal;
        let may_prune = !window.is_open() && !window.beta.is_decisive() && !self.is_exhaustive();
        let Some(estimate) = node.estimate.filter(|_| may_prune) else { return Ok(None) };
        if depth <= RAZOR_DEPTH && estimate + G::TUNING.razoring * depth < window.alpha {
            let score = self.quiesce(position, window, Quiets::Threats)?;
            return Ok((score <= window.alpha).then_some(score));
        }
        let margin = G::TUNING.reverse_futility * (depth - i32::from(node.improving));
        if depth <= SHALLOW && self.ply > 1 && estimate - margin >= window.beta {
            return Ok(Some(estimate));
        }
        if estimate < window.beta {
            return Ok(None);
        }
        self.try_passing(position, node, estimate - window.beta)
    }

    /// Null move: if even a pass holds beta, some move will.
    fn try_passing<G: Tactics>(
        &mut self,
        position: &G,
        node: &Node,
        lead: Score,
    ) -> Searched<Option<Score>> {
        let (goal, beta) = (node.goal, node.goal.window.beta);
        let follows_a_move = self.frame_before(1).is_some_and(|frame| frame.played.is_some());
        let may_pass = goal.depth >= 3 && follows_a_move && !position.fears_zugzwang();
        let Some(passed) = position.after_pass().filter(|_| may_pass) else { return Ok(None) };
        let depth = goal.depth - 4 - goal.depth / 4 - (lead.0 / 200).min(2);
        let score =
            -self.descend(position, None, |it| it.search(&passed, goal.for_reply(depth)))?;
        if score < beta {
            return Ok(None);
        }
        // In zugzwang a pass is better than any move, so where much is at stake, find the move.
        if goal.depth >= DEEP || self.ply == 1 {
            let shallower = Node { goal: Goal { depth: depth.max(2), ..goal }, ..*node };
            let (score, _) = self.search_moves(position, shallower, StoredMove::Extended(0))?;
            return Ok((score >= beta).then_some(score));
        }
        Ok(Some(if score.is_win() { beta } else { score }))
    }

    /// Whether to skip a move that is not the first, after `playable` others that do not lose.
    pub fn prune_move<G: Tactics>(
        &mut self,
        position: &G,
        node: &Node,
        mv: Move,
        promise: Promise,
        playable: usize,
        picker: &mut Picker,
    ) -> bool {
        if matches!(promise, Promise::Quiet(_, nature) if nature.fatal) {
            picker.narrow(Quiets::None, &mut self.frame().lists);
            return true;
        }
        if playable == 0 {
            return false;
        }
        if self.search.handicap.overlooks(mv) {
            return true;
        }
        let (depth, alpha) = (node.goal.depth, node.goal.window.alpha);
        // Once a win is known, only a quicker one matters, and any move may start that.
        let may_prune = depth <= SHALLOW && !alpha.is_win() && !self.is_exhaustive();
        let Some(estimate) = node.estimate.filter(|_| may_prune) else {
            return false;
        };
        match promise {
            Promise::Stored => false,
            Promise::Gain(gain) => {
                gain < -G::TUNING.futility * depth && !position.play(mv).is_threatened()
            }
            Promise::Quiet(_, nature) if nature.threatens => false,
            Promise::Quiet(merit, nature) => {
                let share = (G::TUNING.quiet_moves + depth * depth) << i32::from(node.improving);
                let futile = estimate + G::TUNING.futility * (depth + 1) <= alpha;
                if futile || playable as i32 > share {
                    picker.narrow(Quiets::Threats, &mut self.frame().lists);
                    return true;
                }
                merit < LEAST_MERIT * depth || nature.exposes && depth <= G::TUNING.exposure_depth
            }
        }
    }
}
