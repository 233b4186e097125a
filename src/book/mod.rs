//! What is known of the openings of Nuclear chess, and the moves that follow from it.

mod array;
mod picture;
mod table;

use std::sync::LazyLock;

use rand::Rng;
use rand::seq::IndexedRandom;

pub use array::Array;
pub use table::{ArrayTable, Entry, Status};

use crate::board::Color;
use crate::score::Score;
use crate::variant::{Concrete, Move, Position};
use crate::verify::{self, Claim};

/// Zero moves this near to the best are good too.
const MARGIN: Score = Score(100);

/// The table that comes with Turbine. A test shows that it is whole.
pub static ARRAYS: LazyLock<ArrayTable> = LazyLock::new(|| {
    ArrayTable::read(include_bytes!("../../book/arrays.txt").as_slice()).unwrap_or_default()
});

static ORDINARY_WIN: LazyLock<Option<Claim>> =
    LazyLock::new(|| Claim::read(include_bytes!("../../book/AHAH.proof").as_slice()).ok());

/// One of the good zero moves, if one is due, and its worth.
pub fn zero_move(position: &Position, rng: &mut impl Rng) -> Option<(Move, Score)> {
    if !position.zero_move_due() {
        return None;
    }
    let sign = if position.turn() == Color::White { 1 } else { -1 };
    let scored = |mv| (mv, ARRAYS.score(&position.after(mv)) * sign);
    let mut moves: Vec<(Move, Score)> = position.legal_moves().into_iter().map(scored).collect();
    let best = moves.iter().map(|&(_, worth)| worth).max()?;
    moves.retain(|&(_, worth)| worth >= if best.is_decisive() { best } else { best - MARGIN });
    moves.choose(rng).copied()
}

/// The move that the proof for the ordinary array plays here, if it has the position, and its win.
pub fn proved_move(position: &Position) -> Option<(Move, Score)> {
    let Concrete::Nuclear(nuclear) = &position.0 else { return None };
    let proof = ORDINARY_WIN.as_ref().filter(|_| !position.zero_move_due())?;
    let mv = proof.move_in(position)?;
    // This gives the length, and allows for the game's own 50-move count.
    let moves = verify::check_from(proof, nuclear).ok()?.moves;
    Some((mv, Score::win_in((2 * moves).saturating_sub(1))))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::variant::Variant;

    #[test]
    fn the_table_is_whole_and_the_manual_shows_it() {
        assert!(Array::all().iter().all(|array| ARRAYS.get(array).is_some()));
        assert_eq!(ARRAYS.picture(), include_str!("../../docs/arrays.svg"));
    }

    #[test]
    fn black_never_chooses_a_lost_reply_while_there_is_another() {
        let (start, mut rng) = (Position::start(Variant::Nuclear), StdRng::seed_from_u64(1));
        for position in start.legal_moves().into_iter().map(|mv| start.after(mv)) {
            let is_lost = |mv| ARRAYS.score(&position.after(mv)).is_win();
            let all_lose = position.legal_moves().into_iter().all(is_lost);
            for _ in 0..20 {
                assert_eq!(is_lost(zero_move(&position, &mut rng).unwrap().0), all_lose);
            }
        }
    }

    #[test]
    fn white_varies_its_zero_move() {
        let (start, mut rng) = (Position::start(Variant::Nuclear), StdRng::seed_from_u64(1));
        let chosen: HashSet<_> = (0..30).map(|_| zero_move(&start, &mut rng).unwrap().0).collect();
        assert!((2..13).contains(&chosen.len()), "{chosen:?}");
    }
}
