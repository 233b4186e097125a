//! The Universal Chess Interface.

mod command;
mod reply;

use std::collections::VecDeque;
use std::fmt::Display;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};

use super::inspect::{self, Count};
use super::{Session, Waker};
use crate::engine::{Engine, Progress, Setting, Thinking, Turn, option_key};
use crate::game::Game;
use crate::perft::PerftError;
use crate::search::Limits;
use crate::variant::{Position, Variant, parse_switch};
use command::{Command, Go, Malformed, Setup};

/// Whether a line holds a command of UCI.
pub fn knows(line: &str) -> bool {
    !matches!(Command::parse(line), Command::Unknown(_))
}

pub struct Uci {
    engine: Engine,
    waker: Waker,
    variant: Variant,
    /// The last `position`. It is read when it is needed, under the options of that time.
    setup: Result<Setup, Malformed>,
    shows_wdl: bool,
    job: Option<Job>,
    count: Option<Count>,
    /// Commands that came during a search or a count, and wait for its end.
    backlog: VecDeque<Command>,
    input_ended: bool,
    has_quit: bool,
    output: Vec<String>,
}

/// A `go` that still owes its `bestmove`.
struct Job {
    thinking: Option<Thinking>,
    /// The position searched, if its lines get a `wdl`.
    root: Option<Position>,
    best_move: Option<String>,
    /// `bestmove` is held back while either of these holds.
    infinite: bool,
    pondering: bool,
    bounded: bool,
}

impl Job {
    fn stop(&mut self) {
        (self.infinite, self.pondering) = (false, false);
        if let Some(thinking) = &self.thinking {
            thinking.stop();
        }
    }

    fn ponder_hit(&mut self) {
        self.pondering = false;
        if let Some(thinking) = &self.thinking {
            thinking.start_clock(None);
        }
    }

    fn ends_by_itself(&self) -> bool {
        self.bounded && !self.infinite && !self.pondering
    }
}

const START: Setup = Setup { fen: None, moves: Vec::new() };

impl Uci {
    pub fn new(engine: Engine, waker: Waker) -> Self {
        Self {
            engine,
            waker,
            variant: Variant::STANDARD,
            setup: Ok(START),
            shows_wdl: false,
            job: None,
            count: None,
            backlog: VecDeque::new(),
            input_ended: false,
            has_quit: false,
            output: Vec::new(),
        }
    }

    fn tell(&mut self, text: impl Display) {
        self.output.push(format!("info string {text:#}"));
    }

