//! The commands that concern XBoard's side of a session only.

use crate::board::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    AcceptedHighlight,
    /// The opponent is an engine.
    Computer,
    /// The opponent's name.
    Name(String),
    /// A person has picked up a man, or has clicked on the first leg of two.
    Lift(Square),
    Put(Square),
    /// The answer to a question about a pawn.
    Promote(String),
}

impl Notice {
    pub fn parse(word: &str, rest: &str) -> Option<Self> {
        // With the control key down, `put` ends in a comma.
        let square = || Square::from_name(rest.trim_end_matches(','));
        Some(match word {
            "accepted" if rest == "highlight" => Self::AcceptedHighlight,
            "computer" => Self::Computer,
            "name" => Self::Name(rest.to_owned()),
            "lift" => Self::Lift(square()?),
            "put" => Self::Put(square()?),
            "promote" => Self::Promote(rest.to_owned()),
            _ => return None,
        })
    }
}
