//! Follows the move numbers, which are all that parts one untagged game from the next.

use super::draft::Draft;
use super::scanner::Gap;
use super::word::Number;
use crate::game::letters::is_two_files;

#[derive(Default)]
pub struct Numbering {
    /// A number whose move has not come yet.
    pending: Option<Number>,
    /// The latest number, and how many plies there were when it first appeared.
    latest: Option<(u32, usize)>,
}

impl Numbering {
    pub fn set(&mut self, number: Number, draft: &Draft) {
        self.pending = Some(number);
        if self.latest.is_none_or(|(latest, _)| latest != number.fullmove) {
            self.latest = Some((number.fullmove, draft.plies.len()));
        }
    }

    pub fn take(&mut self) -> Option<Number> {
        self.pending.take()
    }

    pub fn awaits_move(&self) -> bool {
        self.pending.is_some()
    }

    /// Whether a number starts another game: a `0.` or `1.` that opens a line, and is past.
    pub fn restarts(&self, number: Number, gap: Gap, draft: &Draft) -> bool {
        let least_gap = if draft.is_tagged() { Gap::Paragraph } else { Gap::Line };
        if number.fullmove > 1 || number.black || gap < least_gap || draft.plies.is_empty() {
            return false;
        }
        match self.latest {
            Some((latest, since)) if latest == number.fullmove => {
                gap == Gap::Paragraph || draft.plies.len() >= since + 2
            }
            Some((latest, _)) => latest > number.fullmove,
            // Two plies may be zero moves that were given no number.
            None => draft.plies.len() > 2,
        }
    }

    /// Whether a move starts another game: where there are no numbers or tags, a blank line does.
    pub fn lapses(&self, gap: Gap, draft: &Draft) -> bool {
        gap == Gap::Paragraph
            && self.latest.is_none()
            && !draft.is_tagged()
            && (draft.plies.len() > 2 || !draft.words().all(is_two_files))
    }
}
