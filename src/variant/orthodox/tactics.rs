//! What the search knows about orthodox chess.

use super::{Orthodox, eval};
use crate::board::{Bitboard, Color, Piece, Placement, Square};
use crate::score::Score;
use crate::variant::{Move, Tactics, Tuning, terms};

impl Tactics for Orthodox {
    const TUNING: Tuning = Tuning {
        reverse_futility: Score(80),
        futility: Score(110),
        delta: Score(180),
        quiet_moves: 4,
    };

    #[inline(always)]
    fn evaluate(&self) -> Score {
        eval::evaluate(&self.state)
    }

    #[inline(always)]
    fn is_noisy(&self, mv: Move) -> bool {
        let men = &self.state.men;
        men.occupied().has(mv.to())
            || mv.promotion().is_some()
            || self.en_passant == Some(mv.to()) && men.all(Piece::Pawn).has(mv.from())
    }

    fn gain(&self, mv: Move) -> Score {
        let men = &self.state.men;
        let mover = mv.promotion().or(men.piece_at(mv.from())).unwrap_or(Piece::Pawn);
        let taken = match (men.piece_at(mv.to()), mv.promotion()) {
            (victim, Some(piece)) => victim.map_or(0, value) + value(piece) - value(Piece::Pawn),
            (victim, None) => value(victim.unwrap_or(Piece::Pawn)),
        };
        let occupied = men.occupied() ^ mv.from().into();
        Score(taken - recapture(men, mv.to(), mover, !self.state.turn, occupied))
    }

    fn after_pass(&self) -> Option<Self> {
        let passed = Self { state: self.state.passed(), en_passant: None, ..*self };
        terms::has_pieces(&self.state.men, self.state.turn).then_some(passed)
    }
}

fn value(piece: Piece) -> i32 {
    if piece == Piece::King { 10_000 } else { eval::VALUES[piece.index()] }
}

/// What `color` wins by exchanging on `square`, where `prey` stands. It may decline.
fn recapture(
    men: &Placement,
    square: Square,
    prey: Piece,
    color: Color,
    occupied: Bitboard,
) -> i32 {
    let attackers = men.attackers(square, occupied) & occupied & men.side(color);
    let Some(cheapest) = Piece::ALL.into_iter().find(|&it| men.all(it).meets(attackers)) else {
        return 0;
    };
    let occupied = occupied ^ (attackers & men.all(cheapest)).lowest().into();
    (value(prey) - recapture(men, square, cheapest, !color, occupied)).max(0)
}
