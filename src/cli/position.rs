//! The flags that name a game and a position, shared by several commands.

use std::ffi::OsStr;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};

use super::input;
use crate::board::Color;
use crate::game::{Game, Reader, read_moves};
use crate::notation::list;
use crate::solve::problem::{men, read_men};
use crate::variant::{Position, Rule, RuleOptions, Variant};

/// Takes every spelling of a game's name, and offers the usual ones to a shell's completion.
#[derive(Clone)]
pub struct VariantName;

impl TypedValueParser for VariantName {
    type Value = Variant;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Variant, clap::Error> {
        Variant::from_str.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Variant::ALL.into_iter().map(|variant| variant.name().into())))
    }
}

/// `--variant` and `--rule`.
#[derive(clap::Args)]
pub struct RulesArgs {
    #[arg(help = format!("The game: {} [default: {}]", Variant::names("or"), Variant::default()))]
    #[arg(long, value_name = "NAME", value_parser = VariantName, hide_possible_values = true)]
    pub variant: Option<Variant>,
    #[arg(help = RULE_HELP, long_help = rule_help())]
    #[arg(long = "rule", value_name = "NAME=VALUE")]
    rules: Vec<String>,
}

/// Follows the name of a game that nobody chose.
pub const BY_DEFAULT: &str = " (the default: see --variant)";

const RULE_HELP: &str = "A rule option, such as EnPassant=true; repeatable";

fn rule_help() -> String {
    let tell = |rule: &Rule| format!("{} ({})", rule.name, list(rule.values, "or"));
    let games = Variant::all().filter(|it| !it.descriptor().rules.is_empty());
    games.fold(RULE_HELP.to_owned(), |text, variant| {
        let rules: Vec<String> = variant.descriptor().rules.iter().map(tell).collect();
        format!("{text}\n\nThe options of {} are {}.", variant.title(), list(&rules, "and"))
    })
}

impl RulesArgs {
    pub fn variant(&self) -> Variant {
        self.variant.unwrap_or_default()
    }

    /// The rule options, whichever game they will apply to.
    pub fn options(&self) -> Result<RuleOptions> {
        let mut options = RuleOptions::default();
        for assignment in &self.rules {
            options.assign(assignment)?;
        }
        Ok(options)
    }

    /// The games of a file, or of standard input. These rules hold where its tags give none.
    pub fn reader(&self, path: &Path) -> Result<Reader<Box<dyn Read>>> {
        let reader = Reader::new(input::open(path)?).options(self.options()?);
        Ok(self.variant.into_iter().fold(reader, Reader::variant))
    }

    /// The start of the game. An option that it does not have is an error.
    pub fn start(&self) -> Result<Position> {
        let (variant, options) = (self.variant(), self.options()?);
        let own = variant.descriptor().rules;
        if let Some((rule, _)) = options.changed().find(|(rule, _)| !own.contains(rule)) {
            let owners = Variant::all().filter(|it| it.descriptor().rules.contains(rule));
            let owners = list(&owners.map(Variant::name).collect::<Vec<_>>(), "or");
            let which = if own.is_empty() { "no" } else { "other" };
            bail!(
                "the {variant} variant has {which} rule options: {} belongs to --variant {owners}",
                rule.name
            );
        }
        Ok(Position::start_with(variant, options))
    }
}

/// `--variant`, `--rule`, `--fen` and `--moves`.
#[derive(clap::Args)]
pub struct PositionArgs {
    #[command(flatten)]
    pub rules: RulesArgs,
    /// The position [default: the game's start]
    #[arg(long)]
    fen: Option<String>,
    /// Moves to play first, in coordinates or record notation
    #[arg(long, value_name = "\"M1 M2 …\"", allow_hyphen_values = true)]
    moves: Option<String>,
}

impl PositionArgs {
    pub fn game(&self) -> Result<Game> {
        self.game_from(|variant, text, options| Ok(Position::from_fen(variant, text, options)?))
    }

    /// The same, where the men may be given as problemists write them, and without a side to move.
    pub fn composed(&self, starter: Color) -> Result<Game> {
        self.game_from(|variant, text, options| {
            Ok(Position::from_fen(variant, &men::fen(text, starter)?, options)?)
        })
    }

    /// The same with no custom to go by: White is to move, unless only Black can be.
    pub fn pictured(&self) -> Result<Game> {
        self.game_from(|variant, text, options| Ok(read_men(variant, text, options, Color::White)?))
    }

    fn game_from(
        &self,
        read: impl Fn(Variant, &str, RuleOptions) -> Result<Position>,
    ) -> Result<Game> {
        let start = self.rules.start()?;
        let read = |text| read(start.variant(), text, start.options());
        let start = self.fen.as_deref().map_or(Ok(start), read)?;
        read_moves(start, self.moves.as_deref().unwrap_or_default()).context("--moves")
    }
}

/// Parses `--color`.
pub fn color() -> impl TypedValueParser<Value = Color> {
    one_of([("white".into(), Color::White), ("black".into(), Color::Black)])
}

/// Parses a word into the library's value for it, whose type is to know nothing of clap.
pub fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(PossibleValue, T); N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.clone().map(|(word, _)| word)).try_map(move |given| {
        let choice = choices.iter().find(|(word, _)| word.matches(&given, true));
        choice.map(|&(_, value)| value).ok_or("it is no choice")
    })
}
