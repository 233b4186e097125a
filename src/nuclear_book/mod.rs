//! What is known of the openings of Nuclear chess, and the moves that follow from it.

mod array;
mod pack;
mod picture;
mod proofs;
mod survey;
mod table;

use std::sync::LazyLock;
use std::time::Duration;

pub use array::Array;
pub use pack::{FailedProof, Pack, Packed};
pub use proofs::nuclear_array_proof;
pub use survey::{Method, Survey};
pub use table::{ArrayTable, Entry, Status};

use crate::board::Color;
use crate::game::Game;
use crate::score::{Bound, Score};
use crate::search::Line;
use crate::variant::{Move, Position, Variant};

/// Zero moves this near to the best are good too.
const MARGIN: Score = Score(100);

/// The table that comes with Turbine. A test shows that it is whole.
pub static ARRAYS: LazyLock<ArrayTable> = LazyLock::new(|| {
    ArrayTable::read(include_bytes!("../../book/arrays.txt").as_slice()).unwrap_or_default()
});

/// Reads and checks the book, which would otherwise happen on the clock.
pub fn load() {
    proofs::load();
    LazyLock::force(&ARRAYS);
}

/// The good zero moves, or the proof's line against the longest defence. A proof that might
/// take more than `time` to unpack is left for a later move.
pub fn lines(game: &Game, time: Duration) -> Vec<Line> {
    let position = game.position();
    if position.variant() != Variant::Nuclear {
        return Vec::new();
    }
    let proved = proofs::proof_within(game, time).and_then(|proof| proof.line_from(position));
    let proved = proved.map(|moves| (Score::win_in(moves.len()), moves));
    let lines = zero_moves(position).into_iter().map(|(mv, score)| (score, vec![mv]));
    lines.chain(proved).map(|(score, moves)| Line { score, bound: Bound::Exact, moves }).collect()
}

/// The zero moves of Nuclear chess, if one is due, the best first.
///
/// Each has the mover's score, if both sides choose their best zero moves. That is a win or a loss
/// only where one is proved, and counts the moves after the zero moves.
///
/// ```
/// use turbine::{Position, Variant, nuclear_zero_moves};
///
/// let start = Position::start(Variant::Nuclear);
/// let replies = nuclear_zero_moves(&start.play(start.parse_move("AH")?)?);
/// assert_eq!(replies.len(), 26);
/// assert!(replies[25].1.is_loss());
/// # Ok::<(), turbine::MoveError>(())
/// ```
pub fn nuclear_zero_moves(position: &Position) -> Vec<(Move, Score)> {
    if position.variant() != Variant::Nuclear || !position.zero_move_due() {
        return Vec::new();
    }
    let sign = if position.turn() == Color::White { 1 } else { -1 };
    let scored = |mv| (mv, ARRAYS.score(&position.after(mv)) * sign);
    let mut moves: Vec<(Move, Score)> = position.legal_moves().into_iter().map(scored).collect();
    moves.sort_by_key(|&(_, score)| -score);
    moves
}

/// The good zero moves, if one is due, each with its worth.
fn zero_moves(position: &Position) -> Vec<(Move, Score)> {
    // The table counts a win from the array, which is one or two plies away.
    let plies = if position.turn() == Color::White { 2 } else { 1 };
    let mut moves = nuclear_zero_moves(position);
    for (_, score) in &mut moves {
        *score = score.delayed(plies);
    }
    let best = moves.first().map(|&(_, worth)| worth).unwrap_or_default();
    moves.retain(|&(_, worth)| worth >= if best.is_decisive() { best } else { best - MARGIN });
    moves
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_whole_and_the_manual_shows_it() {
        assert!(Array::all().iter().all(|array| ARRAYS.get(array).is_some()));
        assert_eq!(ARRAYS.picture(), include_str!("../../docs/arrays.svg"));
    }

    #[test]
    fn black_never_chooses_a_lost_reply_while_there_is_another() {
        let start = Position::start(Variant::Nuclear);
        for position in start.legal_moves().into_iter().map(|mv| start.after(mv)) {
            let is_lost = |mv| ARRAYS.score(&position.after(mv)).is_win();
            let all_lose = position.legal_moves().into_iter().all(is_lost);
            for (mv, _) in zero_moves(&position) {
                assert_eq!(is_lost(mv), all_lose);
            }
        }
    }

    #[test]
    fn white_varies_its_zero_move() {
        let chosen = zero_moves(&Position::start(Variant::Nuclear));
        assert!((2..13).contains(&chosen.len()), "{chosen:?}");
    }
}
