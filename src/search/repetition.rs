//! Finds repeated positions on the path from the start of the game.

use crate::board::Key;
use crate::game::Game;

const FILTER_SIZE: usize = 4096;
/// Positions longer ago than this many plies are forgotten.
const MEMORY: usize = 1024;

/// The repetition keys of the positions before the current one.
///
/// In Dynamo chess a pawn's move does not end the look back, so a small counting filter answers
/// for nearly all positions that they are new.
pub(super) struct Trail {
    keys: Vec<Key>,
    filter: Box<[u16; FILTER_SIZE]>,
    /// How many keys are from before the root.
    played: usize,
}

impl Trail {
    pub fn new(game: &Game) -> Self {
        let earlier: Vec<Key> = game.recent_keys().take(MEMORY).collect();
        let filter = Box::new([0; FILTER_SIZE]);
        let mut trail = Self { keys: Vec::new(), filter, played: earlier.len() };
        earlier.into_iter().rev().for_each(|key| trail.push(key));
        trail
    }

    #[inline(always)]
    pub fn push(&mut self, key: Key) {
        self.keys.push(key);
        self.filter[key.slot(FILTER_SIZE)] += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        if let Some(key) = self.keys.pop() {
            self.filter[key.slot(FILTER_SIZE)] -= 1;
        }
    }

    /// Whether `key` occurs for the third time within `plies`, or for the second time since the
    /// root: whoever could repeat it once can do so again.
    #[inline(always)]
    pub fn repeats(&self, key: Key, plies: usize) -> bool {
        if self.filter[key.slot(FILTER_SIZE)] == 0 {
            return false;
        }
        let earlier = self.keys.iter().enumerate().rev().take(plies);
        let mut occurrences = earlier.filter(|&(_, &it)| it == key).map(|(index, _)| index);
        occurrences.next().is_some_and(|index| index > self.played || occurrences.next().is_some())
    }
}
