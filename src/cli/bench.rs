//! `turbine bench`.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;

use super::position::VariantName;
use super::{Status, note};
use crate::cpu;
use crate::engine::{Engine, Settings};
use crate::variant::Variant;

/// Search fixed positions on one thread; the node count is the search's signature
#[derive(clap::Args)]
#[command(after_help = "Example:\n  turbine bench --variant dynamo")]
pub struct Args {
    #[arg(help = format!("Only this game: {} [default: all]", Variant::names("or")))]
    #[arg(long, value_name = "NAME", value_parser = VariantName, hide_possible_values = true)]
    variant: Option<Variant>,
}

pub fn run(args: &Args) -> Result<Status> {
    note(format_args!("instructions: {}", cpu::instruction_set()));
    let mut engine = Engine::new(Settings::default())?;
    let (mut nodes, mut time) = (0, Duration::ZERO);
    for variant in args.variant.map_or(Variant::ALL.to_vec(), |only| vec![only]) {
        for searched in engine.bench(variant) {
            let (position, report) = searched?;
            let (best, score) = (position.record(report.best_move()), report.best_line().score);
            note(format_args!("{variant} {position}: {best} {score}, {} nodes", report.nodes));
            nodes += report.nodes;
            time += report.time;
        }
    }
    writeln!(io::stdout(), "{nodes} nodes {:.0} nps", nodes as f64 / time.as_secs_f64())?;
    Ok(Status::Success)
}
