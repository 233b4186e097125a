//! The searches of a CECP session: for a move, on the opponent's time, or as analysis.

use std::sync::Arc;

use super::{Board, Cecp, Input, Mode, reply};
use crate::engine::{Engine, Level, Progress, Thinking, Turn};
use crate::game::Game;
use crate::score::Score;
use crate::search::{Limits, Report};
use crate::variant::{Move, Position};

/// A search for a hint or a verdict on a draw offer takes about a tenth of a second.
const GLANCE_NODES: u64 = 200_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Move,
    /// It assumes this move of the opponent's, and fills the table for the search that follows.
    Ponder(Move),
    Analysis,
}

pub struct Task {
    purpose: Purpose,
    thinking: Thinking,
}

/// What the engine last thought of a position.
#[derive(Clone, Copy)]
pub struct Opinion {
    position: Position,
    pub best: Move,
    /// For the side to move.
    pub score: Score,
}

impl Opinion {
    fn new(position: Position, report: &Report) -> Self {
        Self { position, best: report.best_move(), score: report.best().score }
    }
}

impl Cecp {
    pub fn is_choosing_move(&self) -> bool {
        self.task.as_ref().is_some_and(|task| task.purpose == Purpose::Move)
    }

    pub(super) fn move_now(&self) {
        if let Some(task) = self.task.as_ref().filter(|task| task.purpose == Purpose::Move) {
            task.thinking.stop();
        }
    }

    /// Starts the search that the session's state calls for, unless one is running.
    pub(super) fn start_task(&mut self) {
        let Some(purpose) = self.task.is_none().then(|| self.wanted_search()).flatten() else {
            return;
        };
        let mut game = self.game.clone();
        let limits = match purpose {
            Purpose::Move => self.clock.limits(self.ply()),
            Purpose::Ponder(assumed) => {
                game.push(assumed);
                Limits { depth: self.clock.depth, ..Limits::default() }
            }
            Purpose::Analysis => Limits::default(),
        };
        self.remark(self.engine.check_network(game.position().variant()).err());
        let waker = Arc::clone(&self.waker);
        let start = |engine: &mut Engine| engine.start(&game, limits, Turn::Own, move || waker());
        let thinking = match purpose {
            Purpose::Analysis => self.engine.at_full_strength(start),
            Purpose::Move | Purpose::Ponder(_) => start(&mut self.engine),
        };
        self.task = Some(Task { purpose, thinking });
    }

    fn wanted_search(&self) -> Option<Purpose> {
        let is_open_ended = self.input == Input::Open;
        match self.mode {
            _ if !matches!(self.board, Board::InStep) => None,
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
        while let Some((purpose, Some(progress))) =
            self.task.as_ref().map(|task| (task.purpose, task.thinking.poll()))
        {
            match (progress, purpose) {
                (Progress::Depth(report), _) => self.show_thinking(&report, purpose),
                (Progress::Done(Some(report)), Purpose::Move) => self.make_move(&report),
                (Progress::Done(_), _) => {}
            }
        }
    }

    fn show_thinking(&mut self, report: &Report, purpose: Purpose) {
        let assumed = if let Purpose::Ponder(mv) = purpose { Some(mv) } else { None };
        if self.posts || purpose == Purpose::Analysis {
            let spell = |moves: &[Move]| self.xboard.spell(*self.game.position(), moves);
            self.output.extend(reply::thinking(report, assumed, spell));
        }
        if assumed.is_none() {
            self.opinion = Some(Opinion::new(*self.game.position(), report));
        }
    }

    fn make_move(&mut self, report: &Report) {
        self.task = None;
        self.clock.spend(report.time, self.ply());
        self.output.extend(self.xboard.engine_move(&self.game, report.best_move()));
        self.game.push(report.best_move());
        self.announce_ending();
        let (position, score) = (*self.game.position(), -report.best().score);
        self.opinion = report.ponder_move().map(|best| Opinion { position, best, score });
    }

    pub(super) fn announce_ending(&mut self) {
        if let Some(outcome) = self.game.outcome().filter(|_| self.mode != Mode::Analysing) {
            self.send(reply::result(outcome));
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
            let limits = Limits { nodes: Some(GLANCE_NODES), ..Limits::default() };
            let report = self.engine.at_full_strength(|engine| engine.think(&self.game, limits))?;
            Some(Opinion::new(*self.game.position(), &report))
        })
    }

    /// The game, to be changed. Whatever search it had is over.
    pub(super) fn game_mut(&mut self) -> &mut Game {
        self.task = None;
        &mut self.game
    }
}
