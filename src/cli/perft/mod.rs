//! `turbine perft`.

mod peer;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::position::{BY_DEFAULT, PositionArgs};
use super::threads::ThreadArgs;
use super::{Status, input, note};
use crate::game::{Game, epd};
use crate::perft::compare::compare;
use crate::perft::stats::Stats;
use crate::perft::suite::Case;
use crate::perft::{Division, MAX_DEPTH, Perft, PerftError, PerftTable};
use crate::variant::{Position, Variant};
use peer::UciPeer;

/// Count the legal move sequences of a given length, or check a suite of known counts
#[derive(clap::Args)]
#[command(after_help = "Examples:
  turbine perft --suite perft/nuclear.epd --max-nodes 1000000
  turbine perft 3 --variant dynamo --moves \"Nf3 Nf6\" --divide
  turbine perft 5 --variant normal --stats
  turbine perft 5 --variant normal --against ./my-engine")]
pub struct Args {
    /// The length of the sequences, in plies
    #[arg(required_unless_present = "suite", conflicts_with = "suite")]
    depth: Option<u32>,
    #[command(flatten)]
    position: PositionArgs,
    /// Print the count under each first move
    #[arg(long)]
    divide: bool,
    /// Break the counts down by kind of move, for each depth
    #[arg(long, conflicts_with_all = ["divide", "suite", "hash"])]
    stats: bool,
    /// Compare with a UCI engine's `go perft`, and find the first position where it disagrees
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["divide", "suite", "stats"])]
    against: Option<String>,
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
    let depth = args.depth.unwrap_or_default();
    args.threads.install(|| match (&args.suite, &args.against) {
        (Some(path), _) => check_suite(args, path),
        (_, Some(command)) => check_engine(args, command, depth),
        _ if args.stats => count_kinds(args, depth),
        _ => count_position(args, depth),
    })
}

/// Names the default game, since whoever brings a FEN may well expect orthodox counts.
fn counted_game(args: &Args) -> Result<Game> {
    let game = args.position.game()?;
    if args.position.rules.variant.is_none() {
        note(format_args!("{}{BY_DEFAULT}", game.position().variant().title()));
    }
    Ok(game)
}

fn count_kinds(args: &Args, depth: u32) -> Result<Status> {
    let (game, started) = (counted_game(args)?, Instant::now());
    let stats = Stats::count(game.position(), depth)?;
    note(timing(stats.total(), started.elapsed()));
    writeln!(io::stdout(), "{stats}")?;
    Ok(Status::Success)
}

/// Depth by depth, so that the disagreement found is the shallowest.
fn check_engine(args: &Args, command: &str, depth: u32) -> Result<Status> {
    ensure!(depth > 0, "--against needs a depth of at least 1");
    ensure!(depth <= MAX_DEPTH, PerftError::TooDeep);
    let (position, table) = (*args.position.game()?.position(), args.table()?);
    let perft = Perft { table: table.as_ref(), ..Perft::default() };
    let failure = || format!("cannot compare with {command:?}");
    let is_named = args.position.rules.variant.is_some();
    let mut peer = UciPeer::start(command, &position, is_named).with_context(failure)?;
    let mut total = 0;
    for depth in 1..=depth {
        match compare(&mut peer, &position, perft, depth).with_context(failure)? {
            Ok(agreed) => total = agreed,
            Err(found) => {
                writeln!(io::stdout(), "The counts differ at depth {depth}.\n{found}")?;
                return Ok(Status::CheckFailed);
            }
        }
        note(format_args!("depth {depth}: both count {total}"));
    }
    writeln!(io::stdout(), "The engine agrees.\nNodes searched: {total}")?;
    Ok(Status::Success)
}

fn count_position(args: &Args, depth: u32) -> Result<Status> {
    let game = counted_game(args)?;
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
    cases.collect()
}

/// The game that a file's name mentions. "chess" counts last, as in `dynamo-chess.epd`.
fn variant_in_name(path: &Path) -> Option<Variant> {
    let name = path.file_name()?.to_string_lossy().to_lowercase();
    let named = Variant::ALL.into_iter().filter(|variant| name.contains(variant.name()));
    let named = named.max_by_key(|variant| variant.name().len());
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
    let division = Perft { table, progress: Some(&progress), stop: None }.divide(position, depth);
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
