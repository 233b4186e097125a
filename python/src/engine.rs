//! The engine, and its searches.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use pyo3::exceptions::{PyRuntimeError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use turbine::{Level, Limits, Line, Report, Settings, Thinking};

use crate::arguments::{items, refusal, seconds, whole};
use crate::forks::Threaded;
use crate::game::{as_game, as_position};
use crate::position::Move;
use crate::values::{self, Value};
use crate::waiting::{shortage, until_ready};

/// Searches the positions of any of the games, one at a time, and remembers what it finds.
///
/// `level` is from 0 to 20, and `seed` makes the lower levels repeatable. `lines` of the best moves
/// each get a line. With `own_book` a move from the opening book comes at once, whatever the time.
/// `endings` is a folder of endgame tables.
#[pyclass(module = "turbine_chess")]
pub struct Engine(Threaded<turbine::Engine>);

impl Engine {
    fn idle<'py>(this: &Bound<'py, Self>) -> PyResult<PyRefMut<'py, Self>> {
        let busy = |_| PyRuntimeError::new_err("it is searching: make an Engine for each thread");
        this.try_borrow_mut().map_err(busy)
    }

    fn start(&mut self, py: Python, game: &turbine::Game, limits: Limits) -> PyResult<Analysis> {
        let engine = self.0.get_mut()?;
        let thinking = Threaded::new(py.detach(|| engine.start(game, limits)).into());
        Ok(Analysis { position: *game.position(), thinking, is_stopped: false.into() })
    }
}

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (
        *, level=20, lines=1, threads=1, hash_megabytes=16, seed=None, own_book=false, endings=None
    ))]
    fn new(
        #[pyo3(from_py_with = whole)] level: u64,
        #[pyo3(from_py_with = whole)] lines: usize,
        #[pyo3(from_py_with = whole)] threads: usize,
        #[pyo3(from_py_with = whole)] hash_megabytes: usize,
        #[pyo3(from_py_with = whole)] seed: Option<u64>,
        own_book: bool,
        endings: Option<PathBuf>,
    ) -> PyResult<Self> {
        let settings = Settings::default().level(numbered(level)?).lines(lines).threads(threads);
        let settings = settings.hash_megabytes(hash_megabytes).own_book(own_book);
        let settings = seed.into_iter().fold(settings, Settings::seed);
        let settings = endings.into_iter().fold(settings, Settings::endings_folder);
        Ok(Self(Threaded::new(turbine::Engine::new(settings).map_err(shortage)?)))
    }

    /// How well it plays, from 0 to 20.
    #[getter]
    fn level(&self) -> PyResult<u8> {
        Ok(self.0.get()?.level().number())
    }

    #[setter]
    fn set_level(&mut self, #[pyo3(from_py_with = whole)] level: u64) -> PyResult<()> {
        self.0.get_mut()?.set_level(numbered(level)?);
        Ok(())
    }

    /// Searches until it meets a limit, and returns a `Report`.
    ///
    /// The limits are `depth` in plies; `nodes`; `time` in seconds; `mate`, for a win within so
    /// many moves; and `clock`, the seconds that the side to move has left, with `increment` and
    /// `moves_to_go`. `moves` are the only first moves to consider. With no limit, or no legal
    /// move, it raises `ValueError`.
    #[pyo3(signature = (game, **limits))]
    fn search<'py>(
        this: &Bound<Self>,
        py: Python<'py>,
        #[pyo3(from_py_with = as_game)] game: turbine::Game,
        limits: Option<&Bound<PyDict>>,
    ) -> Value<'py> {
        let limits = read_limits(game.position(), limits)?;
        if limits.clone().only_moves([]) == Limits::default() {
            return Err(refusal("a search needs a limit: depth, nodes, time, mate or clock"));
        }
        let mut engine = Self::idle(this)?;
        let (analysis, mut last) = (engine.start(py, &game, limits)?, None);
        while let Some(report) = analysis.wait(py)? {
            last = Some(report);
        }
        let Some(last) = last else {
            game.require_unfinished().map_err(refusal)?;
            return Err(refusal("there is no legal move"));
        };
        report(py, game.position(), &last)
    }

    /// Starts a search in the background, with the limits of `search` or with none.
    /// The engine's next search stops it.
    #[pyo3(signature = (game, **limits))]
    fn analysis(
        this: &Bound<Self>,
        py: Python,
        #[pyo3(from_py_with = as_game)] game: turbine::Game,
        limits: Option<&Bound<PyDict>>,
    ) -> PyResult<Analysis> {
        let limits = read_limits(game.position(), limits)?;
        Self::idle(this)?.start(py, &game, limits)
    }

    /// The static evaluation, for the side to move. It sees no threat, nor that the game is over.
    fn evaluate<'py>(
        &self,
        py: Python<'py>,
        #[pyo3(from_py_with = as_position)] position: turbine::Position,
    ) -> Value<'py> {
        values::score(py, self.0.get()?.evaluate(&position))
    }

    /// Forgets what earlier searches found.
    fn new_game(this: &Bound<Self>, py: Python) -> PyResult<()> {
        let mut this = Self::idle(this)?;
        let engine = this.0.get_mut()?;
        py.detach(|| engine.new_game());
        Ok(())
    }
}

