//! The rule options, and their names and values as text.

/// Who may pull a man off the board while staying put, in Dynamo chess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum StationaryPull {
    /// Kings and knights.
    #[default]
    Leapers,
    /// Sliders too.
    All,
    None,
}

/// The optional rules of Dynamo chess. The other games have none, and ignore these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RuleOptions {
    pub(crate) en_passant: bool,
    pub(crate) owner_promotes: bool,
    pub(crate) stationary_pull: StationaryPull,
    pub(crate) dynamo_evasions: bool,
}

/// One of the rule options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    EnPassant,
    OwnerPromotes,
    StationaryPull,
    DynamoEvasions,
}

impl Rule {
    pub const ALL: [Self; 4] =
        [Self::EnPassant, Self::OwnerPromotes, Self::StationaryPull, Self::DynamoEvasions];

    /// Finds a rule by its name in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.name().eq_ignore_ascii_case(name.trim()))
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::EnPassant => "EnPassant",
            Self::OwnerPromotes => "OwnerPromotes",
            Self::StationaryPull => "StationaryPull",
            Self::DynamoEvasions => "DynamoEvasions",
        }
    }

    /// What changes when it has `value`, which is not its default.
    pub fn departure(self, value: &str) -> &'static str {
        match self {
            Self::EnPassant => "a pawn on the a- or h-file can be removed en passant",
            Self::OwnerPromotes => "a displaced pawn's owner chooses what it becomes",
            Self::StationaryPull if value == "all" => "any piece may stay while it pulls a man off",
            Self::StationaryPull => "no man may stay while it pulls another off",
            Self::DynamoEvasions => "a dynamo move may answer check",
        }
    }

    /// The values that it takes, the default first.
    pub const fn values(self) -> &'static [&'static str] {
        match self {
            Self::StationaryPull => &["leapers", "all", "none"],
            Self::EnPassant | Self::OwnerPromotes | Self::DynamoEvasions => &["false", "true"],
        }
    }
}

/// A rule option that does not exist, or a value that it does not take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct RuleError(pub(super) Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("{0:?} is not of the form NAME=VALUE, such as EnPassant=true")]
    Form(String),
    #[error("unknown rule {:?}: the rules are {}", .0, Rule::ALL.map(Rule::name).join(", "))]
    Name(String),
    #[error("{} is {}, not {:?}", .0.name(), .0.values().join(" or "), .1)]
    Value(Rule, String),
}

impl RuleOptions {
    /// Sets an option by name, such as `("StationaryPull", "all")`. Letter case does not matter.
    ///
    /// # Errors
    /// If there is no such option, or it has no such value. The options are then unchanged.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), RuleError> {
        let rule = Rule::named(name).ok_or_else(|| RuleError(Fault::Name(name.to_owned())))?;
        match (rule, parse_switch(value), value.trim().to_ascii_lowercase().as_str()) {
            (Rule::EnPassant, Some(on), _) => self.en_passant = on,
            (Rule::OwnerPromotes, Some(on), _) => self.owner_promotes = on,
            (Rule::DynamoEvasions, Some(on), _) => self.dynamo_evasions = on,
            (Rule::StationaryPull, _, "leapers") => self.stationary_pull = StationaryPull::Leapers,
            (Rule::StationaryPull, _, "all") => self.stationary_pull = StationaryPull::All,
            (Rule::StationaryPull, _, "none") => self.stationary_pull = StationaryPull::None,
            _ => return Err(RuleError(Fault::Value(rule, value.to_owned()))),
        }
        Ok(())
    }

    /// Sets an option from `NAME=VALUE`.
    pub(crate) fn assign(&mut self, assignment: &str) -> Result<(), RuleError> {
        let form = || RuleError(Fault::Form(assignment.to_owned()));
        let (name, value) = assignment.split_once('=').ok_or_else(form)?;
        self.set(name, value)
    }

    pub(crate) fn value(self, rule: Rule) -> &'static str {
        rule.values()[match rule {
            Rule::EnPassant => usize::from(self.en_passant),
            Rule::OwnerPromotes => usize::from(self.owner_promotes),
            Rule::StationaryPull => self.stationary_pull as usize,
            Rule::DynamoEvasions => usize::from(self.dynamo_evasions),
        }]
    }

    /// The options that differ from their defaults, with their values.
    pub(crate) fn changed(self) -> impl Iterator<Item = (Rule, &'static str)> {
        let values = Rule::ALL.into_iter().map(move |rule| (rule, self.value(rule)));
        values.filter(|&(rule, value)| value != rule.values()[0])
    }
}

/// Reads "on" or "off" in any of the usual spellings.
pub fn parse_switch(text: &str) -> Option<bool> {
    match text.trim().to_ascii_lowercase().as_str() {
        "true" | "1" | "on" | "yes" => Some(true),
        "false" | "0" | "off" | "no" => Some(false),
        _ => None,
    }
}
