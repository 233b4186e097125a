//! When the engine plays by the book.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{Engine, Level};
use crate::book;
use crate::search::Limits;
use crate::variant::{Move, Position};

impl Engine {
    /// Analysis is left to the search, and so is a choice among given moves.
    pub(super) fn book_move(&self, position: &Position, limits: &Limits) -> Option<Move> {
        let settings = &self.settings;
        let is_playing = limits.is_bounded() && limits.mate.is_none() && settings.lines == 1;
        if !settings.own_book || !is_playing || !limits.only_moves.is_empty() {
            return None;
        }
        let is_full = settings.level == Level::FULL;
        // At full strength, a search with a node limit always ends the same way.
        let is_repeatable = is_full && limits.nodes.is_some();
        let seed = settings.seed.unwrap_or(if is_repeatable { 0 } else { self.game_seed });
        book::zero_move(position, &mut StdRng::seed_from_u64(seed))
            .or_else(|| book::proved_move(position).filter(|_| is_full))
    }
}
