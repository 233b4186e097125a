//! Which quiet moves have been good, in general and in reply to the moves before them.
//!
//! A Dynamo move has four squares, too many to index by, so moves are hashed into one table.

use crate::board::Color;
use crate::variant::Move;

const INDEX_BITS: u32 = 17;
const LIMIT: i32 = 8192;

/// The circumstances in which a move is remembered: the side to move, the opponent's last move,
/// and the side's own last move.
#[derive(Clone, Copy)]
pub(super) struct Context([u32; 3]);

impl Context {
    pub fn new(turn: Color, last: Option<Move>, before_last: Option<Move>) -> Self {
        let salt = |mv: Option<Move>, kind: u32| {
            let bits = u64::from(mv.map_or(0, Move::bits)) << 3 | u64::from(2 * kind + turn as u32);
            (bits.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32
        };
        Self([salt(None, 0), salt(last, 1), salt(before_last, 2)])
    }

    /// One context's moves lie close together, to spare the cache.
    #[inline(always)]
    fn indices(self, mv: Move) -> [usize; 3] {
        let offset = mv.bits().wrapping_mul(0x9e37_79b1) >> 20;
        self.0.map(|salt| ((salt >> (32 - INDEX_BITS)) ^ offset) as usize)
    }
}

/// One thread's memory of quiet moves. It lasts from move to move.
pub struct History(Box<[i16]>);

impl Default for History {
    fn default() -> Self {
        Self(vec![0; 1 << INDEX_BITS].into())
    }
}

impl History {
    #[inline(always)]
    pub(super) fn merit(&self, context: Context, mv: Move) -> i32 {
        context.indices(mv).into_iter().map(|index| i32::from(self.0[index])).sum()
    }

    /// Rewards the move that caused a cut-off, and marks down those tried before it.
    pub(super) fn learn(&mut self, context: Context, best: Move, tried: &[Move], depth: i32) {
        let bonus = (150 * depth - 50).min(1500);
        self.nudge(context, best, bonus);
        for &mv in tried {
            self.nudge(context, mv, -bonus);
        }
    }

    /// The nearer an entry is to the limit, the less it moves towards it.
    fn nudge(&mut self, context: Context, mv: Move, bonus: i32) {
        for index in context.indices(mv) {
            let entry = &mut self.0[index];
            *entry += (bonus - i32::from(*entry) * bonus.abs() / LIMIT) as i16;
        }
    }
}
