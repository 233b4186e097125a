//! The flags that `turbine match` and `turbine report` share, and the result that they print.

use std::io::{self, Write};

use anyhow::{Context, Result};

use super::keys;
use crate::arena::{EloModel, Sprt, Summary};

/// `--sprt` and `--json`.
#[derive(clap::Args)]
pub struct SummaryArgs {
    /// Test whether the first player leads by elo0 or by elo1
    ///
    /// The keys are elo0, elo1, alpha and beta (0.05 by default), and model: normalized (the
    /// default) or logistic.
    #[arg(long, value_name = "KEY=VALUE", num_args = 1..)]
    sprt: Vec<String>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl SummaryArgs {
    /// Takes away the words after the settings of `--sprt`, which the flag has swallowed.
    pub fn take_trailing_words(&mut self) -> Vec<String> {
        let settings = self.sprt.iter().take_while(|word| word.contains('=')).count();
        if settings == 0 { Vec::new() } else { self.sprt.split_off(settings) }
    }

    pub fn sprt(&self) -> Result<Option<Sprt>> {
        if self.sprt.is_empty() {
            return Ok(None);
        }
        let (mut elo0, mut elo1, mut alpha, mut beta) = (None, None, 0.05, 0.05);
        let mut model = EloModel::default();
        keys::each("--sprt", &self.sprt, |setting| {
            match setting.key {
                "elo0" => elo0 = Some(setting.parse()?),
                "elo1" => elo1 = Some(setting.parse()?),
                "alpha" => alpha = setting.parse()?,
                "beta" => beta = setting.parse()?,
                "model" => {
                    let named = EloModel::ALL.into_iter().find(|it| it.name() == setting.value);
                    model = named.context("it is normalized or logistic")?;
                }
                _ => return Err(setting.unknown("elo0, elo1, alpha, beta and model")),
            }
            Ok(())
        })?;
        let (elo0, elo1) = elo0.zip(elo1).context("--sprt needs elo0 and elo1")?;
        Sprt { elo0, elo1, alpha, beta, model }.validated().map(Some).context("bad --sprt")
    }

    pub fn print(&self, summary: Summary) -> io::Result<()> {
        if self.json {
            writeln!(io::stdout(), "{:#}", summary.json())
        } else {
            write!(io::stdout(), "{summary}")
        }
    }
}
