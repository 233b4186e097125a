//! `/api/search`: the engine's thinking, a line of JSON for each depth.

use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::request::{Locale, Request, at_most};
use super::sheet::Sheet;
use super::words::Worth;
use super::{Answer, Failure, view};
use crate::{Bound, Color, Engine, Level, Limits, Line, Position, Report, Settings, Tablebase};

pub const MAX_MILLISECONDS: u64 = 60_000;
const MAX_LINES: usize = 5;
/// How long a search may go on after its page has gone.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    game: Sheet,
    milliseconds: Option<u64>,
    depth: Option<u32>,
    nodes: Option<u64>,
    level: Option<u8>,
    lines: Option<usize>,
    clock: Option<ClockView>,
    #[serde(default)]
    book: bool,
}

/// The clock of the side to move, in milliseconds.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct ClockView {
    remaining: u64,
    increment: u64,
}

impl Order {
    fn settings(&self) -> Answer<Settings> {
        let level = self.level.map_or(Some(Level::FULL), Level::new);
        let level = level.ok_or_else(|| Failure::invalid("level is from 0 to 20"))?;
        match self.lines.unwrap_or(1) {
            lines @ 1..=MAX_LINES => {
                let settings = Settings::default().lines(lines).level(level).own_book(self.book);
                Ok(Tablebase::usual_folder().into_iter().fold(settings, Settings::endings_folder))
            }
            _ => Err(Failure::invalid(format_args!("lines is from 1 to {MAX_LINES}"))),
        }
    }

    fn limits(&self) -> Answer<Limits> {
        let milliseconds = at_most(MAX_MILLISECONDS, "milliseconds", self.milliseconds)?;
        if milliseconds.is_none() && self.depth.is_none() && self.nodes.is_none() {
            return Err(Failure::invalid("a search needs `milliseconds`, `depth` or `nodes`"));
        }
        let time = Duration::from_millis;
        let limits = Limits::default().move_time(time(milliseconds.unwrap_or(MAX_MILLISECONDS)));
        let limits = self.depth.into_iter().fold(limits, Limits::depth);
        let limits = self.nodes.into_iter().fold(limits, Limits::nodes);
        Ok(match self.clock {
            Some(clock) => limits.clock(time(clock.remaining), time(clock.increment), None),
            None => limits,
        })
    }
}

pub fn answer(request: &Request) -> Answer<()> {
    let (order, locale): (Order, _) = (request.order()?, request.locale);
    let (settings, limits) = (order.settings()?, order.limits()?);
    let game = order.game.play(locale)?;
    game.require_unfinished().map_err(|it| locale.refuse(&it))?;
    // Each search has its own engine, so that no tab sways another.
    let mut engine = Engine::new(settings).map_err(Failure::internal)?;
    let (root, client) = (*game.position(), Arc::clone(&request.client));
    let thinking = engine.start_watched(&game, limits, move |report| {
        client.send(report_view(&root, report, locale).unwrap_or_else(|it| it.json()).to_string());
    });
    let is_over = || matches!(thinking.next_within(POLL_INTERVAL), Poll::Ready(None));
    while request.client.is_waiting() && !is_over() {}
    Ok(())
}

fn report_view(root: &Position, report: &Report, locale: Locale) -> Answer<Value> {
    let lines = report.lines().iter().map(|it| line_view(root, it, locale));
    Ok(json!({
        "depth": report.depth,
        "nodes": report.nodes,
        "milliseconds": report.time.as_millis() as u64,
        "lines": lines.collect::<Answer<Value>>()?,
    }))
}

/// A line with its score for White, and whether the true score is at least or at most that.
fn line_view(root: &Position, line: &Line, locale: Locale) -> Answer<Value> {
    let notation = line.moves.iter().scan(*root, |position, &mv| {
        let before = std::mem::replace(position, position.play(mv).ok()?);
        Some(locale.notation(&before, mv))
    });
    let is_whites = root.turn() == Color::White;
    let mut view = json!({
        "score": Worth::of(line.score, root.turn()),
        "first": view::of_move(root, line.moves[0], locale)?,
        "notation": notation.collect::<Answer<Value>>()?,
    });
    if line.bound != Bound::Exact {
        let is_lower = (line.bound == Bound::Lower) == is_whites;
        view["bound"] = json!(if is_lower { "lower" } else { "upper" });
    }
    Ok(view)
}
