//! The engine's settings, and the options that name them.

use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

use heck::ToUpperCamelCase;

use super::evaluator::RefusedNetwork;
use super::level::Level;
use crate::resources::{self, ResourceError};
use crate::variant::{Position, Rule, RuleError, RuleOptions, Tunable, Tuning, Variant};

/// How an [`Engine`](crate::Engine) is set up. By default it has 16 MB and one thread, and gives one
/// line at full strength, with its book and the built-in endgame tables.
///
/// ```
/// let settings = turbine::Settings::default().hash_megabytes(256).threads(4).lines(3);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub(crate) hash_megabytes: usize,
    pub(crate) threads: usize,
    pub(crate) lines: usize,
    /// The time that a move loses on its way to the clock.
    pub(crate) overhead: Duration,
    pub(crate) level: Level,
    pub(crate) seed: Option<u64>,
    pub(crate) own_book: bool,
    pub(crate) endings_folder: Option<PathBuf>,
    /// For the positions that a protocol sets up. A search goes by its position's own.
    pub(crate) rules: RuleOptions,
    /// For each game, by its number.
    pub(crate) tunings: Box<[Tuning]>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            hash_megabytes: 16,
            threads: 1,
            lines: 1,
            overhead: Duration::from_millis(20),
            level: Level::FULL,
            seed: None,
            own_book: true,
            endings_folder: None,
            rules: RuleOptions::default(),
            tunings: Variant::ALL.map(|it| Position::start(it).tuning()).into(),
        }
    }
}

impl Settings {
    /// The size of the transposition table.
    #[must_use]
    pub fn hash_megabytes(self, megabytes: usize) -> Self {
        Self { hash_megabytes: megabytes, ..self }
    }

    /// The threads to search on: at least one, and at most one for each core.
    #[must_use]
    pub fn threads(self, count: usize) -> Self {
        Self { threads: count.clamp(1, resources::cores()), ..self }
    }

    /// How many of the best moves get a line of their own: at least one.
    #[must_use]
    pub fn lines(self, count: usize) -> Self {
        Self { lines: count.max(1), ..self }
    }

    /// How well to play.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Makes the lower levels and the book repeatable.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Whether a search for one line, with a limit, takes its move from the opening book. That
    /// move comes at once, whatever the time.
    #[must_use]
    pub fn own_book(self, own_book: bool) -> Self {
        Self { own_book, ..self }
    }

    /// Where more [endgame tables](crate::Tablebase) are. They are used only at full strength.
    #[must_use]
    pub fn endings_folder(self, folder: impl Into<PathBuf>) -> Self {
        Self { endings_folder: Some(folder.into()), ..self }
    }
}

/// An option that both protocols offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Hash,
    ClearHash,
    Threads,
    MultiPv,
    MoveOverhead,
    SkillLevel,
    Seed,
    OwnBook,
    EvalFile,
    EndingsPath,
    Rule(&'static Rule),
    Tune(&'static Tuned),
}

/// A game's search number as an option, such as `TuneDynamoRazoring`.
#[derive(Debug, PartialEq, Eq)]
pub struct Tuned {
    name: String,
    variant: Variant,
    /// In `Tuning::ALL`.
    index: usize,
}

impl Tuned {
    /// There are none without the `tune` feature.
    fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Tuned>> = LazyLock::new(|| {
            let of_game = |variant: Variant| {
                Tuning::ALL.iter().enumerate().map(move |(index, Tunable { name, .. })| {
                    let name = format!("tune_{variant}_{name}").to_upper_camel_case();
                    Tuned { name, variant, index }
                })
            };
            Variant::all().filter(|_| cfg!(feature = "tune")).flat_map(of_game).collect()
        });
        &ALL
    }

    pub(super) fn value<'a>(&self, settings: &'a mut Settings) -> &'a mut i32 {
        (Tuning::ALL[self.index].value)(&mut settings.tunings[self.variant as usize])
    }
}

/// The game that a [`Tuned`] option is for, going by its name, since another build may declare it.
pub fn tuned_game(name: &str) -> Option<Variant> {
    Variant::all().find(|game| option_key(name).starts_with(&format!("tune{game}")))
}

