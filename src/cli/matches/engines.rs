//! `--engine` and `--each`.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::arena::{EngineConfig, Protocol, TimeControl, parse_seconds};
use crate::cli::keys::{self, Setting};
use crate::variant::Rule;

const DEFAULT_TIME: &str = "10+0.1";

const KEYS: &str = "cmd, arg, args, dir, stderr, name, proto, option.NAME, tc, st, depth, nodes, \
                    timemargin, timeout and restart";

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
restart=on|off     A new process for every game [default: off]";

/// Clap's derive cannot keep each `--engine`'s words apart, so these flags are declared by hand.
pub struct EnginesArgs {
    engines: Vec<Vec<String>>,
    each: Vec<String>,
}

impl EnginesArgs {
    /// Two engines or more. An engine's own settings override those of `--each`.
    pub fn configs(&self) -> Result<Vec<EngineConfig>> {
        let own = |index| self.engines.get(index).map_or(&[][..], Vec::as_slice);
        (0..self.engines.len().max(2)).map(|index| self.config(own(index))).collect()
    }

    fn config(&self, own: &[String]) -> Result<EngineConfig> {
        let mut config = EngineConfig::new(std::env::current_exe().context("cannot find Turbine")?);
        let mut is_limited = false;
        for (flag, words) in [("--each", &self.each[..]), ("--engine", own)] {
            keys::each(flag, words, |setting| {
                is_limited |= matches!(setting.key, "tc" | "st" | "depth" | "plies" | "nodes");
                apply(&mut config, setting)
            })?;
        }
        if !is_limited {
            config.time = DEFAULT_TIME.parse()?;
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

fn apply(config: &mut EngineConfig, setting: Setting) -> Result<()> {
    let Setting { key, value } = setting;
    ensure!(!value.contains(['\n', '\r']) || key == "arg", "it holds a line break");
    let positive_time = || {
        let time = parse_seconds(value)?;
        ensure!(!time.is_zero(), "it must be above 0");
        Ok(time)
    };
    match key {
        "cmd" | "name" if value.trim().is_empty() => bail!("it is empty"),
        "cmd" => config.program = value.into(),
        "arg" => config.args.push(value.to_owned()),
        "args" => config.args.extend(value.split_whitespace().map(str::to_owned)),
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
        "depth" | "plies" => config.depth = Some(setting.parse()?),
        "nodes" => config.nodes = Some(setting.parse()?),
        "timemargin" => config.margin = Duration::from_millis(setting.parse::<u32>()?.into()),
        "timeout" => config.timeout = Some(positive_time()?),
        "restart" => config.restart = setting.switch()?,
        _ => {
            let name = key.strip_prefix("option.").ok_or_else(|| setting.unknown(KEYS))?;
            ensure!(
                Rule::named(name).is_none() && !name.eq_ignore_ascii_case("UCI_Variant"),
                "the referee sets the rules for every engine: give --variant and --rule"
            );
            config.options.retain(|(earlier, _)| !earlier.eq_ignore_ascii_case(name));
            config.options.push((name.to_owned(), value.to_owned()));
        }
    }
    Ok(())
}

impl clap::Args for EnginesArgs {
    fn augment_args(command: Command) -> Command {
        let flag =
            |name| Arg::new(name).long(name).value_name("KEY=VALUE").action(ArgAction::Append);
        let summary = ENGINE_HELP.lines().next().unwrap_or_default();
        command.arg(flag("engine").num_args(0..).help(summary).long_help(ENGINE_HELP)).arg(
            flag("each").num_args(1..).help("Settings for every engine, with the keys of --engine"),
        )
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for EnginesArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let engines = matches.get_occurrences::<String>("engine").into_iter().flatten();
        Ok(Self {
            engines: engines.map(|words| words.cloned().collect()).collect(),
            each: matches.get_many("each").into_iter().flatten().cloned().collect(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
