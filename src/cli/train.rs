//! `turbine train`.

use std::fs;
use std::hash::BuildHasher;
use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use foldhash::quality::FixedState;
use nohash_hasher::IntSet;

use super::output::{replace, require_apart, require_writable};
use super::threads::ThreadArgs;
use super::{Status, input, note};
use crate::engine::load_network;
use crate::train::{Epoch, PlayedGame, Subject, Training, games_in};

/// Train a network on the positions from `turbine selfplay`
///
/// An interrupted run goes on from its last epoch when the same command is given again.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  turbine train dynamo.samples --out dynamo.nnue")]
pub struct Args {
    /// Files of positions, all of one game under the same rules
    #[arg(value_name = "FILE", required = true)]
    samples: Vec<PathBuf>,
    /// Where the network goes
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Go on from this network, not from random weights
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The passes over the positions
    #[arg(long, value_name = "N", default_value = "8")]
    epochs: NonZeroU32,
    /// How much the rest of a game counts against a position's own score, in percent
    #[arg(long, value_name = "N", default_value_t = 55, value_parser = clap::value_parser!(u8).range(..=100))]
    hindsight: u8,
    /// Decides the first weights and the order of the positions
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    require_writable(&args.out)?;
    require_apart(("--out", Some(&args.out)), "positions", &args.samples)?;
    let mut training = prepare(args)?;
    note(format_args!("{} positions", training.examples()));
    let checkpoint = args.out.with_added_extension("checkpoint");
    match fs::read(&checkpoint).map(|bytes| training.resume(&bytes)) {
        Ok(Some(done)) => note(format_args!("going on after epoch {done}")),
        Ok(None) => note(format_args!(
            "starting afresh: {} is damaged or another run's",
            checkpoint.display()
        )),
        Err(_) => {}
    }
    args.threads.install(|| {
        while let Some(Epoch { number, training_error, held_out_error }) = training.run_epoch() {
            replace(&checkpoint, &training.checkpoint())?;
            let held_out = held_out_error.map(|error| format!(", on held-out games {error:.5}"));
            note(format_args!(
                "epoch {number}/{}: error {training_error:.5}{}",
                args.epochs,
                held_out.unwrap_or_default()
            ));
        }
        Ok(())
    })?;
    replace(&args.out, &training.network())?;
    fs::remove_file(&checkpoint)
        .with_context(|| format!("cannot remove {}", checkpoint.display()))?;
    Ok(Status::Success)
}

/// The games of files that are all for one subject.
pub(super) fn read_games(paths: &[PathBuf]) -> Result<(Subject, Vec<PlayedGame>)> {
    let (mut subject, mut games) = (None, Vec::new());
    for path in paths {
        let (found, more) = games_in(input::open(path)?)
            .with_context(|| format!("cannot read {}", input::name(path)))?;
        let wanted = *subject.get_or_insert(found);
        ensure!(
            found == wanted,
            "{} is for {found}, and the files before it for {wanted}",
            path.display()
        );
        games.extend(more);
    }
    let (hasher, mut seen, read) = (FixedState::default(), IntSet::default(), games.len());
    games.retain(|game| game.samples.is_empty() || seen.insert(hasher.hash_one(game)));
    if games.len() < read {
        let twice = read - games.len();
        note(format_args!("note: {twice} games are given twice, and count once: vary --seed"));
    }
    Ok((subject.context("no file is given")?, games))
}

fn prepare(args: &Args) -> Result<Training> {
    let (subject, games) = read_games(&args.samples)?;
    let hindsight = f32::from(args.hindsight) / 100.0;
    let mut training = Training::new(subject, &games, hindsight, args.epochs.get(), args.seed);
    if let Some(path) = &args.from {
        training = training.starting_from(&*load_network(path, subject.start.variant())?);
    }
    ensure!(training.examples() > 0, "the files hold no positions");
    Ok(training)
}
