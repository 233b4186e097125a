//! What the search knows about Dynamo chess.

use super::{Dynamo, eval};
use crate::board::{Piece, Square};
use crate::score::Score;
use crate::variant::{Effect, Move, Tactics, Tuning, terms};

impl Tactics for Dynamo {
    const TUNING: Tuning = Tuning {
        reverse_futility: Score(110),
        futility: Score(140),
        delta: Score(120),
        quiet_moves: 8,
    };

    #[inline(always)]
    fn evaluate(&self) -> Score {
        eval::evaluate(&self.state)
    }

    #[inline(always)]
    fn is_noisy(&self, mv: Move) -> bool {
        if self.targets_enemy(mv) { mv.removes() } else { mv.promotion().is_some() }
    }

    /// Nothing is ever taken back on the same square, so a move is worth what it removes.
    fn gain(&self, mv: Move) -> Score {
        let worth = |square: Square| self.state.men.piece_at(square).map_or(0, value);
        let removed = mv.target().filter(|_| mv.removes()).map_or(0, worth);
        let spent = if mv.effect() == Effect::RemoveBoth { worth(mv.from()) } else { 0 };
        let promoted = mv.promotion().map_or(0, |piece| value(piece) - value(Piece::Pawn));
        Score(if self.targets_enemy(mv) { removed } else { -removed } - spent + promoted)
    }

    /// It removes one of our own men, or promotes one of theirs.
    #[inline(always)]
    fn is_wasteful(&self, mv: Move) -> bool {
        mv.removes() | mv.promotion().is_some()
    }

    fn after_pass(&self) -> Option<Self> {
        let sound =
            terms::has_pieces(&self.state.men, self.state.turn) && self.waiting_pawn().is_none();
        sound.then(|| Self { state: self.state.passed(), en_passant: None, ban: None, ..*self })
    }
}

impl Dynamo {
    #[inline(always)]
    fn targets_enemy(&self, mv: Move) -> bool {
        mv.target().is_some_and(|target| self.state.men.side(!self.state.turn).has(target))
    }
}

fn value(piece: Piece) -> i32 {
    eval::VALUES[piece.index()]
}
