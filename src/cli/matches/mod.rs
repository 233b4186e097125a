//! `turbine match`.

mod adjudication;
mod engines;
mod openings;
mod progress;
mod resume;

use std::fs::File;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::position::RulesArgs;
use super::summary::SummaryArgs;
use super::{Status, note};
use crate::arena::{Format, Halt, Roster, Schedule, Shard, Sprt, Standings, Summary, Tournament};
use crate::game::Tags;
use progress::Progress;

/// Referee games between engines, and rate them
#[derive(clap::Args)]
#[command(after_help = "Examples:
  turbine match --variant dynamo --each tc=1+0.01 --games 100 --pgnout games.pgn
  turbine match --variant normal --engine --engine cmd=/usr/games/fairymax proto=xboard --each tc=40/10 --games 2
  turbine match --engine cmd=./new --engine cmd=./old --each tc=8+0.08 --sprt elo0=0 elo1=5 --concurrency 8")]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    engines: engines::EnginesArgs,
    /// The games between each two engines [default with --sprt: until it decides]
    #[arg(long, value_name = "N", required_unless_present_any = ["rounds", "sprt"])]
    games: Option<NonZeroU32>,
    /// Play N times as many games, or N pairs if --games is not given
    #[arg(long, value_name = "N")]
    rounds: Option<NonZeroU32>,
    /// Which engines meet
    #[arg(long, value_name = "TYPE", value_enum, default_value_t)]
    tournament: Format,
    /// The games to play at a time
    #[arg(long, value_name = "N", default_value = "1")]
    concurrency: NonZeroUsize,
    /// Play only every Nth pair of games, starting with the Kth; `turbine report` adds shards up
    #[arg(long, value_name = "K/N", conflicts_with = "sprt")]
    shard: Option<Shard>,
    #[command(flatten)]
    openings: openings::OpeningsArgs,
    /// Append each game to FILE as it ends
    #[arg(long, value_name = "FILE")]
    pgnout: Option<PathBuf>,
    /// Go on with the match in --pgnout, given the same settings; --games may have grown
    #[arg(long, requires = "pgnout")]
    resume: bool,
    /// The games' Event tag
    #[arg(long, value_name = "NAME", default_value = "Turbine match")]
    event: String,
    /// The games' Site tag
    #[arg(long, value_name = "NAME", default_value = "?")]
    site: String,
    #[command(flatten)]
    summary: SummaryArgs,
    #[command(flatten)]
    adjudication: adjudication::AdjudicationArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let sprt = args.summary.sprt()?;
    let halt = Halt::default();
    let mut tournament = args.tournament(halt.clone())?;
    halt_on_ctrl_c(halt)?;
    let mut standings = Standings::default();
    for entrant in &tournament.roster.entrants {
        standings.enter(&entrant.name);
    }
    ensure!(sprt.is_none() || standings.is_duel(), "--sprt compares two engines, and no more");
    if tournament.schedule.len() == 0 {
        note("note: this shard has no games, as there are more shards than pairs");
    }
    if let Some(path) = &args.pgnout {
        check_writable(path)?;
        if args.resume {
            resume::recall(path, &mut tournament, &mut standings)?;
        } else if path.metadata().is_ok_and(|file| file.len() > 0) {
            note(format_args!("note: starting a new match at the end of {}", path.display()));
        }
    }

    let played = play(args, &tournament, &mut standings, sprt);
    let summary = Summary { standings: &standings, sprt };
    if let Some(count) = tournament.opening_shortage(standings.count()) {
        note(format_args!("note: the openings ran out after {count}, and were used again"));
    }
    let printed = args.summary.print(summary);
    played?;
    printed?;
    if standings.count() < tournament.schedule.len() && !summary.is_decided() {
        let advice = if args.pgnout.is_some() { "; add --resume to go on" } else { "" };
        note(format_args!("interrupted after {} games{advice}", standings.count()));
        return Ok(Status::Interrupted);
    }
    Ok(Status::Success)
}

/// The first Ctrl-C halts the match. A second one waits for nothing.
fn halt_on_ctrl_c(halt: Halt) -> Result<()> {
    let handler = move || {
        if halt.is_set() {
            std::process::exit(Status::Interrupted as i32);
        }
        halt.set();
    };
    ctrlc::set_handler(handler).context("cannot catch Ctrl-C")
}

/// Finds out before the first game, rather than after it.
fn check_writable(path: &Path) -> Result<()> {
    // Opening and closing a named pipe would end its reader's input.
    if path.is_file() || path.is_dir() || !path.exists() {
        let opened = File::options().append(true).create(true).open(path);
        opened.with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// Plays until the schedule is done, the SPRT has decided or the user interrupts.
fn play(
    args: &Args,
    tournament: &Tournament,
    standings: &mut Standings,
    sprt: Option<Sprt>,
) -> Result<()> {
    let so_far = Summary { standings, sprt };
    if so_far.is_decided() {
        return Ok(());
    }
    let progress = Progress::new(args.games().map(|_| tournament.schedule.len()), so_far)?;
    tournament.run(args.concurrency, |record| {
        if let Some(path) = &args.pgnout {
            record.append_to(path).with_context(|| format!("cannot write {}", path.display()))?;
        }
        standings.add(record);
        let summary = Summary { standings, sprt };
        progress.finished(record, summary);
        if summary.is_decided() {
            tournament.roster.halt.set();
        }
        Ok(())
    })
}

impl Args {
    /// The games for each pairing, if there is a limit.
    fn games(&self) -> Option<NonZeroU32> {
        const PAIR: NonZeroU32 = NonZeroU32::new(2).unwrap();
        let in_rounds = self.rounds.map(|rounds| rounds.saturating_mul(self.games.unwrap_or(PAIR)));
        in_rounds.or(self.games)
    }

    fn tournament(&self, halt: Halt) -> Result<Tournament> {
        let rules = self.rules.start()?;
        let (configs, adjudication) = (self.engines.configs()?, self.adjudication.rules()?);
        let openings = self.openings.load(rules)?;
        let games = self.games().unwrap_or(NonZeroU32::MAX);
        let schedule = Schedule::new(configs.len(), self.tournament, games, self.shard);
        let roster = Roster::new(configs, rules, halt)?;
        for entrant in &roster.entrants {
            for option in &entrant.unknown_options {
                note(format_args!("warning: {} has no option {option}", entrant.name));
            }
        }
        if let Ok(cores) = std::thread::available_parallelism()
            && self.concurrency > cores
        {
            note(format_args!("warning: more games at a time than this machine's {cores} cores"));
        }
        let mut tags = Tags::default();
        tags.set("Event", &self.event);
        tags.set("Site", &self.site);
        Tournament::new(roster, schedule, openings, adjudication, tags)
    }
}
