//! `/api/proof`: the moves of the book's proof, in a position that it covers.

use serde::Serialize;

use super::Answer;
use super::request::Locale;
use super::sheet::Sheet;
use super::words::{Text, Worth};
use crate::{Move, nuclear_array_proof};

#[derive(Serialize)]
pub struct Known {
    /// The winner's move, or every defence, the longest first. There are none outside a proof.
    moves: Vec<Choice>,
}

#[derive(Serialize)]
struct Choice {
    id: Text<Move>,
    notation: String,
    score: Worth,
}

pub fn answer(sheet: &Sheet, locale: Locale) -> Answer<Known> {
    let game = sheet.play(locale)?;
    let position = game.position();
    let proof = nuclear_array_proof(&game).filter(|_| game.outcome().is_none());
    let choices = proof.map(|proof| proof.choices(position)).unwrap_or_default();
    let moves = choices.into_iter().map(|(mv, score)| {
        let score = Worth::of(score, position.turn());
        Ok(Choice { id: Text(mv), notation: locale.notation(position, mv)?, score })
    });
    Ok(Known { moves: moves.collect::<Answer<_>>()? })
}
