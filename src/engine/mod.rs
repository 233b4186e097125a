//! The engine: its settings, its threads, and starting and stopping searches. Knows no protocol.

mod bench;
mod book;
mod evaluator;
mod level;
mod openings;
mod options;
mod thinking;

use std::fmt;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

pub use book::book_lines;
pub use evaluator::{Evaluator, RefusedNetwork, load_network};
pub use level::{Level, LevelError};
pub use options::{OptionError, OptionKind, Setting, Settings, option_key, tuned_game};
pub use thinking::{Progress, Thinking};

use crate::endings::Tablebase;
use crate::eval::{Evaluation, faded};
use crate::game::Game;
use crate::host::{self, ThreadPool};
use crate::resources::{self, ResourceError, lock};
use crate::score::Score;
use crate::search::{Control, Handicap, History, Limits, Report, Search, Table};
use crate::variant::{Position, RuleOptions, Variant, parse_switch, with_rules};

/// One for each thread.
type Histories = Arc<[Mutex<History>]>;

/// Whose time a search starts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Own,
    /// The clock runs only after [`Thinking::start_clock`].
    Opponents,
}

/// Searches the positions of any of the games, and remembers what it finds.
///
/// It runs one search at a time: starting another, or a new game, stops the last.
///
/// ```
/// use turbine::{Engine, Game, Limits, Position, Settings, Variant};
///
/// let mut engine = Engine::new(Settings::default().lines(3))?;
/// let mut game = Game::new(Position::start(Variant::Dynamo));
/// let report = engine.analyse(&game, Limits::default().depth(4)).unwrap();
/// assert_eq!((report.depth, report.lines().len()), (4, 3));
/// game.play(report.best_move())?;
/// assert!(engine.evaluate(game.position()).centipawns().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    settings: Settings,
    evaluator: Evaluator,
    endings: Tablebase,
    table: Arc<Table>,
    pool: ThreadPool,
    histories: Histories,
    /// Whose view of which game the table and the histories hold, if they hold any.
    remembered: Option<(Variant, RuleOptions, Handicap)>,
    /// Varies the lower levels' play, where no seed is set.
    game_seed: u64,
    /// The last search's control, and a cell that it fills as it ends.
    last_search: Option<(Arc<Control>, Arc<OnceLock<()>>)>,
}

impl Engine {
    /// Allocates the table and starts the threads.
    ///
    /// # Errors
    /// If the machine cannot give them.
    pub fn new(settings: Settings) -> Result<Self, ResourceError> {
        let (pool, histories) = threads(settings.threads)?;
        let table = Arc::new(Table::new(settings.hash_megabytes)?);
        let (evaluator, endings) =
            (Evaluator::default(), Tablebase::new(settings.endings_folder.clone()));
        // WebAssembly would have to fetch it, for games that may never need it.
        if settings.own_book && !cfg!(target_family = "wasm") {
            book::load();
        }
        let (remembered, game_seed, last_search) = (None, host::seed(), None);
        Ok(Self {
            settings,
            evaluator,
            endings,
            table,
            pool,
            histories,
            remembered,
            game_seed,
            last_search,
        })
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// How well it plays.
    pub fn level(&self) -> Level {
        self.settings.level
    }

    /// Sets the level, from the next search on.
    pub fn set_level(&mut self, level: Level) {
        self.settings.level = level;
    }

    /// Whether `EvalFile` suits this game. If not, the built-in network plays.
    pub(crate) fn check_network(&self, variant: Variant) -> Result<(), RefusedNetwork> {
        self.evaluator.check(variant)
    }

    /// The static evaluation, for the side to move. It sees no threat, nor that the game is over.
    pub fn evaluate(&self, position: &Position) -> Score {
        let network = self.evaluator.network(position);
        let mut evaluation = Evaluation::new(network.as_deref());
        with_rules!(position, |it| faded(it, evaluation.score(it, 0).as_estimate()))
    }

    /// Forgets what earlier searches found.
    pub fn new_game(&mut self) {
        self.game_seed = host::seed();
        self.forget();
    }

    /// Searches until a limit is met. There is no report if there is no legal move.
    ///
    /// With no limit it may never return: use [`start`](Self::start) for that.
    pub fn analyse(&mut self, game: &Game, limits: Limits) -> Option<Report> {
        self.start(game, limits).last()
    }

    /// Starts a search in the background.
    pub fn start(&mut self, game: &Game, limits: Limits) -> Thinking {
        self.start_watched(game, limits, |_| ())
    }

    /// The same, and shows each report to `watch` on the search's own thread. In WebAssembly that
    /// is the caller's, so a search is over when it has been started.
    pub fn start_watched(
        &mut self,
        game: &Game,
        limits: Limits,
        watch: impl Fn(&Report) + Send + Sync + 'static,
    ) -> Thinking {
        self.start_on(game, limits, Turn::Own, move |progress| {
            if let Progress::Depth(report) = progress {
                watch(report);
            }
        })
    }

    /// The same on either side's time. `wake` is called whenever it has progress to show.
    pub(crate) fn start_on(
        &mut self,
        game: &Game,
        mut limits: Limits,
        turn: Turn,
        wake: impl Fn(&Progress) + Send + Sync + 'static,
    ) -> Thinking {
        self.end_search();
        // Before the clock starts, since it may have to be fetched.
        let network = self.evaluator.network(game.position());
        let (control, ended) = (Arc::new(Control::new()), Arc::new(OnceLock::new()));
        if turn == Turn::Own {
            control.start_clock(None);
        }
        let Settings { level, seed, lines, overhead, .. } = self.settings;
        let book_line = book::choose(game, &limits, &self.settings, self.game_seed);
        limits.only_moves.extend(book_line.as_ref().map(|line| line.moves[0]));
        level.restrict(&mut limits);
        let handicap =
            level.handicap(seed.unwrap_or(self.game_seed) ^ game.position().state().key.0);
        let view = (game.position().variant(), game.position().options(), handicap);
        // A search for a mate cannot trust scores that came from pruning.
        if self.remembered != Some(view) || limits.mate.is_some() {
            self.forget();
        }
        self.remembered = Some(view);

        self.last_search = Some((Arc::clone(&control), Arc::clone(&ended)));
        let (thinking, sender) = Thinking::new(Arc::clone(&control));
        let (game, table) = (game.clone(), Arc::clone(&self.table));
        self.endings.refresh();
        let tables = (level == Level::FULL).then(|| self.endings.tables(game.position()));
        let tuning = self.settings.tunings[game.position().variant() as usize];
        let histories = Arc::clone(&self.histories);
        self.pool.spawn(move || {
            let tell = |progress: Progress| {
                // Nobody may be listening any more, which is no fault.
                let _ = sender.send(progress.clone());
                wake(&progress);
            };
            let amended = |report| book::amend(report, book_line.as_ref(), &game);
            let observer = &|report| tell(Progress::Depth(amended(report)));
            let plain = Search::new(&game, &limits, network.as_deref(), &table, &control);
            let endings = tables.as_deref();
            let report = Search { lines, overhead, handicap, tuning, endings, observer, ..plain }
                .run(&histories);
            // The engine may want the table's memory back as soon as it hears that this is over.
            drop(table);
            ended.get_or_init(|| ());
            tell(Progress::Done(report.map(amended)));
        });
        thinking
    }

    /// Lifts the level for the searches that `work` starts. Advice should not be handicapped.
    pub(crate) fn at_full_strength<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let level = std::mem::replace(&mut self.settings.level, Level::FULL);
        let result = work(self);
        self.settings.level = level;
        result
    }

