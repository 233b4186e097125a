//! What a CECP session has running: a search for a move, on the opponent's time or as analysis,
//! or a count.

use std::sync::Arc;
use std::time::Instant;

use super::{
    Board, Cecp, Input, Mode, Objection, Opinion, Outbox, Purpose, Search, Situation, Task, reply,
};
use crate::engine::{Engine, Level, Progress, Turn};
use crate::game::Game;
use crate::protocol::inspect::Count;
use crate::search::{Limits, Report};
use crate::variant::{Move, Position};

/// A search for a hint or a verdict on a draw offer takes about a tenth of a second.
const HINT_NODES: u64 = 200_000;

impl Cecp {
    /// Whether commands have to wait. They do for a count too.
    pub fn is_choosing_move(&self) -> bool {
        self.task.as_ref().is_some_and(|task| match task {
            Task::Search(search) => search.purpose == Purpose::Move,
            Task::Count(_) => true,
        })
    }

    pub(super) fn move_now(&self) {
        match &self.task {
            Some(Task::Search(search)) if search.purpose == Purpose::Move => search.thinking.stop(),
            Some(Task::Count(count)) => count.stop(),
            _ => {}
        }
    }

    /// A search starts again afterwards, and finds its work in the table.
    pub(super) fn pause(&mut self, on: bool) {
        self.is_paused = on;
        if let Some(Task::Search(search)) = self.task.take_if(|_| on)
            && search.purpose == Purpose::Move
        {
            self.clock.set_remaining(self.clock.remaining().saturating_sub(search.since.elapsed()));
        }
    }

    pub(super) fn start_count(&mut self, position: Position, depth: u32) -> Result<(), Objection> {
        self.task = None;
        let waker = Arc::clone(&self.waker);
        let count = Count::start(position, depth, move || waker());
        self.task = Some(Task::Count(count.map_err(|error| Objection::Other(error.to_string()))?));
        self.follow_task();
        Ok(())
    }

    /// Adds a move to the game. If it is the one pondered on, the search goes on, on the clock.
    pub(super) fn push_move(&mut self, mv: Move) {
        let task = self.task.take();
        self.game.push(mv);
        let limits = self.clock.limits(self.clock_ply());
        if let Some(Task::Search(mut search)) = task
            && search.purpose == Purpose::Ponder(mv)
            && self.wanted_search() == Some(Purpose::Move)
            && (search.limits.depth, search.limits.node_rate) == (limits.depth, limits.node_rate)
        {
            (search.purpose, search.since) = (Purpose::Move, Instant::now());
            search.thinking.start_clock(Some(limits));
            self.task = Some(Task::Search(search));
        }
    }

    /// Starts the search that the session's state calls for, unless one is running.
    pub(super) fn start_task(&mut self) {
        let Some(purpose) = self.task.is_none().then(|| self.wanted_search()).flatten() else {
            return;
        };
        let mut game = self.game.clone();
        let (limits, turn) = match purpose {
            Purpose::Move => (self.clock.limits(self.clock_ply()), Turn::Own),
            Purpose::Ponder(assumed) => {
                game.push(assumed);
                (self.clock.limits(self.clock_ply() + 1), Turn::Opponents)
            }
            Purpose::Analysis => (Limits::default(), Turn::Own),
        };
        self.remark(self.engine.check_network(game.position().variant()).err());
        let waker = Arc::clone(&self.waker);
        let start =
            |engine: &mut Engine| engine.start_on(&game, limits.clone(), turn, move |_| waker());
        let thinking = match purpose {
            Purpose::Analysis => self.engine.at_full_strength(start),
            Purpose::Move | Purpose::Ponder(_) => start(&mut self.engine),
        };
        self.task = Some(Task::Search(Box::new(Search {
            purpose,
            limits,
            since: Instant::now(),
            thinking,
            result: None,
        })));
    }

