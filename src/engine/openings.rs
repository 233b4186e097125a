//! The openings that long searches have found sound.
//!
//! A game's book is a record in which each move has its score for White as a comment.

use std::collections::HashMap;
use std::iter::successors;
use std::sync::LazyLock;

use crate::board::Color;
use crate::game::{NodeId, Reader, Tree};
use crate::score::{Bound, Score};
use crate::search::Line;
use crate::variant::{Position, Variant};

/// Moves this near to the best are played too.
const MARGIN: Score = Score(50);

/// A position knows its game and its rules, so one map serves for all the books.
pub(super) static OPENINGS: LazyLock<HashMap<Position, Vec<Line>>> = LazyLock::new(|| {
    let mut openings = HashMap::new();
    let books = Variant::all().filter_map(|variant| variant.descriptor().openings);
    for record in books.flat_map(|book| Reader::new(book.as_bytes())).flatten() {
        let (tree, mut open) = (&record.tree, vec![record.tree.root()]);
        while let Some(node) = open.pop() {
            open.extend(tree.variations(node));
            if tree.next(node).is_some() {
                openings.insert(*tree.position(node), sound_lines(tree, node));
            }
        }
    }
    openings
});

fn sound_lines(tree: &Tree, node: NodeId) -> Vec<Line> {
    let sign = if tree.position(node).turn() == Color::White { 1 } else { -1 };
    let line = |child| {
        let pawns: f64 = tree[child].comments.first()?.parse().ok()?;
        let score = Score((pawns * 100.0).round() as i32) * sign;
        let moves = successors(Some(child), |&it| tree.next(it)).map(|it| tree.last_move(it));
        Some(Line { score, bound: Bound::Exact, moves: moves.collect::<Option<_>>()? })
    };
    let mut lines: Vec<Line> = tree.variations(node).filter_map(line).collect();
    let best = lines.iter().map(|line| line.score).max().unwrap_or_default();
    lines.retain(|line| line.score >= best - MARGIN);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The games that two players by the book can have.
    fn games(position: &Position) -> usize {
        let after = |line: &Line| games(&position.after(line.moves[0]));
        OPENINGS.get(position).map_or(1, |lines| lines.iter().map(after).sum())
    }

    #[test]
    fn dynamo_chess_has_a_choice_of_lines_and_each_holds_the_best_answer() {
        let start = Position::start(Variant::Dynamo);
        assert!(games(&start) >= 8, "{}", games(&start));
        for line in &OPENINGS[&start] {
            let replies = &OPENINGS[&start.after(line.moves[0])];
            assert_eq!((-replies[0].score, replies[0].moves[0]), (line.score, line.moves[1]));
        }
        assert!(OPENINGS.values().all(|lines| !lines.is_empty()));
    }
}
