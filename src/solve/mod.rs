//! Proves wins, and solves problems. It prints nothing.

mod attempt;
mod children;
mod guide;
mod imitation;
mod ledger;
#[cfg(feature = "train")]
mod lessons;
pub mod problem;
mod proof;
mod prover;
mod survey;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub use proof::Proof;
pub use survey::Survey;

use crate::board::Color;
use crate::eval::Network;
use crate::game::Game;
use crate::score::Score;
use crate::search::{Control, History, Limits, Line, Search, Table};
use crate::slots::OutOfMemory;
use crate::variant::Position;
use attempt::{Attempt, Finding};
use ledger::{Entry, Ledger, Notes, Standing};

/// The side that stands better gets this many nodes before the other gets its share.
const FIRST_ROUND: u64 = 30_000_000;
const UNDERDOGS_SHARE: u64 = 8;
/// For the alpha-beta search that says which side that is.
const GLANCE: u64 = 5_000;
/// Wins within these plies are looked for first, with so many nodes each.
const SHORT_HORIZONS: [usize; 2] = [4, 6];
const SHORT_NODES: u64 = 20_000;

/// Is told now and then how many nodes a solver has searched, and says whether to go on.
pub type Patience<'a> = &'a (dyn Fn(u64) -> bool + Sync);

/// Where a solver works.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Threads {
    /// On the calling thread, and the same way every time.
    One,
    /// On all of rayon's current pool.
    Pool,
}

/// A proof search with its memory, for the positions of one game under one set of rules.
pub struct Solver {
    ledger: Ledger,
    /// Guesses the work of proofs.
    guide: Option<Arc<Network>>,
    /// For the alpha-beta searches that say who stands better.
    table: Table,
    threads: Threads,
    nodes: AtomicU64,
}

impl Solver {
    /// For the game and the rules of `start`.
    pub fn new(start: &Position, megabytes: usize, threads: Threads) -> Result<Self, OutOfMemory> {
        let (ledger, table) = (Ledger::new(megabytes)?, Table::new(megabytes.min(4))?);
        let guide = Network::for_proofs(start);
        Ok(Self { ledger, guide, table, threads, nodes: AtomicU64::new(0) })
    }

    /// With another network for its guesses, if one is given.
    pub fn guided_by(self, network: Option<Arc<Network>>) -> Self {
        Self { guide: network.or(self.guide), ..self }
    }

    /// Makes it as good as new.
    pub fn forget(&self) {
        self.ledger.clear();
        self.table.clear();
        self.nodes.store(0, Relaxed);
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// The best line of an alpha-beta search.
    pub fn best_line(&self, game: &Game, nodes: u64) -> Option<Line> {
        let (network, control) = (Network::built_in(game.position()), Control::new());
        let limits = Limits { nodes: Some(nodes), ..Limits::default() };
        let search = Search::new(game, &limits, network.as_deref(), &self.table, &control);
        search.run_alone(&mut History::default())?.lines.into_iter().next()
    }

    /// White's score by that.
    pub fn appraise(&self, game: &Game, nodes: u64) -> Score {
        let score = self.best_line(game, nodes).map_or(Score::ZERO, |line| line.score);
        if game.position().turn() == Color::White { score } else { -score }
    }

    /// Looks for a forced win for either side. Finding none says nothing about the position.
    pub fn solve(&self, game: &Game, patience: Patience) -> Option<Proof> {
        let favourite =
            if self.appraise(game, GLANCE) >= Score::ZERO { Color::White } else { Color::Black };
        if let Some(proof) = self.short_win(game, favourite, patience) {
            return Some(proof);
        }
        let mut rounds =
            vec![(favourite, FIRST_ROUND), (!favourite, FIRST_ROUND / UNDERDOGS_SHARE)];
        while !rounds.is_empty() && patience(self.nodes()) {
            let (winner, share) = rounds.remove(0);
            match Attempt::new(self, game, winner, patience).for_nodes(share).run() {
                Finding::Proved(proof) => return Some(*proof),
                Finding::Unfinished => rounds.push((winner, share.saturating_mul(2))),
                Finding::Exhausted => {}
            }
        }
        None
    }

    /// The first proof that comes can be long, which looks foolish where a few moves would do.
    fn short_win(&self, game: &Game, winner: Color, patience: Patience) -> Option<Proof> {
        SHORT_HORIZONS.into_iter().find_map(|horizon| {
            let attempt = Attempt::new(self, game, winner, patience).within_plies(horizon);
            attempt.for_nodes(SHORT_NODES).run().proof()
        })
    }

    /// Looks for a proof of the same win in fewer moves.
    pub fn shorten(&self, game: &Game, proof: &Proof, patience: Patience) -> Option<Proof> {
        let horizon = proof.plies().checked_sub(2)?;
        let attempt = Attempt::new(self, game, proof.winner, patience).within_plies(horizon);
        for step in &proof.steps {
            let notes = Notes { best: Some(step.mv), ..Notes::default() };
            let entry = Entry { standing: Standing::Won(step.win), notes };
            self.ledger.put(attempt.salted(step.position.key()), entry);
        }
        attempt.run().proof().filter(|shorter| shorter.plies() < proof.plies())
    }
}
