//! A hand-made evaluation of Nuclear chess.

use super::fuse;
use crate::board::{Bitboard, Color, Piece, Placement, attacks};
use crate::score::Score;
use crate::variant::State;
use crate::variant::terms::{self, Activity, ByPiece, advancement, centrality, count, material};

pub(super) const VALUES: ByPiece = [100, 260, 280, 420, 850, 0];
const MOBILITY: ByPiece = [0, 7, 6, 5, 4, 0];
const PAWN: [i32; 8] = [0, 0, 4, 10, 25, 60, 120, 0];
const PASSED_PAWN: [i32; 8] = [0, 10, 15, 30, 55, 100, 160, 0];
/// For a king with a pawn beside it, and for each pawn of its own by which that can be set off.
const FUSED_KING: i32 = 40;
const FUSE_PAWN: i32 = 14;
/// For each square around the enemy king that it cannot step to.
const CONFINEMENT: i32 = 12;
const WON_RACE: i32 = 900;
const TEMPO: i32 = 25;

#[inline(always)]
pub(super) fn evaluate(state: &State) -> Score {
    let (men, us) = (&state.men, state.turn);
    // The side to move is half a move ahead in a race.
    let race = match (runner(men, us, true), runner(men, !us, false)) {
        (Some(ours), theirs) if theirs.is_none_or(|theirs| ours <= theirs) => WON_RACE - 20 * ours,
        (_, Some(theirs)) => 20 * theirs - WON_RACE,
        (_, None) => 0,
    };
    Score(side(men, us) - side(men, !us) + race + TEMPO)
}

#[inline(always)]
fn side(men: &Placement, color: Color) -> i32 {
    let (pawns, king) = (men.of(color, Piece::Pawn), men.of(color, Piece::King));
    let activity = Activity::new(men, color, !men.side(color), &MOBILITY);
    let attacked = activity.attacked | attacks::pawns(pawns, color);
    let chain = fuse(king, men.all(Piece::Pawn));
    let exposure = if chain.is_empty() { 0 } else { FUSED_KING + FUSE_PAWN * count(chain & pawns) };
    material(men, men.side(color), &VALUES)
        + activity.mobility
        + advancement(pawns, color, &PAWN)
        + advancement(terms::passed_pawns(men, color), color, &PASSED_PAWN)
        + CONFINEMENT * count(attacked & men.of(!color, Piece::King).grown())
        + if terms::has_pieces(men, !color) { -exposure } else { 10 * centrality(king) }
}

/// The moves that `color`'s fastest pawn needs to arrive, if the enemy has only a king to stop it
/// with, and that is too far away.
#[inline(always)]
fn runner(men: &Placement, color: Color, on_move: bool) -> Option<i32> {
    if terms::has_pieces(men, !color) {
        return None;
    }
    let clear = terms::passed_pawns(men, color) - terms::front_span(men.occupied(), !color);
    let unstoppable = clear.into_iter().filter_map(|pawn| {
        let path = terms::front_span(pawn.into(), color);
        let moves = count(path).min(5);
        // The king must take the pawn, or stand in its way, before it steps off the seventh rank.
        let last_stand = (path | pawn.into()) & Bitboard::nth_rank(7, color);
        let steps = i32::from(men.king(!color).distance(last_stand.lowest()));
        (steps > moves - i32::from(on_move)).then_some(moves)
    });
    unstoppable.min()
}
