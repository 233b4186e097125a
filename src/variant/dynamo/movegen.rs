//! The legal moves of Dynamo chess.
//!
//! Pin masks do not carry over from chess, since filling or leaving a square on either side of the
//! king can give or lift check. Instead the generator finds the few *touchy* men that matter to its
//! king. Only a move that involves one of them, or lands a man on a risky square, is tried out on
//! the board. The rest are legal as they come.

use super::Dynamo;
use super::check::{Attackers, Shelter, checking_squares};
use super::geometry::{pushed_off_from, pushing_off, way};
use crate::board::{Bitboard, Color, Man, Piece, Placement, Square, attacks};
use crate::variant::castling::Castling;
use crate::variant::pawns::PawnMoves;
use crate::variant::{Effect, Move, MoveSink, Rules, Scope, StationaryPull};

#[inline(always)]
pub(super) fn generate(position: &Dynamo, scope: Scope, sink: &mut impl MoveSink) {
    if let Some(square) = position.waiting_pawn() {
        for mv in moves_with_choices(*position, square, scope) {
            sink.add(mv);
        }
        return;
    }
    let generator = Generator::new(position, scope);
    generator.pawn_steps(sink);
    generator.pawn_pushes(sink);
    generator.piece_moves(sink);
    generator.king_moves(sink);
    if let Some(skipped) = position.en_passant {
        generator.en_passant(skipped, sink);
    }
}

#[cold]
fn moves_with_choices(position: Dynamo, square: Square, scope: Scope) -> Vec<Move> {
    let with = |piece| {
        let mut moves = Vec::new();
        position.with_choice(square, piece).list_moves(scope, &mut moves);
        moves.into_iter().map(move |mv| mv.after_choosing(square, piece))
    };
    Piece::PROMOTIONS.into_iter().flat_map(with).collect()
}

/// The men that `us`'s pawn on `from` reaches: friends ahead, enemies diagonally.
#[inline(always)]
pub(super) fn pawn_targets(men: &Placement, us: Color, from: Square) -> Bitboard {
    let one = Bitboard::of(from).ahead(us);
    let two = ((one & Bitboard::nth_rank(3, us)) - men.occupied()).ahead(us);
    (one | two) & men.side(us) | one.beside() & men.side(!us)
}

/// Which ways of pulling off a mover has.
#[derive(Clone, Copy)]
struct Pulls {
    /// Pawns never pull.
    at_all: bool,
    leaving: bool,
    staying: bool,
}

struct Generator<'a> {
    position: &'a Dynamo,
    men: &'a Placement,
    scope: Scope,
    us: Color,
    ours: Bitboard,
    occupied: Bitboard,
    king: Square,
    enemy: Attackers,
    shelter: Shelter,
    /// Where the plain moves of men other than the king may end.
    destinations: Bitboard,
    /// The men that dynamo moves may displace.
    targets: Bitboard,
    /// A dynamo move by or on one of these men must be tried out.
    touchy: Bitboard,
    /// By piece: where an enemy target may give check or promote.
    risky_landings: [Bitboard; 6],
}

impl<'a> Generator<'a> {
    #[inline(always)]
    fn new(position: &'a Dynamo, scope: Scope) -> Self {
        let (men, us) = (&position.state.men, position.state.turn);
        let (ours, occupied, king) = (men.side(us), men.occupied(), men.king(us));
        let enemy = Attackers::new(men, !us, position.options.stationary_pull);
        let shelter = Shelter::new(king, &enemy, occupied);
        let may_displace = !shelter.in_check || position.options.dynamo_evasions;
        let near_promotion = ours & men.all(Piece::Pawn) & far_half(us);
        // A pawn also arrives by pushing a friend off the last rank.
        let in_the_way = near_promotion.ahead(us) & Bitboard::nth_rank(8, us) & ours;
        let (wanted, targets) = match scope {
            Scope::All => (!occupied, occupied),
            Scope::Gains => (Bitboard::EMPTY, (occupied - ours) | near_promotion | in_the_way),
        };
        let banned = position.ban.and_then(|ban| ban.forbidden.target());
        let mut risky_landings = checking_squares(king, us);
        risky_landings[Piece::Pawn.index()] |= Bitboard::nth_rank(1, us);
        Self {
            position,
            men,
            scope,
            us,
            ours,
            occupied,
            king,
            enemy,
            destinations: wanted & shelter.answers,
            targets: targets.only_if(may_displace),
            touchy: shelter.shields | banned.into() | occupied.only_if(shelter.in_check),
            shelter,
            risky_landings,
        }
    }

    #[inline(always)]
    fn pawn_steps(&self, sink: &mut impl MoveSink) {
        let pawns = self.ours & self.men.all(Piece::Pawn);
        let allowed = self.destinations | Bitboard::nth_rank(8, self.us) & self.shelter.answers;
        let [single, double] =
            PawnMoves::steps(pawns - self.shelter.shields, self.us, self.occupied);
        sink.add_promoting(single.destinations & allowed, |to| single.origin(to));
        sink.add_each(double.destinations & allowed, |to| Move::plain(double.origin(to), to));
        for from in pawns & self.shelter.shields {
            let [single, double] = PawnMoves::steps(from.into(), self.us, self.occupied);
            let steps = (single.destinations | double.destinations) & allowed;
            sink.add_promoting(self.safe_destinations(from, steps), |_| from);
        }
    }

