//! Openings that the user supplies.

use super::Dice;
use crate::arena::identity::fingerprint;
use crate::game::Game;
use crate::variant::{Move, Position};

/// A list of openings, never empty. Books run to millions, so it keeps no positions but the first.
pub struct Book(Vec<(Position, Box<[Move]>)>);

impl Book {
    /// `None` if there are no openings.
    pub fn new(openings: impl Iterator<Item = Game>) -> Option<Self> {
        let openings: Vec<_> =
            openings.map(|game| (*game.start(), game.moves().collect())).collect();
        (!openings.is_empty()).then_some(Self(openings))
    }

    pub fn shuffle(&mut self, seed: u64) {
        let mut dice = Dice::new(seed, 0);
        for last in 1..self.0.len() {
            self.0.swap(last, dice.below(last + 1));
        }
    }

    /// Moves the first `count` openings to the end.
    pub fn skip(&mut self, count: usize) {
        let count = count % self.0.len();
        self.0.rotate_left(count);
    }

    pub(super) fn len(&self) -> u64 {
        self.0.len() as u64
    }

    pub(super) fn get(&self, index: u64) -> Game {
        let (start, moves) = &self.0[(index % self.len()) as usize];
        super::replay(*start, moves)
    }

    pub(super) fn fingerprint(&self) -> u32 {
        fingerprint(self.0.iter().map(|(start, moves)| format!("{start} {moves:?}")))
    }
}
