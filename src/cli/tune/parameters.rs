//! `--param`, and the values as they are shown.

use std::fmt::Write as _;
use std::io::{self, Write};

use anyhow::{Context, Result, bail, ensure};
use clap::ArgMatches;

use crate::arena::{Entrant, Parameter, Spin, Spsa};
use crate::cli::keys;
use crate::engine::{option_key, tuned_game};
use crate::variant::Variant;

const KEYS: &str = "start, min, max, step and rate";
const STEPS_IN_RANGE: f64 = 20.0;
const DEFAULT_RATE: f64 = 0.002;
/// An error names no more of the engine's options than this.
const MOST_NAMED: usize = 12;

const PARAM_HELP: &str = "A spin option to tune, or PREFIX* for all that start so; repeatable

start=N       Its first value [default: the engine's]
min=N, max=N  Its limits [default: the engine's]
step=X        How far each side plays from the value at the end of the run
              [default: a twentieth of the range, and at least 0.5]
rate=X        The share of a step that a win moves it by then [default: 0.002]

A later --param adds to an earlier one. PREFIX* leaves out the options that --engine sets.";

#[derive(clap::Args)]
pub struct ParametersArgs {
    #[arg(help = PARAM_HELP.lines().next(), long_help = PARAM_HELP)]
    #[arg(long, value_names = ["NAME", "KEY=VALUE"], num_args = 1.., required = true)]
    param: Vec<String>,
}

/// In the order of their names. The field has the words of every `--param` in one list.
pub fn chosen(given: &ArgMatches, engine: &Entrant, variant: Variant) -> Result<Vec<Parameter>> {
    let is_idle = |spin: &Spin| tuned_game(&spin.name).is_some_and(|game| game != variant);
    let is_set = |spin: &Spin| {
        engine.config.options.iter().any(|(name, _)| option_key(name) == option_key(&spin.name))
    };
    let mut settings: Vec<Option<Vec<String>>> = vec![None; engine.spins.len()];
    for mut words in given.get_occurrences::<String>("param").into_iter().flatten() {
        let name = words.next().map_or("", String::as_str);
        let words: Vec<_> = words.cloned().collect();
        let (key, mut is_found) = (option_key(name), false);
        for (spin, settings) in engine.spins.iter().zip(&mut settings) {
            let is_meant = match key.strip_suffix('*') {
                Some(prefix) => option_key(&spin.name).starts_with(prefix) && !is_set(spin),
                None => option_key(&spin.name) == key,
            };
            if is_meant {
                ensure!(!is_set(spin), "option.{name} fixes it: to tune it, give start=N");
                if !is_idle(spin) {
                    settings.get_or_insert_default().extend_from_slice(&words);
                    is_found = true;
                }
            }
        }
        if let Some(game) = tuned_game(name).filter(|&game| game != variant) {
            bail!("{name} does nothing in {}: it is for --variant {game}", variant.title());
        }
        ensure!(is_found, "the engine has no spin option {name} to tune; {}", offer(engine, &key));
    }
    let chosen = engine.spins.iter().zip(settings);
    let read = |(spin, words): (&Spin, Option<Vec<_>>)| {
        Some(parameter(spin, &words?).with_context(|| format!("cannot tune {}", spin.name)))
    };
    chosen.filter_map(read).collect()
}

/// The engine's options, or those that are most like `key`.
fn offer(engine: &Entrant, key: &str) -> String {
    let mut names: Vec<_> = engine.spins.iter().map(|it| it.name.as_str()).collect();
    if key.starts_with("tune")
        && engine.is_turbine()
        && !names.iter().any(|it| tuned_game(it).is_some())
    {
        return "Turbine has such options only when it is built with --features tune".to_owned();
    }
    if names.len() > MOST_NAMED {
        names.sort_by_cached_key(|name| strsim::levenshtein(&option_key(name), key));
        names.truncate(MOST_NAMED);
    }
    match engine.spins.len() - names.len() {
        _ if names.is_empty() => "it declares none".to_owned(),
        0 => format!("it declares {}", names.join(", ")),
        more => format!("it declares {} and {more} more", names.join(", ")),
    }
}

fn parameter(spin: &Spin, words: &[String]) -> Result<Parameter> {
    let (least, most) = spin.range.clone().into_inner();
    let (mut start, mut min, mut max) = (spin.default, least, most);
    let (mut step, mut rate) = (None, DEFAULT_RATE);
    keys::each("--param", words, |setting| {
        let whole = || {
            let number = setting.value.parse().ok().context("it is a whole number")?;
            ensure!(spin.range.contains(&number), "the engine takes {least} to {most}");
            Ok(number)
        };
        match setting.key {
            "start" => start = Some(whole()?),
            "min" => min = whole()?,
            "max" => max = whole()?,
            "step" => {
                let size: f64 = setting.parse()?;
                ensure!(size >= Parameter::LEAST_STEP, "it is at least {}", Parameter::LEAST_STEP);
                step = Some(size);
            }
            "rate" => {
                rate = setting.parse()?;
                ensure!(rate > 0.0 && rate <= 1.0, "it is above 0, and at most 1");
            }
            _ => return Err(setting.unknown(KEYS)),
        }
        Ok(())
    })?;
    ensure!(min < max, "its range, {min} to {max}, leaves no choice");
    let start = start.context("the engine declares no default: give start=N")?;
    ensure!((min..=max).contains(&start), "its start, {start}, is not from {min} to {max}");
    let width = max.abs_diff(min) as f64;
    let step = match step {
        Some(step) if step > width => bail!("its step is wider than its range, {min} to {max}"),
        Some(step) => step,
        None if min == i64::MIN || max == i64::MAX => {
            bail!("the engine declares no range: give min and max, or step")
        }
        None => (width / STEPS_IN_RANGE).max(Parameter::LEAST_STEP),
    };
    Ok(Parameter {
        name: spin.name.clone(),
        start,
        range: min..=max,
        step,
        rate,
        value: start as f64,
    })
}

/// Where each value stands, for a person.
pub fn table(spsa: &Spsa) -> String {
    let title = format!("After {} games", 2 * spsa.played);
    let width = spsa.parameters.iter().map(|it| it.name.len()).fold(title.len(), usize::max);
    let mut table = format!("{title:width$} {:>10} {:>8} {:>8}  Range", "Value", "Start", "Step");
    for Parameter { name, start, range, step, value, .. } in &spsa.parameters {
        let (min, max) = (range.start(), range.end());
        let _ = write!(table, "\n{name:width$} {value:10.2} {start:8} {step:8.1}  {min} to {max}");
    }
    table
}

/// The result, as settings of `--engine`. A name may do without its spaces there.
pub fn print(spsa: &Spsa) -> io::Result<()> {
    let line = |it: &Parameter| format!("option.{}={}\n", it.name.replace(' ', ""), it.rounded());
    io::stdout().write_all(spsa.parameters.iter().map(line).collect::<String>().as_bytes())
}
