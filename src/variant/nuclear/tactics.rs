//! What the search knows about Nuclear chess. In place of check it has a win on the spot.

use super::threats::{self, winning_move};
use super::{Nuclear, casualties};
use crate::board::{Bitboard, Color, Piece, Placement};
use crate::cpu::accelerated;
use crate::rules::terms::ByPiece;
use crate::rules::{
    Choices, ExtraFeatures, Move, Outcome, Rules, Scope, Tactics, ThreatMap, Tuning, terms,
};
use crate::score::Score;

impl Tactics for Nuclear {
    const VALUES: ByPiece = [100, 260, 280, 420, 850, 10_000];
    const TUNING: Tuning = Tuning {
        reverse_futility: Score(183),
        reverse_futility_improving: Score(107),
        excess_kept: 44,
        razoring: Score(334),
        null_move_reduction: 944,
        unguided_depth: 3,
        hindsight_margin: Score(321),
        futility_base: Score(107),
        futility: Score(76),
        futility_history: Score(32),
        exchange_pruning: Score(180),
        late_move_count: 4,
        late_move_slope: 14,
        history_pruning: 5_353,
        delta: Score(288),
        quiescence_moves: 4,
        singular_depth: 5,
        singular_margin: Score(24),
        double_extension_margin: Score(80),
        lmr_base: 196,
        lmr_factor: 70,
        lmr_pv: 223,
        lmr_former_pv: 132,
        lmr_cut_node: 327,
        lmr_worsening: 246,
        lmr_noisy_best: 140,
        lmr_refuted: 221,
        lmr_threat: 204,
        lmr_evasion: 4,
        lmr_hanging: 120,
        lmr_history: 268,
        lmr_root: 219,
        deeper_margin: Score(140),
        threat_bonus: 5_436,
        escape_bonus: 6_569,
        hanging_penalty: 13_386,
        noisy_history: Score(20),
        exposure_share: 48,
        fair_exchange: Score(19),
        history_bonus: 285,
        history_malus: 261,
        unanswered_bonus: 56,
        tempi: Score(57),
        pawn_correction: Score(97),
        piece_correction: Score(47),
        move_correction: Score(62),
        correction_rate: 22,
        aspiration_margin: Score(45),
        moves_planned: 15,
        falling_time: 35,
        ..Tuning::USUAL
    };

    #[inline(always)]
    fn extra_features(men: &Placement, _: Choices) -> ExtraFeatures {
        super::features::extra_features(men)
    }

    #[inline(always)]
    fn has_winning_material(&self, color: Color) -> bool {
        terms::outguns(&self.state.men, color)
    }

    #[inline(always)]
    fn decided(&self) -> Option<Outcome> {
        self.is_decided().then(|| self.outcome_without_moves())
    }

    fn winning_move(&self) -> Option<Move> {
        winning_move(&self.state.men, self.state.turn).filter(|_| !self.zero_move_due())
    }

    fn is_threatened(&self) -> bool {
        winning_move(&self.state.men, !self.state.turn).is_some()
    }

    #[inline(always)]
    fn is_noisy(&self, mv: Move) -> bool {
        self.state.men.side(!self.state.turn).has(mv.to())
    }

    /// A blast is worth all that it removes. A piece is worth itself, less the capturer if that
    /// can be taken back; taking back a pawn would be a blast, which is left to the search.
    fn gain(&self, mv: Move) -> Score {
        let (men, us) = (&self.state.men, self.state.turn);
        let worth = |squares| terms::material(men, squares, &Self::VALUES);
        let (pawns, capturer) = (men.all(Piece::Pawn), Bitboard::of(mv.from()));
        Score(accelerated(
            #[inline(always)]
            || {
                if pawns.has(mv.to()) {
                    let gone = casualties(men, mv);
                    return worth(gone & men.side(!us)) - worth(gone & men.side(us));
                }
                let guards = men.attackers(mv.to(), men.occupied() ^ capturer) & men.side(!us);
                worth(mv.to().into()) - worth((capturer - pawns).only_if(!guards.is_empty()))
            },
        ))
    }

    #[inline(always)]
    fn threat_map(&self) -> ThreatMap {
        if self.zero_move_due() {
            ThreatMap::default()
        } else {
            threats::threat_map(&self.state.men, self.state.turn)
        }
    }

    fn is_mated(&self) -> bool {
        let has_lost = |position: &Self| {
            position.decided().is_some_and(|outcome| outcome.winner == Some(!self.state.turn))
        };
        if self.is_decided() || idle_moves(&self.state.men, self.state.turn) > 0 {
            return has_lost(self);
        }
        let moves = self.legal_moves();
        !moves.is_empty() && moves.into_iter().all(|mv| has_lost(&self.play(mv)))
    }

    /// A quiet move fills one square, and so takes away at most two idle moves.
    fn finishing_scope(&self) -> Scope {
        if idle_moves(&self.state.men, !self.state.turn) > 2 { Scope::Gains } else { Scope::All }
    }

    fn null_move(&self) -> Option<Self> {
        (!self.zero_move_due()).then(|| Self { state: self.state.passed() })
    }
}

/// How many single steps `color`'s king and pawns have to empty squares.
fn idle_moves(men: &Placement, color: Color) -> u32 {
    let empty = !men.occupied();
    (men.of(color, Piece::King).grown() & empty).len()
        + (men.of(color, Piece::Pawn).ahead(color) & empty).len()
}
