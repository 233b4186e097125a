//! Writes standard algebraic notation.

use crate::board::{Piece, Square};
use crate::variant::castling::{Castling, Wing};
use crate::variant::{Move, Rules};

/// A legal move of one man, without a sign for check.
pub fn plain<R: Rules>(position: &R, mv: Move) -> String {
    let state = position.state();
    let (from, to) = (mv.from(), mv.to());
    let piece = state.men.piece_at(from).unwrap_or(Piece::Pawn);
    if piece == Piece::King
        && let Some(castling) = Castling::of_king_move(state.turn, mv)
    {
        return if castling.wing == Wing::King { "O-O" } else { "O-O-O" }.to_owned();
    }
    let (mover, captures) = match piece {
        Piece::Pawn if from.file() == to.file() => (String::new(), false),
        Piece::Pawn => (from.file().to_char().to_string(), true),
        _ => (format!("{}{}", piece.letter(), origin(position, mv)), state.men.occupied().has(to)),
    };
    format!("{mover}{}{to}{}", if captures { "x" } else { "" }, promotion(mv.promotion()))
}

/// As much of the starting square as tells the mover from its like.
fn origin<R: Rules>(position: &R, mv: Move) -> String {
    let men = &position.state().men;
    let from = mv.from();
    let rivals: Vec<Square> = position
        .legal_moves()
        .into_iter()
        .filter(|other| other.target().is_none() && other.to() == mv.to())
        .map(Move::from)
        .filter(|&other| other != from && men.piece_at(other) == men.piece_at(from))
        .collect();
    if rivals.is_empty() {
        String::new()
    } else if rivals.iter().all(|rival| rival.file() != from.file()) {
        from.file().to_char().to_string()
    } else if rivals.iter().all(|rival| rival.rank() != from.rank()) {
        from.rank().to_char().to_string()
    } else {
        from.to_string()
    }
}

/// `=Q`, or nothing.
pub fn promotion(piece: Option<Piece>) -> String {
    piece.map(|piece| format!("={}", piece.letter())).unwrap_or_default()
}

/// `+`, `#` or nothing, for the move that led to `after`.
pub fn check_sign<R: Rules>(after: &R) -> &'static str {
    if !after.in_check() {
        ""
    } else if after.legal_moves().is_empty() {
        "#"
    } else {
        "+"
    }
}
