//! The reviewer that the library offers: it shares the positions of a game among threads.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rayon::prelude::*;

use super::analyst::{Analyst, Opinion, USUAL_NODES};
use super::puzzle::Puzzle;
use super::review::Review;
use crate::endings::Tables;
use crate::eval::Network;
use crate::game::Game;
use crate::resources::{self, ResourceError, lock};
use crate::search::Limits;

/// Reviews games, and finds the puzzles in them. Each call blocks until it is done.
///
/// With a limit of nodes or depth, the result is the same on any number of threads.
///
/// ```
/// use turbine::{Color, Limits, Mark, Reader, Reviewer};
///
/// let mut record = Reader::new(&b"1. f3 e5 2. g4 Qh4#"[..]).next().unwrap()?;
/// let reviewer = Reviewer::new(Limits::default().nodes(2_000));
/// let review = reviewer.review(&record.game(), |_| true)?;
/// assert_eq!(review.moves[2].mark(), Some(Mark::Blunder));
/// assert_eq!(review.summary(Color::Black).blunders, 0);
///
/// review.annotate(&mut record);
/// assert!(record.to_string().contains("2. g4 $4"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reviewer {
    limits: Limits,
    threads: usize,
    endings_folder: Option<PathBuf>,
}

impl Reviewer {
    /// On one thread. The limits are for each position; if they would end no search, it gets
    /// 100,000 nodes.
    pub fn new(limits: Limits) -> Self {
        let limits = if limits.is_bounded() { limits } else { limits.nodes(USUAL_NODES) };
        Self { limits, threads: 1, endings_folder: None }
    }

    /// The threads to work on: at least one, and at most one for each core.
    #[must_use]
    pub fn threads(self, count: usize) -> Self {
        Self { threads: count.clamp(1, resources::cores()), ..self }
    }

    /// Where more [endgame tables](crate::Tablebase) are.
    #[must_use]
    pub fn endings_folder(self, folder: impl Into<PathBuf>) -> Self {
        Self { endings_folder: Some(folder.into()), ..self }
    }

    /// Scores and marks every move. `keep_going` is shown the review so far, first with no move and
    /// then after each, and stops it by returning `false`.
    ///
    /// # Errors
    /// If the machine cannot give the memory or the threads.
    pub fn review(
        &self,
        game: &Game,
        mut keep_going: impl FnMut(&Review) -> bool + Send,
    ) -> Result<Review, ResourceError> {
        let (analyst, plies) = (self.analyst(game), game.moves().len());
        let opinions: Vec<Mutex<Option<Opinion>>> = (0..=plies).map(|_| None.into()).collect();
        let opinion = |ply: usize| {
            let mut known = lock(&opinions[ply]);
            let opinion = match known.take() {
                Some(opinion) => opinion,
                // The players may have gone on after a draw by rule.
                None if ply < plies => analyst.search(&up_to(game, ply), &[])?,
                None => analyst.assess(game)?,
            };
            Ok(known.insert(opinion).clone())
        };
        let judge = |ply: usize| {
            let (after, before) = (opinion(ply + 1)?, opinion(ply)?);
            analyst.judge(&up_to(game, ply), game.history()[ply].1, (&before, &after))
        };
        resources::on_search_threads(self.threads, || {
            let mut review = Review { start: opinion(0)?.standing, moves: Vec::new() };
            if keep_going(&review) {
                in_order(0..plies, judge, |reviewed| {
                    review.moves.push(reviewed);
                    keep_going(&review)
                })?;
            }
            Ok(review)
        })
    }

    /// The positions of a game in which exactly one move wins, each with the number of moves played
    /// before it. `keep_going` is told how many positions are done, and stops it by returning `false`.
    ///
    /// # Errors
    /// If the machine cannot give the memory or the threads.
    pub fn puzzles(
        &self,
        game: &Game,
        mut keep_going: impl FnMut(usize) -> bool + Send,
    ) -> Result<Vec<(usize, Puzzle)>, ResourceError> {
        let (analyst, positions) = (self.analyst(game), game.positions().collect::<Vec<_>>());
        let (mut puzzles, mut done) = (Vec::new(), 0);
        let find = |ply: usize| Puzzle::find(&analyst, positions[ply]);
        resources::on_search_threads(self.threads, || {
            in_order(0..positions.len(), find, |found| {
                puzzles.extend(found.map(|puzzle| (done, puzzle)));
                done += 1;
                keep_going(done)
            })
        })?;
        Ok(puzzles)
    }

    fn analyst(&self, game: &Game) -> Analyst<'_> {
        let endings = Tables::new(game.start(), self.endings_folder.clone());
        Analyst { limits: &self.limits, network: Network::built_in(game.start()), endings }
    }
}

fn up_to(game: &Game, ply: usize) -> Game {
    let mut part = game.clone();
    while part.moves().len() > ply {
        part.undo();
    }
    part
}

/// Works on the plies on rayon's current pool, the earliest first, and hands the results to `take`
/// in order, until that returns `false`.
fn in_order<T: Send>(
    plies: Range<usize>,
    work: impl Fn(usize) -> Result<T, ResourceError> + Sync,
    take: impl FnMut(T) -> bool + Send,
) -> Result<(), ResourceError> {
    let is_stopped = AtomicBool::new(false);
    let queue = Mutex::new((plies.start, BTreeMap::new(), take));
    plies.take_while(|_| !is_stopped.load(Relaxed)).par_bridge().try_for_each(|ply| {
        let result = work(ply)?;
        let (next, waiting, take) = &mut *lock(&queue);
        waiting.insert(ply, result);
        while let Some(result) = waiting.remove(next).filter(|_| !is_stopped.load(Relaxed)) {
            is_stopped.store(!take(result), Relaxed);
            *next += 1;
        }
        Ok(())
    })
}
