//! Finds the legal move that a text stands for.

use std::str::FromStr;

use super::sieve::{Wanted, visit_moves};
use super::{
    Arbiter, End, MoveError, Movement, Part, Refusal, Spot, Written, arbiter, san, written,
};
use crate::board::{Bitboard, File, Piece, Square};
use crate::rules::castling::Castling;
use crate::rules::{Move, State};

/// How a game writes and reads its moves. By default it is as in orthodox chess.
pub trait Notation: Arbiter {
    /// A legal move as game records write it.
    fn record(&self, mv: Move) -> String {
        san::plain(self, mv) + san::check_sign(&self.play(mv))
    }

    /// The legal move that `written` stands for.
    fn resolve(&self, written: &Written) -> Result<Move, MoveError> {
        resolve(self, written)
    }
}

impl FromStr for Written {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        written::read(text).ok_or(Refusal::Unreadable.into())
    }
}

/// The one legal move that fits `written`.
pub fn resolve<R: Notation>(position: &R, written: &Written) -> Result<Move, MoveError> {
    let state = position.state();
    let wanted = match written.movement {
        Movement::Plain { to, .. } => Wanted::PlainTo(to.squares()),
        Movement::Exit { from, .. } => Wanted::From(from),
        Movement::Pair { mover, .. } => Wanted::From(mover.start),
        Movement::Castle(_) => Wanted::From(state.men.king(state.turn)),
        Movement::Pass | Movement::Swap(..) => Wanted::PlainTo(Bitboard::EMPTY),
    };
    let (mut found, mut count) = (None, 0);
    visit_moves(position, wanted, &mut |mv| {
        if fits(state, written, mv) {
            (found, count) = (Some(mv), count + 1);
        }
    });
    found.filter(|_| count == 1).ok_or_else(|| why_not(position, written))
}

#[cold]
fn why_not<R: Notation>(position: &R, written: &Written) -> MoveError {
    let mut moves = position.legal_moves();
    if moves.is_empty() {
        return MoveError::game_over(position.outcome_without_moves());
    }
    moves.retain(|&mv| fits(position.state(), written, mv));
    match position.judge_choice(written.choice) {
        Err(error) => error,
        Ok(chosen) if moves.is_empty() => {
            let reason = chosen.judge(written).err().unwrap_or(MoveError::foreign());
            match in_other_case(position, written) {
                Some(mv) => reason.suggesting(position.record(mv)),
                None => reason,
            }
        }
        Ok(_) => Refusal::Ambiguous(moves.iter().map(|&mv| position.record(mv)).collect()).into(),
    }
}

/// The legal move that `bxd3` is with a capital, or `Bxd3` without.
fn in_other_case<R: Notation>(position: &R, written: &Written) -> Option<Move> {
    let (anywhere, b_file) = (Spot::default(), Spot { file: File::from_char('b'), rank: None });
    let Movement::Plain { piece, from, to } = written.movement else { return None };
    let (piece, from) = match piece {
        None if from == b_file => (Some(Piece::Bishop), anywhere),
        Some(Piece::Bishop) if from == anywhere && to.file != b_file.file => (None, b_file),
        _ => return None,
    };
    let other = Written { movement: Movement::Plain { piece, from, to }, ..*written };
    position
        .legal_moves()
        .into_iter()
        .find(|&mv| fits(position.state(), &other, mv) && to.square().is_some())
}

/// What the text leaves out fits anything, so that the caller can list the candidates.
fn fits(state: &State, written: &Written, mv: Move) -> bool {
    let piece_on = |square: Square| match mv.choice() {
        Some((chosen, piece)) if chosen == square => Some(piece),
        _ => state.men.piece_at(square),
    };
    let part_fits = |part: Part, start: Square, end: Option<Square>| {
        (part.start, part.end.square()) == (start, end)
            && (part.piece.is_none() || part.piece == piece_on(start))
    };
    let movement_fits = match (written.movement, mv.target()) {
        (Movement::Plain { piece, from, to }, None) => {
            mv.mover_end().is_some_and(|end| to.squares().has(end))
                && from.squares().has(mv.from())
                && mover_fits(piece, from, to, piece_on(mv.from()), mv)
                && arbiter::castling_as_king_move(state, written.movement).is_none()
        }
        (Movement::Exit { piece, from }, None) => {
            part_fits(Part { piece, start: from, end: End::Off }, mv.from(), mv.mover_end())
        }
        (Movement::Pair { mover, target }, Some(square)) => {
            part_fits(mover, mv.from(), mv.mover_end())
                && part_fits(target, square, mv.target_end())
        }
        (Movement::Castle(wing), None) => Castling::of(state, mv).is_some_and(|it| it.wing == wing),
        _ => false,
    };
    movement_fits
        && (written.promotion.is_none() || written.promotion == mv.promotion())
        && (written.choice.is_none() || written.choice == mv.choice())
}

/// With no letter, a whole starting square names any man, and anything less a pawn.
fn mover_fits(named: Option<Piece>, from: Spot, to: Spot, mover: Option<Piece>, mv: Move) -> bool {
    match named {
        Some(_) => mover == named,
        None if from.square().is_some() => true,
        None => {
            mover == Some(Piece::Pawn) && (from.file.is_some() || to.file == Some(mv.from().file()))
        }
    }
}
