//! What the search knows about Nuclear chess. In place of check it has a win on the spot.

use super::{Nuclear, casualties, eval, fuse};
use crate::board::{Bitboard, Color, Piece, Placement};
use crate::cpu::accelerated;
use crate::score::Score;
use crate::variant::pawns::PawnMoves;
use crate::variant::{Marks, Move, Outcome, Rules, Tactics, Tuning, terms};

impl Tactics for Nuclear {
    const TUNING: Tuning = Tuning {
        reverse_futility: Score(150),
        futility: Score(180),
        delta: Score(300),
        quiet_moves: 8,
    };

    #[inline(always)]
    fn evaluate(&self) -> Score {
        eval::evaluate(&self.state)
    }

    /// A side's pawns whose blast would reach its own king, and those that would reach the other.
    #[inline(always)]
    fn marks(men: &Placement) -> Marks {
        let (white, pawns) = (men.side(Color::White), men.all(Piece::Pawn));
        let to_white = fuse(men.of(Color::White, Piece::King), pawns);
        let to_black = fuse(men.of(Color::Black, Piece::King), pawns);
        [[to_white & white, to_black & white], [to_black - white, to_white - white]]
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
        let worth = |squares| terms::material(men, squares, &WORTH);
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

    fn after_pass(&self) -> Option<Self> {
        let sound = terms::has_pieces(&self.state.men, self.state.turn) && !self.zero_move_due();
        sound.then(|| Self { state: self.state.passed() })
    }
}

/// The values of the men, with a king outweighing the rest.
const WORTH: terms::ByPiece = {
    let mut values = eval::VALUES;
    values[Piece::King.index()] = 10_000;
    values
};

/// A move by which `color` would take the king, blow it up alone, or bring a pawn home.
#[inline(never)]
fn winning_move(men: &Placement, color: Color) -> Option<Move> {
    accelerated(
        #[inline(always)]
        || {
            let (ours, theirs, occupied) = (men.side(color), men.side(!color), men.occupied());
            let (pawns, kings) = (men.all(Piece::Pawn), men.all(Piece::King));
            let attacked = men.attacked_by(color, occupied);
            let king = (kings & theirs).lowest();
            if attacked.has(king) {
                return Some(Move::plain((men.attackers(king, occupied) & ours).lowest(), king));
            }
            if let Some(mv) = arrival(men, color) {
                return Some(mv);
            }
            for target in fuse(kings & theirs, pawns) & theirs & attacked {
                for from in men.attackers(target, occupied) & ours {
                    let mv = Move::plain(from, target);
                    if casualties(men, mv) & kings == kings & theirs {
                        return Some(mv);
                    }
                }
            }
            None
        },
    )
}

#[inline(always)]
fn arrival(men: &Placement, color: Color) -> Option<Move> {
    let ready = men.of(color, Piece::Pawn) & Bitboard::nth_rank(7, color);
    if ready.is_empty() {
        return None;
    }
    let [step, _] = PawnMoves::steps(ready, color, men.occupied());
    let [east, west] = PawnMoves::diagonals(ready, color, men.side(!color));
    [step, east, west]
        .into_iter()
        .find_map(|moves| moves.destinations.first().map(|to| Move::plain(moves.origin(to), to)))
}