    /// Obeys a command. One that changes anything comes here only between searches.
    fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Uci => self.output.extend(reply::identity()),
            Command::IsReady => self.output.push("readyok".to_owned()),
            Command::SetOption { name, value } => self.set_option(&name, &value)?,
            Command::NewGame => self.engine.new_game(),
            Command::Position(setup) => {
                self.setup = setup;
                self.game()?;
            }
            Command::Go(go) => self.go(go),
            Command::Stop => {
                self.job.iter_mut().for_each(Job::stop);
                self.count.iter().for_each(Count::stop);
            }
            Command::PonderHit => self.job.iter_mut().for_each(Job::ponder_hit),
            Command::Quit => {
                self.has_quit = true;
                if self.count.is_some() {
                    bail!(PerftError::Stopped);
                }
            }
            Command::Board => self.output.extend(inspect::board(self.game()?.position())),
            Command::Eval => self.output.extend(inspect::evaluation(&self.engine, &self.game()?)),
            Command::Ignored => {}
            Command::Unknown(line) => bail!("unknown command: {line}"),
        }
        Ok(())
    }

    fn obey_or_explain(&mut self, command: Command) {
        if let Err(error) = self.obey(command) {
            self.tell(error);
        }
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<()> {
        if option_key(name) == option_key(reply::VARIANT_OPTION) {
            let variant = value.parse()?;
            if variant != self.variant {
                (self.variant, self.setup) = (variant, Ok(START));
            }
        } else if option_key(name) == option_key(reply::WDL_OPTION) {
            self.shows_wdl = parse_switch(value)
                .ok_or_else(|| anyhow!("{} is true or false, not {value:?}", reply::WDL_OPTION))?;
        } else if option_key(name) != option_key(reply::PONDER_OPTION) {
            let setting = Setting::named(name).ok_or_else(|| anyhow!("no such option: {name}"))?;
            self.engine.set(setting, value)?;
        }
        Ok(())
    }

    fn game(&self) -> Result<Game> {
        let setup = self.setup.as_ref().map_err(Clone::clone)?;
        let rules = self.engine.settings().rules;
        let mut game = Game::new(match &setup.fen {
            Some(fen) => Position::from_fen(self.variant, fen, rules)?,
            None => Position::start_with(self.variant, rules),
        });
        for text in &setup.moves {
            game.play_text(text).with_context(|| format!("illegal move {text}"))?;
        }
        Ok(game)
    }

    /// Every `go` but a count gets a `bestmove`, if only a null one.
    fn go(&mut self, go: Result<Box<Go>, Malformed>) {
        let (infinite, pondering) =
            go.as_ref().map_or((false, false), |go| (go.infinite, go.ponder));
        let mut job =
            Job { thinking: None, root: None, best_move: None, infinite, pondering, bounded: true };
        match go.map_err(anyhow::Error::from).and_then(|go| self.prepare(&go)) {
            Ok(None) => return,
            Ok(Some((game, limits))) => {
                let turn = if pondering { Turn::Opponents } else { Turn::Own };
                let waker = Arc::clone(&self.waker);
                job.root = self.shows_wdl.then(|| *game.position());
                job.bounded = limits.is_bounded();
                job.thinking = Some(self.engine.start_on(&game, limits, turn, move |_| waker()));
            }
            Err(error) => {
                self.tell(error);
                job.best_move = Some(reply::best_move(None));
            }
        }
        self.job = Some(job);
    }

    /// What to search; nothing if `go` asks for a count, which is started here.
    fn prepare(&mut self, go: &Go) -> Result<Option<(Game, Limits)>> {
        let game = self.game().context("the last position was refused")?;
        let position = game.position();
        if let Some(depth) = go.perft {
            let waker = Arc::clone(&self.waker);
            self.count = Some(Count::start(*position, depth, move || waker())?);
            return Ok(None);
        }
        // A draw by rule is the GUI's to call, so only the lack of a move ends the game here.
        if let Some(outcome) = game.outcome().filter(|_| position.legal_moves().is_empty()) {
            bail!("the game is over: {outcome}");
        }
        if let Err(refusal) = self.engine.check_network(self.variant) {
            self.tell(refusal);
        }
        for word in &go.unknown_words {
            self.tell(format_args!("go has no parameter {word}"));
        }
        let mut limits = go.limits(position.turn());
        for text in &go.search_moves {
            match position.parse_move(text) {
                Ok(mv) => limits.only_moves.push(mv),
                Err(error) => {
                    self.tell(format_args!("illegal move {text} in searchmoves: {error}"));
                }
            }
        }
        if limits.only_moves.is_empty() && !go.search_moves.is_empty() {
            bail!("searchmoves names no legal move");
        }
        Ok(Some((game, limits)))
    }

    fn is_idle(&self) -> bool {
        self.job.is_none() && self.count.is_none()
    }

    /// Passes on the count's result. Returns whether it has ended, or there is none.
    fn advance_count(&mut self) -> bool {
        let Some(count) = &mut self.count else { return true };
        match count.poll() {
            Some(Ok(lines)) => self.output.extend(lines),
            Some(Err(error)) => self.tell(error),
            None => {
                if self.backlog.contains(&Command::Stop) {
                    count.stop();
                }
                return false;
            }
        }
        self.count = None;
        true
    }

    /// Passes on the search's news. Returns whether the job has ended, or there is none.
    fn advance_job(&mut self) -> bool {
        let Some(job) = &mut self.job else { return true };
        // A `stop` is for every search that was asked for before it.
        let is_hurried = self.input_ended || !self.backlog.is_empty();
        if self.backlog.back() == Some(&Command::Stop) || is_hurried && !job.ends_by_itself() {
            job.stop();
        }
        while let Some(progress) = job.thinking.as_ref().and_then(Thinking::poll) {
            match progress {
                Progress::Depth(report) => self.output.extend(reply::info(&report, job.root)),
                Progress::Done(report) => job.best_move = Some(reply::best_move(report.as_ref())),
            }
        }
        if let Some(best_move) = job.best_move.take_if(|_| !job.infinite && !job.pondering) {
            self.output.push(best_move);
            self.job = None;
        }
        self.job.is_none()
    }
}

impl Session for Uci {
    fn receive(&mut self, line: &str) {
        let command = Command::parse(line);
        let at_once = match command {
            _ if self.count.as_ref().is_some_and(Count::is_new) => false,
            Command::IsReady | Command::Quit | Command::Ignored | Command::Unknown(_) => true,
            Command::Stop | Command::PonderHit | Command::Board | Command::Eval | Command::Uci => {
                self.backlog.is_empty()
            }
            _ => self.is_idle(),
        };
        if at_once { self.obey_or_explain(command) } else { self.backlog.push_back(command) }
    }

    fn lose_line(&mut self, reason: &str) {
        // It can only have been a position.
        self.setup = Err(Malformed::TooLong);
        self.tell(reason);
    }

    fn poll(&mut self) {
        while !self.has_quit && self.advance_job() && self.advance_count() {
            let Some(command) = self.backlog.pop_front() else { break };
            self.obey_or_explain(command);
            while let Some(signal) = self.backlog.pop_front_if(|it| match it {
                Command::Quit => self.job.is_some(),
                _ => matches!(it, Command::Stop | Command::PonderHit),
            }) {
                self.obey_or_explain(signal);
            }
        }
    }

    fn end_input(&mut self) {
        self.input_ended = true;
    }

    fn take_output(&mut self) -> Vec<String> {
        std::mem::take(&mut self.output)
    }

    fn is_over(&self) -> bool {
        self.has_quit || self.input_ended && self.is_idle()
    }
}
