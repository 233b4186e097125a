//! Squares, colours, scores and the like, as JSON spells them.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use heck::ToLowerCamelCase;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Color, Score};

/// A value that travels as its usual text.
#[derive(Clone, Copy, Default)]
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(de::Error::custom)
    }
}

/// The name of an enum's variant, as `kingLost`.
pub fn camel_case(variant: impl Debug) -> String {
    format!("{variant:?}").to_lower_camel_case()
}

/// A score for White.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Worth {
    Estimate { centipawns: i32 },
    Forced { winner: String, moves: u32 },
}

impl Worth {
    pub fn of(score: Score, turn: Color) -> Self {
        Self::for_white(if turn == Color::White { score } else { -score })
    }

    pub fn for_white(score: Score) -> Self {
        let winner = camel_case(if score.is_win() { Color::White } else { Color::Black });
        match score.moves_to_end() {
            Some(moves) => Self::Forced { winner, moves: moves.unsigned_abs() },
            None => Self::Estimate { centipawns: score.centipawns().unwrap_or_default() },
        }
    }
}
