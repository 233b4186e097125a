//! One search for one side's win, from its start to a whole proof.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::ledger::{Numbers, Standing};
use super::prover::Prover;
use super::{Patience, Proof, Solver, Threads};
use crate::board::{Color, Key};
use crate::game::Game;
use crate::variant::{Move, Tactics, with_rules};

/// The fewest nodes allowed for proving again what the ledger has had to forget.
const LEAST_REPAIR: u64 = 10_000_000;

pub(super) enum Finding {
    Proved(Box<Proof>),
    /// The patience ran out.
    Unfinished,
    /// No line is left to try. That is no proof of a draw, since lines are given up unsoundly.
    Exhausted,
}

impl Finding {
    pub fn proof(self) -> Option<Proof> {
        if let Self::Proved(proof) = self { Some(*proof) } else { None }
    }
}

/// What the threads of a search share.
pub(super) struct Attempt<'a> {
    pub solver: &'a Solver,
    game: &'a Game,
    pub winner: Color,
    /// The most plies that the win may take.
    pub horizon: Option<usize>,
    /// Positions that the game's history has made draws.
    pub spent: Vec<Key>,
    patience: Patience<'a>,
    /// The solver's count of nodes at which this search ends.
    last_node: u64,
    is_over: AtomicBool,
}

impl<'a> Attempt<'a> {
    pub fn new(solver: &'a Solver, game: &'a Game, winner: Color, patience: Patience<'a>) -> Self {
        let (spent, is_over) = (game.spent_keys(), AtomicBool::new(false));
        Self { solver, game, winner, horizon: None, spent, patience, last_node: u64::MAX, is_over }
    }

    pub fn within_plies(self, plies: usize) -> Self {
        Self { horizon: Some(plies), ..self }
    }

    pub fn for_nodes(self, nodes: u64) -> Self {
        Self { last_node: self.solver.nodes().saturating_add(nodes), ..self }
    }

    pub fn run(&self) -> Finding {
        with_rules!(self.game.position(), |root| self.run_from(root))
    }

    /// A position's key in the ledger, where both sides' wins are kept.
    #[inline(always)]
    pub fn salted(&self, key: Key) -> Key {
        if self.winner == Color::White { key } else { key ^ const { Key::salt(0) } }
    }

    /// Counts nodes, and says whether the search goes on.
    pub fn spend(&self, nodes: u64) -> bool {
        let total = self.solver.nodes.fetch_add(nodes, Relaxed) + nodes;
        !self.is_over.load(Relaxed) && total < self.last_node && (self.patience)(total)
    }

    fn run_from<G: Tactics>(&self, root: &G) -> Finding {
        let search = || {
            let standing = Prover::new(self).settle(root);
            self.is_over.store(true, Relaxed);
            standing
        };
        let standings = match self.solver.threads {
            Threads::One => vec![search()],
            Threads::Pool => rayon::broadcast(|_| search()),
        };
        if standings.iter().all(|standing| standing.win().is_none()) {
            let has_failed = standings.iter().any(|it| it.numbers().proof.is_infinite());
            return if has_failed { Finding::Exhausted } else { Finding::Unfinished };
        }
        self.write_out(root).map_or_else(
            || {
                // Parts that were forgotten and found again can lead round in a circle.
                self.solver.ledger.clear();
                Finding::Unfinished
            },
            |proof| Finding::Proved(Box::new(proof)),
        )
    }

    /// Collects the proof from the ledger. A win is worth more than a punctual end, so this has a
    /// patience of its own.
    fn write_out<G: Tactics>(&self, root: &G) -> Option<Proof> {
        let repair = Attempt::new(self.solver, self.game, self.winner, &|_| true)
            .for_nodes(self.solver.nodes() + LEAST_REPAIR);
        let repair = Attempt { horizon: self.horizon, ..repair };
        let mut prover = Prover::new(&repair);
        Proof::collect(root, self.winner, |position, path| {
            self.winning_move(position).or_else(|| {
                path.clone_into(&mut prover.path);
                prover.visit(position, Numbers::UNLIMITED);
                self.winning_move(position)
            })
        })
    }

    /// The move with which the ledger knows the position to be won.
    pub fn winning_move<G: Tactics>(&self, position: &G) -> Option<Move> {
        let entry = self.solver.ledger.get(self.salted(position.key()))?;
        let holds =
            matches!(entry.standing, Standing::Won(win) if win.beats_fifty_moves(position.state()));
        entry.notes.best.filter(|_| holds)
    }
}
