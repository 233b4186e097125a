//! `--engine` and `--each`.

use std::num::NonZeroU32;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::ArgMatches;

use super::conf;
use crate::arena::{EngineConfig, Entrant, Protocol};
use crate::cli::keys::{self, Setting, split_words};
use crate::cli::note;
use crate::engine::{Evaluator, option_key};
use crate::game::clock::{TimeControl, parse_seconds};
use crate::variant::{Rule, Variant};

const DEFAULT_TIME: &str = "10+0.1";

const KEYS: &str = "cmd, arg, args, dir, stderr, name, proto, option.NAME, tc, st, depth, nodes, \
                    timemargin, timeout, tscale, restart, initstr, whitepov, debug and conf";

/// The keys that cutechess-cli takes without a value.
const SWITCHES: [&str; 4] = ["whitepov", "debug", "ponder", "trust"];

const ENGINE_HELP: &str = "An engine; repeatable. A missing engine or cmd is Turbine itself

cmd=PROGRAM        The program to run
arg=WORD           An argument; repeatable. args=\"A B\" gives several
dir=FOLDER         Its working directory
stderr=FILE        Where to append its standard error
name=NAME          [default: the name that it gives itself]
proto=uci|xboard   [default: uci]
option.NAME=VALUE  One of its options
tc=[MOVES/]TIME[+INCREMENT]
                   A clock, in seconds: 40/60, 10+0.1, 2:30+1, inf
                   [default: 10+0.1, if there is no other limit]
st=SECONDS         A fixed time for each move
depth=N, nodes=N   Limits on each search
timemargin=MS      How far it may overstep its time [default: 100]
timeout=SECONDS    When it counts as hung [default: 15 to get ready,
                   60 for a move with no clock]
tscale=FACTOR      Multiplies its timeouts
restart=on|off     A new process for every game [default: off]
initstr=TEXT       Sent to it first of all; \\n ends a line
whitepov           Its scores are from White's side
debug              Send it UCI's `debug on`
conf=NAME          Its settings in Cute Chess's engines.json";

#[derive(clap::Args)]
pub struct EnginesArgs {
    #[arg(help = ENGINE_HELP.lines().next(), long_help = ENGINE_HELP)]
    #[arg(long, value_name = "KEY=VALUE", num_args = 0..)]
    engine: Vec<String>,
    /// Settings for every engine, with the keys of --engine
    #[arg(long, value_name = "KEY=VALUE", num_args = 1..)]
    each: Vec<String>,
    /// The longest wait for an engine to start
    #[arg(long, value_name = "MS", hide_short_help = true)]
    startup_ms: Option<NonZeroU32>,
    /// The longest wait for an engine to be ready for a game
    #[arg(long, value_name = "MS", hide_short_help = true)]
    ucinewgame_ms: Option<NonZeroU32>,
    /// The longest wait for the same, unless --ucinewgame-ms is given
    #[arg(long, value_name = "MS", hide_short_help = true)]
    ping_ms: Option<NonZeroU32>,
}

impl EnginesArgs {
    /// Two engines or more. An engine's own settings override those of `--each`.
    pub fn configs(&self, given: &ArgMatches) -> Result<Vec<EngineConfig>> {
        // The field has the words of all the engines in one list.
        let engines = given.get_occurrences::<String>("engine").into_iter().flatten();
        let engines: Vec<Vec<String>> = engines.map(|words| words.cloned().collect()).collect();
        let own = |index| engines.get(index).map_or(&[][..], Vec::as_slice);
        if let Some(word) = self.engine.iter().find(|word| self.overrides_each(word)) {
            note(format_args!(
                "note: {word} overrides --each, which in other match runners would win"
            ));
        }
        (0..engines.len().max(2)).map(|index| self.config(own(index), || ())).collect()
    }

    /// The one engine that is to play itself.
    pub fn only(&self, given: &ArgMatches) -> Result<EngineConfig> {
        let engines = given.get_occurrences::<String>("engine").map_or(0, Iterator::count);
        ensure!(engines <= 1, "the engine plays itself: give one --engine");
        self.config(&self.engine, || {
            note(format_args!(
                "note: no limit is given, so tc={DEFAULT_TIME}; nodes=5000 is far quicker"
            ));
        })
    }

    fn overrides_each(&self, word: &str) -> bool {
        let Some((key, value)) = word.split_once('=') else { return false };
        let mut shared = self.each.iter().filter_map(|word| word.split_once('='));
        !matches!(key, "arg" | "args" | "initstr") && shared.any(|it| it.0 == key && it.1 != value)
    }

    fn config(&self, own: &[String], on_no_limit: impl Fn()) -> Result<EngineConfig> {
        let mut config = EngineConfig::new(crate::program::path().context("cannot find Turbine")?);
        let time = |milliseconds: NonZeroU32| Duration::from_millis(milliseconds.get().into());
        config.startup_timeout = self.startup_ms.map(time);
        config.ready_timeout = self.ucinewgame_ms.or(self.ping_ms).map(time);
        let (mut is_limited, mut per_move) = (false, None);
        let mut stored = Vec::new();
        for name in self.each.iter().chain(own).filter_map(|word| word.strip_prefix("conf=")) {
            stored =
                conf::settings(name).with_context(|| format!("bad setting \"conf={name}\""))?;
        }
        for (flag, words) in
            [("engines.json", &stored[..]), ("--each", &self.each), ("--engine", own)]
        {
            let words: Vec<_> = words.iter().map(|word| with_value(word)).collect();
            is_limited |= words.iter().any(|word| sets_limit(word));
            keys::each(flag, &words, |setting| {
                apply(&mut config, setting)?;
                per_move = if setting.key == "st" { Some(config.time) } else { per_move };
                Ok(())
            })?;
        }
        split_command(&mut config);
        if !is_limited {
            on_no_limit();
            config.time = DEFAULT_TIME.parse()?;
        } else if config.time == TimeControl::Unlimited
            && (config.depth, config.nodes) == (None, None)
        {
            config.time = per_move.unwrap_or(config.time);
        }
        ensure!(
            config.time != TimeControl::Unlimited
                || config.depth.is_some()
                || config.nodes.is_some(),
            "an engine with tc=inf would never move: give it depth or nodes"
        );
        Ok(config)
    }
}

