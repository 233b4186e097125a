//! `turbine endings`.

use std::io::{self, Write};

use anyhow::Result;

use super::Status;
use super::position::RulesArgs;
use super::tables::{TablesArgs, with_progress};
use super::threads::ThreadArgs;
use crate::endings::{Census, MAX_MEN, Material, Verdict};

/// Build endgame tables, and say what is in them
///
/// Tables that are there already are kept, so the same command goes on after an interruption. The
/// engine finds them in the default folder by itself.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  turbine endings --variant dynamo")]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    /// The endings, such as KQKR [default: all, up to --men]
    #[arg(value_name = "ENDING", conflicts_with = "men")]
    names: Vec<Material>,
    /// The most men, with the kings
    #[arg(long, value_name = "N", default_value_t = 4)]
    #[arg(value_parser = clap::value_parser!(u32).range(2..=i64::from(MAX_MEN)))]
    men: u32,
    /// Hold every entry to the positions after its moves; the exit status is 1 if one is wrong
    #[arg(long)]
    check: bool,
    /// Build them even if they are there, or built in
    #[arg(long)]
    rebuild: bool,
    #[command(flatten)]
    tables: TablesArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

const HEADING: &str = "        White to move     Black to move
Ending   wins   loses      wins   loses    cursed  Longest win";

pub fn run(args: &Args) -> Result<Status> {
    let (game, endings) = (args.rules.start()?, args.tables.endings());
    let endings = if args.rebuild { endings.without_built_in() } else { endings };
    let all = if args.names.is_empty() { Material::up_to(args.men) } else { args.names.clone() };
    args.threads.install(|| {
        let mut out = io::stdout();
        for (count, material) in all.into_iter().enumerate() {
            with_progress(&endings, |progress| {
                endings.build_ending(&game, material, args.rebuild, progress)
            })?;
            let tables = endings.tables(&game);
            if args.check
                && let Some(fault) = tables.check(material)?
            {
                writeln!(out, "{material} is wrong: {fault}")?;
                return Ok(Status::CheckFailed);
            }
            if count == 0 {
                writeln!(out, "{HEADING}")?;
            }
            writeln!(out, "{material:6}{}", row(&tables.census(material)?))?;
            endings.close();
        }
        Ok(Status::Success)
    })
}

fn row([white, black]: &[Census; 2]) -> String {
    let results = |it: &Census| {
        format!("{:>7} {:>7}", share(it.wins, it.positions), share(it.losses, it.positions))
    };
    let cursed = share(white.cursed + black.cursed, white.positions + black.positions);
    let wins = black.longest_win.into_iter().chain(white.longest_win);
    let longest = match wins.max_by_key(|it| it.0).map(|(value, at)| (value.verdict(), at)) {
        Some((Verdict::Win(moves), position)) => {
            format!("{moves:3}  {}", position.fen().trim_end_matches(" - - 0 1"))
        }
        _ => "none".to_owned(),
    };
    format!("{}   {}   {cursed:>7}  {longest}", results(white), results(black))
}

/// Rounding never makes some look like none, or like all.
fn share(part: u64, whole: u64) -> String {
    match 100.0 * part as f64 / whole as f64 {
        _ if part == 0 => "0".to_owned(),
        _ if part == whole => "100%".to_owned(),
        ..0.1 => "<0.1%".to_owned(),
        99.9.. => ">99.9%".to_owned(),
        percent => format!("{percent:.1}%"),
    }
}
