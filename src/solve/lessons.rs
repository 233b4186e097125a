//! What a proof search can teach its network: the work that positions took, or look like taking.
//!
//! The work still to do is the least of the winner's moves', and the sum of the loser's. That rests
//! on the network's own guesses, so it is drawn towards what the network for play thinks of the
//! position.

use nohash_hasher::IntMap;

use super::Solver;
use super::attempt::Attempt;
use super::children::Child;
use super::guide::{Doublings, Guide};
use super::ledger::Entry;
use super::prover::Prover;
use crate::board::{Color, Key};
use crate::eval::Network;
use crate::game::Game;
use crate::score::Score;
use crate::variant::{State, Tactics, with_rules};

/// A visit of this many nodes always gives a lesson, and a shorter one in proportion.
const SURE_NODES: usize = 400;
const LEAST_NODES: u64 = 40;
/// The work of a line that has failed.
const ENDLESS: f32 = 1e18;
/// Times the work of the winner's best move: what finding it takes, and what the moves that are
/// not yet listed are expected to.
const CHOOSING: f32 = 1.5;
const UNLISTED: f32 = 4.0;
/// By the network for play, a level position takes so many doublings, and one fewer for each pawn.
const LEVEL: f32 = 44.0;
const TELLING_LEADS: (Score, Score) = (Score(-1000), Score(2400));
/// How far an estimate is drawn towards that.
const PULL_DOWN: f32 = 0.3;
const PULL_UP: f32 = 0.1;

/// A position, and the score that the network should give it.
pub type Lesson = (State, Score);

/// Watches a prover at work.
pub(super) struct Tutor<'a> {
    player: Guide<'a>,
    /// The nodes that each visited position looks like needing yet.
    remaining: IntMap<Key, f32>,
    lessons: Vec<Lesson>,
}

impl Solver {
    /// Searches so many nodes more. Also says whether the position is settled.
    pub fn lessons(&self, game: &Game, winner: Color, nodes: u64) -> (Vec<Lesson>, bool) {
        let attempt = Attempt::new(self, game, winner, &|_| true).for_nodes(nodes);
        let network = Network::built_in(game.position());
        let (player, (remaining, lessons)) =
            (Guide::new(network.as_deref(), winner), Default::default());
        with_rules!(game.position(), |root| {
            let mut prover = Prover::new(&attempt);
            prover.tutor = Some(Tutor { player, remaining, lessons });
            let proof = prover.settle(root).numbers().proof;
            let lessons = prover.tutor.map(|tutor| tutor.lessons).unwrap_or_default();
            (lessons, proof == 0.0 || proof.is_infinite())
        })
    }
}

impl<G: Tactics> Prover<'_, G> {
    /// After a visit of `nodes`, while the position's children from `first` on are still listed.
    pub(super) fn take_lesson(&mut self, position: &G, first: usize, entry: Entry, nodes: u64) {
        let Some(tutor) = &mut self.tutor else { return };
        let (children, ply, winner) =
            (&self.children[first..], self.path.len(), self.attempt.winner);
        let is_won = entry.standing.win().is_some();
        let works: Vec<f32> = children
            .iter()
            .map(|child| tutor.work_below(child, ply + 1, &mut self.guide))
            .collect();
        let remaining = if is_won {
            0.0
        } else if position.state().turn == winner {
            let guess = libm::exp2f(self.guide.work(position, ply).0);
            let unlisted = if entry.notes.is_wide { ENDLESS } else { UNLISTED * guess };
            CHOOSING * works.iter().copied().fold(unlisted, f32::min)
        } else {
            works.iter().copied().reduce(|sum, work| sum + work).unwrap_or(ENDLESS)
        };
        let remaining = remaining.min(ENDLESS);
        tutor.remaining.insert(position.key(), remaining);

        let dice = Key::extra(self.nodes ^ position.key().0);
        if dice.slot(SURE_NODES) as u64 >= LEAST_NODES + nodes {
            return;
        }
        let work = Doublings(libm::log2f(entry.notes.work as f32 + remaining));
        let work = if is_won { work } else { tutor.tempered(work, position, ply) };
        tutor.teach(position.state(), work, winner);
        // The network is also asked about the moves that are never searched. Half the time, one of
        // them keeps it from forgetting what they are like.
        let chosen = children.iter().zip(works).nth(Key::extra(dice.0).slot(2 * children.len()));
        if let Some((child, work)) = chosen.filter(|&(_, work)| 0.0 < work && work < ENDLESS) {
            let work = tutor.tempered(Doublings(libm::log2f(work)), &child.position, ply + 1);
            tutor.teach(child.position.state(), work, winner);
        }
    }
}

impl Tutor<'_> {
    fn work_below<G: Tactics>(&self, child: &Child<G>, ply: usize, guide: &mut Guide) -> f32 {
        if child.win().is_some() {
            0.0
        } else if child.numbers().proof.is_infinite() {
            ENDLESS
        } else {
            let known = self.remaining.get(&child.position.key()).copied();
            known.unwrap_or_else(|| libm::exp2f(guide.work(&child.position, ply).0))
        }
    }

    fn tempered<G: Tactics>(&mut self, work: Doublings, position: &G, ply: usize) -> Doublings {
        let lead = self.player.lead(position, ply).clamp(TELLING_LEADS.0, TELLING_LEADS.1);
        let gap = LEVEL - lead.0 as f32 / 100.0 - work.0;
        Doublings(work.0 + gap * if gap < 0.0 { PULL_DOWN } else { PULL_UP })
    }

    fn teach(&mut self, state: &State, work: Doublings, winner: Color) {
        self.lessons.push((*state, if state.turn == winner { work.lead() } else { -work.lead() }));
    }
}
