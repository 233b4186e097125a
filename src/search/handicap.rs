//! Human failings, for the lower levels.

use crate::board::Key;
use crate::score::Score;
use crate::variant::Move;

/// How a search misjudges and overlooks. The default does neither.
///
/// Both are fixed by the seed, so the search has one consistent, wrong view of the game and plays
/// the best move in that view, never a random one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Handicap {
    pub seed: u64,
    /// The most by which a position is misjudged.
    pub misjudgement: Score,
    /// The percentage of later moves that never come to mind.
    pub oversight: u8,
}

impl Handicap {
    #[inline(always)]
    pub(super) fn error(self, key: Key) -> Score {
        if self.misjudgement == Score::ZERO {
            return Score::ZERO;
        }
        let range = 2 * self.misjudgement.0 as usize + 1;
        Score(Key::extra(key.0 ^ self.seed).slot(range) as i32) - self.misjudgement
    }

    #[inline(always)]
    pub(super) fn overlooks(self, mv: Move) -> bool {
        self.oversight > 0
            && Key::extra(u64::from(mv.bits()) ^ self.seed).slot(100) < self.oversight.into()
    }
}
