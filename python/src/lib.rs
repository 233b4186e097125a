//! `turbine_chess._native`: Turbine's library for Python. The doc comments are its docstrings.
#![expect(clippy::needless_pass_by_value, reason = "Python's arguments are converted to values")]

mod arguments;
mod engine;
mod forks;
mod game;
mod perft;
mod position;
mod reader;
mod record;
mod review;
mod solver;
mod tablebase;
mod values;
mod waiting;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;
    use std::path::PathBuf;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        engine::{Analysis, Engine},
        game::Game,
        perft::{perft, perft_divide},
        position::{Move, Position, variants},
        reader::Reader,
        record::{Node, Record},
        review::{Reviewer, puzzles},
        solver::{Proof, Solver, nuclear_zero_moves},
        tablebase::Tablebase,
    };

    /// Runs the `turbine` command, which starts itself again as `program`, and ends the process.
    #[pyfunction]
    fn run_command(program: PathBuf, arguments: Vec<OsString>) {
        std::process::exit(turbine::main_as(program, arguments).into())
    }

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
