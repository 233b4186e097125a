//! The `--endings` flag, and the progress of building tables.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use indicatif::ProgressBar;

use super::note;
use crate::endings::{MAX_MEN, Material, Stage, Tablebase, Tables};

#[derive(clap::Args)]
pub struct TablesArgs {
    /// The folder of endgame tables [default: turbine/endings in the user's cache folder]
    #[arg(long, value_name = "DIR", value_parser = PathBufValueParser::new().try_map(folder))]
    endings: Option<PathBuf>,
}

/// One that is not there yet is made when a table is built.
fn folder(path: PathBuf) -> Result<PathBuf, &'static str> {
    if path.is_file() { Err("it is a file, and not a folder") } else { Ok(path) }
}

impl TablesArgs {
    pub fn endings(&self) -> Tablebase {
        Tablebase::new(self.endings.clone().or_else(Tablebase::usual_folder))
    }
}

/// Names the files that a search has had to go without.
pub fn note_refusals(tables: &Tables) {
    for refusal in tables.take_refusals() {
        note(format_args!("warning: {refusal}"));
    }
}

/// Runs `work`, which may build tables: each is named as it starts, and followed on a terminal.
pub fn with_progress<T>(
    endings: &Tablebase,
    work: impl FnOnce(&dyn Fn(Material, Stage)) -> T,
) -> T {
    let bar = ProgressBar::new_spinner();
    let result = work(&|material, stage| {
        bar.set_message(match stage {
            Stage::Starting => {
                let folder = endings.folder().unwrap_or("".as_ref()).display();
                bar.suspend(|| note(format_args!("building {material} in {folder}")));
                if material.men() == MAX_MEN {
                    let cost = if material.pawns() > 0 {
                        "hours and up to 8 GB"
                    } else {
                        "minutes and up to 2 GB"
                    };
                    bar.suspend(|| {
                        note(format_args!("A table of five men can take {cost} of memory."));
                    });
                }
                format!("{material}: mates and conversions")
            }
            Stage::ToEnd(plies) => format!("{material}: wins in {} moves", plies / 2 + 1),
            Stage::ToZeroing(plies) => {
                format!("{material}: the 50-move rule, move {}", plies / 2 + 1)
            }
            Stage::Writing => format!("{material}: packing"),
        });
        bar.tick();
    });
    bar.finish_and_clear();
    result
}
