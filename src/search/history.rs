//! Which moves have been good, in general and in reply to the moves before them.
//!
//! A Dynamo move has four squares, too many to index by, so moves are hashed into one table.

use super::correction::Corrections;
use crate::board::{Color, Man, Piece, Placement};
use crate::variant::Move;

const SIZE: usize = 1 << 17;
const LIMIT: i32 = 8192;

/// A move as the history knows it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Cue {
    /// A hash of the whole move.
    exact: u16,
    /// Which man ends where: the target if there is one, and else the mover. Many moves share it.
    gist: u16,
}

impl Cue {
    #[inline(always)]
    pub fn new(men: &Placement, mv: Move) -> Self {
        let (start, end) = mv.target().zip(mv.target_end()).unwrap_or((mv.from(), mv.to()));
        let man = men.man_at(start).unwrap_or(Man::new(Color::White, Piece::Pawn));
        let gist = 64 * (6 * man.color.index() + man.piece.index()) + end.index();
        Self { exact: (mv.bits().wrapping_mul(0x9e37_79b1) >> 18) as u16, gist: gist as u16 }
    }
}

/// The circumstances in which a move is remembered, as the starts of stretches of the table: the
/// side to move twice, the opponent's last move, and the side's own last move.
#[derive(Clone, Copy)]
pub(super) struct Context([u32; 4]);

impl Context {
    #[inline(always)]
    pub fn new(turn: Color, last: Option<Cue>, before_last: Option<Cue>) -> Self {
        let start = |cue: Option<Cue>, kind: u32| {
            let code = cue.map_or(0, |cue| u32::from(cue.gist) + 1) << 3 | (2 * kind + turn as u32);
            code.wrapping_mul(0x9e37_79b1) >> 15
        };
        Self([start(None, 0), start(None, 1), start(last, 2), start(before_last, 3)])
    }

    #[inline(always)]
    fn indices(self, cue: Cue) -> [usize; 4] {
        let offsets = [cue.exact, cue.gist, cue.gist, cue.gist];
        std::array::from_fn(|kind| (self.0[kind] as usize + usize::from(offsets[kind])) % SIZE)
    }
}

/// One thread's memory of moves and of its evaluation's errors. It lasts from move to move.
pub struct History {
    quiet: Box<[i16; SIZE]>,
    noisy: Box<[i16; NOISY_SIZE]>,
    pub(super) corrections: Corrections,
}

const NOISY_SIZE: usize = 1 << 13;

impl Default for History {
    #[expect(clippy::large_stack_arrays, reason = "the search threads have large stacks")]
    fn default() -> Self {
        Self {
            quiet: Box::new([0; SIZE]),
            noisy: Box::new([0; NOISY_SIZE]),
            corrections: Corrections::default(),
        }
    }
}

impl History {
    #[inline(always)]
    pub(super) fn merit(&self, context: Context, cue: Cue) -> i32 {
        context.indices(cue).into_iter().map(|index| i32::from(self.quiet[index])).sum()
    }

    /// Rewards a quiet move, or with a negative bonus marks it down.
    #[inline(always)]
    pub(super) fn reward(&mut self, context: Context, cue: Cue, bonus: i32) {
        for index in context.indices(cue) {
            nudge(&mut self.quiet[index], bonus);
        }
    }

    #[inline(always)]
    pub(super) fn noisy_merit(&self, cue: Cue) -> i32 {
        self.noisy[noisy_index(cue)].into()
    }

    #[inline(always)]
    pub(super) fn reward_noisy(&mut self, cue: Cue, bonus: i32) {
        nudge(&mut self.noisy[noisy_index(cue)], bonus);
    }
}

#[inline(always)]
fn noisy_index(cue: Cue) -> usize {
    usize::from(cue.exact ^ cue.gist) % NOISY_SIZE
}

/// The nearer an entry is to the limit, the less it moves towards it.
#[inline(always)]
pub(super) fn nudge(entry: &mut i16, bonus: i32) {
    *entry += (bonus - i32::from(*entry) * bonus.abs() / LIMIT) as i16;
}
