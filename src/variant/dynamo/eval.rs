//! A hand-made evaluation of Dynamo chess. Men die at the edge, so the centre is safety.

use crate::board::{Color, Piece, Placement};
use crate::score::Score;
use crate::variant::State;
use crate::variant::terms::{Activity, ByPiece, advancement, centrality, count, material};

pub(super) const VALUES: ByPiece = [100, 420, 280, 400, 750, 0];
const MOBILITY: ByPiece = [0, 2, 3, 3, 2, 0];
/// For each step from the edge.
const CENTRE: ByPiece = [4, 22, 12, 10, 14, 30];
const PAWN: [i32; 8] = [-10, 0, 4, 14, 40, 90, 170, 600];
/// For each enemy man within a piece's reach, and each such square around the enemy king.
const CONTACT: i32 = 8;
const SIEGE: i32 = 5;
const TEMPO: i32 = 25;

#[inline(always)]
pub(super) fn evaluate(state: &State) -> Score {
    Score(side(&state.men, state.turn) - side(&state.men, !state.turn) + TEMPO)
}

#[inline(always)]
fn side(men: &Placement, color: Color) -> i32 {
    let activity = Activity::new(men, color, !men.occupied(), &MOBILITY);
    let mut centre = 0;
    for piece in Piece::ALL {
        centre += CENTRE[piece.index()] * centrality(men.of(color, piece));
    }
    material(men, men.side(color), &VALUES)
        + centre
        + activity.mobility
        + advancement(men.of(color, Piece::Pawn), color, &PAWN)
        + CONTACT * count(activity.attacked & men.side(!color))
        + SIEGE * count(activity.attacked & men.of(!color, Piece::King).grown())
}
