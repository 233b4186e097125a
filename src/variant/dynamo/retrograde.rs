//! Dynamo chess in endgame tables.

use super::geometry::beyond;
use super::options::Options;
use super::position::Ban;
use super::rights::Rights;
use super::{Dynamo, fen};
use crate::board::{Bitboard, Color, Piece, Placement, Square, attacks};
use crate::rules::{Choices, Move, Retrograde, State, Trace, plain_retractions};

impl Retrograde for Dynamo {
    #[inline(always)]
    fn set_up(state: State, choices: Choices) -> Option<Self> {
        let options = choices.into();
        let position = Self { state, options, rights: Rights::NONE, en_passant: None, ban: None };
        fen::validate(&position).ok().map(|()| position)
    }

    #[inline(always)]
    fn retractions(men: &Placement, mover: Color, mut visit: impl FnMut(Placement)) {
        plain_retractions(men, mover, &mut visit);
        tied_retractions(men, mover, men.side(mover), visit);
    }

    #[inline(always)]
    fn has_castling_rights(&self) -> bool {
        self.rights != Rights::NONE
    }

    #[inline(always)]
    fn trace(&self) -> Trace {
        let banned = self.ban.map(|ban| ban.forbidden);
        let (from, to) = (banned.map(Move::from), banned.map(Move::to));
        Trace([self.en_passant, from, to, banned.and_then(Move::target)])
    }

    #[inline(always)]
    fn with_traces(&self, moves: &[Move], traced: &mut Vec<Self>) {
        let may_undo = |mv: &&Move| {
            mv.tied_target_end().is_some() && mv.promotion().is_none() && mv.choice().is_none()
        };
        // Which move was the last makes no difference to the legal ones.
        let bans = moves.iter().filter(may_undo).map(|&mv| Some(Ban { forbidden: mv, last: mv }));
        traced.extend(bans.clone().map(|ban| Self { ban, ..*self }));
        for skipped in self.state.skippable_squares().only_if(self.options.en_passant) {
            if let en_passant @ Some(_) = self.legal_en_passant(skipped) {
                let bans = bans.clone().chain([None]);
                traced.extend(bans.map(|ban| Self { en_passant, ban, ..*self }));
            }
        }
    }

    fn relevant_choices(choices: Choices, sides_with_pawns: usize) -> Choices {
        let mut options = Options::from(choices);
        options.owner_promotes &= sides_with_pawns > 0;
        options.en_passant &= sides_with_pawns > 1;
        options.into()
    }
}

/// Takes back each push and pull by `mover`'s men on `squares`.
#[inline(always)]
pub fn tied_retractions(
    men: &Placement,
    mover: Color,
    squares: Bitboard,
    mut visit: impl FnMut(Placement),
) {
    let occupied = men.occupied();
    let mut take_back = |steps: &[(Square, Square)]| {
        let mut before = *men;
        for &(now, then) in steps {
            before.carry(now, then);
        }
        visit(before);
    };
    for (square, man) in men.men_on(squares) {
        let mut reach = attacks::of(man, square, occupied);
        if man.piece == Piece::Pawn {
            let ahead = Bitboard::of(square).ahead(mover);
            reach |= ahead | ahead.ahead(mover);
        }
        // A push and a pull both leave the two men as far apart as they were.
        for target in reach & occupied {
            if let Some(origin) = beyond(target, square).filter(|&it| !occupied.has(it)) {
                take_back(&[(square, origin), (target, square)]);
            }
            if let Some(origin) = beyond(square, target).filter(|&it| !occupied.has(it)) {
                take_back(&[(target, origin), (square, target)]);
            }
        }
        for origin in reach - occupied {
            if let Some(target) = beyond(square, origin).filter(|&it| occupied.has(it)) {
                take_back(&[(target, origin)]);
            }
        }
    }
}
