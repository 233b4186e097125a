//! Reviews of games, and puzzles.

use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use turbine::{Color, Limits, Puzzle, Review, ReviewedMove, Standing};

use crate::arguments::{self, seconds, whole};
use crate::game::{Game, as_game};
use crate::position::{Move, Position};
use crate::record::Record;
use crate::values::{self, Value};
use crate::waiting::{aside, shortage};

/// Reviews games, and finds the puzzles in them.
///
/// Each position gets `nodes` or `time` seconds, and 100,000 nodes if neither is given. With nodes,
/// the result is the same on any number of threads. `endings` is a folder of endgame tables.
#[pyclass(module = "turbine_chess", frozen)]
pub struct Reviewer(turbine::Reviewer);

impl Reviewer {
    fn run(&self, py: Python, game: turbine::Game) -> PyResult<Review> {
        let reviewer = self.0.clone();
        aside(py, move |stop| reviewer.review(&game, |_| !stop.load(Relaxed)).map_err(shortage))
    }
}

#[pymethods]
impl Reviewer {
    #[new]
    #[pyo3(signature = (*, nodes=None, time=None, threads=1, endings=None))]
    fn new(
        #[pyo3(from_py_with = whole)] nodes: Option<u64>,
        #[pyo3(from_py_with = seconds)] time: Option<Duration>,
        #[pyo3(from_py_with = whole)] threads: usize,
        endings: Option<PathBuf>,
    ) -> Self {
        let limits = nodes.into_iter().fold(Limits::default(), Limits::nodes);
        let reviewer = turbine::Reviewer::new(time.into_iter().fold(limits, Limits::move_time));
        Self(endings.into_iter().fold(reviewer.threads(threads), turbine::Reviewer::endings_folder))
    }

    /// Scores and marks every move.
    fn review<'py>(&self, py: Python<'py>, game: Py<Game>) -> Value<'py> {
        let game = game.try_borrow(py)?.0.clone();
        review(py, &self.run(py, game)?)
    }

    /// Reviews a record's main line, and also writes the scores, marks and better lines into it.
    fn annotate<'py>(&self, py: Python<'py>, record: Py<Record>) -> Value<'py> {
        let game = record.try_borrow(py)?.inner.game();
        let done = self.run(py, game)?;
        done.annotate(&mut record.try_borrow_mut(py)?.inner);
        review(py, &done)
    }

    /// The positions in which exactly one move wins, by the number of plies played before each.
    fn puzzles<'py>(
        &self,
        py: Python<'py>,
        #[pyo3(from_py_with = as_game)] game: turbine::Game,
    ) -> PyResult<Bound<'py, PyDict>> {
        let (reviewer, by_ply) = (self.0.clone(), PyDict::new(py));
        let found = aside(py, move |stop| {
            reviewer.puzzles(&game, |_| !stop.load(Relaxed)).map_err(shortage)
        });
        found?.into_iter().try_for_each(|(ply, it)| by_ply.set_item(ply, puzzle(py, &it)?))?;
        Ok(by_ply)
    }
}

/// The puzzles that come with a game, the easiest first.
#[pyfunction]
pub fn puzzles<'py>(py: Python<'py>, variant: &str) -> PyResult<Vec<Bound<'py, PyAny>>> {
    values::list(&Puzzle::built_in(arguments::variant(variant)?), |it| puzzle(py, it))
}

fn puzzle<'py>(py: Python<'py>, it: &Puzzle) -> Value<'py> {
    let (position, moves) = (Position(*it.position()), Move::line(it.position(), it.moves())?);
    values::make(py, "Puzzle", (position, moves, it.grade(), it.is_exact(), it.to_string()))
}

fn review<'py>(py: Python<'py>, it: &Review) -> Value<'py> {
    let [white, black] = Color::ALL.map(|player| it.summary(player)).map(|it| {
        let fields = (it.moves, it.inaccuracies, it.mistakes, it.blunders, it.average_loss);
        values::make(py, "Summary", fields)
    });
    let moves = values::list(&it.moves, |it| reviewed_move(py, it))?;
    values::make(py, "Review", (standing(py, it.start)?, moves, white?, black?))
}

fn reviewed_move<'py>(py: Python<'py>, it: &ReviewedMove) -> Value<'py> {
    let better = it.better.as_ref();
    let fields = (
        Move::new(&it.before, it.played),
        standing(py, it.standing)?,
        it.loss,
        it.mark().map(|mark| values::member(py, "Mark", mark)).transpose()?,
        better.map(|(moves, _)| Move::line(&it.before, moves)).transpose()?,
        better.map(|better| standing(py, better.1)).transpose()?,
    );
    values::make(py, "ReviewedMove", fields)
}

fn standing(py: Python<'_>, it: Standing) -> Value<'_> {
    values::make(py, "Standing", (values::score(py, it.score)?, it.chances))
}
