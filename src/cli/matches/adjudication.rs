//! `--resign`, `--draw` and `--maxmoves`.

use std::num::NonZeroUsize;

use anyhow::{Context, Result};

use crate::arena::{Adjudication, DrawRule, ResignRule};
use crate::cli::keys;

#[derive(clap::Args)]
#[command(next_help_heading = "Adjudication")]
pub struct AdjudicationArgs {
    /// A side loses after movecount moves at -score centipawns or below; with twosided=true, only
    /// if its opponent agrees
    #[arg(long, value_name = "KEY=VALUE", num_args = 1..)]
    resign: Vec<String>,
    /// A game is drawn after movecount moves each within score centipawns of 0, once movenumber
    /// moves have been played
    #[arg(long, value_name = "KEY=VALUE", num_args = 1..)]
    draw: Vec<String>,
    /// A game is drawn after N moves each, not counting the opening
    #[arg(long, value_name = "N")]
    maxmoves: Option<NonZeroUsize>,
}

impl AdjudicationArgs {
    pub fn rules(&self) -> Result<Adjudication> {
        Ok(Adjudication {
            resign: (!self.resign.is_empty()).then(|| self.resign_rule()).transpose()?,
            draw: (!self.draw.is_empty()).then(|| self.draw_rule()).transpose()?,
            max_moves: self.maxmoves,
        })
    }

    fn resign_rule(&self) -> Result<ResignRule> {
        let (mut moves, mut score, mut two_sided) = (NonZeroUsize::MIN, None, false);
        keys::each("--resign", &self.resign, |setting| {
            match setting.key {
                "movecount" => moves = setting.parse()?,
                "score" => score = Some(setting.parse()?),
                "twosided" => two_sided = setting.switch()?,
                _ => return Err(setting.unknown("movecount, score and twosided")),
            }
            Ok(())
        })?;
        Ok(ResignRule { moves, score: score.context("--resign needs a score")?, two_sided })
    }

    fn draw_rule(&self) -> Result<DrawRule> {
        let mut rule = DrawRule { after: 0, moves: NonZeroUsize::MIN, score: 0 };
        keys::each("--draw", &self.draw, |setting| {
            match setting.key {
                "movenumber" => rule.after = setting.parse()?,
                "movecount" => rule.moves = setting.parse()?,
                "score" => rule.score = setting.parse()?,
                _ => return Err(setting.unknown("movenumber, movecount and score")),
            }
            Ok(())
        })?;
        Ok(rule)
    }
}
