//! Writes a tree of moves as PGN with variations.

use std::fmt;

use super::Record;
use super::pgn::Lines;
use crate::variant::{Move, Position};

/// A move and what may follow it, the main line first.
pub struct Branch {
    pub mv: Move,
    pub comment: String,
    pub next: Vec<Branch>,
}

impl Record {
    /// PGN with this record's tags, first comment and result, and `branches` for its moves.
    pub fn with_variations(&self, branches: &[Branch]) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let mut lines = Lines::default();
            lines.comment(self.comments.get(&0).map_or("", String::as_str));
            write_line(&mut lines, *self.game.start(), branches);
            lines.word(&self.result.to_string());
            self.write_tags(f)?;
            write!(f, "\n{}\n\n", lines.text)
        })
    }
}

fn write_line(lines: &mut Lines, mut position: Position, mut branches: &[Branch]) {
    let mut is_interrupted = true;
    while let [main, others @ ..] = branches {
        lines.mv(&position, &position.record(main.mv), is_interrupted);
        lines.comment(&main.comment);
        for other in others {
            lines.open_variation();
            write_line(lines, position, std::slice::from_ref(other));
            lines.close_variation();
        }
        is_interrupted = !others.is_empty() || !main.comment.is_empty();
        (position, branches) = (position.after(main.mv), &main.next);
    }
}
