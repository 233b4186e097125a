//! The rule options.

use std::fmt;

#[derive(Clone, Copy)]
pub struct Options {
    pub en_passant: bool,
    pub owner_promotes: bool,
    pub stationary_pull: &'static str,
    pub dynamo_evasions: bool,
}

impl Options {
    /// The eight combinations that have this `StationaryPull`.
    pub fn all_with(stationary_pull: &'static str) -> impl Iterator<Item = Self> {
        (0..8).map(move |bits| Self {
            en_passant: bits & 1 != 0,
            owner_promotes: bits & 2 != 0,
            stationary_pull,
            dynamo_evasions: bits & 4 != 0,
        })
    }
}

impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "EnPassant={} OwnerPromotes={} StationaryPull={} DynamoEvasions={}",
            self.en_passant, self.owner_promotes, self.stationary_pull, self.dynamo_evasions
        )
    }
}
