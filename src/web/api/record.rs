//! A game with its tags, comments and result, and `/api/pgn`, which writes one.

use std::collections::BTreeMap;

use axum::Json;
use serde::{Deserialize, Serialize};

use super::request::{Asked, Tongue};
use super::sheet::Sheet;
use super::{Answer, Failure, aside};
use crate::board::Color;
use crate::game::{GameResult, Record};

const MAX_TAGS: usize = 1000;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecordView {
    game: Sheet,
    #[serde(default)]
    tags: BTreeMap<String, String>,
    /// By the number of plies before each.
    #[serde(default)]
    comments: BTreeMap<usize, String>,
    /// Without one, the rules decide.
    result: Option<Decision>,
    #[serde(default)]
    closing: String,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Decision {
    White,
    Black,
    Draw,
}

impl From<Record> for RecordView {
    fn from(Record { tags, game, comments, result, closing }: Record) -> Self {
        let result = match result {
            GameResult::Win(Color::White) => Some(Decision::White),
            GameResult::Win(Color::Black) => Some(Decision::Black),
            GameResult::Draw => Some(Decision::Draw),
            GameResult::Unfinished => None,
        };
        let tags = tags.iter().map(|(name, value)| (name.into(), value.into())).collect();
        Self { game: Sheet::of(&game), tags, comments, result, closing }
    }
}

impl RecordView {
    fn into_record(self, tongue: Tongue) -> Answer<Record> {
        if self.tags.len() > MAX_TAGS {
            return Err(Failure::invalid(format_args!("a game has at most {MAX_TAGS} tags")));
        }
        let mut record = Record::new(self.game.play(tongue)?);
        for (name, value) in self.tags {
            // The writer escapes values, but PGN has no way to escape a name.
            if name.is_empty()
                || !name.chars().all(|it| it.is_alphanumeric() || "_-+#".contains(it))
            {
                return Err(Failure::invalid(format_args!("{name:?} cannot name a tag")));
            }
            record.tags.set(&name, value);
        }
        let result = self.result.map_or(record.result, |decision| match decision {
            Decision::White => GameResult::Win(Color::White),
            Decision::Black => GameResult::Win(Color::Black),
            Decision::Draw => GameResult::Draw,
        });
        Ok(Record { comments: self.comments, result, closing: self.closing, ..record })
    }
}

#[derive(Serialize)]
pub struct Written {
    pgn: String,
}

pub async fn pgn(tongue: Tongue, Asked(view): Asked<RecordView>) -> Answer<Json<Written>> {
    aside(move || Ok(Json(Written { pgn: view.into_record(tongue)?.to_string() }))).await
}
