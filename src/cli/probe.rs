//! `turbine probe`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::position::PositionArgs;
use super::tables::{TablesArgs, with_progress};
use super::threads::ThreadArgs;
use super::{Status, input};
use crate::endings::Verdict;
use crate::game::{Game, Record, epd};
use crate::variant::Position;

/// Look positions up in the endgame tables
///
/// It prints `win N`, `loss N` or `draw` for the side to move, where N counts the winner's moves. The
/// 50-move rule is ignored. A table of four or five men that is missing is built first.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("what").args(["fen", "moves", "file"]).required(true).multiple(true))]
#[command(
    after_help = "Example:\n  turbine probe --variant dynamo --fen \"8/8/5Q2/8/8/8/2kK4/8 w\""
)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Look up each FEN of a file, or of standard input for -
    #[arg(long, value_name = "FENS", conflicts_with_all = ["fen", "moves"])]
    file: Option<PathBuf>,
    /// After a win or a loss, also print a quickest win against the longest defence
    #[arg(long)]
    line: bool,
    #[command(flatten)]
    tables: TablesArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    args.threads.install(|| {
        let (endings, mut out) = (args.tables.endings(), io::stdout().lock());
        let mut look_up = |position: Position| -> Result<()> {
            let verdict = endings.probe(&position).or_else(|_| {
                with_progress(&endings, |progress| {
                    endings.build_with_progress(&position, progress)
                })?;
                endings.probe(&position)
            })?;
            write!(out, "{verdict}")?;
            if args.line && verdict != Verdict::Draw {
                let mut game = Game::new(position);
                endings.tables(&position).line(position).for_each(|mv| game.push(mv));
                write!(out, "\t{}", Record::new(&game).movetext().replace('\n', " ").trim())?;
            }
            Ok(writeln!(out)?)
        };
        match &args.file {
            None => look_up(*args.position.game()?.position())?,
            Some(path) => {
                let start = args.position.rules.start()?;
                let (variant, options) = (start.variant(), start.options());
                let mut positions =
                    epd::listed_positions(input::open(path)?, variant, options).peekable();
                ensure!(positions.peek().is_some(), "{} holds no position", input::name(path));
                for (line, position) in positions {
                    let place = || format!("{}, line {line}", input::name(path));
                    look_up(position.with_context(place)?).with_context(place)?;
                }
            }
        }
        Ok(Status::Success)
    })
}
