//! `turbine match`.

mod adjudication;
mod compatibility;
mod conf;
mod engines;
mod files;
mod logging;
mod notation;
mod openings;
mod progress;
mod resume;
mod schedule;

use std::fmt::Write;

use anyhow::{Result, ensure};
use clap::ArgMatches;

use super::position::{BY_DEFAULT, RulesArgs};
use super::summary::SummaryArgs;
use super::{Status, note, stop_on_ctrl_c};
use crate::arena::{Roster, Sprt, Standings, StopFlag, Summary, Tournament};
use crate::game::Tags;
use crate::variant::Position;
pub use adjudication::AdjudicationArgs;
pub use compatibility::respell;
pub use engines::{EnginesArgs, check_options};
pub use files::{Files, FilesArgs};
pub use logging::LogArgs;
pub use openings::{OpeningsArgs, Source};
pub use progress::progress_bar;
pub use schedule::ConcurrencyArgs;

/// Referee games between engines, and rate them
///
/// Command lines of fastchess and cutechess-cli run as they are, given --variant normal.
#[derive(clap::Args)]
#[command(
    version,
    args = compatibility::flags(),
    args_override_self = true,
    after_help = "Examples:
  turbine match --variant dynamo --each tc=1+0.01 --games 100 --pgnout games.pgn
  turbine match --variant normal --engine --engine cmd=/usr/games/fairymax proto=xboard --each tc=40/10 --games 2
  turbine match --engine cmd=./new --engine cmd=./old --each tc=8+0.08 --sprt elo0=0 elo1=5 --concurrency 8"
)]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    engines: EnginesArgs,
    #[command(flatten)]
    openings: OpeningsArgs,
    /// The games' Event tag
    #[arg(long, value_name = "NAME", default_value = "Turbine match", num_args = 1.., action = clap::ArgAction::Set)]
    event: Vec<String>,
    /// The games' Site tag
    #[arg(long, value_name = "NAME", default_value = "?", num_args = 1.., action = clap::ArgAction::Set)]
    site: Vec<String>,
    #[command(flatten)]
    summary: SummaryArgs,
    #[command(flatten)]
    schedule: schedule::ScheduleArgs,
    #[command(flatten)]
    adjudication: AdjudicationArgs,
    #[command(flatten)]
    files: FilesArgs,
    /// Go on with the match in --pgnout, given the same settings; --games may have grown
    #[arg(long, requires = "pgnout")]
    resume: bool,
    #[command(flatten)]
    progress: progress::ProgressArgs,
    #[command(flatten)]
    logging: LogArgs,
}

pub fn run(args: &Args, given: &ArgMatches) -> Result<Status> {
    let rules = args.rules.start()?;
    note(heading("Match", &args.rules, &rules));
    for text in compatibility::notes(given)? {
        note(format_args!("note: {text}"));
    }
    let (sprt, source) = (args.summary.sprt()?, args.openings.source()?);
    let files = args.files.files(source.file.as_deref(), args.resume)?;
    args.logging.start(source.file.iter().chain(files.paths()))?;
    let (stop, mut standings) = (StopFlag::default(), args.summary.standings()?);
    let mut tournament =
        args.tournament(given, rules, &source, sprt.is_some(), &files, stop.clone())?;
    stop_on_ctrl_c(stop)?;
    for entrant in &tournament.roster.entrants {
        standings.enter(&entrant.name);
    }
    ensure!(sprt.is_none() || standings.is_duel(), "--sprt compares two engines, and no more");
    if tournament.schedule.len() == 0 {
        note("note: this shard has no games, as there are more shards than pairs");
    }
    files.open(args.resume)?;
    if let Some(path) = files.pgn.as_ref().map(|output| &output.path) {
        if args.resume {
            resume::recall(path, &mut tournament, &mut standings)?;
        } else if path.metadata().is_ok_and(|file| file.len() > 0) {
            note(format_args!("note: starting a new match at the end of {}", path.display()));
        }
    }

    let played = play(args, &tournament, &files, &mut standings, sprt);
    let summary = Summary { standings: &standings, sprt };
    if let Some(count) = tournament.opening_shortage(standings.count()) {
        note(format_args!("note: the openings ran out after {count}, and were used again"));
    }
    let printed = args.summary.print(summary);
    played?;
    printed?;
    files.show_checksum()?;
    if standings.count() < tournament.schedule.len() && !summary.is_decided(&tournament.schedule) {
        let advice = if files.pgn.is_some() { "; add --resume to go on" } else { "" };
        note(format_args!("interrupted after {} games{advice}", standings.count()));
        return Ok(Status::Interrupted);
    }
    Ok(Status::Success)
}

/// Plays until the schedule is done, the SPRT has decided or the user interrupts.
fn play(
    args: &Args,
    tournament: &Tournament,
    files: &Files,
    standings: &mut Standings,
    sprt: Option<Sprt>,
) -> Result<()> {
    let (schedule, so_far) = (&tournament.schedule, Summary { standings, sprt });
    if so_far.is_decided(schedule) {
        return Ok(());
    }
    let is_endless = sprt.is_some() && args.schedule.games().is_none();
    let concurrency = args.schedule.concurrency.games();
    let progress = args.progress.start((!is_endless).then(|| schedule.len()), so_far)?;
    tournament.run(concurrency, |record| {
        files.write(record)?;
        standings.add(record);
        let summary = Summary { standings, sprt };
        progress.finished(record, summary);
        if summary.is_decided(schedule) {
            tournament.roster.stop.set();
        }
        Ok(())
    })
}

/// Names the game, since another runner's command line means orthodox chess without saying so.
pub fn heading(event: &str, args: &RulesArgs, rules: &Position) -> String {
    let mut heading = format!("{event} in {}", rules.variant().title());
    for (rule, value) in rules.options().changed() {
        let _ = write!(heading, ", {}={value}", rule.name);
    }
    heading + if args.variant.is_none() { BY_DEFAULT } else { "" }
}

impl Args {
    fn tournament(
        &self,
        given: &ArgMatches,
        rules: Position,
        source: &Source,
        has_sprt: bool,
        files: &Files,
        stop: StopFlag,
    ) -> Result<Tournament> {
        let (mut configs, adjudication) =
            (self.engines.configs(given)?, self.adjudication.rules()?);
        for config in &mut configs {
            config.debug |= self.logging.debugs_engines();
        }
        let schedule = self.schedule.schedule(configs.len(), has_sprt, source.is_per_round)?;
        let openings = source.load(rules)?;
        let roster = Roster::new(configs, rules, stop)?;
        for entrant in &roster.entrants {
            check_options(entrant, &entrant.name, rules.variant())?;
        }
        let mut tags = Tags::default();
        tags.set("Event", self.event.join(" "));
        tags.set("Site", self.site.join(" "));
        let mut tournament = Tournament::new(roster, schedule, openings, adjudication, tags)?;
        tournament.comment_style.clone_from(&files.comment_style);
        tournament.wait = self.schedule.wait();
        Ok(tournament)
    }
}
