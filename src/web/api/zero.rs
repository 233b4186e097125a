//! `/api/zero`: what is proved about each zero move of Nuclear chess.

use serde::Serialize;

use super::request::Locale;
use super::sheet::Sheet;
use super::words::{Text, Worth};
use super::{Answer, Failure};
use crate::{Move, MoveError, Position, Score, nuclear_zero_moves};

#[derive(Serialize)]
pub struct Known {
    /// The best first. There are none unless a zero move is due.
    moves: Vec<ZeroMove>,
}

#[derive(Serialize)]
struct ZeroMove {
    id: Text<Move>,
    notation: String,
    score: Worth,
    /// The zero moves that can answer it, and how many of them are proved to lose.
    replies: usize,
    lost: usize,
}

pub fn answer(sheet: &Sheet, locale: Locale) -> Answer<Known> {
    let position = *sheet.play(locale)?.position();
    let moves = nuclear_zero_moves(&position).into_iter();
    let moves = moves.map(|(mv, score)| judge(&position, mv, score));
    Ok(Known { moves: moves.collect::<Result<_, _>>().map_err(Failure::internal)? })
}

fn judge(position: &Position, mv: Move, score: Score) -> Result<ZeroMove, MoveError> {
    let replies = nuclear_zero_moves(&position.play(mv)?);
    Ok(ZeroMove {
        id: Text(mv),
        notation: position.notation(mv)?,
        score: Worth::of(score, position.turn()),
        replies: replies.len(),
        lost: replies.iter().filter(|(_, score)| score.is_loss()).count(),
    })
}
