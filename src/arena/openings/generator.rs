//! Openings made of random moves, kept only if they are new and a short search finds them level.

use std::collections::{HashMap, HashSet};
use std::num::NonZeroUsize;

use anyhow::{Result, ensure};
use nohash_hasher::IntSet;

use crate::arena::identity::fingerprint;
use crate::board::Key;
use crate::engine::{Engine, Settings};
use crate::game::Game;
use crate::game::random::{self, Prng};
use crate::nuclear_book::ARRAYS;
use crate::search::{Limits, Line};
use crate::variant::{Move, Position};

/// The searches that an opening must pass, as nodes and the largest lead in centipawns. The short
/// one saves the other most of its work.
const FILTERS: [(u64, i32); 2] = [(500, 200), (10_000, 100)];
/// After this many failures in a row, the openings count as used up.
const ATTEMPTS: usize = 5_000;

/// Each opening has its own random numbers, and depends on the earlier ones only in avoiding their
/// positions. So it is the same whoever asks for it, and whenever.
pub struct Generator {
    start: Position,
    plies: NonZeroUsize,
    seed: u64,
    engine: Engine,
    /// The index of the first of `made`.
    first: u64,
    made: Vec<Box<[Move]>>,
    /// The positions at the ends of `made`.
    used: IntSet<Key>,
    /// Moves that the search has turned down, which come again and again in very short openings.
    rejected: HashSet<Box<[Move]>>,
    /// Openings beyond `made`, known from an earlier run.
    recalled: HashMap<usize, Box<[Move]>>,
    is_exhausted: bool,
}

impl Generator {
    pub fn new(start: Position, plies: NonZeroUsize, seed: u64) -> Result<Self> {
        let engine =
            Engine::new(Settings { hash_megabytes: 1, own_book: false, ..Settings::default() })?;
        let (made, used, rejected, recalled) = Default::default();
        Ok(Self {
            start,
            plies,
            seed,
            engine,
            first: 0,
            made,
            used,
            rejected,
            recalled,
            is_exhausted: false,
        })
    }

    pub(super) fn get(&mut self, index: u64) -> Result<Game> {
        let index = index - self.first;
        while self.made.len() as u64 <= index && !self.is_exhausted {
            match self.next_opening() {
                Some(game) => {
                    self.used.insert(game.position().repetition_key());
                    self.made.push(game.moves().collect());
                }
                None => self.is_exhausted = true,
            }
        }
        ensure!(!self.made.is_empty(), "no level opening of {} plies was found", self.plies);
        Ok(Game::with_moves(self.start, &self.made[(index % self.made.len() as u64) as usize]))
    }

    /// Saves making the openings before `first`, at the price that a later one may repeat them.
    pub(super) fn skip(&mut self, first: u64) {
        (self.made, self.used, self.recalled) = Default::default();
        (self.first, self.is_exhausted) = (first, false);
    }

    pub(super) fn count(&self) -> Option<u64> {
        self.is_exhausted.then_some(self.made.len() as u64)
    }

    pub(super) fn recall(&mut self, index: u64, game: &Game) {
        if *game.start() == self.start && game.moves().len() >= self.plies.get() {
            self.recalled.insert(index as usize, game.moves().take(self.plies.get()).collect());
        }
    }

    /// Another version's search would pick other openings, so this holds a sample of the search.
    pub(super) fn fingerprint(&mut self) -> Result<u32> {
        let first = self.get(0)?;
        let lines = FILTERS.map(|(nodes, _)| self.search(&first, nodes));
        let settings = format!("{} {} {FILTERS:?} {:?}", self.seed, self.plies, self.made[0]);
        let samples = lines.iter().flatten().map(|line| format!("{} {:?}", line.score, line.moves));
        Ok(fingerprint(samples.chain([settings])))
    }

    fn next_opening(&mut self) -> Option<Game> {
        let index = self.made.len();
        let recalled =
            self.recalled.remove(&index).map(|moves| Game::with_moves(self.start, &moves));
        if let Some(game) = recalled.filter(|game| self.is_new(game)) {
            return Some(game);
        }
        let (mut prng, start, plies) =
            (Prng::new(self.seed, self.first + index as u64), self.start, self.plies);
        let mut candidates = (0..ATTEMPTS)
            .filter_map(|_| random::opening(start, plies.get(), &mut prng, avoids_won_array));
        candidates.find(|game| self.is_new(game) && self.is_level(game))
    }

    fn is_new(&self, game: &Game) -> bool {
        !self.used.contains(&game.position().repetition_key())
    }

    fn is_level(&mut self, game: &Game) -> bool {
        let moves: Box<[Move]> = game.moves().collect();
        let is_level = !self.rejected.contains(&moves)
            && FILTERS.into_iter().all(|(nodes, lead)| {
                self.search(game, nodes).is_some_and(|line| line.score.0.abs() <= lead)
            });
        if !is_level {
            self.rejected.insert(moves);
        }
        is_level
    }

    fn search(&mut self, game: &Game, nodes: u64) -> Option<Line> {
        self.engine.new_game();
        let report =
            self.engine.analyse(game, Limits { nodes: Some(nodes), ..Limits::default() })?;
        Some(report.best_line().clone())
    }
}

/// Whether a move does not complete a Nuclear array that is proved won.
fn avoids_won_array(before: &Position, after: &Position) -> bool {
    let is_array = before.zero_move_due() && !after.zero_move_due();
    !(is_array && ARRAYS.score(after).is_decisive())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::read_moves;
    use crate::variant::Variant;

    #[test]
    fn decided_openings_are_turned_down() {
        let start = Position::start(Variant::Normal);
        let mut generator = Generator::new(start, NonZeroUsize::MIN, 0).unwrap();
        let is_level = |moves| generator.is_level(&read_moves(start, moves).unwrap());
        assert_eq!(
            ["e4 e5", "f3 e5 g4", "e4 e5 Qh5 Nc6 Qxe5+"].map(is_level),
            [true, false, false]
        );
    }
}
