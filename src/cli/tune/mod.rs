//! `turbine tune`.

mod parameters;
mod state;

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Result, ensure};
use clap::ArgMatches;
use indicatif::ProgressBar;

use super::matches::{
    AdjudicationArgs, ConcurrencyArgs, EnginesArgs, Files, FilesArgs, LogArgs, OpeningsArgs,
    Source, check_options, heading, progress_bar,
};
use super::output::{require_apart, require_writable};
use super::position::RulesArgs;
use super::{Status, note, stop_on_ctrl_c};
use crate::arena::{
    EngineConfig, Format, Roster, Rotation, Schedule, Spsa, StopFlag, Termination, Tournament,
};
use crate::game::{Record, Tags};
use crate::resources::lock;
use crate::variant::Position;

/// Tune an engine's spin options by SPSA
///
/// The engine plays pairs of games against itself, with the options changed in opposite ways, and
/// they move towards the winner's. The result is printed as settings for `turbine match --engine`.
/// Turbine has its own Tune options only when it is built with --features tune.
#[derive(clap::Args)]
#[command(
    args_override_self = true,
    mut_arg("engine", |it| it.help("The engine, with the keys of `turbine match` [default: Turbine]").long_help(None)),
    mut_arg("each", |it| it.hide(true)),
    mut_arg("seed", |it| it.help("Decides the changes to the options, the generated openings, and order=random")),
    after_help = "Examples:
  turbine tune --variant dynamo --engine nodes=5000 --param 'TuneDynamo*' --games 20000 --state tune.json --resume
  turbine tune --variant normal --engine cmd=./mine tc=5+0.05 --param Razor step=15 --param Delta --games 8000 --state mine.json"
)]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    parameters: parameters::ParametersArgs,
    /// The games of the whole run, two for each step
    #[arg(long, value_name = "N")]
    games: NonZeroU32,
    /// Where the values are saved after each pair of games
    #[arg(long, value_name = "FILE")]
    state: PathBuf,
    /// Go on from --state if it exists; --games, rates, steps and limits may have changed
    #[arg(long)]
    resume: bool,
    /// Show the values after every N games; 0 for never
    #[arg(long, value_name = "N", default_value_t = 200)]
    interval: u64,
    #[command(flatten)]
    concurrency: ConcurrencyArgs,
    #[command(flatten)]
    engines: EnginesArgs,
    #[command(flatten)]
    openings: OpeningsArgs,
    #[command(flatten)]
    adjudication: AdjudicationArgs,
    #[command(flatten)]
    files: FilesArgs,
    #[command(flatten)]
    logging: LogArgs,
}

pub fn run(args: &Args, given: &ArgMatches) -> Result<Status> {
    let rules = args.rules.start()?;
    note(heading("Tuning", &args.rules, &rules));
    ensure!(args.games.get().is_multiple_of(2), "--games must be even, since they come in pairs");
    let source = args.openings.source()?;
    let files = args.files.files(source.file.as_deref(), false)?;
    args.logging.start(source.file.iter().chain(files.paths()).chain([&args.state]))?;
    let is_resumed = args.check_state(&source, &files)?;
    let stop = StopFlag::default();
    let mut tournament = args.tournament(given, rules, &source, &files, stop.clone())?;
    stop_on_ctrl_c(stop)?;

    let parameters = parameters::chosen(given, &tournament.roster.entrants[0], rules.variant())?;
    let pairs = u64::from(args.games.get() / 2);
    let mut spsa = Spsa::new(parameters, pairs, source.seed);
    if is_resumed {
        state::load(&args.state, &tournament.id, &mut spsa)?;
        tournament.skip_pairs(spsa.played.min(pairs));
        note(format_args!("resuming after {} games", 2 * spsa.played));
    }
    files.open(is_resumed)?;
    if !spsa.is_done() {
        note(parameters::table(&spsa));
    }

    let spsa = Mutex::new(spsa);
    let played = args.play(&tournament, &files, &spsa);
    let spsa = lock(&spsa);
    note(parameters::table(&spsa));
    played?;
    parameters::print(&spsa)?;
    files.show_checksum()?;
    if !spsa.is_done() {
        note(format_args!("interrupted after {} games; add --resume to go on", 2 * spsa.played));
        return Ok(Status::Interrupted);
    }
    Ok(Status::Success)
}

impl Args {
    /// Makes sure that saving will work and harm nothing. Returns whether there is a run to resume.
    fn check_state(&self, source: &Source, files: &Files) -> Result<bool> {
        let (path, flag) = (&self.state, ("--state", Some(self.state.as_path())));
        require_writable(path)?;
        require_apart(flag, "openings", &source.file)?;
        require_apart(flag, "games", files.paths())?;
        let exists = path.metadata().is_ok_and(|file| file.len() > 0);
        ensure!(
            self.resume || !exists,
            "{} exists: add --resume to go on from it, or give another --state",
            path.display()
        );
        Ok(exists)
    }

    fn tournament(
        &self,
        given: &ArgMatches,
        rules: Position,
        source: &Source,
        files: &Files,
        stop: StopFlag,
    ) -> Result<Tournament> {
        let (mut config, adjudication) = (self.engines.only(given)?, self.adjudication.rules()?);
        config.debug |= self.logging.debugs_engines();
        let openings = source.load(rules)?;
        let named = |name: &str| EngineConfig { name: Some(name.to_owned()), ..config.clone() };
        let roster = Roster::new(vec![named("Plus"), named("Minus")], rules, stop)?;
        check_options(&roster.entrants[0], "the engine", rules.variant())?;
        let schedule = Schedule::new(2, Format::RoundRobin, Rotation::PAIRS, self.games, None);
        let mut tags = Tags::default();
        tags.set("Event", "Turbine tuning");
        let mut tournament = Tournament::new(roster, schedule, openings, adjudication, tags)?;
        tournament.comment_style.clone_from(&files.comment_style);
        Ok(tournament)
    }

    fn play(&self, tournament: &Tournament, files: &Files, spsa: &Mutex<Spsa>) -> Result<()> {
        let games = u64::from(self.games.get());
        let bar = progress_bar(Some(games), 2 * lock(spsa).played)?;
        let options = |pair, engine| lock(spsa).options(pair, engine);
        tournament.run_with(self.concurrency.games(), options, |record| {
            files.write(record)?;
            show_forfeit(record, &bar);
            let mut spsa = lock(spsa);
            if spsa.learn(record) {
                state::save(&self.state, &tournament.id, &spsa)?;
                let played = 2 * spsa.played;
                bar.set_position(played);
                if played < games && played.checked_rem(self.interval).is_some_and(|it| it < 2) {
                    bar.suspend(|| note(parameters::table(&spsa)));
                }
            }
            Ok(())
        })
    }
}

/// It counts as a loss, since the values may be to blame, but the user should know.
fn show_forfeit(record: &Record, bar: &ProgressBar) {
    if Termination::of(record).is_forfeit() {
        let round = record.tags.get("Round").unwrap_or_default();
        let line = format!("a forfeit in round {round}: {}", record.closing());
        log::warn!("{line}");
        bar.suspend(|| note(format_args!("warning: {line}")));
    }
}
