//! The time that `turbine serve` takes to answer a move while it analyses, and the page's size.

#[path = "../tests/common/mod.rs"]
mod common;
#[expect(dead_code)]
#[path = "../tests/web/server.rs"]
mod server;

use std::io::{BufRead, BufReader};
use std::process::ExitCode;
use std::time::Instant;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::json;

use server::Server;

const MOVES: usize = 500;
const LONGEST_GAME: usize = 150;
const LIMIT_MILLISECONDS: f64 = 20.0;

fn main() -> ExitCode {
    let server = Server::start();
    let bytes: usize = server.page().iter().map(|(_, size)| size).sum();
    println!("page     {bytes} bytes");
    let mut is_within = true;
    for variant in ["normal", "nuclear", "dynamo"] {
        let order = json!({"game": {"variant": variant}, "milliseconds": 60_000, "lines": 3});
        let response = server.post("/api/search", &[], order.to_string().as_bytes());
        let mut analysis = BufReader::new(response.into_body().into_reader()).lines();
        assert!(analysis.next().is_some_and(|line| line.is_ok_and(|it| it.contains("depth"))));

        let mut times = time_moves(&server, variant);
        times.sort_by(f64::total_cmp);
        let (median, slowest) = (times[MOVES / 2], times[MOVES - 1]);
        println!(
            "{variant:8} {median:.2} ms a move, and {slowest:.2} ms for the slowest of {MOVES}"
        );
        is_within &= slowest < LIMIT_MILLISECONDS;
    }
    if is_within { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Plays random games. A time, in milliseconds, runs from the request to its parsed answer.
fn time_moves(server: &Server, variant: &str) -> Vec<f64> {
    let mut rng = StdRng::seed_from_u64(1);
    let mut moves = Vec::new();
    let time_one = |_| {
        let started = Instant::now();
        let view = server.ask("/api/game", &json!({"variant": variant, "moves": moves}));
        let milliseconds = started.elapsed().as_secs_f64() * 1e3;
        match view["legal"].as_array().and_then(|legal| legal.choose(&mut rng)) {
            Some(mv) if moves.len() < LONGEST_GAME => moves.push(mv["id"].clone()),
            _ => moves.clear(),
        }
        milliseconds
    };
    (0..MOVES).map(time_one).collect()
}
