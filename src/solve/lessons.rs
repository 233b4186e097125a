//! What a proof search can teach its network: the work that positions took, or look like taking.

use super::Solver;
use super::attempt::Attempt;
use super::guide::lead_for;
use super::ledger::Standing;
use super::prover::Prover;
use crate::board::{Color, Key};
use crate::game::Game;
use crate::score::Score;
use crate::variant::{State, Tactics, with_rules};

/// A visit of this many nodes always gives a lesson, and a shorter one in proportion.
const SURE_NODES: usize = 400;
const LEAST_NODES: u64 = 40;

/// A position, and the score that the network should give it.
pub type Lesson = (State, Score);

impl Solver {
    /// Searches so many nodes more. Also says whether the position is settled.
    pub fn lessons(&self, game: &Game, winner: Color, nodes: u64) -> (Vec<Lesson>, bool) {
        let end = self.nodes().saturating_add(nodes);
        let patience = &|nodes| nodes < end;
        let attempt = Attempt::new(self, game, winner, None, patience);
        with_rules!(game.position(), |root| {
            let mut prover = Prover::new(&attempt);
            prover.lessons = Some(Vec::new());
            let proof = prover.settle(root).numbers().proof;
            (prover.lessons.unwrap_or_default(), proof == 0.0 || proof.is_infinite())
        })
    }
}

impl<G: Tactics> Prover<'_, G> {
    /// After a visit of `nodes`, which brought the position's total to `work`.
    pub(super) fn take_lesson(
        &mut self,
        position: &G,
        first: usize,
        standing: Standing,
        nodes: u64,
        work: u64,
    ) {
        let (Some(lessons), winner) = (&mut self.lessons, self.attempt.winner) else { return };
        let dice = Key::extra(self.nodes ^ position.key().0);
        if dice.slot(SURE_NODES) as u64 >= LEAST_NODES + nodes {
            return;
        }
        let mut learn = |state: &State, lead: Score| {
            lessons.push((*state, if state.turn == winner { lead } else { -lead }));
        };
        learn(position.state(), lead_for(work, standing.numbers().proof));
        // The network is also asked about the moves that are never searched. Half the time, one of
        // them keeps it from forgetting what they are like.
        let children = &self.children[first..];
        let child = children.get(Key::extra(dice.0).slot(2 * children.len()));
        if let Some(child) =
            child.filter(|child| child.win().is_none() && child.numbers().proof.is_finite())
        {
            learn(child.position.state(), lead_for(0, child.numbers().proof));
        }
    }
}
