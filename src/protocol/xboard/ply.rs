//! The moves that XBoard can draw, as the engine sends them and as XBoard relays them.

use super::gesture::Gesture;
use super::screen::Screen;
use crate::board::{Color, Piece, Square};

/// One of XBoard's moves. It is made by the colour that XBoard has on move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ply {
    /// A man goes somewhere, and may become another on arriving.
    Step(Gesture, Option<Piece>),
    /// The man on a square vanishes.
    Remove(Square),
    /// A man appears on an empty square.
    Drop(Piece, Square),
    Pass,
}

impl Ply {
    /// What follows `move`: a line for each leg.
    pub fn legs(self) -> Vec<String> {
        match self {
            Self::Step(Gesture { from, via, to }, becomes) => {
                let suffix = becomes.map(|piece| piece.letter().to_ascii_lowercase());
                let last = format!("{}{to}{}", via.unwrap_or(from), String::from_iter(suffix));
                via.map(|via| format!("{from}{via},")).into_iter().chain([last]).collect()
            }
            Self::Remove(square) => vec![format!("{square}{square},"), format!("{square}{square}")],
            Self::Drop(piece, square) => vec![format!("{}@{square}", piece.letter())],
            Self::Pass => vec!["@@@@".to_owned()],
        }
    }

    /// Reads what follows `usermove`, for a ply made on `screen`. A pass comes as `setboard`.
    pub fn relayed(text: &str, screen: &Screen) -> Option<Self> {
        let square = |at: usize| Square::from_name(text.get(at..at + 2)?);
        let piece = |at: usize| Piece::from_letter(text.get(at..)?.to_uppercase().chars().next()?);
        if text.get(1..2) == Some("@") && text.len() == 4 {
            return Some(Self::Drop(piece(0)?, square(2)?));
        }
        let from = square(0)?;
        if text.len() <= 5 {
            return Some(Self::Step(Gesture { from, via: None, to: square(2)? }, piece(4)));
        }
        let via = square(5).filter(|_| text.get(4..5) == Some(","))?;
        // XBoard takes a man that tramples its own colour to be castling, and then writes its
        // whole way as the first leg. To XBoard an empty square is Black's.
        let color = |square| screen.men.man_at(square).map_or(Color::Black, |man| man.color);
        let to = if color(via) == color(from) { square(2)? } else { square(7)? };
        Some(if from == via && via == to {
            Self::Remove(from)
        } else {
            Self::Step(Gesture { from, via: Some(via), to }, piece(9))
        })
    }
}
