//! What a problem asks for, and the signs that problemists write for it.

use std::fmt;
use std::str::FromStr;

use crate::board::Color;
use crate::game::text::{ascii_twin, excerpt};
use crate::game::{Language, Localize};

const MAX_MOVES: u8 = 100;

/// What a problem asks for. The side to move starts, and in a game without check a mate is a win.
///
/// It is read and displayed as problemists write it.
///
/// ```
/// use turbine::Stipulation;
///
/// assert_eq!("h#2.5".parse(), Ok(Stipulation::Helpmate { plies: 5 }));
/// assert_eq!(Stipulation::SeriesHelpmate(6).to_string(), "ser-h#6");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stipulation {
    /// `#N`: the side to move wins within so many of its moves, against any defence.
    WinIn(u8),
    /// `h#N` and `h#N.5`: both sides work together, so that the last move mates.
    Helpmate {
        /// The moves of both sides.
        plies: u8,
    },
    /// `s#N`: the side to move forces the other to mate it, within so many moves.
    Selfmate(u8),
    /// `ser-#N`: the side to move makes so many moves in a row, and the last mates.
    SeriesMate(u8),
    /// `ser-h#N`: after so many moves in a row, the other side mates in one.
    SeriesHelpmate(u8),
    /// `ser-s#N`: after so many moves in a row, the other side has only moves that mate.
    SeriesSelfmate(u8),
}

impl Stipulation {
    /// Who starts by custom, where a diagram does not say.
    pub fn usual_starter(self) -> Color {
        match self {
            Self::Helpmate { plies } if plies.is_multiple_of(2) => Color::Black,
            Self::SeriesHelpmate(_) => Color::Black,
            _ => Color::White,
        }
    }
}

/// A text that is no [`Stipulation`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is no stipulation: write {FORMS}, with N from 1 to {MAX_MOVES}")]
pub struct StipulationError(String);

const FORMS: &str = "#N, h#N, h#N.5, s#N, ser-#N, ser-h#N, ser-s#N";

impl Localize for StipulationError {
    fn localize(&self, language: Language) -> String {
        if language == Language::Russian {
            format!("{} — не задание: пишите {FORMS}, где N от 1 до {MAX_MOVES}", self.0)
        } else {
            self.to_string()
        }
    }
}

impl FromStr for Stipulation {
    type Err = StipulationError;

    fn from_str(text: &str) -> Result<Self, StipulationError> {
        let letters = text.chars().filter(|it| !it.is_whitespace()).map(ascii_twin);
        let plain = letters.collect::<String>().to_lowercase();
        read(&plain).ok_or_else(|| StipulationError(excerpt(text)))
    }
}

/// Whether a word has a sign for mate, and so is meant as a stipulation.
pub(super) fn has_mate_sign(word: &str) -> bool {
    word.contains(MATE_SIGNS)
}

const MATE_SIGNS: [char; 3] = ['#', '≠', '‡'];

fn read(text: &str) -> Option<Stipulation> {
    let (kind, length) = text.split_once(MATE_SIGNS)?;
    let whole = length.strip_suffix(".5").or_else(|| length.strip_suffix(",5"));
    let moves = whole.unwrap_or(length).parse().ok().filter(|&it| it <= MAX_MOVES)?;
    Some(match (kind.replace(['-', '.'], "").as_str(), whole) {
        ("h", Some(_)) => Stipulation::Helpmate { plies: 2 * moves + 1 },
        _ if whole.is_some() || moves == 0 => return None,
        ("", _) => Stipulation::WinIn(moves),
        ("h", _) => Stipulation::Helpmate { plies: 2 * moves },
        ("s", _) => Stipulation::Selfmate(moves),
        ("ser", _) => Stipulation::SeriesMate(moves),
        ("serh" | "sh", _) => Stipulation::SeriesHelpmate(moves),
        ("sers" | "ss", _) => Stipulation::SeriesSelfmate(moves),
        _ => return None,
    })
}

impl fmt::Display for Stipulation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::WinIn(moves) => write!(f, "#{moves}"),
            Self::Helpmate { plies } => write!(f, "h#{}", f32::from(plies) / 2.0),
            Self::Selfmate(moves) => write!(f, "s#{moves}"),
            Self::SeriesMate(moves) => write!(f, "ser-#{moves}"),
            Self::SeriesHelpmate(moves) => write!(f, "ser-h#{moves}"),
            Self::SeriesSelfmate(moves) => write!(f, "ser-s#{moves}"),
        }
    }
}
