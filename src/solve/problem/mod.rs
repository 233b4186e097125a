//! Solves problems: every way to win within so many moves, by an exhaustive search.

mod exhaustive;
mod solution;

use rayon::prelude::*;

pub use solution::Solution;

use crate::game::Game;
use crate::slots::{OutOfMemory, Slots};
use crate::variant::{Move, Tactics, with_rules};
use exhaustive::Exhaustive;
use solution::Play;

/// Is told of each first move that is done, and whether it is a key.
pub type Progress<'a> = &'a (dyn Fn(Move, bool) + Sync);

/// Solves on rayon's current pool.
pub fn solve(
    game: &Game,
    moves: u8,
    megabytes: usize,
    progress: Progress,
) -> Result<Solution, OutOfMemory> {
    let known = Slots::new(megabytes)?;
    let keys = with_rules!(game.position(), |root| keys(game, root, moves, &known, progress));
    Ok(Solution { start: *game.position(), moves, keys })
}

fn keys<G: Tactics>(
    game: &Game,
    root: &G,
    moves: u8,
    known: &Slots,
    progress: Progress,
) -> Vec<Play> {
    let spent = game.spent_keys();
    let firsts = if game.outcome().is_some() { Vec::new() } else { root.legal_moves() };
    let try_first = |mv| {
        let mut search = Exhaustive::new(known, &spent);
        let length = (1..=moves).find(|&length| search.move_wins(root, mv, length));
        progress(mv, length.is_some());
        Some(Play::new(&mut search, root, mv, length?))
    };
    let mut keys: Vec<Play> =
        firsts.into_par_iter().with_max_len(1).filter_map(try_first).collect();
    keys.sort_by_cached_key(|key| (key.length, key.mv.to_string()));
    keys
}