    #[inline(always)]
    fn pawn_pushes(&self, sink: &mut impl MoveSink) {
        let (us, theirs) = (self.us, self.occupied - self.ours);
        let before_friend = self.ours.behind(us);
        let two_before = ((before_friend - self.occupied) & Bitboard::nth_rank(3, us)).behind(us);
        let pushers = before_friend | two_before | attacks::pawns(theirs, !us);
        let pulls = Pulls { at_all: false, leaving: false, staying: false };
        for from in pushers & self.ours & self.men.all(Piece::Pawn) {
            let promotes = Bitboard::nth_rank(7, us).has(from);
            self.displacements(from, pawn_targets(self.men, us, from), pulls, promotes, sink);
        }
    }

    #[inline(always)]
    fn piece_moves(&self, sink: &mut impl MoveSink) {
        let staying = self.position.options.stationary_pull;
        let leaper =
            Pulls { at_all: true, leaving: true, staying: staying != StationaryPull::None };
        let slider = Pulls { staying: staying == StationaryPull::All, ..leaper };
        for from in self.ours & self.men.all(Piece::Knight) {
            self.moves_of(from, attacks::knight(from), leaper, sink);
        }
        for from in self.ours & self.men.diagonal_sliders() {
            self.moves_of(from, attacks::bishop(from, self.occupied), slider, sink);
        }
        for from in self.ours & self.men.straight_sliders() {
            self.moves_of(from, attacks::rook(from, self.occupied), slider, sink);
        }
    }

    #[inline(always)]
    fn moves_of(&self, from: Square, reach: Bitboard, pulls: Pulls, sink: &mut impl MoveSink) {
        let mut destinations = reach & self.destinations;
        if self.shelter.shields.has(from) {
            destinations = self.safe_destinations(from, destinations);
        }
        sink.add_plain(from, destinations);
        self.displacements(from, reach, pulls, self.shelter.paired_shields.has(from), sink);
    }

    /// Those of a shield's plain moves that leave the king safe.
    #[inline(always)]
    fn safe_destinations(&self, from: Square, destinations: Bitboard) -> Bitboard {
        destinations & Shelter::new(self.king, &self.enemy, self.occupied ^ from.into()).answers
    }

    #[inline(always)]
    fn king_moves(&self, sink: &mut impl MoveSink) {
        let (king, reach) = (self.king, attacks::king(self.king));
        let staying = self.position.options.stationary_pull != StationaryPull::None;
        self.displacements(
            king,
            reach,
            Pulls { at_all: true, leaving: false, staying },
            true,
            sink,
        );
        if self.scope == Scope::Gains {
            return;
        }
        let others = self.occupied ^ king.into();
        for to in reach - self.occupied {
            sink.add_if(!self.enemy.threaten(to, others | to.into()), Move::plain(king, to));
        }
        for castling in Castling::both(self.us) {
            if self.may_castle(castling) {
                sink.add(castling.to_move());
            }
        }
    }

    #[inline(always)]
    fn may_castle(&self, castling: Castling) -> bool {
        let (crossed, end) = (castling.rook_end(), castling.king_end());
        let crossing = self.occupied ^ self.king.into() | crossed.into();
        let castled = crossing ^ castling.rook_start().into() | end.into();
        !castling.gap().meets(self.occupied)
            && self.king == castling.king_start()
            && self.position.rights.rook(castling) == Some(castling.rook_start())
            && !self.shelter.in_check
            && !self.enemy.threaten(crossed, crossing)
            && !self.enemy.threaten(end, castled)
    }

    #[inline(always)]
    fn en_passant(&self, skipped: Square, sink: &mut impl MoveSink) {
        let victim = skipped.behind(self.us);
        let captors = Bitboard::of(victim).beside() & self.ours & self.men.all(Piece::Pawn);
        for from in captors.only_if(self.targets.has(victim)) {
            for to in [skipped, from] {
                let mv = Move::dynamo(from, to, victim, Effect::Remove);
                sink.add_if(self.is_safe(&displaced(self.men, mv, victim)), mv);
            }
        }
    }

    /// The dynamo moves of the man on `from`. With `wary`, all of them are tried out.
    #[inline(always)]
    fn displacements(
        &self,
        from: Square,
        reach: Bitboard,
        pulls: Pulls,
        wary: bool,
        sink: &mut impl MoveSink,
    ) {
        if !sink.wants_displacements(from) {
            return;
        }
        let touchy = if wary | self.touchy.has(from) { Bitboard::FULL } else { self.touchy };
        let mut doubtful = reach & self.targets & (touchy | self.king.into());
        for target in (reach & self.targets) - doubtful {
            let landings = way(from, target) | from.into();
            if self.risky_landings(target).meets(landings) {
                doubtful |= target.into();
                continue;
            }
            for (possible, mv) in candidates(from, target, self.occupied, pulls) {
                sink.add_if(possible, mv);
            }
        }
        for target in doubtful {
            for (possible, mv) in candidates(from, target, self.occupied, pulls) {
                if possible {
                    self.try_out(mv, target, sink);
                }
            }
        }
    }

