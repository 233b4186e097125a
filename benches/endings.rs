//! The speed of building endgame tables, on all cores, and of looking positions up in them.

use std::hint::black_box;
use std::time::Instant;

use rand::rngs::StdRng;
use rand::seq::index::sample;
use rand::{RngExt, SeedableRng};
use turbine::{Position, RuleOptions, Tablebase, Variant};

const POSITIONS: usize = 200_000;

/// These men on random squares, if that is a position of the game.
fn scatter(variant: Variant, men: &str, rng: &mut StdRng) -> Option<Position> {
    let mut board = ['1'; 64];
    sample(rng, 64, men.len()).iter().zip(men.chars()).for_each(|(at, man)| board[at] = man);
    let ranks: Vec<String> = board.chunks(8).map(String::from_iter).collect();
    let fen = format!("{} {}", ranks.join("/"), if rng.random() { 'w' } else { 'b' });
    Position::from_fen(variant, &fen, RuleOptions::default()).ok()
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let (endings, mut rng) = (Tablebase::in_folder(folder.path()), StdRng::seed_from_u64(1));
    for variant in Variant::all() {
        let scattered = std::iter::repeat_with(|| scatter(variant, "KQkr", &mut rng));
        let positions: Vec<Position> = scattered.flatten().take(POSITIONS).collect();
        let started = Instant::now();
        endings.build(&positions[0]).unwrap();
        let built = started.elapsed().as_secs_f64();

        let probe_all = || {
            let started = Instant::now();
            for position in &positions {
                black_box(endings.probe(position).unwrap());
            }
            started.elapsed().as_nanos() / POSITIONS as u128
        };
        let (first, loaded) = (probe_all(), probe_all());
        println!(
            "{variant} KQKR: built in {built:.1} s; a probe takes {loaded} ns, or {first} ns with unpacking"
        );
    }
}
