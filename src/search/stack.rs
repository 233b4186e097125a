//! The search stack: what a thread keeps for each ply of its current line, and the repetitions
//! on the way there.

use super::history::{Context, Likeness, MoveIndex};
use super::picker::Lists;
use crate::board::{Color, Key};
use crate::game::Game;
use crate::score::Score;
use crate::variant::{Move, State, Tactics};

/// The longest line that the search follows.
pub(super) const MAX_PLY: usize = 128;
const FILTER_SIZE: usize = 4096;
/// Positions longer ago than this many plies are forgotten.
const REMEMBERED_PLIES: usize = 1024;

#[derive(Default)]
pub(super) struct Frame {
    pub lists: Lists,
    /// The moves that have been searched here without a cut-off.
    pub tried: Vec<Move>,
    /// The principal variation from here, in PV nodes.
    pub pv: Vec<Move>,
    /// None if the side to move is under threat.
    pub static_eval: Option<Score>,
    /// The move being searched; none for a null move.
    pub played: Option<MoveIndex>,
    played_quietly: bool,
    /// The plies by which it is reduced.
    pub reduction: i32,
    /// The cut-offs at this ply, since the node above began.
    pub cut_offs: u32,
    /// Nothing counts as repeated across a null move.
    plies_from_null: usize,
}

pub(super) struct Stack {
    frames: Vec<Frame>,
    keys: KeyHistory,
    pub ply: usize,
}

impl Stack {
    pub fn new(game: &Game) -> Self {
        let mut frames = Vec::new();
        frames.resize_with(MAX_PLY + 2, Frame::default);
        frames[0].plies_from_null = usize::MAX / 2;
        Self { frames, keys: KeyHistory::new(game), ply: 0 }
    }

    #[inline(always)]
    pub fn top(&mut self) -> &mut Frame {
        &mut self.frames[self.ply]
    }

    #[inline(always)]
    pub fn lists(&mut self) -> &mut Lists {
        &mut self.top().lists
    }

    /// The frame so many plies up the current line.
    #[inline(always)]
    pub fn before(&self, plies: usize) -> Option<&Frame> {
        self.frames.get(self.ply.wrapping_sub(plies))
    }

    /// Goes a ply down, by `mv` or a null move from `position`.
    #[inline(always)]
    pub fn push<G: Tactics>(&mut self, position: &G, mv: Option<Move>) {
        debug_assert!(self.ply < MAX_PLY);
        let frame = self.top();
        frame.played = mv.map(|mv| MoveIndex::new(position, mv));
        frame.reduction = 0;
        frame.played_quietly = mv.is_some_and(|mv| !position.is_noisy(mv));
        let plies_from_null = if mv.is_some() { frame.plies_from_null + 1 } else { 0 };
        self.keys.push(position.repetition_key());
        self.ply += 1;
        self.top().plies_from_null = plies_from_null;
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        self.ply -= 1;
        self.keys.pop();
    }

    #[inline(always)]
    pub fn is_repetition(&self, key: Key) -> bool {
        self.keys.repeats(key, self.frames[self.ply].plies_from_null)
    }

    pub fn context(&self, turn: Color) -> Context {
        Context::new(turn, self.played(1), self.played(2))
    }

    #[inline(always)]
    pub fn likeness(&self, state: &State) -> Likeness {
        Likeness::new(state, self.played(1), self.played(2))
    }

    /// The move by which `mover` reached this ply, with its context, if it was quiet.
    pub fn last_quiet(&self, mover: Color) -> Option<(Context, MoveIndex)> {
        let mv = self.before(1).filter(|frame| frame.played_quietly)?.played?;
        Some((Context::new(mover, self.played(2), self.played(3)), mv))
    }

    #[inline(always)]
    pub fn set_last_reduction(&mut self, plies: i32) {
        self.frames[self.ply - 1].reduction = plies;
    }

    /// The frame of this node's children.
    #[inline(always)]
    pub fn below(&mut self) -> &mut Frame {
        &mut self.frames[self.ply + 1]
    }

    /// Makes `mv` and the line after it the principal variation from here.
    pub fn update_pv(&mut self, mv: Move) {
        let (upper, lower) = self.frames.split_at_mut(self.ply + 1);
        let pv = &mut upper[self.ply].pv;
        pv.clear();
        pv.push(mv);
        pv.extend(&lower[0].pv);
    }

    fn played(&self, plies_ago: usize) -> Option<MoveIndex> {
        self.before(plies_ago)?.played
    }
}

/// The repetition keys of the positions before the current one.
///
/// In Dynamo chess a pawn's move does not end the look back, so a small counting filter answers
/// for nearly all positions that they are new.
struct KeyHistory {
    keys: Vec<Key>,
    filter: Box<[u16; FILTER_SIZE]>,
    /// How many keys are from before the root.
    played: usize,
}

impl KeyHistory {
    fn new(game: &Game) -> Self {
        let earlier: Vec<Key> = game.recent_keys().take(REMEMBERED_PLIES).collect();
        let filter = Box::new([0; FILTER_SIZE]);
        let mut history = Self { keys: Vec::new(), filter, played: earlier.len() };
        earlier.into_iter().rev().for_each(|key| history.push(key));
        history
    }

    #[inline(always)]
    fn push(&mut self, key: Key) {
        self.keys.push(key);
        self.filter[key.slot(FILTER_SIZE)] += 1;
    }

    #[inline(always)]
    fn pop(&mut self) {
        debug_assert!(self.keys.len() > self.played);
        if let Some(key) = self.keys.pop() {
            self.filter[key.slot(FILTER_SIZE)] -= 1;
        }
    }

    /// Whether `key` occurs for the third time within `plies`, or for the second time since the
    /// root: whoever could repeat it once can do so again. Not so after two plies, which are a push
    /// and a step back, since the same push would then undo that step.
    #[inline(always)]
    fn repeats(&self, key: Key, plies: usize) -> bool {
        if self.filter[key.slot(FILTER_SIZE)] == 0 {
            return false;
        }
        let earlier = self.keys.iter().enumerate().rev().take(plies);
        let mut occurrences = earlier.filter(|&(_, &it)| it == key).map(|(index, _)| index);
        let is_cycle = |index| index > self.played && index + 2 < self.keys.len();
        occurrences.next().is_some_and(|index| is_cycle(index) || occurrences.next().is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::read_moves;
    use crate::variant::{Position, Variant};

    /// Whether the search would call the end of these moves from its root a draw.
    fn is_drawn(moves: &str) -> bool {
        let start = Position::start(Variant::Dynamo);
        let (game, mut keys) =
            (read_moves(start, moves).unwrap(), KeyHistory::new(&Game::new(start)));
        game.history().iter().for_each(|(position, _)| keys.push(position.repetition_key()));
        keys.repeats(game.position().repetition_key(), usize::MAX)
    }

    #[test]
    fn a_push_and_a_step_back_are_no_perpetual() {
        let opening = "c1/d2e3 b8c6 b1c3 c6e5/a7c6 d1d6 g8f6 c3d5 e5f3/d7e5 e1d1";
        assert!(!is_drawn(&format!("{opening} e7/d6c5 c5d6")));
        assert!(is_drawn("e2e3 g8f6 g1f3 f6g8 f3g1"));
    }
}
