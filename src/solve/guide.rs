//! Guesses the first numbers of a position, from a network's idea of the work of proving it.

use super::ledger::Numbers;
use crate::board::Color;
use crate::eval::{Evaluation, Network};
#[cfg(feature = "train")]
use crate::score::Score;
use crate::variant::Tactics;

/// The network's score for the winner falls by this much each time the work doubles.
const PER_DOUBLING: f32 = 30.0;
/// The doublings of a single node at which that score is 0, and the range that is told apart.
const DOUBLINGS_AT_ZERO: f32 = 36.0;
const DOUBLINGS: (f32, f32) = (4.0, 42.0);
/// A proof number is this power of the work. With 1 the search would trust the guesses too far.
const TRUST: f32 = 0.3;
const DISPROOF_POWER: f32 = -1.4;

pub(super) struct Guide<'a>(Evaluation<'a>);

impl<'a> Guide<'a> {
    pub fn new(network: Option<&'a Network>) -> Self {
        Self(Evaluation::new(network))
    }

    pub fn numbers<G: Tactics>(&mut self, position: &G, ply: usize, winner: Color) -> Numbers {
        let score = self.0.score(position, ply);
        let lead = if position.state().turn == winner { score } else { -score };
        let doublings =
            (DOUBLINGS_AT_ZERO - lead.0 as f32 / PER_DOUBLING).clamp(DOUBLINGS.0, DOUBLINGS.1);
        Numbers {
            proof: libm::exp2f(TRUST * doublings),
            disproof: libm::exp2f(DISPROOF_POWER * TRUST * doublings),
        }
    }
}

/// The score that stands for `work` nodes and the further work that a proof number promises.
#[cfg(feature = "train")]
pub(super) fn lead_for(work: u64, proof: f32) -> Score {
    // Guesses count double, so that only what real proofs bear out stays cheap.
    let doublings = libm::log2f(work as f32 + 2.0 * libm::powf(proof, 1.0 / TRUST));
    Score(((DOUBLINGS_AT_ZERO - doublings.clamp(DOUBLINGS.0, DOUBLINGS.1)) * PER_DOUBLING) as i32)
}
