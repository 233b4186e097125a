//! The table of dynamo moves, and check, which is geometry alone.

use turbine::Color;

use super::Options;
use crate::literal::{Board, Kind, Square};

/// Where one man starts and ends. It may end where it started, or off the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Trip {
    pub start: Square,
    pub end: Square,
}

impl Trip {
    pub fn new(start: Square, end: Square) -> Self {
        // One square stands for all those off the board, so that like moves are equal.
        Self { start, end: if end.is_on_board() { end } else { Square { file: 0, rank: 0 } } }
    }

    pub fn stays(self) -> bool {
        self.start == self.end
    }

    pub fn leaves(self) -> bool {
        !self.end.is_on_board()
    }
}

/// The trips of mover and target, for each row of the table that the two men allow.
pub fn rows(board: &Board, from: Square, target: Square, options: Options) -> Vec<(Trip, Trip)> {
    if board[target].is_none() || !board.reaches(from, target) {
        return Vec::new();
    }
    let kind = board[from].unwrap().kind;
    let is_clear =
        |start: Square, end| start.crossed(end).chain([end]).all(|square| board[square].is_none());
    let (beyond, back) = (target.plus(from.to(target)), from.plus(target.to(from)));
    let pushes = is_clear(target, beyond);
    let pulls = kind != Kind::Pawn && is_clear(from, back);
    let pulls_off = pulls && !back.is_on_board();
    let may_stay = match options.stationary_pull {
        "leapers" => matches!(kind, Kind::King | Kind::Knight),
        other => other == "all",
    };
    let table = [
        (pushes, target, beyond),
        (pushes, from, beyond),
        (pulls && back.is_on_board(), back, from),
        (pulls_off && kind != Kind::King, back, back),
        (pulls_off && may_stay, from, back),
    ];
    let mut rows = Vec::new();
    for (allowed, mover_end, target_end) in table {
        let row = (Trip::new(from, mover_end), Trip::new(target, target_end));
        if allowed && !rows.contains(&row) {
            rows.push(row);
        }
    }
    rows
}

/// Whether an enemy man stands so that it could remove `color`'s king.
pub fn in_check(board: &Board, color: Color, options: Options) -> bool {
    let king = board.king(color).unwrap();
    let removes = |from| rows(board, from, king, options).iter().any(|(_, target)| target.leaves());
    board.men_of(!color).any(|(from, _)| removes(from))
}

/// The board after the men have made their trips.
pub fn after(board: &Board, trips: &[Trip]) -> Board {
    let mut after = *board;
    for trip in trips {
        after[trip.start] = None;
    }
    for trip in trips.iter().filter(|trip| !trip.leaves()) {
        after[trip.end] = board[trip.start];
    }
    after
}