    fn wanted_search(&self) -> Option<Purpose> {
        let is_open_ended = self.input == Input::Open;
        match self.mode {
            _ if self.is_paused || !matches!(self.board, Board::InStep) => None,
            Mode::Watching => None,
            Mode::Analysing => is_open_ended.then_some(Purpose::Analysis),
            Mode::Playing(_) if self.game.outcome().is_some() => None,
            Mode::Playing(color) if color == self.game.position().turn() => Some(Purpose::Move),
            Mode::Playing(_) => {
                let expected = self.known_opinion().filter(|_| self.ponders && is_open_ended);
                expected.map(|opinion| Purpose::Ponder(opinion.best))
            }
        }
    }

    /// Acts on the search's news. A finished analysis stays in place, so that it is not begun anew.
    pub(super) fn follow_task(&mut self) {
        if let Some(Task::Count(count)) = &mut self.task
            && let Some(lines) = count.poll()
        {
            self.task = None;
            self.remark(lines.unwrap_or_else(|error| vec![error.to_string()]));
        }
        while let Some(Task::Search(search)) = &mut self.task {
            let purpose = search.purpose;
            if let Some(report) = search.result.take_if(|_| purpose == Purpose::Move) {
                self.show_thinking(&report, purpose);
                return self.make_move(&report);
            }
            match (search.thinking.poll(), purpose) {
                (Some(Progress::Depth(report)), _) => {
                    self.remark(&report.refusals);
                    self.show_thinking(&report, purpose);
                }
                (Some(Progress::Done(Some(report))), Purpose::Move) => self.make_move(&report),
                (Some(Progress::Done(report)), _) => search.result = report,
                (None, _) => break,
            }
        }
    }

    fn show_thinking(&mut self, report: &Report, purpose: Purpose) {
        let assumed = if let Purpose::Ponder(mv) = purpose { Some(mv) } else { None };
        if self.posts || purpose == Purpose::Analysis {
            let spell = |moves: &[Move]| self.gui.spell(*self.game.position(), moves);
            self.output.extend(reply::thinking(report, assumed, spell));
        }
        if assumed.is_none() {
            self.opinion = Some(Opinion::new(*self.game.position(), report));
        }
    }

    fn make_move(&mut self, report: &Report) {
        self.task = None;
        self.clock.spend(report.time_on_clock, self.clock_ply());
        let (rules, time) = (self.engine.settings().rules, self.clock.remaining());
        let mut out = Outbox::default();
        let now = Situation { game: &self.game, mode: self.mode, rules, time };
        self.gui.make_move(report.best_move(), now, &mut out);
        self.output.extend(out.lines);
        self.game.push(report.best_move());
        self.announce_ending();
        let (position, score) = (*self.game.position(), -report.best_line().score);
        self.opinion = report.ponder_move().map(|best| Opinion { position, best, score });
    }

    pub(super) fn announce_ending(&mut self) {
        if let Some(outcome) = self.game.outcome().filter(|_| self.mode != Mode::Analysing) {
            self.output.extend(self.gui.announcement(outcome, self.mode));
        }
    }

    fn known_opinion(&self) -> Option<Opinion> {
        self.opinion.filter(|opinion| opinion.position == *self.game.position())
    }

    /// What the engine thinks of the current position, after a short search if need be.
    pub(super) fn opinion(&mut self) -> Option<Opinion> {
        let is_sound = self.engine.settings().level == Level::FULL;
        self.known_opinion().filter(|_| is_sound).or_else(|| {
            self.task = None;
            let limits = Limits { nodes: Some(HINT_NODES), ..Limits::default() };
            let report =
                self.engine.at_full_strength(|engine| engine.analyse(&self.game, limits))?;
            Some(Opinion::new(*self.game.position(), &report))
        })
    }

    /// The game, to be changed. Whatever search it had is over.
    pub(super) fn game_mut(&mut self) -> &mut Game {
        self.task = None;
        &mut self.game
    }
}
