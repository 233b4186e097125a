//! Problems and proofs.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use pyo3::types::PyDict;
use turbine::{Language, ResourceError, Stipulation};

use crate::arguments::{self, refusal, seconds, whole};
use crate::game::{Game, as_game, as_position};
use crate::position::{Move, Position};
use crate::record::Record;
use crate::values::{self, Value};
use crate::waiting::{aside, shortage};

/// Solves problems and proves wins. Each search starts afresh.
///
/// `endings` is a folder of endgame tables, in which the lines of a proof may end.
#[pyclass(module = "turbine_chess", frozen)]
pub struct Solver {
    threads: usize,
    hash_megabytes: usize,
    endings: Option<PathBuf>,
}

type KeepGoing<'a> = &'a (dyn Fn(u64) -> bool + Sync);

impl Solver {
    fn run<T: Send + 'static>(
        &self,
        py: Python,
        game: &turbine::Game,
        (time, nodes): (Option<Duration>, Option<u64>),
        work: impl FnOnce(&turbine::Solver, KeepGoing) -> Result<T, ResourceError> + Send + 'static,
    ) -> PyResult<T> {
        let solver = turbine::Solver::new(game).threads(self.threads);
        let solver = solver.hash_megabytes(self.hash_megabytes);
        let solver = self.endings.iter().fold(solver, turbine::Solver::endings_folder);
        let started = Instant::now();
        aside(py, move |stop| {
            let keep_going = |searched| {
                !stop.load(Relaxed)
                    && nodes.is_none_or(|most| searched < most)
                    && time.is_none_or(|most| started.elapsed() < most)
            };
            work(&solver, &keep_going).map_err(shortage)
        })
    }
}

#[pymethods]
impl Solver {
    #[new]
    #[pyo3(signature = (*, threads=1, hash_megabytes=128, endings=None))]
    fn new(
        #[pyo3(from_py_with = whole)] threads: usize,
        #[pyo3(from_py_with = whole)] hash_megabytes: usize,
        endings: Option<PathBuf>,
    ) -> Self {
        Self { threads, hash_megabytes, endings }
    }

    /// Finds every solution of a problem, or those that `time` seconds allow.
    ///
    /// The stipulation is `#N`, `h#N`, `h#N.5`, `s#N`, `ser-#N`, `ser-h#N` or `ser-s#N`. The side to
    /// move starts.
    #[pyo3(signature = (game, stipulation, *, time=None))]
    fn solve<'py>(
        &self,
        py: Python<'py>,
        #[pyo3(from_py_with = as_game)] game: turbine::Game,
        stipulation: &str,
        #[pyo3(from_py_with = seconds)] time: Option<Duration>,
    ) -> Value<'py> {
        let stipulation: Stipulation = stipulation.parse().map_err(refusal)?;
        game.require_unfinished().map_err(refusal)?;
        let it = self.run(py, &game, (time, None), move |it, go| it.solve(stipulation, go))?;
        let keys: Vec<_> = it.keys().map(|mv| Move::new(game.position(), mv)).collect();
        let details = py.import("json")?.call_method1("loads", (it.json(Language::English),))?;
        values::make(py, "Solution", (keys, it.count(), it.is_complete(), details, it.to_string()))
    }

    /// Looks for a forced win for either side, for at most `time` seconds or about `nodes` nodes.
    ///
    /// With `shorter_than` it looks for that proof's win in fewer moves. `None` says nothing about
    /// the position.
    #[pyo3(signature = (game, *, time=None, nodes=None, shorter_than=None))]
    fn prove(
        &self,
        py: Python,
        #[pyo3(from_py_with = as_game)] game: turbine::Game,
        #[pyo3(from_py_with = seconds)] time: Option<Duration>,
        #[pyo3(from_py_with = whole)] nodes: Option<u64>,
        shorter_than: Option<&Proof>,
    ) -> PyResult<Option<Proof>> {
        let known = shorter_than.map(|it| Arc::clone(&it.0));
        if known.as_ref().is_some_and(|it| it.start() != game.position()) {
            return Err(refusal("shorter_than is the proof of another position"));
        }
        let found = self.run(py, &game, (time, nodes), move |solver, go| match known {
            Some(known) => solver.shorten(&known, go),
            None => solver.prove(go),
        });
        Ok(found?.map(|it| Proof(it.into())))
    }
}

/// A forced win: the winner's move in every position that the loser can bring about.
#[pyclass(module = "turbine_chess", frozen)]
pub struct Proof(Arc<turbine::Proof>);

#[pymethods]
impl Proof {
    /// Reads a proof file of Nuclear chess, from a path, bytes or an open file, and checks it
    /// against every defence. One that does not hold raises `ValueError`.
    #[staticmethod]
    fn verify(py: Python, file: &Bound<PyAny>) -> PyResult<Self> {
        let file = arguments::file(file)?;
        aside(py, |_| turbine::Proof::verify(file).map_err(refusal)).map(|it| Self(it.into()))
    }

    /// Turbine's own proof for the array that a Nuclear game has passed through, if it has one.
    #[staticmethod]
    fn of_nuclear_array(
        py: Python,
        #[pyo3(from_py_with = as_game)] game: turbine::Game,
    ) -> Option<Self> {
        py.detach(|| turbine::nuclear_array_proof(&game)).map(Self)
    }

    /// The position that is won.
    #[getter]
    fn start(&self) -> Position {
        Position(*self.0.start())
    }

    /// The side that wins.
    #[getter]
    fn winner<'py>(&self, py: Python<'py>) -> Value<'py> {
        values::color(py, self.0.winner())
    }

    /// The winner's moves against the longest defence. Another proof may need fewer.
    #[getter]
    fn moves(&self) -> usize {
        self.0.moves()
    }

    /// The winner's move, or every defence with the longest first, each with the mover's score.
    fn choices<'py>(
        &self,
        py: Python<'py>,
        #[pyo3(from_py_with = as_position)] position: turbine::Position,
    ) -> PyResult<Bound<'py, PyDict>> {
        Move::scored(py, &position, self.0.choices(&position))
    }

    /// The game against the longest defence.
    fn main_line(&self) -> Game {
        Game(self.0.main_line())
    }

    /// The proof for a person to read, with a variation for each defence.
    fn record(&self, py: Python) -> PyResult<Record> {
        Record::wrap(py, py.detach(|| self.0.record()))
    }

    /// The text of its proof file. Only Nuclear chess has those, once the zero moves are made.
    fn file(&self) -> Option<String> {
        self.0.file()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Proof: {}>", self.0)
    }
}

/// The zero moves of Nuclear chess, if one is due, the best first, each with the mover's score.
#[pyfunction]
pub fn nuclear_zero_moves(
    py: Python<'_>,
    #[pyo3(from_py_with = as_position)] position: turbine::Position,
) -> PyResult<Bound<'_, PyDict>> {
    Move::scored(py, &position, turbine::nuclear_zero_moves(&position))
}