    /// Sets an option from text. No search may be running.
    pub(crate) fn set(&mut self, setting: Setting, value: &str) -> Result<(), OptionError> {
        match (setting, setting.kind()) {
            (Setting::Rule(rule), _) => Ok(self.settings.rules.set(rule.name, value)?),
            (_, OptionKind::Spin { min, max, .. }) => {
                let asked: i128 = (value.trim().parse())
                    .map_err(|_| OptionError::NotANumber(setting, value.to_owned()))?;
                let set = asked.clamp(min.into(), max.into()) as i64;
                self.set_number(setting, set as usize)?;
                if asked == set.into() {
                    Ok(())
                } else {
                    Err(OptionError::Clamped { setting, min, max, set })
                }
            }
            (Setting::OwnBook, _) => {
                let refusal = || OptionError::NotASwitch(setting, value.to_owned());
                self.settings.own_book = parse_switch(value).ok_or_else(refusal)?;
                Ok(())
            }
            (Setting::EvalFile, _) => {
                self.evaluator = Evaluator::named(value)?;
                self.forget();
                Ok(())
            }
            (Setting::EndingsPath, _) => {
                let folder = match value.trim() {
                    "" | "<empty>" => Tablebase::usual_folder(),
                    path if Path::new(path).is_dir() => Some(path.into()),
                    path => return Err(OptionError::NoFolder(path.into())),
                };
                self.settings.endings_folder.clone_from(&folder);
                self.endings = Tablebase::new(folder);
                self.forget();
                Ok(())
            }
            _ => {
                self.forget();
                Ok(())
            }
        }
    }

    fn set_number(&mut self, setting: Setting, number: usize) -> Result<(), ResourceError> {
        match setting {
            Setting::Hash => self.resize_table(number)?,
            Setting::Threads => self.resize_pool(number)?,
            Setting::MultiPv => self.settings.lines = number,
            Setting::MoveOverhead => self.settings.overhead = Duration::from_millis(number as u64),
            Setting::SkillLevel => {
                self.settings.level = Level::new(number as u8).unwrap_or(Level::FULL);
            }
            Setting::Seed => self.settings.seed = (number > 0).then_some(number as u64),
            Setting::Tune(tuned) => *tuned.value(&mut self.settings) = number as i32,
            _ => debug_assert!(false, "{setting:?} takes no number"),
        }
        Ok(())
    }

    fn end_search(&mut self) {
        if let Some((control, ended)) = self.last_search.take() {
            control.stop();
            ended.wait();
        }
    }

    fn forget(&mut self) {
        self.end_search();
        if self.remembered.take().is_some() {
            self.table.clear();
            for history in self.histories.iter() {
                *lock(history) = History::default();
            }
        }
    }

    /// Frees the old table first, so that the two never take memory together.
    fn resize_table(&mut self, megabytes: usize) -> Result<(), ResourceError> {
        if megabytes != self.settings.hash_megabytes {
            self.table = Arc::new(Table::new(0)?);
            let resized = Table::new(megabytes).map(|table| self.table = Arc::new(table));
            if resized.is_err() {
                self.table = Arc::new(Table::new(self.settings.hash_megabytes)?);
            }
            resized?;
            self.settings.hash_megabytes = megabytes;
        }
        Ok(())
    }

    fn resize_pool(&mut self, count: usize) -> Result<(), ResourceError> {
        if count != self.settings.threads {
            (self.pool, self.histories) = threads(count)?;
            self.settings.threads = count;
        }
        Ok(())
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("settings", &self.settings).finish_non_exhaustive()
    }
}

fn threads(count: usize) -> Result<(ThreadPool, Histories), ResourceError> {
    Ok((resources::search_threads(count)?, (0..count).map(|_| Mutex::default()).collect()))
}
