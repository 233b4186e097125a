//! A game as every request brings it: where it starts, and its moves.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::request::Locale;
use super::words::Text;
use super::{Answer, Failure};
use crate::{Color, Game, Position, RuleOptions, Variant, read_men, read_move};

const MAX_PLIES: usize = 2000;

/// Refuses a line of too many plies.
pub fn require_room(plies: usize, locale: Locale) -> Answer<()> {
    if plies <= MAX_PLIES {
        return Ok(());
    }
    Err(Failure::Refusal(locale.choose(
        format!("a game has at most {MAX_PLIES} plies here"),
        format!("в партии может быть не больше {MAX_PLIES} полуходов"),
    )))
}

/// Rule options by name, with their values. A switch may be a boolean.
#[derive(Default, Serialize, Deserialize)]
pub struct Rules(BTreeMap<String, Value>);

impl Rules {
    pub fn options(&self) -> Answer<RuleOptions> {
        let mut options = RuleOptions::default();
        for (name, value) in &self.0 {
            let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            options.set(name, &text).map_err(Failure::invalid)?;
        }
        Ok(options)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    variant: Text<Variant>,
    #[serde(default)]
    rules: Rules,
    #[serde(skip_serializing_if = "Option::is_none")]
    fen: Option<String>,
    #[serde(default)]
    moves: Vec<String>,
}

impl Sheet {
    pub fn of(game: &Game) -> Self {
        let start = game.start();
        let rules = start.options().changed().map(|(rule, value)| (rule.name.into(), value.into()));
        Self {
            variant: Text(start.variant()),
            rules: Rules(rules.collect()),
            fen: Some(start.to_string()),
            moves: game.moves().map(|mv| mv.to_string()).collect(),
        }
    }

    pub fn play(&self, locale: Locale) -> Answer<Game> {
        self.play_from(Color::White, locale)
    }

    /// `starter` is to move where the men are given without a side.
    pub fn play_from(&self, starter: Color, locale: Locale) -> Answer<Game> {
        require_room(self.moves.len(), locale)?;
        let (Text(variant), options) = (self.variant, self.rules.options()?);
        let mut game = Game::new(match &self.fen {
            Some(fen) => {
                read_men(variant, fen, options, starter).map_err(|it| locale.refuse(&it))?
            }
            None => Position::start_with(variant, options),
        });
        for text in &self.moves {
            let mv = read_move(game.position(), text);
            mv.and_then(|mv| game.play(mv)).map_err(|it| locale.refuse(&it))?;
        }
        Ok(game)
    }
}
