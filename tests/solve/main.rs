//! The solver, the verifier, the book, reviews and diagrams, through the binary.

mod arrays;
mod book;
#[path = "../common/mod.rs"]
mod common;
mod packs;
mod problems;
mod proofs;
mod study;

use std::path::Path;

use common::run as turbine;

const TABLE: &str = include_str!("../../book/arrays.txt");
const ORDINARY_PROOF: &str = include_str!("../../book/AHAH.proof");

/// The standard output of a run that succeeds.
fn solve(folder: &Path, arguments: &[&str]) -> String {
    let (status, output, errors) =
        turbine(folder, &[&["solve", "--hash", "8"], arguments].concat(), b"");
    assert_eq!(status, 0, "{errors}");
    output
}

fn last_line(output: &str) -> &str {
    output.lines().last().unwrap()
}
