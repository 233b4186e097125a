//! The notations of `--pgnout`.

use crate::game::Record;
use crate::variant::{Move, Position};

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Notation {
    /// `Nf3`
    #[default]
    San,
    /// `Ng1f3`
    Lan,
    /// `g1f3`
    Uci,
}

impl Notation {
    pub fn pgn(self, record: &Record) -> String {
        let spell = |position: &Position, mv| match self {
            Self::San => position.record(mv),
            Self::Lan => long(position, mv),
            Self::Uci => mv.to_string(),
        };
        record.pgn_with(spell).to_string()
    }
}

/// Castling, zero moves, exits and dynamo moves have only one form.
fn long(position: &Position, mv: Move) -> String {
    let text = position.record(mv);
    let (choice, san) = text.split_at(text.find(',').map_or(0, |at| at + 1));
    let is_plain = mv.target().is_none() && mv.mover_end().is_some();
    let Some(at) = san.rfind(&mv.to().to_string()).filter(|_| is_plain) else { return text };
    let letter = if san.starts_with(char::is_uppercase) { &san[..1] } else { "" };
    let link = if san.contains('x') { "x" } else { "" };
    format!("{choice}{letter}{}{link}{}", mv.from(), &san[at..])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::variant::{RuleOptions, Variant};

    #[test]
    fn every_move_reads_back_from_the_long_form() {
        let mut owners = RuleOptions::default();
        owners.set("OwnerPromotes", "true").unwrap();
        let waiting = "2P1r3/1n6/2b4k/8/8/7p/6r1/K4n2 w";
        let crowded = "r3k2r/1P6/8/3pP3/2N1N3/8/8/R3K2R w - -";
        let positions = Variant::all()
            .flat_map(|it| [Ok(Position::start(it)), Position::from_fen(it, crowded, owners)])
            .chain([Position::from_fen(Variant::Dynamo, waiting, owners)]);
        for position in positions.map(Result::unwrap) {
            for mv in position.legal_moves() {
                assert_eq!(position.parse_move(&long(&position, mv)), Ok(mv), "{position}");
            }
        }
    }
}
