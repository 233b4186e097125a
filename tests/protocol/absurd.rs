//! Positions that no game reaches, but that the FEN reader accepts.

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use turbine::{Game, Position, perft};

use crate::client::Client;
use crate::common::rounds;
use crate::dice::{Rules, pick};
use crate::soak::play_out;

/// The bound that `docs/limits.md` derives.
const MOST_MOVES: usize = 64 * 16 * 4 * 4 * 4;

type Board = [char; 64];

fn read(board: &Board, counters: &str, rules: &Rules) -> Option<Position> {
    let ranks: Vec<String> = board.chunks(8).map(String::from_iter).collect();
    let fen = format!("{} w KQkq - {counters}", ranks.join("/"));
    Position::from_fen(rules.variant, &fen, rules.options).ok()
}

/// Changes one square after another, and keeps each change that is valid and no worse by `merit`.
fn evolve(rules: &Rules, rng: &mut StdRng, steps: u32, merit: fn(&Position) -> usize) -> Position {
    let men = pick(rng, &["Q1", "QqQqN", "Pp", "Nn", "QRBNPqrbnp111"]);
    let men: Vec<char> = men.chars().chain(['1']).collect();
    let counters = pick(rng, &["0 1", "0 0", "99 4294967295", "65535 1"]);
    let mut board = ['1'; 64];
    (board[0], board[63]) = ('k', 'K');
    let mut best = read(&board, counters, rules).unwrap();
    for _ in 0..steps {
        let (mut changed, square) = (board, rng.random_range(0..64));
        if rng.random_ratio(1, 4) {
            changed[square..64.min(square + 9)].shuffle(rng);
        } else {
            changed[square] = pick(rng, &men);
        }
        if let Some(next) = read(&changed, counters, rules).filter(|it| merit(it) >= merit(&best)) {
            (board, best) = (changed, next);
        }
    }
    best
}

#[test]
fn crowded_boards_can_be_counted_searched_and_played_out() {
    let (mut client, mut rng) = (Client::uci("chess"), StdRng::seed_from_u64(1));
    let mut most = 0;
    for round in 0..30 * rounds() {
        let rules = Rules::random(&mut rng);
        let position = if round % 2 == 0 {
            evolve(&rules, &mut rng, 1500, |it| it.legal_moves().len())
        } else {
            evolve(&rules, &mut rng, 300, |it| it.legal_moves().len().min(1))
        };
        let moves = position.legal_moves();
        let replies = moves.iter().map(|&mv| position.play(mv).unwrap().legal_moves().len());
        assert_eq!(perft(&position, 2), Ok(replies.sum::<usize>() as u64), "{position}");
        most = most.max(moves.len());
        client.send(&rules.commands);
        play_out(&mut client, &mut Game::new(position), &mut rng);
    }
    println!("the most moves: {most}");
    assert!((257..=MOST_MOVES).contains(&most), "{most}");
}
