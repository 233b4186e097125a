//! `/api/puzzles`: the puzzles that come with a game.

use serde::Deserialize;
use serde_json::{Value, json};

use super::review::line_view;
use crate::web::api::Answer;
use crate::web::api::request::Locale;
use crate::web::api::words::Text;
use crate::{Puzzle, Variant};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    variant: Text<Variant>,
}

pub fn answer(order: &Order, locale: Locale) -> Answer<Value> {
    let puzzles = Puzzle::built_in(order.variant.0).into_iter().map(|puzzle| {
        let mut view = line_view(*puzzle.position(), puzzle.moves(), locale)?;
        view["fen"] = puzzle.position().fen().into();
        view["grade"] = puzzle.grade().into();
        Ok(view)
    });
    Ok(json!({ "puzzles": puzzles.collect::<Answer<Value>>()? }))
}