/// The values that an option takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionKind {
    Button,
    Check {
        default: bool,
    },
    Spin {
        default: i64,
        min: i64,
        max: i64,
    },
    /// Empty by default.
    File,
    /// Empty by default.
    Folder,
    /// The default is the first.
    Combo(&'static [&'static str]),
}

/// What went wrong in setting an option.
#[derive(Debug, thiserror::Error)]
pub enum OptionError {
    #[error("{} takes a whole number, not {:?}", .0.name(), .1)]
    NotANumber(Setting, String),
    #[error("{} is true or false, not {:?}", .0.name(), .1)]
    NotASwitch(Setting, String),
    /// The option has been set all the same, to the nearest value that it takes.
    #[error("{} is from {min} to {max} here, so it is now {set}", .setting.name())]
    Clamped { setting: Setting, min: i64, max: i64, set: i64 },
    #[error("EndingsPath is unchanged: {} is no folder", .0.display())]
    NoFolder(PathBuf),
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error(transparent)]
    Resource(#[from] ResourceError),
    #[error(transparent)]
    Network(#[from] RefusedNetwork),
}

/// An option's name without what its spellings differ in: letter case, spaces and underscores.
pub fn option_key(name: &str) -> String {
    name.replace([' ', '_'], "").to_lowercase()
}

impl Setting {
    pub fn all() -> impl Iterator<Item = Self> {
        let own = [
            Self::Hash,
            Self::ClearHash,
            Self::Threads,
            Self::MultiPv,
            Self::MoveOverhead,
            Self::SkillLevel,
            Self::Seed,
            Self::OwnBook,
            Self::EvalFile,
            Self::EndingsPath,
        ];
        own.into_iter()
            .chain(Rule::all().map(Self::Rule))
            .chain(Tuned::all().iter().map(Self::Tune))
    }

    /// Finds an option by its name, in any letter case and with or without spaces.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|setting| option_key(setting.name()) == option_key(name))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Hash => "Hash",
            Self::ClearHash => "Clear Hash",
            Self::Threads => "Threads",
            Self::MultiPv => "MultiPV",
            Self::MoveOverhead => "Move Overhead",
            Self::SkillLevel => "Skill Level",
            Self::Seed => "Seed",
            Self::OwnBook => "OwnBook",
            Self::EvalFile => "EvalFile",
            Self::EndingsPath => "EndingsPath",
            Self::Rule(rule) => rule.name,
            Self::Tune(tuned) => &tuned.name,
        }
    }

    pub fn one_word_name(self) -> String {
        self.name().replace(' ', "")
    }

    pub fn kind(self) -> OptionKind {
        let spin =
            |default: usize, min, max| OptionKind::Spin { default: default as i64, min, max };
        let mut defaults = Settings::default();
        match self {
            Self::Hash => spin(defaults.hash_megabytes, 1, 1 << 20),
            Self::ClearHash => OptionKind::Button,
            Self::EvalFile => OptionKind::File,
            Self::EndingsPath => OptionKind::Folder,
            Self::Threads => spin(defaults.threads, 1, resources::cores() as i64),
            Self::MultiPv => spin(defaults.lines, 1, 500),
            Self::MoveOverhead => spin(defaults.overhead.as_millis() as usize, 0, 10_000),
            Self::SkillLevel => {
                spin(defaults.level.number().into(), 0, Level::FULL.number().into())
            }
            Self::Seed => spin(0, 0, i32::MAX.into()),
            Self::Rule(rule) if rule.is_switch() => OptionKind::Check { default: false },
            Self::Rule(rule) => OptionKind::Combo(rule.values),
            Self::OwnBook => OptionKind::Check { default: defaults.own_book },
            Self::Tune(tuned) => {
                let (min, max) = Tuning::ALL[tuned.index].range.clone().into_inner();
                spin(*tuned.value(&mut defaults) as usize, min.into(), max.into())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_game_is_searched_with_its_own_numbers() {
        let settings = Settings::default();
        for variant in Variant::all() {
            assert_eq!(settings.tunings[variant as usize], Position::start(variant).tuning());
        }
    }
}
