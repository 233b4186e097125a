//! A hand-made evaluation of orthodox chess.

use crate::board::{Bitboard, Color, Piece, Placement, attacks};
use crate::score::Score;
use crate::variant::State;
use crate::variant::terms::{self, Activity, ByPiece, advancement, centrality, count, material};

pub(super) const VALUES: ByPiece = [100, 325, 335, 520, 1000, 0];
const MOBILITY: ByPiece = [0, 6, 5, 3, 2, 0];
/// What each piece adds to the phase, which is 24 at the start and 0 in a pawn ending.
const PHASE: ByPiece = [0, 1, 1, 2, 4, 0];
const FULL_PHASE: i32 = 24;
const PASSED_PAWN: [i32; 8] = [0, 5, 10, 25, 50, 90, 150, 0];
const CORNERS: Bitboard = Bitboard(0xc700_0000_0000_00c7);
const TEMPO: i32 = 12;

#[inline(always)]
pub(super) fn evaluate(state: &State) -> Score {
    let (men, us) = (&state.men, state.turn);
    let phase = material(men, Bitboard::FULL, &PHASE).min(FULL_PHASE);
    let lead = side(men, us, phase) - side(men, !us, phase);
    let leader = if lead > 0 { us } else { !us };
    Score(if is_drawish(men, leader) { lead / 8 } else { lead } + TEMPO)
}

#[inline(always)]
fn side(men: &Placement, color: Color, phase: i32) -> i32 {
    let (pawns, king) = (men.of(color, Piece::Pawn), men.of(color, Piece::King));
    let open = !(pawns | attacks::pawns(men.of(!color, Piece::Pawn), !color));
    let activity = Activity::new(men, color, open, &MOBILITY);
    let files = terms::front_span(pawns, color) | pawns | terms::front_span(pawns, !color);
    let passed = advancement(terms::passed_pawns(men, color), color, &PASSED_PAWN);
    let siege = count(activity.attacked & men.of(!color, Piece::King).grown());

    let always = material(men, men.side(color), &VALUES)
        + activity.mobility
        + 35 * i32::from(men.of(color, Piece::Bishop).has_several())
        + 8 * centrality(men.of(color, Piece::Knight))
        + 15 * count(men.of(color, Piece::Rook) - files)
        - 12 * count(pawns & terms::front_span(pawns, color))
        - 10 * count(pawns - files.beside());
    let opening = 6 * centrality(pawns)
        + 30 * count(king & CORNERS)
        + 12 * count(pawns & king.ahead(color).grown())
        - 25 * centrality(king)
        + 4 * siege * siege
        + passed / 3;
    let ending = 18 * centrality(king) + 15 * count(pawns) + passed + closing_in(men, color);
    always + (opening * phase + ending * (FULL_PHASE - phase)) / FULL_PHASE
}

/// Brings the king up to help mate a bare one.
#[inline(always)]
fn closing_in(men: &Placement, color: Color) -> i32 {
    let distance = i32::from(men.king(color).distance(men.king(!color)));
    if men.side(!color).has_several() { 0 } else { 12 * (7 - distance) }
}

/// Without pawns, a lead of a minor piece seldom wins.
#[inline(always)]
fn is_drawish(men: &Placement, leader: Color) -> bool {
    let pieces = |color| material(men, men.side(color) - men.all(Piece::Pawn), &VALUES);
    men.of(leader, Piece::Pawn).is_empty() && pieces(leader) - pieces(!leader) < 400
}