    /// Where the man on `target` would promote, or might check our king.
    #[inline(always)]
    fn risky_landings(&self, target: Square) -> Bitboard {
        if self.ours.has(target) {
            Bitboard::nth_rank(8, self.us).only_if(self.men.all(Piece::Pawn).has(target))
        } else {
            self.men.piece_at(target).map_or(Bitboard::EMPTY, |it| self.risky_landings[it.index()])
        }
    }

    /// Adds a dynamo move if it is legal, once for each promotion that it offers.
    #[inline(always)]
    fn try_out(&self, mv: Move, target: Square, sink: &mut impl MoveSink) {
        if self.position.ban.is_some_and(|ban| ban.forbidden == mv) {
            return;
        }
        let after = displaced(self.men, mv, target);
        if target == self.king && !self.is_safe_passage(&after, mv) {
            return;
        }
        let pawns = after.all(Piece::Pawn);
        let own_arrival = pawns & after.side(self.us) & Bitboard::nth_rank(8, self.us);
        let enemy_arrival = pawns & after.side(!self.us) & Bitboard::nth_rank(1, self.us);
        if let Some(square) = enemy_arrival.first() {
            let safe = safe_promotions(self.position, after, square);
            if self.position.options.owner_promotes {
                sink.add_if(safe == [true; 4], mv);
            } else {
                for (safe, piece) in safe.into_iter().zip(Piece::PROMOTIONS) {
                    sink.add_if(safe, mv.promoting(piece));
                }
            }
        } else if own_arrival.is_empty() {
            sink.add_if(self.is_safe(&after), mv);
        } else if self.is_safe(&after) {
            for piece in Piece::PROMOTIONS {
                sink.add(mv.promoting(piece));
            }
        }
    }

    #[inline(always)]
    fn is_safe(&self, after: &Placement) -> bool {
        !self.position.is_attacked(after, self.us)
    }

    /// Whether our own king, as the target, stays on the board and crosses no check.
    #[inline(always)]
    fn is_safe_passage(&self, after: &Placement, mv: Move) -> bool {
        let Some(end) = mv.target_end() else { return false };
        let others = after.occupied() ^ end.into();
        let mut safe = true;
        for crossed in attacks::between(self.king, end) {
            safe &= !self.enemy.threaten(crossed, others | crossed.into());
        }
        safe
    }
}

/// The ranks from which a push can take `color`'s pawn to its last one.
#[inline(always)]
fn far_half(color: Color) -> Bitboard {
    Bitboard(0xffff_ffff << (32 - 32 * color.index()))
}

/// The dynamo moves of one mover on one target, each with whether its way is clear.
#[inline(always)]
fn candidates(from: Square, target: Square, occupied: Bitboard, pulls: Pulls) -> [(bool, Move); 4] {
    let can_push = !way(from, target).meets(occupied);
    let can_pull = pulls.at_all & !way(target, from).meets(occupied);
    let (pushed_off, pulled_off) =
        (pushed_off_from(from).has(target), pushing_off(from).has(target));
    let push = if pushed_off { Effect::Remove } else { Effect::Push };
    let pull = if pulled_off {
        Move::dynamo(from, from, target, Effect::RemoveBoth)
    } else {
        Move::dynamo(from, target.reflected(from), target, Effect::Pull)
    };
    // Pulling off and pushing off, both without moving, are one move.
    let pulls_off_staying = can_pull & pulled_off & pulls.staying & !(can_push & pushed_off);
    [
        (can_push, Move::dynamo(from, target, target, push)),
        (can_push, Move::dynamo(from, from, target, push)),
        (can_pull & (!pulled_off | pulls.leaving), pull),
        (pulls_off_staying, Move::dynamo(from, from, target, Effect::Remove)),
    ]
}

/// The men after a dynamo move, before any promotion.
#[inline(always)]
fn displaced(men: &Placement, mv: Move, target: Square) -> Placement {
    let mut after = *men;
    after.clear(Bitboard::of(mv.from()) | target.into());
    if let Some(end) = mv.mover_end() {
        after.copy_from(men, mv.from(), end);
    }
    if let Some(end) = mv.target_end() {
        after.copy_from(men, target, end);
    }
    after
}

/// For each promotion of the enemy pawn on `square`, whether the mover's king is safe.
#[cold]
fn safe_promotions(position: &Dynamo, mut after: Placement, square: Square) -> [bool; 4] {
    let us = position.state.turn;
    Piece::PROMOTIONS.map(|piece| {
        after.put(square, Man::new(!us, piece));
        !position.is_attacked(&after, us)
    })
}
