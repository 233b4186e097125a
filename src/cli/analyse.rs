//! `turbine analyse`.

use std::io::{self, Write};
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::input::GamesArgs;
use super::tables::TablesArgs;
use super::threads::ThreadArgs;
use super::{Status, note};
use crate::board::Color;
use crate::game::Record;
use crate::game::clock::parse_seconds;
use crate::search::Limits;
use crate::study::{Puzzle, Reviewer};

/// Review games, or find the puzzles in them
///
/// It prints each game as PGN with a score after every move. An inaccuracy gets $6, a mistake $2 and
/// a blunder $4, each with the better line as a variation. It reads what `turbine replay` reads.
#[derive(clap::Args)]
#[command(
    alias = "analyze",
    after_help = "Examples:
  turbine analyse games.pgn --time 0.5 > reviewed.pgn
  turbine analyse games.pgn --puzzles > puzzles.epd"
)]
pub struct Args {
    #[command(flatten)]
    games: GamesArgs,
    /// The nodes for each position [default: 100000]
    #[arg(long, value_name = "N")]
    nodes: Option<NonZeroU64>,
    /// The time for each position
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, conflicts_with = "nodes")]
    time: Option<Duration>,
    /// Print the positions in which exactly one move wins, as EPD
    #[arg(long)]
    puzzles: bool,
    /// Keep only N puzzles, of all grades and without duals, the easiest first
    #[arg(long, value_name = "N", requires = "puzzles")]
    keep: Option<NonZeroUsize>,
    #[command(flatten)]
    tables: TablesArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    ensure!(args.time != Some(Duration::ZERO), "--time must be more than 0");
    let nodes = args.nodes.map(NonZeroU64::get);
    let limits = Limits { nodes, move_time: args.time, ..Limits::default() };
    let reviewer = Reviewer::new(limits).threads(args.threads.count());
    let folder = args.tables.endings().folder().map(PathBuf::from);
    let reviewer = folder.into_iter().fold(reviewer, Reviewer::endings_folder);
    let (mut found, mut games) = (0, Vec::new());
    let status = args.games.each(&mut io::stdout(), |out, number, record| {
        if !args.puzzles {
            return review(&reviewer, number, record);
        }
        let game = record.game();
        let bar = progress_bar(number, game.positions().len())?;
        let puzzles = reviewer.puzzles(&game, |_| step(&bar))?;
        drop(bar);
        found += puzzles.len();
        if args.keep.is_some() {
            games.push(puzzles.into_iter().map(|it| it.1).collect());
            return Ok(());
        }
        for (ply, puzzle) in puzzles {
            writeln!(out, "{puzzle} id \"game {number}, ply {ply}\";")?;
        }
        Ok(())
    })?;
    if args.puzzles {
        note(format_args!("puzzles found: {found}"));
    }
    if let Some(count) = args.keep {
        let set = Puzzle::choose(games, count.get());
        set.iter().try_for_each(|puzzle| writeln!(io::stdout(), "{puzzle}"))?;
        note(format_args!("puzzles kept: {}", set.len()));
    }
    Ok(status)
}

fn review(reviewer: &Reviewer, number: usize, mut record: Record) -> Result<()> {
    let game = record.game();
    let bar = progress_bar(number, game.positions().len())?;
    let review = reviewer.review(&game, |_| step(&bar))?;
    drop(bar);
    review.annotate(&mut record);
    write!(io::stdout(), "{record}")?;
    for player in [Color::White, Color::Black] {
        let name = record.tags.get(&player.to_string()).filter(|it| !matches!(*it, "" | "?"));
        let name = name.map(|it| format!(" ({})", it.replace(char::is_control, " ")));
        let (name, summary) = (name.unwrap_or_default(), review.summary(player));
        note(format_args!("Game {number}, {player}{name}: {summary}"));
    }
    Ok(())
}

fn progress_bar(game: usize, positions: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("Game {msg} {wide_bar} {pos}/{len} positions")?;
    let bar = ProgressBar::new(positions as u64).with_style(style);
    Ok(bar.with_message(game.to_string()).with_finish(ProgressFinish::AndClear))
}

/// Counts a position. The work always goes on.
fn step(bar: &ProgressBar) -> bool {
    bar.inc(1);
    true
}
