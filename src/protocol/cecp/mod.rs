//! The Chess Engine Communication Protocol, version 2, which XBoard and WinBoard speak.
//!
//! Commands only change the session's state. After each, `task` starts whatever search that state
//! calls for. On its way in, each passes through the [`Gui`].

mod clock;
mod command;
mod edit;
mod gui;
mod obey;
mod reply;
mod task;

use std::collections::VecDeque;
use std::fmt::Display;
use std::time::Instant;

use super::inspect::Count;
use super::{Session, Waker};
use crate::board::Color;
use crate::engine::{Engine, Thinking};
use crate::game::Game;
use crate::score::Score;
use crate::search::{Limits, Report};
use crate::variant::{Move, Position, Variant};
use clock::Timekeeper;
pub(super) use command::{Command, Notice, Objection};
use edit::Editor;
pub(super) use gui::{Gui, Mode, Outbox, Situation};
pub(super) use reply::setup;

/// Whether the game in the session is the one in the GUI.
enum Board {
    InStep,
    /// The GUI's position was refused. Nothing is played or searched until it sets another.
    Refused,
    Editing(Editor),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Input {
    Open,
    Ended,
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Move,
    /// It assumes this move of the opponent's, and becomes the search for a move if that comes.
    Ponder(Move),
    Analysis,
}

enum Task {
    Search(Box<Search>),
    Count(Count),
}

struct Search {
    purpose: Purpose,
    limits: Limits,
    /// When the engine's clock began to run for it.
    since: Instant,
    thinking: Thinking,
    /// The last report of a search that has ended while pondering.
    result: Option<Report>,
}

/// What the engine last thought of a position.
#[derive(Clone, Copy)]
struct Opinion {
    position: Position,
    best: Move,
    /// For the side to move.
    score: Score,
}

impl Opinion {
    fn new(position: Position, report: &Report) -> Self {
        Self { position, best: report.best_move(), score: report.best_line().score }
    }
}

pub struct Cecp {
    engine: Engine,
    waker: Waker,
    game: Game,
    board: Board,
    mode: Mode,
    /// The GUI's clocks stand still, and so does the search.
    is_paused: bool,
    clock: Timekeeper,
    ponders: bool,
    posts: bool,
    task: Option<Task>,
    opinion: Option<Opinion>,
    /// Lines that came while the engine was choosing its move, and wait for that.
    backlog: VecDeque<String>,
    gui: Box<dyn Gui>,
    input: Input,
    output: Vec<String>,
}

/// What a command does while the engine is choosing its move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Urgency {
    /// It waits until the move is made.
    Later,
    /// It is obeyed, and the search goes on.
    Alongside,
    /// The search ends with no move.
    Interrupts,
}

fn urgency(command: &Command) -> Urgency {
    use Command::{Analyze, Board, Force, Help, Ignored, MoveNow, New, Ponder, Post, Quit, Result};
    match command {
        Force | Result(_) | New | Quit | Analyze => Urgency::Interrupts,
        MoveNow
        | Post(_)
        | Ponder(_)
        | Board
        | Help
        | Ignored
        | Command::Pause(_)
        | Command::Notice(_) => Urgency::Alongside,
        _ => Urgency::Later,
    }
}

impl Cecp {
    pub fn new(engine: Engine, waker: Waker, gui: impl Gui + 'static) -> Self {
        Self {
            engine,
            waker,
            game: Game::new(Position::start(Variant::STANDARD)),
            board: Board::InStep,
            mode: Mode::Playing(Color::Black),
            is_paused: false,
            clock: Timekeeper::default(),
            ponders: false,
            posts: false,
            task: None,
            opinion: None,
            backlog: VecDeque::new(),
            gui: Box::new(gui),
            input: Input::Open,
            output: Vec::new(),
        }
    }

    fn send(&mut self, line: impl Display) {
        self.output.push(line.to_string());
    }

    /// Sends lines that GUIs ignore.
    fn remark(&mut self, lines: impl IntoIterator<Item = impl Display>) {
        self.output.extend(lines.into_iter().map(|line| format!("# {line}")));
    }

    fn ply(&self) -> usize {
        self.game.moves().len()
    }

    /// The ply as the GUI's time control counts it.
    fn clock_ply(&self) -> usize {
        self.gui.plies().unwrap_or(self.ply())
    }

    /// Has the GUI's adapter act, sends its lines and obeys its commands.
    fn consult(
        &mut self,
        act: impl FnOnce(&mut dyn Gui, Situation, &mut Outbox) -> Result<(), Objection>,
    ) -> Result<(), Objection> {
        let (rules, time) = (self.engine.settings().rules, self.clock.remaining());
        let mut out = Outbox::default();
        act(
            &mut *self.gui,
            Situation { game: &self.game, mode: self.mode, rules, time },
            &mut out,
        )?;
        self.output.extend(out.lines);
        out.commands.into_iter().try_for_each(|command| self.obey(command))
    }

    fn admit(&mut self, line: Option<&str>) {
        let mut out = Outbox::default();
        let lines = self.gui.admit(line, &mut out);
        self.output.extend(out.lines);
        for line in lines {
            self.schedule(&line);
        }
    }

    fn schedule(&mut self, line: &str) {
        if !self.is_choosing_move() {
            return self.obey_line(line);
        }
        let urgency = match (Command::parse(line), &self.task) {
            (Ok(Command::MoveNow) | Err(_), _) => Urgency::Alongside,
            (_, Some(Task::Count(count))) if count.is_new() => Urgency::Later,
            (Ok(command), _) => urgency(&command),
        };
        match urgency {
            Urgency::Later => self.backlog.push_back(line.to_owned()),
            Urgency::Alongside => self.obey_line(line),
            Urgency::Interrupts => {
                self.task = None;
                while let Some(earlier) = self.backlog.pop_front() {
                    self.obey_line(&earlier);
                }
                self.obey_line(line);
            }
        }
    }
}

/// However the session ends, its game is kept.
impl Drop for Cecp {
    fn drop(&mut self) {
        self.gui.close(&self.game);
    }
}

impl Session for Cecp {
    fn receive(&mut self, line: &str) {
        self.admit(Some(line));
    }

    fn lose_line(&mut self, reason: &str) {
        self.remark([reason]);
    }

    fn poll(&mut self) {
        while self.input != Input::Quit {
            self.follow_task();
            self.start_task();
            let is_free = !self.is_choosing_move();
            let Some(line) = self.backlog.pop_front_if(|_| is_free) else { break };
            self.obey_line(&line);
        }
    }

    fn end_input(&mut self) {
        self.admit(None);
        self.is_paused = false;
        if self.input == Input::Open {
            self.input = Input::Ended;
        }
    }

    fn take_output(&mut self) -> Vec<String> {
        std::mem::take(&mut self.output)
    }

    fn is_over(&self) -> bool {
        self.input == Input::Quit || self.input == Input::Ended && !self.is_choosing_move()
    }
}