fn numbered(level: u64) -> PyResult<Level> {
    level.to_string().parse().map_err(refusal)
}

fn read_limits(position: &turbine::Position, given: Option<&Bound<PyDict>>) -> PyResult<Limits> {
    let (mut limits, mut clock, mut increment, mut to_go) = (Limits::default(), None, None, None);
    for (name, value) in given.into_iter().flatten() {
        match name.str()?.to_str()? {
            "depth" => limits = whole::<Option<_>>(&value)?.into_iter().fold(limits, Limits::depth),
            "nodes" => limits = whole::<Option<_>>(&value)?.into_iter().fold(limits, Limits::nodes),
            "mate" => limits = whole::<Option<_>>(&value)?.into_iter().fold(limits, Limits::mate),
            "time" => limits = seconds(&value)?.into_iter().fold(limits, Limits::move_time),
            "clock" => clock = seconds(&value)?,
            "increment" => increment = seconds(&value)?,
            "moves_to_go" => to_go = whole(&value)?,
            "moves" if value.is_none() => {}
            "moves" => limits = limits.only_moves(first_moves(position, &value)?),
            other => return Err(PyTypeError::new_err(format!("there is no limit {other:?}"))),
        }
    }
    match clock {
        Some(clock) => Ok(limits.clock(clock, increment.unwrap_or_default(), to_go)),
        None if increment.is_none() && to_go.is_none() => Ok(limits),
        None => Err(refusal("increment and moves_to_go need a clock")),
    }
}

/// The library would take illegal moves, or none, for all moves.
fn first_moves(position: &turbine::Position, given: &Bound<PyAny>) -> PyResult<Vec<turbine::Move>> {
    let legal = |item| {
        let mv = Move::given(position, &item)?.mv;
        position.play(mv).map(|_| mv).map_err(refusal)
    };
    let moves = items(given)?.into_iter().map(legal).collect::<PyResult<Vec<_>>>()?;
    if moves.is_empty() { Err(refusal("moves has no move to search")) } else { Ok(moves) }
}

fn report<'py>(py: Python<'py>, position: &turbine::Position, it: &Report) -> Value<'py> {
    let line = |it: &Line| {
        let (score, bound) = (values::score(py, it.score)?, values::member(py, "Bound", it.bound)?);
        values::make(py, "Line", (Move::line(position, &it.moves)?, score, bound))
    };
    let (lines, time) = (values::list(it.lines(), line)?, it.time.as_secs_f64());
    values::make(py, "Report", (lines, it.depth, it.selective_depth, it.nodes, time))
}

/// A search in the background, as an iterator over its `Report` after each depth.
///
/// Leaving its `with` block stops it, as do Ctrl-C while it is waited for, and dropping it.
#[pyclass(module = "turbine_chess", frozen)]
pub struct Analysis {
    position: turbine::Position,
    thinking: Threaded<Mutex<Thinking>>,
    /// For the thread that waits, which holds the mutex.
    is_stopped: AtomicBool,
}

impl Analysis {
    fn wait(&self, py: Python) -> PyResult<Option<Report>> {
        let thinking = self.thinking.get()?;
        until_ready(py, |time| {
            let thinking = thinking.lock().unwrap_or_else(PoisonError::into_inner);
            if self.is_stopped.load(Relaxed) {
                thinking.stop();
            }
            thinking.next_within(time)
        })
    }
}

#[pymethods]
impl Analysis {
    /// Ends the search, from any thread. Its last reports still come.
    fn stop(&self, py: Python) {
        self.is_stopped.store(true, Relaxed);
        if let Ok(thinking) = self.thinking.get() {
            py.detach(|| thinking.lock().unwrap_or_else(PoisonError::into_inner).stop());
        }
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        // Making a report runs Python's code, where Ctrl-C may land too.
        let next = || self.wait(py)?.map(|it| report(py, &self.position, &it)).transpose();
        next().inspect_err(|_| self.stop(py))
    }

    fn __enter__(this: Py<Self>) -> Py<Self> {
        this
    }

    #[pyo3(signature = (*_error))]
    fn __exit__(&self, py: Python, _error: &Bound<PyTuple>) {
        self.stop(py);
    }
}
