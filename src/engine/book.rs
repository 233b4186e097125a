//! When the engine plays by the book.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{Engine, Level};
use crate::book;
use crate::score::Score;
use crate::search::{Limits, Report};
use crate::variant::{Move, Position};

impl Engine {
    /// Analysis is left to the search, and so is a choice among given moves.
    pub(super) fn book_move(&self, position: &Position, limits: &Limits) -> Option<(Move, Score)> {
        let settings = &self.settings;
        let is_playing = limits.is_bounded() && limits.mate.is_none() && settings.lines == 1;
        if !settings.own_book || !is_playing || !limits.only_moves.is_empty() {
            return None;
        }
        let is_full = settings.level == Level::FULL;
        // At full strength, a search by nodes or by depth alone always ends the same way.
        let is_repeatable = is_full && (limits.nodes.is_some() || !limits.is_timed());
        let seed = settings.seed.unwrap_or(if is_repeatable { 0 } else { self.game_seed });
        book::zero_move(position, &mut StdRng::seed_from_u64(seed))
            .or_else(|| book::proved_move(position).filter(|_| is_full))
    }
}

/// The book knows more of its move than the brief search of it, unless that has seen the end.
pub(super) fn with_book_score(mut report: Report, score: Option<Score>) -> Report {
    if let (Some(score), Some(line)) = (score, report.lines.first_mut())
        && !line.score.is_decisive()
    {
        line.score = score;
    }
    report
}
