//! What the search knows about orthodox chess.

use super::Orthodox;
use crate::board::{Bitboard, Color, Piece, Placement, Square, attacks};
use crate::rules::terms::ByPiece;
use crate::rules::{Choices, ExtraFeatures, Move, Tactics, ThreatMap, Tuning, terms};
use crate::score::Score;

impl Tactics for Orthodox {
    const VALUES: ByPiece = [100, 325, 335, 520, 1000, 10_000];
    const TUNING: Tuning = Tuning {
        reverse_futility: Score(146),
        reverse_futility_improving: Score(67),
        excess_kept: 51,
        razoring: Score(279),
        null_move_reduction: 987,
        hindsight_margin: Score(158),
        futility_base: Score(59),
        futility: Score(21),
        futility_history: Score(24),
        exchange_pruning: Score(90),
        late_move_count: 2,
        late_move_slope: 15,
        history_pruning: 4_899,
        hanging_depth: 2,
        delta: Score(320),
        lmr_base: 226,
        lmr_factor: 73,
        lmr_pv: 206,
        lmr_former_pv: 140,
        lmr_cut_node: 286,
        lmr_worsening: 242,
        lmr_noisy_best: 178,
        lmr_refuted: 159,
        lmr_evasion: 11,
        lmr_hanging: 157,
        lmr_history: 229,
        lmr_root: 206,
        threat_bonus: 7_027,
        escape_bonus: 7_908,
        hanging_penalty: 9_948,
        noisy_history: Score(22),
        exposure_share: 48,
        fair_exchange: Score(29),
        history_bonus: 256,
        history_malus: 260,
        unanswered_bonus: 66,
        eval_history: 1,
        tempi: Score(8),
        pawn_correction: Score(68),
        piece_correction: Score(82),
        move_correction: Score(60),
        correction_rate: 26,
        aspiration_margin: Score(23),
        ..Tuning::USUAL
    };

    #[inline(always)]
    fn extra_features(men: &Placement, _: Choices) -> ExtraFeatures {
        super::features::extra_features(men)
    }

    /// Two knights are too little here.
    #[inline(always)]
    fn has_winning_material(&self, color: Color) -> bool {
        let men = &self.state.men;
        let own = men.side(color) - men.all(Piece::King);
        terms::outguns(men, color) && (own.meets(!men.all(Piece::Knight)) || own.len() > 2)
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

    #[inline(always)]
    fn threat_map(&self) -> ThreatMap {
        let (men, us) = (&self.state.men, self.state.turn);
        let (king, occupied) = (men.king(!us), men.occupied());
        let (diagonal, straight) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
        let (pawn, knight) = (attacks::pawns(king.into(), !us), attacks::knight(king));
        let threatening = [pawn, knight, diagonal, straight, diagonal | straight, Bitboard::EMPTY];
        ThreatMap { threatening, hanging: terms::hanging(men, us), ..ThreatMap::default() }
    }

    fn null_move(&self) -> Option<Self> {
        Some(Self { state: self.state.passed(), en_passant: None, ..*self })
    }
}

fn value(piece: Piece) -> i32 {
    Orthodox::VALUES[piece.index()]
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
