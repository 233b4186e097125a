//! `turbine selfplay`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::Status;
use super::output::require_writable;
use super::position::RulesArgs;
use super::threads::ThreadArgs;
use crate::arena::Shard;
use crate::endings::Tables;
use crate::engine::{Evaluator, load_network};
use crate::eval::{Network, Purpose};
use crate::resources::lock;
use crate::train::{Drill, SampleFile, SelfPlay, Subject};
use crate::variant::Position;

/// Play games against itself, for a network to learn from
///
/// If FILE exists, only the games that it lacks are played.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  turbine selfplay --variant dynamo --games 50000 --out dynamo.samples"
)]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    /// The games to play, over all shards
    #[arg(long, value_name = "N")]
    games: u32,
    /// Where the positions go
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Each search ends with the first depth that takes it past N nodes
    #[arg(long, value_name = "N", default_value_t = 2000)]
    nodes: u64,
    /// The network that plays, or none to count only material [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    network: Option<String>,
    /// A folder of endgame tables, whose values are taken as true [default: the built-in ones]
    #[arg(long, value_name = "DIR", conflicts_with = "proofs")]
    endings: Option<PathBuf>,
    /// Make data for the solver's network: --nodes and --network are then the solver's
    #[arg(long)]
    proofs: bool,
    /// Decides the openings
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Play only every Nth game, starting with the Kth
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    threads: ThreadArgs,
}

impl Args {
    fn network(&self, start: &Position) -> Result<Option<Arc<Network>>> {
        let name = self.network.as_deref();
        if self.proofs {
            return Ok(name
                .map(|path| load_network(Path::new(path), start.variant()))
                .transpose()?);
        }
        let evaluator = Evaluator::named(name.unwrap_or_default())?;
        evaluator.check(start.variant())?;
        Ok(evaluator.network(start))
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let (start, &Args { nodes, seed, .. }) = (args.rules.start()?, args);
    let (network, settings) = (args.network(&start)?, format!("nodes={nodes} seed={seed}"));
    let settings = match (&args.network, &network) {
        (None, _) => settings,
        (Some(_), None) => format!("{settings} network=none"),
        (Some(_), Some(network)) => format!("{settings} network={}", network.checksum()),
    };
    if let Some(folder) = &args.endings {
        ensure!(folder.is_dir(), "{} is no folder", folder.display());
    }
    let endings = &Tables::new(&start, args.endings.clone());
    let self_play = SelfPlay { start, network: network.as_deref(), endings, nodes, seed };
    let drill = Drill { start, network: network.clone(), nodes, seed };

    require_writable(&args.out)?;
    let cannot_write = || format!("cannot add to {}", args.out.display());
    let subject =
        Subject { start, purpose: if args.proofs { Purpose::Proofs } else { Purpose::Play } };
    let (file, played) =
        SampleFile::resume(&args.out, subject, &settings).with_context(cannot_write)?;
    let file = Mutex::new(file);
    let in_shard = |number: u32| args.shard.is_none_or(|shard| shard.has(number.into()));
    let missing =
        || (0..args.games).filter(|&number| in_shard(number) && !played.contains(&number));

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} to go")?;
    let bar = ProgressBar::new(missing().count() as u64).with_style(style);
    let play = |number: u32| {
        let game = if args.proofs { drill.play(number) } else { self_play.play(number) }?;
        endings.take_refusals().pop().map_or(Ok(()), Err)?;
        let mut file = lock(&file);
        file.append(&game).with_context(cannot_write)?;
        bar.inc(1);
        Ok(game.samples.len())
    };
    let samples: usize = args.threads.install(|| missing().par_bridge().map(play).sum())?;
    bar.finish_and_clear();
    writeln!(io::stdout(), "{} games and {samples} positions added", bar.position())?;
    Ok(Status::Success)
}
