//! Shows a match as it goes: a bar on a terminal, and otherwise a line for each game.

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::arena::{Summary, Termination};
use crate::cli::note;
use crate::game::Record;

pub struct Progress {
    bar: ProgressBar,
    /// `None` if only the SPRT will end the match.
    games: Option<u64>,
}

impl Progress {
    pub fn new(games: Option<u64>, so_far: Summary) -> Result<Self> {
        let (bar, template) = match games {
            Some(games) => {
                (ProgressBar::new(games), "{wide_msg}\n{wide_bar} {pos}/{len}, {eta} to go")
            }
            None => (ProgressBar::no_length(), "{wide_msg}\n{pos} games in {elapsed}"),
        };
        let bar = bar.with_style(ProgressStyle::with_template(template)?);
        let bar = bar.with_position(so_far.standings.count()).with_finish(ProgressFinish::AndClear);
        bar.reset_eta();
        bar.set_message(so_far.headline());
        Ok(Self { bar, games })
    }

    /// Shows a game that has been counted in `summary`.
    pub fn finished(&self, record: &Record, summary: Summary) {
        let count = summary.standings.count();
        let [round, white, black] =
            ["Round", "White", "Black"].map(|name| record.tags.get(name).unwrap_or_default());
        let out_of = self.games.map(|games| format!(" of {games}")).unwrap_or_default();
        let Record { result, closing, .. } = record;
        let line = format!(
            "Finished game {count}{out_of} (round {round}, {white} vs {black}): {result} {{{closing}}}"
        );
        if self.bar.is_hidden() {
            return note(format_args!("{line}\n  {}", summary.headline()));
        }
        if Termination::of(record).is_forfeit() {
            self.bar.println(line);
        }
        self.bar.set_position(count);
        self.bar.set_message(summary.headline());
    }
}
