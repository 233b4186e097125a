//! The files that commands read.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::output::{Status, note};
use crate::game::{Fault, Reader, Record};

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

/// Hands each game of a file to `take`, with its number. A bad one is reported after what `out`
/// has so far, and does not end the run.
pub fn each_record<W: Write>(
    mut reader: Reader<Box<dyn Read>>,
    path: &Path,
    out: &mut W,
    mut take: impl FnMut(&mut W, usize, Record) -> Result<()>,
) -> Result<Status> {
    let (name, mut games, mut status) = (name(path), 0, Status::Success);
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