fn sets_limit(word: &str) -> bool {
    keys::is_setting(word, "tc, st, depth, plies and nodes")
}

/// Warns of the options that an engine does not take.
pub fn check_options(entrant: &Entrant, name: &str, variant: Variant) -> Result<()> {
    for refusal in &entrant.refused_options {
        note(format_args!("warning: {name} has {refusal}"));
    }
    // A command with arguments may run it elsewhere, among other files.
    if entrant.is_turbine() && entrant.config.args.is_empty() {
        require_network(&entrant.config, variant)?;
    }
    Ok(())
}

/// Turbine plays on without a network that it refuses, and a match would then test nothing.
fn require_network(config: &EngineConfig, variant: Variant) -> Result<()> {
    let is_network = |name: &str| option_key(name) == option_key("EvalFile");
    let Some((_, value)) = config.options.iter().rfind(|(name, _)| is_network(name)) else {
        return Ok(());
    };
    let evaluator = match &config.directory {
        Some(folder) if folder.join(value).is_file() => {
            Evaluator::named(&folder.join(value).to_string_lossy())
        }
        _ => Evaluator::named(value),
    };
    Ok(evaluator?.check(variant)?)
}

/// A word as `KEY=VALUE`. cutechess-cli needs no value for a switch or a button.
fn with_value(word: &str) -> String {
    let is_button = word.starts_with("option.") && !word.contains('=');
    if is_button { format!("{word}=true") } else { keys::with_switches(word, &SWITCHES) }
}

/// Takes the arguments out of a `cmd` that is a whole command line, and not a path with spaces.
fn split_command(config: &mut EngineConfig) {
    let in_directory = config.directory.as_deref().unwrap_or(Path::new("")).join(&config.program);
    let words = split_words(&config.program.to_string_lossy());
    if let [program, args @ ..] = &words[..]
        && !config.program.exists()
        && !in_directory.exists()
        && (Path::new(program).components().count() == 1
            || Path::new(program).is_file()
            || config.directory.iter().any(|it| it.join(program).is_file()))
    {
        config.program = program.into();
        config.args.splice(..0, args.iter().cloned());
    }
}

fn apply(config: &mut EngineConfig, setting: Setting) -> Result<()> {
    let Setting { key, value } = setting;
    ensure!(
        !value.contains(['\n', '\r']) || matches!(key, "arg" | "initstr"),
        "it holds a line break"
    );
    let positive_time = || {
        let time = parse_seconds(value)?;
        ensure!(!time.is_zero(), "it must be above 0");
        Ok(time)
    };
    match key {
        "cmd" | "name" if value.trim().is_empty() => bail!("it is empty"),
        "cmd" => config.program = value.into(),
        "arg" => config.args.push(value.to_owned()),
        "args" => config.args.extend(split_words(value)),
        "dir" => config.directory = Some(value.into()),
        "stderr" => config.stderr = Some(value.into()),
        "name" => config.name = Some(value.to_owned()),
        "proto" => {
            config.protocol = match value.to_lowercase().as_str() {
                "uci" => Protocol::Uci,
                "xboard" | "winboard" | "cecp" => Protocol::Cecp,
                _ => bail!("it is uci or xboard"),
            }
        }
        "tc" => config.time = value.parse()?,
        "st" => config.time = TimeControl::PerMove(positive_time()?),
        "depth" | "plies" => config.depth = Some(setting.count()?),
        "nodes" => config.nodes = Some(setting.count()?),
        "timemargin" => config.margin = Duration::from_millis(setting.parse::<u32>()?.into()),
        "timeout" => config.timeout = Some(positive_time()?),
        "tscale" => {
            config.timeout_scale = setting.parse()?;
            ensure!((0.01..=1000.0).contains(&config.timeout_scale), "it is from 0.01 to 1000");
        }
        // An engine that asks for a new process always gets one.
        "restart" => config.restart = value != "auto" && setting.switch()?,
        "initstr" => config.init.extend(value.replace("\\n", "\n").lines().map(str::to_owned)),
        "whitepov" => config.white_pov = setting.switch()?,
        "debug" => config.debug = setting.switch()?,
        "conf" => {}
        "ponder" => ensure!(!setting.switch()?, "engines think only on their own time here"),
        "trust" => ensure!(!setting.switch()?, "the referee checks every claim by the rules"),
        "book" | "bookdepth" => {
            bail!("Polyglot books are not read: give --openings, in PGN or EPD")
        }
        _ => set_option(config, setting)?,
    }
    Ok(())
}

fn set_option(config: &mut EngineConfig, setting: Setting) -> Result<()> {
    let name = setting.key.strip_prefix("option.").ok_or_else(|| setting.unknown(KEYS))?;
    ensure!(
        Rule::named(name).is_none() && !name.eq_ignore_ascii_case("UCI_Variant"),
        "the referee sets the rules for every engine: give --variant and --rule"
    );
    config.options.retain(|(earlier, _)| !earlier.eq_ignore_ascii_case(name));
    config.options.push((name.to_owned(), setting.value.to_owned()));
    Ok(())
}
