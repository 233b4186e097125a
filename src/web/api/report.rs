//! What a search has found, as the page is told it.

use serde::Serialize;

use super::moves::MoveView;
use super::request::Tongue;
use super::words::Worth;
use crate::board::Color;
use crate::search::{Line, Report};
use crate::variant::Position;

#[derive(Serialize)]
pub struct ReportView {
    depth: u32,
    lines: Vec<LineView>,
}

#[derive(Serialize)]
struct LineView {
    score: Worth,
    first: MoveView,
    notation: Vec<String>,
}

impl ReportView {
    pub fn new(root: &Position, report: &Report, tongue: Tongue) -> Self {
        let lines = report.lines.iter().filter_map(|line| LineView::new(root, line, tongue));
        Self { depth: report.depth, lines: lines.collect() }
    }
}

impl LineView {
    fn new(root: &Position, line: &Line, tongue: Tongue) -> Option<Self> {
        let notation = line.moves.iter().scan(*root, |position, &mv| {
            let before = std::mem::replace(position, position.play(mv).ok()?);
            Some(tongue.notation(&before, mv))
        });
        let score = if root.turn() == Color::White { line.score } else { -line.score };
        Some(Self {
            score: Worth::for_white(score),
            first: MoveView::new(root, *line.moves.first()?, tongue),
            notation: notation.collect(),
        })
    }
}
