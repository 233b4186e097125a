//! The games by name.

use std::fmt;
use std::str::FromStr;

use super::Variant;
use crate::notation::list;
use crate::rules::Rule;

impl Variant {
    /// Every game, in the order for a menu: the standard game last.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|it| !it.is_standard()).chain([Self::STANDARD])
    }

    /// The rules and the notation in English, on one screen.
    pub fn summary(self) -> &'static str {
        self.descriptor().summary
    }

    /// Its rule options.
    pub fn rules(self) -> &'static [Rule] {
        self.descriptor().rules
    }

    /// The game that PGN, CECP and UCI mean where none is named.
    pub(crate) const STANDARD: Self = Self::Normal;

    pub(crate) fn is_standard(self) -> bool {
        self == Self::STANDARD
    }

    /// The games that players may take for this one: those that push and pull, if it does.
    pub(crate) fn kin(self) -> impl Iterator<Item = Self> {
        let pushes = |game: Self| !game.descriptor().captures;
        Self::ALL.into_iter().filter(move |&it| it != self && pushes(it) && pushes(self))
    }

    /// The name in CECP, in PGN and on the command line.
    pub(crate) const fn name(self) -> &'static str {
        self.descriptor().name
    }

    /// The name for people, as it is written inside a sentence.
    pub const fn title(self) -> &'static str {
        self.descriptor().title.english
    }

    /// Their names as a phrase, with `word` before the last.
    pub(crate) fn names(word: &str) -> String {
        list(&Self::all().map(Self::name).collect::<Vec<_>>(), word)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is none of Turbine's games.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown variant {:?}: Turbine plays {}", .0, Variant::names("and"))]
pub struct UnknownVariant(String);

/// Reads a name in any letter case, with or without the word "chess".
impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(text: &str) -> Result<Self, UnknownVariant> {
        let name = text.trim().to_ascii_lowercase();
        let name = name.strip_suffix(" chess").unwrap_or(&name);
        let is_named = |variant: &Self| {
            let it = variant.descriptor();
            [it.name, it.uci_name].iter().chain(it.aliases).any(|&known| known == name)
        };
        Self::ALL.into_iter().find(is_named).ok_or_else(|| UnknownVariant(text.to_owned()))
    }
}
