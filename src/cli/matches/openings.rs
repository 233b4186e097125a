//! `--openings` and `--seed`.

use std::num::NonZeroUsize;

use anyhow::Result;

use crate::arena::{Generator, Openings};
use crate::variant::Position;

const GENERATED_PLIES: NonZeroUsize = NonZeroUsize::new(6).unwrap();

#[derive(clap::Args)]
pub struct OpeningsArgs {
    /// Decides the generated openings
    #[arg(long, alias = "srand", value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl OpeningsArgs {
    pub fn load(&self, start: Position) -> Result<Openings> {
        Ok(Openings::Generated(Box::new(Generator::new(start, GENERATED_PLIES, self.seed)?)))
    }
}
