//! The engine, as an opponent and as an adviser.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::engine::{Engine, Level, Progress, Setting, Settings, Turn};
use crate::game::Game;
use crate::search::{Limits, Report};
use crate::variant::Move;

static HURRY: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl-C end the searches that this thread waits for, and not the game.
pub fn hurry_on_ctrl_c() -> Result<()> {
    let waiter = thread::current();
    let hurry = move || {
        HURRY.store(true, Ordering::Relaxed);
        waiter.unpark();
    };
    ctrlc::set_handler(hurry).context("cannot catch Ctrl-C")
}

pub struct Opponent {
    engine: Engine,
    time: Duration,
}

impl Opponent {
    pub fn new(level: Level, seed: Option<u64>, time: Duration) -> Result<Self> {
        Ok(Self { engine: Engine::new(Settings { level, seed, ..Settings::default() })?, time })
    }

    pub fn level(&self) -> Level {
        self.engine.settings().level
    }

    pub fn set_level(&mut self, level: Level) -> Result<()> {
        Ok(self.engine.set(Setting::SkillLevel, &level.to_string())?)
    }

    pub fn new_game(&mut self) {
        self.engine.new_game();
    }

    /// Its move, if there is a legal one.
    pub fn reply(&mut self, game: &Game) -> Option<Move> {
        choose(&mut self.engine, game, self.time)
    }

    /// The move that it would play at full strength.
    pub fn hint(&mut self, game: &Game) -> Option<Move> {
        self.engine.at_full_strength(|engine| choose(engine, game, self.time))
    }
}

fn choose(engine: &mut Engine, game: &Game, time: Duration) -> Option<Move> {
    let limits = Limits { move_time: Some(time), ..Limits::default() };
    let waiter = thread::current();
    HURRY.store(false, Ordering::Relaxed);
    let thinking = engine.start(game, limits, Turn::Own, move || waiter.unpark());
    loop {
        match thinking.poll() {
            Some(Progress::Done(report)) => return report.as_ref().map(Report::best_move),
            Some(Progress::Depth(_)) => {}
            None if HURRY.swap(false, Ordering::Relaxed) => thinking.stop(),
            None => thread::park(),
        }
    }
}
