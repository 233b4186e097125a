//! `turbine perft`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::position::PositionArgs;
use super::threads::ThreadArgs;
use super::{Status, input, note};
use crate::game::epd;
use crate::perft::suite::Case;
use crate::perft::{Division, Perft, PerftTable};
use crate::variant::{Position, Variant};

/// Count the legal move sequences of a given length, or check a suite of known counts
#[derive(clap::Args)]
#[command(after_help = "Examples:
  turbine perft --suite perft/nuclear.epd --max-nodes 1000000
  turbine perft 3 --variant dynamo --moves \"Nf3 Nf6\" --divide")]
pub struct Args {
    /// The length of the sequences, in plies
    #[arg(required_unless_present = "suite", conflicts_with = "suite")]
    depth: Option<u32>,
    #[command(flatten)]
    position: PositionArgs,
    /// Print the count under each first move
    #[arg(long)]
    divide: bool,
    /// Check the counts in FILE; the variant defaults to the one in its name
    #[arg(long, value_name = "FILE", conflicts_with_all = ["fen", "moves", "divide"])]
    suite: Option<PathBuf>,
    /// Skip the suite's counts above N
    #[arg(long, value_name = "N", conflicts_with = "depth")]
    max_nodes: Option<u64>,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Megabytes for a table of transpositions; 0 for none
    #[arg(long, value_name = "MB", default_value_t = 0)]
    hash: usize,
}

pub fn run(args: &Args) -> Result<Status> {
    args.threads.install(|| match &args.suite {
        Some(path) => check_suite(args, path),
        None => count_position(args, args.depth.unwrap_or_default()),
    })
}

fn count_position(args: &Args, depth: u32) -> Result<Status> {
    let game = args.position.game()?;
    let table = args.table()?;
    let started = Instant::now();
    let mut division = divide(game.position(), depth, table.as_ref())?;
    note(timing(division.total, started.elapsed()));

    if !args.divide {
        division.by_move.clear();
    }
    writeln!(io::stdout(), "{division}")?;
    Ok(Status::Success)
}

fn check_suite(args: &Args, path: &Path) -> Result<Status> {
    let cases = read_suite(args, path)?;
    let started = Instant::now();
    let (mut checked, mut wrong, mut total) = (0, 0, 0_u64);
    for Case { name, position, counts } in &cases {
        // Cases differ in their rule options, so each has its own table.
        let table = args.table()?;
        let within_limit = |(_, leaves): &&(u32, u64)| args.max_nodes.is_none_or(|n| *leaves <= n);
        for &(depth, expected) in counts.iter().filter(within_limit) {
            let leaves = divide(position, depth, table.as_ref()).context(name.clone())?.total;
            if leaves != expected {
                writeln!(io::stdout(), "{name}: depth {depth}: {leaves}, expected {expected}")?;
                wrong += 1;
            }
            checked += 1;
            total = total.saturating_add(leaves);
        }
    }
    ensure!(checked > 0, "{} has no count to check", path.display());
    note(format_args!(
        "{checked} counts checked, {wrong} wrong; {}",
        timing(total, started.elapsed())
    ));
    Ok(if wrong == 0 { Status::Success } else { Status::CheckFailed })
}

fn read_suite(args: &Args, path: &Path) -> Result<Vec<Case>> {
    let rules = &args.position.rules;
    let file = input::open(path)?;
    let variant = rules.variant.or_else(|| variant_in_name(path)).with_context(|| {
        format!("the name {} does not say which game it is for: give --variant", path.display())
    })?;
    let options = rules.options()?;
    let cases = epd::entries(file).map(|(number, line)| {
        let place = || format!("{}:{number}", input::name(path));
        Case::parse(&line.with_context(place)?, variant, options).with_context(place)
    });
    cases.filter_map(Result::transpose).collect()
}

/// The game that a file's name mentions. "chess" counts last, as in `dynamo-chess.epd`.
fn variant_in_name(path: &Path) -> Option<Variant> {
    let name = path.file_name()?.to_string_lossy().to_lowercase();
    let named = Variant::ALL.into_iter().rev().find(|variant| name.contains(variant.name()));
    named.or_else(|| name.split(|it: char| !it.is_alphabetic()).find_map(|word| word.parse().ok()))
}

/// Counts, showing a bar on a terminal once that has taken a second.
fn divide(position: &Position, depth: u32, table: Option<&PerftTable>) -> Result<Division> {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} to go")?;
    let bar = ProgressBar::no_length().with_style(style);
    let progress = |done: usize, all: usize| {
        if bar.elapsed() > Duration::from_secs(1) {
            bar.set_length(all as u64);
            bar.set_position(done as u64);
        }
    };
    let division = Perft { table, progress: Some(&progress) }.divide(position, depth);
    bar.finish_and_clear();
    Ok(division?)
}

fn timing(leaves: u64, time: Duration) -> String {
    let seconds = time.as_secs_f64();
    format!(
        "{seconds:.3} s, {:.1} million leaves a second",
        leaves as f64 / seconds.max(1e-9) / 1e6
    )
}

impl Args {
    fn table(&self) -> Result<Option<PerftTable>> {
        Ok((self.hash > 0).then(|| PerftTable::new(self.hash)).transpose()?)
    }
}
