//! Random games.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use turbine::{Game, Position};

/// A game of random moves, to its end or to a number of plies.
pub fn game(start: Position, plies: usize, random: &mut StdRng) -> Game {
    let mut game = Game::new(start);
    while game.moves().len() < plies
        && let Some(&mv) = game.position().legal_moves().choose(random)
    {
        game.play(mv).unwrap();
    }
    game
}

pub fn coordinates(game: &Game) -> String {
    game.moves().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}
