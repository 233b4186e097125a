//! Hands out a position's moves, the most promising first, generating no more than are asked for.

use super::history::{Context, Cue, History};
use crate::cpu::accelerated;
use crate::score::Score;
use crate::variant::{Move, Nature, Scope, Tactics};

const THREAT_MERIT: i32 = 9_000;
const KILLER_MERIT: i32 = 25_000;
/// Sinks a fatal move below all others.
const FATAL_MERIT: i32 = -1 << 20;
/// A noisy move's merit that counts as one centipawn of gain.
const MERIT_PER_CENTIPAWN: i32 = 100;
/// A noisy move that promises less than this loses material.
pub(super) const FAIR_EXCHANGE: Score = Score(-40);

/// Why a move is tried when it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Promise {
    /// It was the best when the position was last searched.
    Stored,
    /// A noisy move, with the material that it should win or lose.
    Gain(Score),
    /// A quiet move, with its merit.
    Quiet(i32, Nature),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Stored,
    ListNoisy,
    GoodNoisy,
    Quiet,
    BadNoisy,
}

/// Which quiet moves are wanted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Quiets {
    None,
    Threats,
    All,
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

/// A rank, a nature and a move in one number, so that the best is simply the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked(i64);

impl Ranked {
    #[inline(always)]
    fn new(rank: i32, nature: Nature, mv: Move) -> Self {
        let flags = [nature.threatens, nature.exposes, nature.fatal];
        let high =
            flags.into_iter().fold(i64::from(rank), |bits, flag| bits << 1 | i64::from(flag));
        Self(high << 32 | i64::from(mv.bits()))
    }

    #[inline(always)]
    fn rank(self) -> i32 {
        (self.0 >> 35) as i32
    }

    #[inline(always)]
    fn nature(self) -> Nature {
        let [threatens, exposes, fatal] = [34, 33, 32].map(|bit| self.0 >> bit & 1 != 0);
        Nature { threatens, exposes, fatal }
    }

    #[inline(always)]
    fn mv(self) -> Option<Move> {
        Move::from_bits(self.0 as u32)
    }
}

/// Removes the best move of the list, if its rank is at least `least`.
#[inline(always)]
fn take_best(list: &mut Vec<Ranked>, least: i32) -> Option<Ranked> {
    let (index, best) = list.iter().enumerate().max_by_key(|&(_, &ranked)| ranked)?;
    (best.rank() >= least).then_some(index).map(|index| list.swap_remove(index))
}

pub(super) struct Picker {
    stage: Stage,
    stored: Option<Move>,
    quiets: Quiets,
    context: Context,
}

impl Picker {
    pub fn new(stored: Option<Move>, quiets: Quiets, context: Context) -> Self {
        Self { stage: Stage::Stored, stored, quiets, context }
    }

    /// Never hands out the stored move.
    pub fn skip_stored(&mut self) {
        self.stage = Stage::ListNoisy;
    }

    /// From now on, hands out no other quiet moves than these.
    pub fn narrow(&mut self, quiets: Quiets, lists: &mut Lists) {
        if quiets == Quiets::Threats && self.quiets == Quiets::All {
            lists.quiet.retain(|ranked| ranked.nature().threatens);
        }
        self.quiets = self.quiets.min(quiets);
    }

    pub fn next<G: Tactics>(
        &mut self,
        position: &G,
        lists: &mut Lists,
        history: &History,
    ) -> Option<(Move, Promise)> {
        let noisy = |it: Ranked| Some((it.mv()?, Promise::Gain(Score(it.rank()))));
        if self.stage == Stage::Stored {
            self.stage = Stage::ListNoisy;
            if let Some(mv) = self.stored {
                return Some((mv, Promise::Stored));
            }
        }
        if self.stage == Stage::ListNoisy {
            self.stage = Stage::GoodNoisy;
            self.list_noisy(position, lists, history);
        }
        if self.stage == Stage::GoodNoisy {
            if let Some(good) = take_best(&mut lists.noisy, FAIR_EXCHANGE.0) {
                return noisy(good);
            }
            self.stage = Stage::Quiet;
            if self.quiets != Quiets::None {
                self.list_quiet(position, lists, history);
            }
        }
        if self.stage == Stage::Quiet {
            if self.quiets != Quiets::None
                && let Some(best) = take_best(&mut lists.quiet, i32::MIN)
            {
                return Some((best.mv()?, Promise::Quiet(best.rank(), best.nature())));
            }
            self.stage = Stage::BadNoisy;
        }
        take_best(&mut lists.noisy, i32::MIN).and_then(noisy)
    }

    fn list_noisy<G: Tactics>(&self, position: &G, lists: &mut Lists, history: &History) {
        lists.generated.clear();
        lists.noisy.clear();
        position.list_moves(Scope::Gains, &mut lists.generated);
        for &mv in &lists.generated {
            if position.is_noisy(mv) && Some(mv) != self.stored {
                let merit = history.noisy_merit(Cue::new(&position.state().men, mv));
                let rank = position.gain(mv).0 + merit / MERIT_PER_CENTIPAWN;
                lists.noisy.push(Ranked::new(rank, Nature::default(), mv));
            }
        }
    }

    fn list_quiet<G: Tactics>(&self, position: &G, lists: &mut Lists, history: &History) {
        lists.generated.clear();
        lists.quiet.clear();
        position.list_moves(Scope::All, &mut lists.generated);
        accelerated(
            #[inline(always)]
            || {
                let outlook = position.outlook();
                for &mv in &lists.generated {
                    if position.is_noisy(mv) || Some(mv) == self.stored {
                        continue;
                    }
                    let nature = position.nature(&outlook, mv);
                    if self.quiets == Quiets::All || nature.threatens {
                        let merit =
                            history.merit(self.context, Cue::new(&position.state().men, mv));
                        let killer = KILLER_MERIT * i32::from(Some(mv) == lists.killer);
                        lists.quiet.push(Ranked::new(
                            merit + killer + appeal::<G>(nature),
                            nature,
                            mv,
                        ));
                    }
                }
            },
        );
    }
}

/// The merit that a quiet move has by its nature.
#[inline(always)]
fn appeal<G: Tactics>(nature: Nature) -> i32 {
    THREAT_MERIT * i32::from(nature.threatens)
        - G::TUNING.exposure_merit * i32::from(nature.exposes)
        + FATAL_MERIT * i32::from(nature.fatal)
}
