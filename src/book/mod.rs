//! What is known of the openings of Nuclear chess, and the moves that follow from it.

mod array;
mod picture;
mod table;

use std::sync::LazyLock;

use rand::Rng;
use rand::seq::IndexedRandom;

pub use array::Array;
pub use table::{Entry, Status, Table};

use crate::board::Color;
use crate::score::Score;
use crate::variant::{Move, Position, Variant};
use crate::verify::Claim;

/// Zero moves this near to the best are good too.
const MARGIN: Score = Score(100);

/// The table that comes with Turbine. A test shows that it is whole.
pub static ARRAYS: LazyLock<Table> = LazyLock::new(|| {
    Table::read(include_bytes!("../../book/arrays.txt").as_slice()).unwrap_or_default()
});

static ORDINARY_WIN: LazyLock<Option<Claim>> =
    LazyLock::new(|| Claim::read(include_bytes!("../../book/AHAH.proof").as_slice()).ok());

/// One of the good zero moves, if one is due.
pub fn zero_move(position: &Position, rng: &mut impl Rng) -> Option<Move> {
    if !position.zero_move_due() {
        return None;
    }
    let sign = if position.turn() == Color::White { 1 } else { -1 };
    let scored = |mv| (mv, ARRAYS.score(&position.after(mv)) * sign);
    let mut moves: Vec<(Move, Score)> = position.legal_moves().into_iter().map(scored).collect();
    let best = moves.iter().map(|&(_, worth)| worth).max()?;
    moves.retain(|&(_, worth)| worth >= if best.is_decisive() { best } else { best - MARGIN });
    moves.choose(rng).map(|&(mv, _)| mv)
}

/// The move that the proof for the ordinary array plays here, if it has the position.
pub fn proved_move(position: &Position) -> Option<Move> {
    // The proof was checked with the 50-move count that its own moves give, and those stay low.
    let may_apply = position.variant() == Variant::Nuclear
        && !position.zero_move_due()
        && position.state().halfmoves < 50;
    may_apply.then(|| ORDINARY_WIN.as_ref()?.move_in(position))?
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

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
                assert_eq!(is_lost(zero_move(&position, &mut rng).unwrap()), all_lose);
            }
        }
    }

    #[test]
    fn white_varies_its_zero_move() {
        let (start, mut rng) = (Position::start(Variant::Nuclear), StdRng::seed_from_u64(1));
        let chosen: HashSet<_> = (0..30).map(|_| zero_move(&start, &mut rng).unwrap()).collect();
        assert!((2..13).contains(&chosen.len()), "{chosen:?}");
    }
}
