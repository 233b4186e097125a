//! The search against brute force.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::eval::Network;
use crate::game::Game;
use crate::score::Score;
use crate::variant::{Position, RuleOptions, Variant};

fn search(game: &Game, limits: &Limits) -> Report {
    let network = Network::built_in(game.position());
    let (table, control) = (Table::new(1).unwrap(), Control::new());
    let search = Search::new(game, limits, network.as_deref(), &table, &control);
    search.run_alone(&mut History::default()).unwrap()
}

fn to_depth(depth: u32) -> Limits {
    Limits { depth: Some(depth), ..Limits::default() }
}

fn game_from(variant: Variant, fen: &str, moves: &str) -> Game {
    let mut game = Game::new(Position::from_fen(variant, fen, RuleOptions::default()).unwrap());
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    game
}

/// Plain alpha-beta in which every position short of the end is worth nothing.
fn forced_end(
    position: &Position,
    ply: usize,
    horizon: usize,
    mut alpha: Score,
    beta: Score,
) -> Score {
    match position.outcome().map(|outcome| outcome.winner) {
        Some(Some(winner)) if winner == position.turn() => return Score::win_in(ply),
        Some(Some(_)) => return Score::loss_in(ply),
        None if ply < horizon => {}
        _ => return Score::ZERO,
    }
    for mv in position.legal_moves() {
        alpha = alpha.max(-forced_end(&position.after(mv), ply + 1, horizon, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// The last positions of quick games, where forced ends abound.
fn endings(variant: Variant, seed: u64) -> Vec<Position> {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut game = Game::new(Position::start(variant));
    while game.outcome().is_none() {
        let mv = match game.moves().len() {
            ply if ply < 6 || ply % 2 == 1 && ply % 3 == 0 => {
                *game.position().legal_moves().choose(&mut rng).unwrap()
            }
            _ => search(&game, &to_depth(2)).best_move(),
        };
        game.push(mv);
    }
    game.history().iter().rev().take(4).map(|&(position, _)| position).collect()
}

#[test]
fn mate_distances_are_those_of_brute_force() {
    for variant in Variant::ALL {
        let mut compared = 0;
        for position in (0..8).flat_map(|seed| endings(variant, seed)) {
            let truth = forced_end(&position, 0, 4, -Score::INFINITE, Score::INFINITE);
            if truth.is_decisive() {
                let for_mate = Limits { mate: Some(2), ..Limits::default() };
                for limits in [to_depth(10), for_mate] {
                    let line = search(&Game::new(position), &limits).best_line().clone();
                    assert_eq!(line.score, truth, "{position:?}: {line:?}");
                    assert_eq!(
                        Some(line.moves.len()),
                        truth.plies_to_end(),
                        "{position:?}: {line:?}"
                    );
                }
                compared += 1;
            }
        }
        assert!(compared >= 8, "{variant}: only {compared} forced ends");
    }
}

#[test]
fn a_lost_side_takes_a_third_repetition_but_not_a_second() {
    let (fen, shuffle) = ("4k3/8/8/8/8/8/1Q6/4K3 w - - 0 1", "b2b3 e8e7 b3b2 e7e8 ");
    let score = |moves: &str| {
        let mut game = game_from(Variant::Normal, fen, moves);
        game.undo();
        search(&game, &to_depth(5)).best_line().score
    };
    assert!(score(shuffle) < Score(-500));
    assert_eq!(score(&shuffle.repeat(2)), Score::ZERO);
}

#[test]
fn a_dynamo_repetition_is_seen_across_pawn_moves() {
    // The rook pushes the pawn back to where it came from, after both kings have stepped aside.
    let fen = "8/8/6k1/8/3r4/8/1K1P4/8 w - - 0 1";
    let cycle = "d2d3 g6g5 b2b3 d4/d3d2 b3b2 g5g6 ";
    let mut game = game_from(Variant::Dynamo, fen, &cycle.repeat(2));
    let only_moves = game.undo().into_iter().collect();
    assert_eq!(search(&game, &Limits { only_moves, ..to_depth(4) }).best_line().score, Score::ZERO);
}

#[test]
fn a_search_of_one_node_takes_a_win_and_spares_its_king() {
    let one_node = Limits { nodes: Some(1), ..Limits::default() };
    let game = game_from(Variant::Nuclear, "8/8/5k2/4p3/8/8/4R3/K7 w - - 0 1", "");
    assert_eq!(search(&game, &one_node).best_move().to_string(), "e2e5");
    let game = game_from(Variant::Nuclear, "7k/8/8/8/2q5/1p6/K7/1R6 w - - 0 1", "");
    assert!(!search(&game, &one_node).best_move().to_string().ends_with("b3"));
}
