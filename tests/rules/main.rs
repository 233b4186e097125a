//! The rules of all the games, held to known counts, known answers and a second implementation.

#[path = "../common/mod.rs"]
mod common;
mod fen;
mod games;
mod known_answers;
mod literal;
mod perft_command;
mod refusals;
mod set_ups;
mod suites;

use common::rounds;
use turbine::{Game, Position, RuleOptions, Variant};

/// Reads `NAME=VALUE` words.
fn options(assignments: &str) -> RuleOptions {
    let mut options = RuleOptions::default();
    for assignment in assignments.split_whitespace() {
        let (name, value) = assignment.split_once('=').unwrap();
        options.set(name, value).unwrap();
    }
    options
}

fn position(variant: Variant, fen: &str, rules: &str) -> Position {
    Position::from_fen(variant, fen, options(rules)).unwrap_or_else(|it| panic!("{fen}: {it}"))
}

fn played(start: Position, moves: &str) -> Game {
    let mut game = Game::new(start);
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap_or_else(|it| panic!("{text} in {:?}: {it}", game.position()));
    }
    game
}
