//! The games by name.

use std::fmt;
use std::str::FromStr;

/// One of the games that Turbine plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Orthodox chess.
    Normal,
    /// Nuclear chess: pawns explode in chains.
    #[default]
    Nuclear,
    /// Dynamo chess: men are pushed and pulled off the board.
    Dynamo,
}

impl Variant {
    pub(crate) const ALL: [Self; 3] = [Self::Normal, Self::Nuclear, Self::Dynamo];

    /// The name in CECP, in PGN and on the command line.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Nuclear => "nuclear",
            Self::Dynamo => "dynamo",
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is none of Turbine's games.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown variant {0:?}: Turbine plays nuclear, dynamo and normal")]
pub struct UnknownVariant(String);

/// Reads a name in any letter case, with or without the word "chess".
impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(text: &str) -> Result<Self, UnknownVariant> {
        let name = text.trim().to_ascii_lowercase();
        match name.strip_suffix(" chess").unwrap_or(&name) {
            "chess" | "standard" | "orthodox" => Ok(Self::Normal),
            name => Self::ALL
                .into_iter()
                .find(|variant| variant.name() == name)
                .ok_or_else(|| UnknownVariant(text.to_owned())),
        }
    }
}
