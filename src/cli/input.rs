//! The files that commands read.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValue, TypedValueParser};

use super::output::{Status, note};
use super::position::{RulesArgs, one_of};
use crate::game::{Fault, LetterK, Reader, Record};
use crate::variant::Variant;

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| format!("cannot read {}", path.display()))?))
}

/// What messages call a file.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".to_owned() } else { path.display().to_string() }
}

/// A file of games, and how to read it.
#[derive(clap::Args)]
#[command(mut_arg("variant", |it| {
    it.help(format!("The game, where no tag names it: {}", Variant::names("or")))
}))]
pub struct GamesArgs {
    /// The file of games, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    rules: RulesArgs,
    /// What a K in the file stands for [default: settled from each game]
    #[arg(long, value_parser = letter_k(), value_name = "PIECE")]
    k_is: Option<LetterK>,
}

fn letter_k() -> impl TypedValueParser<Value = LetterK> {
    let word = |name, meaning| PossibleValue::new(name).help(meaning);
    let by_alphabet = "A Latin K is a king, and a Cyrillic one a knight";
    one_of([
        (word("king", "As in English and German"), LetterK::King),
        (word("knight", "As in Russian"), LetterK::Knight),
        (word("by-alphabet", by_alphabet), LetterK::ByAlphabet),
    ])
}

impl GamesArgs {
    /// Hands each game to `take`, with its number. A bad one is reported after what `out` has so
    /// far, and does not end the run.
    pub fn each<W: Write>(
        &self,
        out: &mut W,
        mut take: impl FnMut(&mut W, usize, Record) -> Result<()>,
    ) -> Result<Status> {
        // A game that is named must have the options.
        if self.rules.variant.is_some() {
            self.rules.start()?;
        }
        let mut reader =
            self.k_is.into_iter().fold(self.rules.reader(&self.file)?, Reader::letter_k);
        let (name, mut games, mut status) = (name(&self.file), 0, Status::Success);
        while let Some(record) = reader.next() {
            games += 1;
            match record {
                Ok(record) => take(out, games, record)?,
                Err(error) => {
                    out.flush()?;
                    let is_open = matches!(error.fault, Fault::KingOrKnight { .. });
                    let hint = if is_open { ", or give --k-is king or --k-is knight" } else { "" };
                    note(format_args!("error: {}{hint}", error.in_file(&name)));
                    status = Status::BadInput;
                }
            }
            for warning in reader.warnings() {
                out.flush()?;
                note(format_args!("warning: {}", warning.in_file(&name)));
            }
        }
        out.flush()?;
        ensure!(games > 0, "{name} holds no game");
        Ok(status)
    }
}
