//! What a move did, for someone who does not know the notation.

use std::fmt;

use anyhow::{Result, ensure};

use crate::board::{Color, Man, Placement, Square};
use crate::variant::{Effect, Move, Position};

/// A legal move, and the position in which it is made.
#[derive(Clone, Copy)]
pub struct Story(pub Position, pub Move);

impl Story {
    /// What it pushes, pulls and removes, after a colon; nothing for a quiet move.
    fn effects(self) -> String {
        let effects: Vec<String> = self.displacement().into_iter().chain(self.losses()).collect();
        if effects.is_empty() { String::new() } else { format!(": {}", effects.join("; ")) }
    }

    /// The men once a waiting pawn has been promoted.
    fn men(self) -> Placement {
        let mut men = *self.0.men();
        if let Some((square, piece)) = self.1.choice() {
            men.put(square, Man::new(self.0.turn(), piece));
        }
        men
    }

    fn displacement(self) -> Option<String> {
        let (mv, men) = (self.1, self.men());
        let (start, end) = (mv.target()?, mv.target_end()?);
        let (mover, target) = (men.piece_at(mv.from())?, men.piece_at(start)?);
        let action = match mv.effect() {
            Effect::Pull => format!("backs away to {} and pulls", mv.to()),
            _ if mv.to() == mv.from() => "stays and pushes".to_owned(),
            _ => format!("goes to {} and pushes", mv.to()),
        };
        Some(format!("the {mover} {action} the {target} from {start} to {end}"))
    }

    fn losses(self) -> impl Iterator<Item = String> {
        let (men, removed) = (self.men(), self.0.removed_by(self.1));
        let name = |(square, man): (Square, Man)| format!("{} {square}", man.piece);
        Color::ALL.into_iter().filter_map(move |color| {
            let lost: Vec<String> = men.men_on(removed & men.side(color)).map(name).collect();
            (!lost.is_empty()).then(|| format!("{color} loses {}", lost.join(", ")))
        })
    }
}

/// `12.` or `12...`.
pub fn number(position: &Position) -> String {
    let dots = if position.turn() == Color::White { "." } else { "..." };
    format!("{}{dots}", position.state().fullmove)
}

/// The move in record notation, and its effects.
impl fmt::Display for Story {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0.record(self.1), self.effects())
    }
}

/// The legal moves: all of them, man by man, or those from one square with their effects.
pub fn menu(position: &Position, square: Option<Square>) -> Result<String> {
    let mut moves = position.legal_moves();
    moves.retain(|mv| square.is_none_or(|square| mv.from() == square));
    moves.sort_by_cached_key(|&mv| (mv.from(), mv.target(), position.record(mv)));
    if let Some(square) = square {
        ensure!(!moves.is_empty(), "you have no move from {square}");
        let lines: Vec<String> = moves.iter().map(|&mv| Story(*position, mv).to_string()).collect();
        return Ok(lines.join("\n"));
    }
    let line = |moves: &[Move]| {
        let texts: Vec<String> = moves.iter().map(|&mv| position.record(mv)).collect();
        format!("{}: {}", moves[0].from(), texts.join(" "))
    };
    Ok(moves.chunk_by(|a, b| a.from() == b.from()).map(line).collect::<Vec<_>>().join("\n"))
}
