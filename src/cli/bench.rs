//! `turbine bench`.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;

use super::{Status, note};
use crate::engine::{Engine, Settings};
use crate::game::Game;
use crate::perft::suite::Case;
use crate::search::Limits;
use crate::variant::{RuleOptions, Variant};

/// Search fixed positions on one thread; the node count is the search's signature
#[derive(clap::Args)]
#[command(after_help = "Example:\n  turbine bench --variant dynamo")]
pub struct Args {
    /// Only this game: nuclear, dynamo or normal [default: all three]
    #[arg(long, value_name = "NAME")]
    variant: Option<Variant>,
}

/// The suite whose positions are searched, the words that pick them, and the depth.
fn workload(variant: Variant) -> (&'static str, &'static [&'static str], u32) {
    const FROM_GAMES: &[&str] = &["start", "game position"];
    match variant {
        Variant::Normal => (include_str!("../../perft/normal.epd"), &[""], 14),
        Variant::Nuclear => (include_str!("../../perft/nuclear.epd"), FROM_GAMES, 11),
        Variant::Dynamo => (include_str!("../../perft/dynamo.epd"), FROM_GAMES, 9),
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let mut engine = Engine::new(Settings::default())?;
    let (mut nodes, mut time) = (0, Duration::ZERO);
    for variant in Variant::ALL.into_iter().filter(|&it| args.variant.is_none_or(|only| only == it))
    {
        let (suite, wanted, depth) = workload(variant);
        for line in suite.lines() {
            let case = Case::parse(line, variant, RuleOptions::default())?;
            let Some(case) = case.filter(|case| wanted.iter().any(|it| case.name.starts_with(it)))
            else {
                continue;
            };
            engine.new_game();
            let limits = Limits { depth: Some(depth), ..Limits::default() };
            if let Some(report) = engine.think(&Game::new(case.position), limits) {
                let (best, score) = (case.position.record(report.best_move()), report.best().score);
                note(format_args!(
                    "{variant}, {}: {best} {score}, {} nodes",
                    case.name, report.nodes
                ));
                nodes += report.nodes;
                time += report.time;
            }
        }
    }
    writeln!(io::stdout(), "{nodes} nodes {:.0} nps", nodes as f64 / time.as_secs_f64())?;
    Ok(Status::Success)
}
