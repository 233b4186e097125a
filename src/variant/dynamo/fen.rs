//! FEN for Dynamo chess: rights that have travelled, a waiting pawn, and the last move.

use super::options::Options;
use super::rights::Rights;
use super::{Dynamo, geometry};
use crate::board::{Bitboard, Piece};
use crate::notation::{Movement, Part, Written};
use crate::rules::castling::Castling;
use crate::rules::fen::{self, Fault, Fields};
use crate::rules::{Action, Move, State};

pub(super) fn read(text: &str, options: Options) -> Result<Dynamo, Fault> {
    let fields = Fields::split(text)?;
    fields.allow_extra(1)?;
    fields.check_kings(1)?;
    let mut state = fields.state;
    state.fullmove = state.fullmove.max(1);
    let mut position = Dynamo { state, options, rights: Rights::NONE, en_passant: None, ban: None };
    validate(&position)?;

    for (castling, rook) in fields.castling_claims()? {
        if state.men.of(castling.color, Piece::Rook).has(rook) {
            position.rights.grant(castling, rook);
        }
    }
    if let Some(&text) = fields.rest.first().filter(|&&text| text != "-") {
        let fault = || Fault::LastMove(text.to_owned());
        let written = text.parse().map_err(|_| fault())?;
        position.ban_undoing(last_move(&position, &written).ok_or_else(fault)?);
    }
    position.en_passant = fields.skipped_square()?.and_then(|it| position.legal_en_passant(it));
    Ok(position)
}

#[inline(always)]
pub(super) fn validate(position: &Dynamo) -> Result<(), Fault> {
    check_last_ranks(position)?;
    check_idle_king(position)
}

fn check_last_ranks(position: &Dynamo) -> Result<(), Fault> {
    let (men, us) = (&position.state.men, position.state.turn);
    let arrived = |color| men.of(color, Piece::Pawn) & Bitboard::nth_rank(8, color);
    let waiting = position.waiting_pawn().filter(|_| position.options.owner_promotes);
    fen::refuse_pawns((arrived(us) | arrived(!us)) - waiting.into())
}

/// A waiting pawn may not give check as anything that it can become.
fn check_idle_king(position: &Dynamo) -> Result<(), Fault> {
    let idle = !position.state.turn;
    let is_checked = |it: Dynamo| it.is_attacked(&it.state.men, idle);
    let checked = match position.waiting_pawn() {
        Some(pawn) => {
            Piece::PROMOTIONS.iter().any(|&it| is_checked(position.with_choice(pawn, it)))
        }
        None => is_checked(*position),
    };
    if checked { Err(Fault::IdleSideInCheck(idle)) } else { Ok(()) }
}

/// The move in the seventh field, if its men stand where it left them.
fn last_move(position: &Dynamo, written: &Written) -> Option<Move> {
    let mut mv = match written.movement {
        Movement::Plain { from, to, .. } if from != to => Move::plain(from.square()?, to.square()?),
        Movement::Pair { mover, target } => tied_move(mover, target)?,
        _ => return None,
    };
    if let Some(piece) = written.promotion {
        mv = mv.promoting(piece);
    }
    if let Some((square, piece)) = written.choice {
        mv = mv.after_choosing(square, piece);
    }
    can_have_led_to(&position.state, mv).then_some(mv)
}

/// Whether the men of the opponent's move stand where it left them.
pub fn can_have_led_to(state: &State, mv: Move) -> bool {
    let ends = Bitboard::from(mv.mover_end()) | mv.target_end().into();
    let left = (Bitboard::of(mv.from()) | mv.target().into()) - ends;
    let mover_is_theirs = mv.mover_end().is_none_or(|end| state.men.side(!state.turn).has(end));
    mover_is_theirs && state.men.occupied() & (ends | left) == ends
}

/// There is none unless whoever travels on the board goes exactly as far as the two were apart.
fn tied_move(mover: Part, target: Part) -> Option<Move> {
    let (from, to, end) = (mover.start, mover.end.square(), target.end.square());
    let pushes =
        end == geometry::beyond(from, target.start) && [from, target.start].map(Some).contains(&to);
    let pulls = end == Some(from) && to == geometry::beyond(target.start, from);
    let action = match (to, end) {
        (None, None) => Action::RemoveBoth,
        (Some(_), None) => Action::Remove,
        (Some(_), _) if pushes => Action::Push,
        (Some(_), _) if pulls => Action::Pull,
        _ => return None,
    };
    let mv = Move::with_target(from, to.unwrap_or(from), target.start, action);
    (from != target.start).then_some(mv)
}

pub(super) fn write(position: &Dynamo) -> String {
    let right = |castling: Castling| {
        let rook = position.rights.rook(castling)?;
        let away = if rook == castling.rook_start() { String::new() } else { rook.to_string() };
        Some(format!("{}{away}", castling.letter()))
    };
    let rights: String = Castling::ALL.into_iter().filter_map(right).collect();
    let six_fields = fen::write(&position.state, &rights, position.en_passant);
    match position.ban {
        Some(ban) => format!("{six_fields} {}", ban.last),
        None => six_fields,
    }
}
