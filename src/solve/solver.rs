//! The solver that the library offers: a game, with memory and threads to spend on it.

use std::path::PathBuf;

use super::problem::{self, Detail, Solution, Stipulation};
use super::proof::Proof;
use super::search::{ProofSearch, Threads};
use crate::endings::Tables;
use crate::game::Game;
use crate::resources::{self, ResourceError};

/// Proves wins and solves problems, in the last position of a game.
///
/// Each search starts afresh, and blocks until it ends. Its `keep_going` is told now and then how
/// many nodes have been searched, and stops it by returning `false`.
///
/// ```
/// use turbine::{Color, Game, Position, Solver, Stipulation, Variant};
///
/// let fen = "k7/8/2K5/8/8/8/8/7R w";
/// let game = Game::new(Position::from_fen(Variant::Normal, fen, Default::default())?);
/// let solver = Solver::new(&game).hash_megabytes(4);
///
/// let proof = solver.prove(|nodes| nodes < 1_000_000)?.unwrap();
/// assert_eq!((proof.winner(), proof.moves()), (Color::White, 2));
///
/// let solution = solver.solve(Stipulation::WinIn(2), |_| true)?;
/// let keys: Vec<_> = solution.keys().map(|key| key.to_string()).collect();
/// assert_eq!(keys, ["c6b6", "c6c7"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    game: Game,
    hash_megabytes: usize,
    threads: usize,
    endings_folder: Option<PathBuf>,
}

impl Solver {
    /// With 128 MB and one thread. The game's history counts towards repetition.
    pub fn new(game: &Game) -> Self {
        Self { game: game.clone(), hash_megabytes: 128, threads: 1, endings_folder: None }
    }

    /// The memory for the positions that a search remembers.
    #[must_use]
    pub fn hash_megabytes(self, megabytes: usize) -> Self {
        Self { hash_megabytes: megabytes.max(1), ..self }
    }

    /// The threads to work on: at least one, and at most one for each core. One thread finds the
    /// same proof every time.
    #[must_use]
    pub fn threads(self, count: usize) -> Self {
        Self { threads: count.clamp(1, resources::cores()), ..self }
    }

    /// Where more [endgame tables](crate::Tablebase) are, to end a proof search's lines. A damaged
    /// one is passed over.
    #[must_use]
    pub fn endings_folder(self, folder: impl Into<PathBuf>) -> Self {
        Self { endings_folder: Some(folder.into()), ..self }
    }

    /// Looks for a forced win for either side. Finding none says nothing about the position.
    ///
    /// # Errors
    /// If the machine cannot give the memory or the threads.
    pub fn prove(
        &self,
        keep_going: impl Fn(u64) -> bool + Sync,
    ) -> Result<Option<Proof>, ResourceError> {
        if self.game.outcome().is_some_and(|outcome| outcome.winner.is_none()) {
            return Ok(None);
        }
        self.search(|search| search.solve(&self.game, &keep_going))
    }

    /// Looks for the same win in fewer moves. There is none for a proof of another position.
    ///
    /// # Errors
    /// If the machine cannot give the memory or the threads.
    pub fn shorten(
        &self,
        proof: &Proof,
        keep_going: impl Fn(u64) -> bool + Sync,
    ) -> Result<Option<Proof>, ResourceError> {
        if proof.start() != self.game.position() {
            return Ok(None);
        }
        self.search(|search| search.shorten(&self.game, proof, &keep_going))
    }

    /// Finds every key of a problem by an exhaustive search, and a directmate's set play and tries.
    /// One that is stopped gives what it has found.
    ///
    /// # Errors
    /// If the machine cannot give the memory or the threads.
    pub fn solve(
        &self,
        stipulation: Stipulation,
        keep_going: impl Fn(u64) -> bool + Sync,
    ) -> Result<Solution, ResourceError> {
        let task = (stipulation, Detail::Full);
        let solve =
            || problem::solve(&self.game, task, self.hash_megabytes, &|_, _| (), &keep_going);
        resources::on_search_threads(self.threads, solve)
    }

    fn search(
        &self,
        work: impl FnOnce(&ProofSearch) -> Option<Proof> + Send,
    ) -> Result<Option<Proof>, ResourceError> {
        let pool = resources::search_threads(self.threads)?;
        let search = ProofSearch::new(self.game.position(), self.hash_megabytes, Threads::Pool)?;
        let endings = Tables::new(self.game.position(), self.endings_folder.clone());
        let search = search.with_endings(endings.into());
        Ok(pool.install(|| work(&search)))
    }
}
