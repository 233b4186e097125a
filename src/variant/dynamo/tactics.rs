//! What the search knows about Dynamo chess.

use super::Dynamo;
use super::check::{Attackers, Shelter};
use super::danger::{self, Danger};
use crate::board::{Bitboard, Piece, Placement, Square};
use crate::score::Score;
use crate::variant::terms::ByPiece;
use crate::variant::{Effect, Marks, Move, Nature, Outlook, RuleOptions, Tactics, Tuning};

impl Tactics for Dynamo {
    const VALUES: ByPiece = [100, 420, 280, 400, 750, 10_000];
    const TUNING: Tuning = Tuning {
        reverse_futility: Score(85),
        razoring: Score(220),
        futility: Score(115),
        delta: Score(130),
        quiet_moves: 6,
        exposure_depth: 0,
        exposure_merit: 3_000,
        merit_per_gain: 3,
        lateness: 70,
        singular_depth: 6,
        singular_margin: Score(4),
    };

    #[inline(always)]
    fn marks(men: &Placement, options: RuleOptions) -> Marks {
        super::marks::marks(men, options.stationary_pull)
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

    #[inline(always)]
    fn outlook(&self) -> Outlook {
        let (men, us) = (&self.state.men, self.state.turn);
        let (occupied, staying) = (men.occupied(), self.options.stationary_pull);
        let theirs = Danger::from_side(men, !us, occupied, staying, |_, _, _| ());
        let mut exposed = [theirs.free; 6];
        exposed[Piece::Queen.index()] = theirs.deadly();
        let threatening = danger::checking_squares(men.king(!us), !us, occupied);
        exposed[Piece::King.index()] = Bitboard::EMPTY;
        let attackers = Attackers::new(men, us, staying);
        let masks = Shelter::new(men.king(!us), &attackers, occupied).shields;
        Outlook { threatening, masks, exposed, ..Outlook::default() }
    }

    /// The mover's part and the target's together.
    #[inline(always)]
    fn nature(&self, outlook: &Outlook, mv: Move) -> Nature {
        let piece = |square| self.state.men.piece_at(square).unwrap_or(Piece::Pawn);
        let mover = if mv.to() == mv.from() {
            Nature::default()
        } else {
            outlook.of(piece(mv.from()), mv.from(), mv.to())
        };
        let Some(start) = mv.target() else { return mover };
        // It removes one of our own men, or promotes one of theirs.
        let Some(end) = mv.target_end().filter(|_| mv.promotion().is_none()) else {
            return Nature { exposes: true, ..Nature::default() };
        };
        if self.targets_enemy(mv) {
            let unsettles = (piece(start) == Piece::King) | outlook.masks.has(start);
            return Nature { threatens: mover.threatens | unsettles, ..Nature::default() };
        }
        let target = outlook.of(piece(start), start, end);
        Nature {
            threatens: mover.threatens | target.threatens,
            exposes: mover.exposes | target.exposes,
            fatal: false,
        }
    }

    fn after_pass(&self) -> Option<Self> {
        let passed = Self { state: self.state.passed(), en_passant: None, ban: None, ..*self };
        self.waiting_pawn().is_none().then_some(passed)
    }
}

impl Dynamo {
    #[inline(always)]
    fn targets_enemy(&self, mv: Move) -> bool {
        mv.target().is_some_and(|target| self.state.men.side(!self.state.turn).has(target))
    }
}

fn value(piece: Piece) -> i32 {
    Dynamo::VALUES[piece.index()]
}
