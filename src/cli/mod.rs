//! The command line: flags in, calls out, a file for each command.

mod analyse;
mod bench;
mod completions;
mod diagram;
mod endings;
mod input;
mod interrupt;
mod keys;
mod man;
mod matches;
mod output;
mod pack;
mod perft;
mod play;
mod position;
mod probe;
mod replay;
mod report;
#[cfg(feature = "train")]
mod selfplay;
#[cfg(feature = "web")]
mod serve;
mod solve;
mod summary;
mod tables;
mod threads;
#[cfg(feature = "train")]
mod train;
mod tune;
mod verify;
#[cfg(feature = "train")]
mod wdl;
mod xboard;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::endings::Tablebase;
use crate::engine::{Engine, Settings};
use crate::notation::list;
use crate::nuclear_book::FailedProof;
use crate::nuclear_proof::Refutation;
use crate::protocol;
use crate::variant::Variant;
use interrupt::stop_on_ctrl_c;
use output::{Status, note};

const WITH_NO_COMMAND: &str = "With no command it is the engine, speaking CECP (XBoard, WinBoard) or \
    UCI on standard input and output.";

fn about() -> String {
    format!(
        "An engine for {}",
        list(&Variant::all().map(Variant::title).collect::<Vec<_>>(), "and")
    )
}

#[derive(Parser)]
#[command(name = "turbine", version, after_help = "Example:\n  turbine xboard --variant dynamo")]
#[command(about = about(), long_about = format!("{}.\n\n{WITH_NO_COMMAND}", about()))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Xboard(xboard::Args),
    #[cfg(feature = "web")]
    Serve(serve::Args),
    Play(play::Args),
    Perft(perft::Args),
    Replay(replay::Args),
    Analyse(analyse::Args),
    Diagram(diagram::Args),
    Bench(bench::Args),
    Match(Box<matches::Args>),
    Report(report::Args),
    Tune(Box<tune::Args>),
    Solve(solve::Args),
    Verify(verify::Args),
    Probe(probe::Args),
    Endings(endings::Args),
    Pack(pack::Args),
    #[cfg(feature = "train")]
    Selfplay(selfplay::Args),
    #[cfg(feature = "train")]
    Train(train::Args),
    #[cfg(feature = "train")]
    Wdl(wdl::Args),
    Completions(completions::Args),
    Man(man::Args),
}

/// Runs the `turbine` command on this process's arguments.
pub fn main() -> ExitCode {
    ExitCode::from(run(std::env::args_os().collect()) as u8)
}

/// Runs it within an interpreter, for the `script` that was started. Gives the exit status.
pub fn main_as(script: PathBuf, arguments: Vec<OsString>) -> u8 {
    crate::program::SCRIPT.get_or_init(|| script);
    run(arguments) as u8
}

fn run(arguments: Vec<OsString>) -> Status {
    let given = Cli::command().get_matches_from(tidied(arguments));
    let command = Cli::from_arg_matches(&given).unwrap_or_else(|error| error.exit()).command;
    // These have flags for their logs.
    if !matches!(command, Some(Command::Match(_) | Command::Tune(_))) {
        env_logger::init();
    }
    let flags = given.subcommand().map_or(&given, |(_, flags)| flags);
    let result = match command {
        None => run_engine(),
        Some(Command::Xboard(args)) => xboard::run(&args),
        #[cfg(feature = "web")]
        Some(Command::Serve(args)) => serve::run(&args),
        Some(Command::Play(args)) => play::run(&args),
        Some(Command::Perft(args)) => perft::run(&args),
        Some(Command::Replay(args)) => replay::run(&args),
        Some(Command::Analyse(args)) => analyse::run(&args),
        Some(Command::Diagram(args)) => diagram::run(&args),
        Some(Command::Bench(args)) => bench::run(&args),
        Some(Command::Match(args)) => matches::run(&args, flags),
        Some(Command::Report(args)) => report::run(args),
        Some(Command::Tune(args)) => tune::run(&args, flags),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Verify(args)) => verify::run(&args),
        Some(Command::Probe(args)) => probe::run(&args),
        Some(Command::Endings(args)) => endings::run(&args),
        Some(Command::Pack(args)) => pack::run(&args),
        #[cfg(feature = "train")]
        Some(Command::Selfplay(args)) => selfplay::run(&args),
        #[cfg(feature = "train")]
        Some(Command::Train(args)) => train::run(&args),
        #[cfg(feature = "train")]
        Some(Command::Wdl(args)) => wdl::run(&args),
        Some(Command::Completions(args)) => completions::run(&args, Cli::command()),
        Some(Command::Man(_)) => man::run(Cli::command()),
    };
    result.unwrap_or_else(|error| {
        if is_closed_output(&error) {
            return Status::Success;
        }
        note(format_args!("error: {error:#}"));
        if error.is::<Refutation>() || error.is::<FailedProof>() {
            Status::CheckFailed
        } else {
            Status::BadInput
        }
    })
}

/// The arguments without what XBoard adds, and with two dashes where cutechess-cli has one.
fn tidied(mut words: Vec<OsString>) -> Vec<OsString> {
    // XBoard passes an empty argument after an engine's path that is in quotation marks.
    if words.iter().skip(1).all(|word| word.is_empty()) {
        words.truncate(1);
    } else if words
        .get(1)
        .is_some_and(|command| ["match", "report", "tune"].iter().any(|it| command == it))
    {
        let flags = words.split_off(2);
        words.extend(matches::respell(flags.into_iter()));
    }
    words
}

/// Whoever read the output, such as `head`, has seen enough.
fn is_closed_output(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
}

/// With no command it is the engine, on standard input and output.
fn run_engine() -> Result<Status> {
    if io::stdin().is_terminal() {
        note("# Turbine is waiting for CECP or UCI commands. Type help, or quit.");
    }
    let settings = Settings { endings_folder: Tablebase::usual_folder(), ..Settings::default() };
    protocol::serve(Engine::new(settings)?, io::stdin(), io::stdout())?;
    Ok(Status::Success)
}
