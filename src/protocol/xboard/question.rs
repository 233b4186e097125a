//! Asks what a pawn becomes, where XBoard's own choice of pieces does not reach.

use std::fmt;

use crate::board::{Piece, Square};
use crate::variant::Move;

/// What is still open about a move that has been entered. It is displayed as the question.
pub struct Question {
    /// Several, which differ in one promotion or two.
    moves: Vec<Move>,
}

impl Question {
    /// The move if there is only one, or else the question.
    pub fn among(moves: Vec<Move>) -> Result<Move, Self> {
        if let [only] = moves[..] { Ok(only) } else { Err(Self { moves }) }
    }

    /// Takes a piece's letter or name. Anything else leaves the question as it is.
    pub fn answer(self, text: &str) -> Result<Move, Self> {
        let names = |piece: Piece| {
            let spellings = [piece.letter().to_string(), piece.to_string()];
            spellings.iter().any(|it| it.eq_ignore_ascii_case(text.trim()))
        };
        let fits = |mv: &Move| self.open_point(*mv).is_some_and(|(_, piece)| names(piece));
        let fitting: Vec<_> = self.moves.iter().copied().filter(fits).collect();
        if fitting.is_empty() { Err(self) } else { Self::among(fitting) }
    }

    /// The pawn that is in question, and what `mv` makes of it. A waiting pawn comes first.
    fn open_point(&self, mv: Move) -> Option<(Square, Piece)> {
        if self.moves.iter().any(|other| other.choice() != mv.choice()) {
            return mv.choice();
        }
        Some((mv.target_end().unwrap_or(mv.to()), mv.promotion()?))
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let points: Vec<_> = self.moves.iter().filter_map(|&mv| self.open_point(mv)).collect();
        let offered = Piece::PROMOTIONS.into_iter().filter(|&it| points.iter().any(|p| p.1 == it));
        let letters: Vec<_> = offered.map(|piece| piece.letter().to_string()).collect();
        let (Some((square, _)), Some((last, others))) = (points.first(), letters.split_last())
        else {
            return Ok(());
        };
        write!(f, "What does the pawn become on {square}: {} or {last}?", others.join(", "))
    }
}
