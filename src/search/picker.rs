//! Hands out a position's moves, the most promising first, generating no more than are asked for.

use super::history::{Context, History};
use crate::score::Score;
use crate::variant::{Move, Scope, Tactics};

/// Lifts a killer above, and sinks a wasteful move below, any merit from the history.
const OUTRANKING: i32 = 1 << 20;

/// Why a move is tried when it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Promise {
    /// It was the best when the position was last searched.
    Stored,
    /// A noisy move, with the material that it should win or lose.
    Gain(Score),
    /// A quiet move, with its merit.
    Quiet(i32),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Stored,
    ListNoisy,
    GoodNoisy,
    Quiet,
    BadNoisy,
}

/// The lists of one ply, kept from node to node so that nothing is allocated.
#[derive(Default)]
pub(super) struct Lists {
    generated: Vec<Move>,
    noisy: Vec<Ranked>,
    quiet: Vec<Ranked>,
    /// The quiet move that last caused a cut-off at this ply.
    pub killer: Option<Move>,
}

/// A rank in the high half and a move in the low, so that the best is simply the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked(i64);

impl Ranked {
    fn new(rank: i32, mv: Move) -> Self {
        Self(i64::from(rank) << 32 | i64::from(mv.bits()))
    }

    fn rank(self) -> i32 {
        (self.0 >> 32) as i32
    }
}

/// Removes the best move of the list, if its rank is at least `least`.
fn take_best(list: &mut Vec<Ranked>, least: i32) -> Option<(Move, i32)> {
    let (index, &best) = list.iter().enumerate().max_by_key(|&(_, &ranked)| ranked)?;
    if best.rank() < least {
        return None;
    }
    list.swap_remove(index);
    Some((Move::from_bits(best.0 as u32)?, best.rank()))
}

pub(super) struct Picker {
    stage: Stage,
    stored: Option<Move>,
    /// Where quiet moves stand in the history, while they are wanted.
    quiet: Option<Context>,
}

impl Picker {
    /// Without a context it hands out only the stored move and the noisy ones.
    pub fn new(stored: Option<Move>, quiet: Option<Context>) -> Self {
        Self { stage: Stage::Stored, stored, quiet }
    }

    pub fn skip_quiet_moves(&mut self) {
        self.quiet = None;
    }

    pub fn next<G: Tactics>(
        &mut self,
        position: &G,
        lists: &mut Lists,
        history: &History,
    ) -> Option<(Move, Promise)> {
        let noisy = |(mv, gain)| (mv, Promise::Gain(Score(gain)));
        if self.stage == Stage::Stored {
            self.stage = Stage::ListNoisy;
            if let Some(mv) = self.stored {
                return Some((mv, Promise::Stored));
            }
        }
        if self.stage == Stage::ListNoisy {
            self.stage = Stage::GoodNoisy;
            self.list_noisy(position, lists);
        }
        if self.stage == Stage::GoodNoisy {
            if let Some(good) = take_best(&mut lists.noisy, 0) {
                return Some(noisy(good));
            }
            self.stage = Stage::Quiet;
            self.list_quiet(position, lists, history);
        }
        if self.stage == Stage::Quiet {
            if let Some((mv, merit)) =
                self.quiet.and_then(|_| take_best(&mut lists.quiet, i32::MIN))
            {
                return Some((mv, Promise::Quiet(merit)));
            }
            self.stage = Stage::BadNoisy;
        }
        take_best(&mut lists.noisy, i32::MIN).map(noisy)
    }

    fn list_noisy<G: Tactics>(&self, position: &G, lists: &mut Lists) {
        lists.generated.clear();
        lists.noisy.clear();
        position.list_moves(Scope::Gains, &mut lists.generated);
        for &mv in &lists.generated {
            if position.is_noisy(mv) && Some(mv) != self.stored {
                lists.noisy.push(Ranked::new(position.gain(mv).0, mv));
            }
        }
    }

    fn list_quiet<G: Tactics>(&self, position: &G, lists: &mut Lists, history: &History) {
        let Some(context) = self.quiet else { return };
        lists.generated.clear();
        lists.quiet.clear();
        position.list_moves(Scope::All, &mut lists.generated);
        for &mv in &lists.generated {
            if !position.is_noisy(mv) && Some(mv) != self.stored {
                let standing =
                    i32::from(Some(mv) == lists.killer) - i32::from(position.is_wasteful(mv));
                lists
                    .quiet
                    .push(Ranked::new(history.merit(context, mv) + OUTRANKING * standing, mv));
            }
        }
    }
}
