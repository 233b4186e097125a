//! Pushes and pulls.

use super::{Generator, pawn_targets};
use crate::board::{Bitboard, Man, Piece, Placement, Square, attacks};
use crate::variant::dynamo::Dynamo;
use crate::variant::dynamo::geometry::{pushed_off_from, pushing_off, way};
use crate::variant::{Effect, Move, MoveSink, Scope, StationaryPull};

/// Which ways of pulling off a mover has.
#[derive(Clone, Copy)]
pub(super) struct Pulls {
    /// Pawns never pull.
    pub at_all: bool,
    pub leaving: bool,
    pub staying: bool,
}

impl Generator<'_> {
    /// The dynamo moves of the man on `from`. Those on a `wary` target are all tried out.
    #[inline(always)]
    pub(super) fn displacements(
        &self,
        from: Square,
        reach: Bitboard,
        pulls: Pulls,
        wary: Bitboard,
        sink: &mut impl MoveSink,
    ) {
        let targets = self.wanted_targets(from, reach, sink);
        let mut doubtful = targets & (wary | self.touchy | self.king.into());
        doubtful |= targets.only_if(self.touchy.has(from));
        let calm = self.calm_for(from);
        for target in targets - doubtful {
            let risky = !calm.has(target) && self.lands_at_risk(from, target);
            doubtful |= Bitboard::of(target).only_if(risky);
            for (possible, mv) in candidates(from, target, self.occupied, pulls) {
                sink.add_if(possible & !risky, mv);
            }
        }
        self.try_all(from, doubtful, pulls, sink);
    }

    /// Pushes of a calm friend by one square are most of them, and are added as sets.
    #[inline(always)]
    pub(super) fn pawn_pushes(&self, sink: &mut impl MoveSink) {
        let (us, last_rank) = (self.us, Bitboard::nth_rank(8, self.us));
        let pawns = self.ours & self.men.all(Piece::Pawn);
        let friends = self.targets & self.ours;
        let simple = ((pawns - self.touchy).ahead(us) & friends & self.calm) - last_rank;
        let unblocked = simple - self.occupied.behind(us);
        sink.add_each(unblocked, |it| Move::dynamo(it.behind(us), it, it, Effect::Push));
        sink.add_each(unblocked, |it| Move::dynamo(it.behind(us), it.behind(us), it, Effect::Push));

        let one_before = ((friends - simple) - self.occupied.behind(us)).behind(us);
        let two_before =
            ((friends.behind(us) - self.occupied) & Bitboard::nth_rank(3, us)).behind(us);
        let pushers = one_before | two_before | attacks::pawns(self.targets - self.ours, !us);
        let pulls = Pulls { at_all: false, leaving: false, staying: false };
        for from in pushers & pawns {
            // A pawn that follows its target to the last rank promotes.
            self.displacements(
                from,
                pawn_targets(self.men, us, from) - simple,
                pulls,
                last_rank,
                sink,
            );
        }
    }

    /// A calm target changes only which squares are filled, so the king need only look around the
    /// square that it moves to.
    #[inline(always)]
    pub(super) fn king_displacements(&self, sink: &mut impl MoveSink) {
        let (king, staying) =
            (self.king, self.position.options.stationary_pull != StationaryPull::None);
        let pulls = Pulls { at_all: true, leaving: false, staying };
        let targets = self.wanted_targets(king, attacks::king(king), sink);
        let calm = targets & self.calm_for(king);
        for target in calm {
            let [push, stationary_push, pull, pull_off] =
                candidates(king, target, self.occupied, pulls);
            let pushed = self.occupied ^ king.into() | way(king, target);
            sink.add_if(push.0 && !self.enemy.threaten(target, pushed), push.1);
            let pulled = self.occupied ^ target.into() | way(target, king);
            sink.add_if(pull.0 && !self.enemy.threaten(pull.1.to(), pulled), pull.1);
            sink.add_if(stationary_push.0, stationary_push.1);
            sink.add_if(pull_off.0, pull_off.1);
        }
        self.try_all(king, targets - calm, pulls, sink);
    }

    #[inline(always)]
    fn wanted_targets(&self, from: Square, reach: Bitboard, sink: &impl MoveSink) -> Bitboard {
        let in_scope = match self.scope {
            Scope::All => self.targets,
            Scope::Gains => self.targets & (self.ours | pushed_off_from(from) | pushing_off(from)),
        };
        (reach & in_scope).only_if(sink.wants_displacements(from))
    }

    /// From the last rank, a pull promotes any of our pawns.
    #[inline(always)]
    fn calm_for(&self, from: Square) -> Bitboard {
        self.calm.only_if(!Bitboard::nth_rank(8, self.us).has(from))
    }

    #[inline(always)]
    fn try_all(&self, from: Square, targets: Bitboard, pulls: Pulls, sink: &mut impl MoveSink) {
        for target in targets {
            for (possible, mv) in candidates(from, target, self.occupied, pulls) {
                if possible {
                    self.try_out(mv, target, sink);
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn en_passant(&self, skipped: Square, sink: &mut impl MoveSink) {
        let victim = skipped.behind(self.us);
        let captors = Bitboard::of(victim).beside() & self.ours & self.men.all(Piece::Pawn);
        for from in captors.only_if(self.targets.has(victim)) {
            for to in [skipped, from] {
                let mv = Move::dynamo(from, to, victim, Effect::Remove);
                sink.add_if(self.is_safe(&displaced(self.men, mv, victim)), mv);
            }
        }
    }

    /// Whether a push or a pull would promote the target, or might let it check our king.
    #[inline(always)]
    fn lands_at_risk(&self, from: Square, target: Square) -> bool {
        let piece = self.men.piece_at(target).unwrap_or(Piece::Pawn);
        let promoting = Bitboard::nth_rank(8, self.us).only_if(piece == Piece::Pawn);
        let risky =
            if self.ours.has(target) { promoting } else { self.risky_landings[piece.index()] };
        let pushed = risky.has(from.reflected(target)) & !pushed_off_from(from).has(target);
        let pulled = risky.has(from) & !pushing_off(from).has(target);
        pushed | pulled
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
