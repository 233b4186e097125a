//! The numbers that shape the search: each with its usual value, and the range to tune it in.

use std::ops::RangeInclusive;

use crate::score::Score;

/// One of a [`Tuning`]'s numbers.
#[derive(Debug)]
pub struct Tunable {
    pub name: &'static str,
    pub range: RangeInclusive<i32>,
    pub value: fn(&mut Tuning) -> &mut i32,
}

/// The integer in a score, or an integer itself.
trait Number {
    fn integer(&mut self) -> &mut i32;
}

impl Number for i32 {
    fn integer(&mut self) -> &mut i32 {
        self
    }
}

impl Number for Score {
    fn integer(&mut self) -> &mut i32 {
        &mut self.0
    }
}

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident: $kind:ty = $usual:expr, $range:expr;)*) => {
        /// How boldly the search cuts corners in a game, and how it spends the clock.
        ///
        /// History scores go up to about 30,000. Reductions are in 256ths of a ply.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$doc])* pub $name: $kind,)*
        }

        impl Tuning {
            /// For a game that has not been tuned.
            pub const USUAL: Self = Self { $($name: $usual,)* };

            pub const ALL: &[Tunable] = &[$(Tunable {
                name: stringify!($name),
                range: $range,
                value: |tuning| tuning.$name.integer(),
            },)*];
        }
    };
}

tuning! {
    // Pruning a node.

    /// For each ply of depth: how far the evaluation must exceed beta to be trusted at once.
    reverse_futility: Score = Score(80), 20..=300;
    /// Taken from that margin if the evaluation is improving.
    reverse_futility_improving: Score = Score(80), 0..=200;
    /// The percentage of its excess over beta that such an evaluation keeps.
    excess_kept: i32 = 50, 0..=100;
    /// Futility margins are trusted up to this depth.
    futility_depth: i32 = 7, 3..=12;
    /// For each ply of depth: how far it must be below alpha for only forcing moves to be tried.
    razoring: Score = Score(300), 80..=600;
    razoring_depth: i32 = 3, 0..=6;
    null_move_depth: i32 = 3, 2..=6;
    null_move_reduction: i32 = 1024, 512..=1536;
    /// More for each ply of depth.
    null_move_slope: i32 = 64, 20..=128;
    /// The excess over beta that is worth a ply more, up to three.
    null_move_excess: Score = Score(200), 80..=600;
    /// From this depth on, a null move's cut-off is verified.
    verification_depth: i32 = 10, 6..=18;
    /// From this depth on, a node with no move from the table is a ply less deep.
    unguided_depth: i32 = 4, 2..=9;
    /// A late move that was reduced by so many plies, and has raised its maker's evaluation, gets one back.
    hindsight_reduction: i32 = 3, 1..=9;
    /// One that has lowered it by so much loses another.
    hindsight_margin: Score = Score(170), 0..=800;

    // Pruning a move.

    /// The most that a quiet move is expected to gain: this, and more for each ply of depth.
    futility_base: Score = Score(100), 0..=400;
    futility: Score = Score(100), 0..=350;
    /// What 4,096 of history score add to that.
    futility_history: Score = Score(25), 0..=100;
    /// For each ply of depth: the most that a noisy move may lose.
    exchange_pruning: Score = Score(100), 20..=350;
    /// Late-move pruning: this many moves are tried, and more by the square of the depth, in 16ths.
    late_move_count: i32 = 3, 1..=14;
    late_move_slope: i32 = 16, 4..=32;
    /// For each ply of depth: a quiet move whose history score is so far below zero is pruned.
    history_pruning: i32 = 6_000, 500..=12_000;
    /// Up to this depth, a quiet move that gives a man away is skipped.
    hanging_depth: i32 = 3, 0..=7;
    /// In quiescence: the most that a move is expected to gain beyond its material.
    delta: Score = Score(180), 0..=500;
    /// In quiescence: the most noisy moves that are tried.
    quiescence_moves: i32 = 3, 1..=12;
    /// And the most ways in a row of removing one target.
    quiescence_ways: i32 = 4, 1..=4;

    // Extensions.

    /// From this depth on, the table's move is tested for a singular extension.
    singular_depth: i32 = 6, 4..=10;
    /// For each four plies of depth: how much worse the other moves must be for that.
    singular_margin: Score = Score(8), 2..=48;
    /// If they are worse by this much more, it gets a second ply.
    double_extension_margin: Score = Score(30), 0..=400;
    /// From this depth on, a side under threat gets no extra ply.
    threat_extension_depth: i32 = 12, 0..=30;

    // Late-move reductions.

    lmr_depth: i32 = 2, 2..=4;
    lmr_base: i32 = 220, 0..=512;
    /// How fast they grow with the depth and the number of moves.
    lmr_factor: i32 = 52, 20..=120;
    /// Less on the principal variation, and in a node that has been on it.
    lmr_pv: i32 = 200, 0..=512;
    lmr_former_pv: i32 = 150, 0..=512;
    /// More in a node that should be cut off.
    lmr_cut_node: i32 = 300, 0..=640;
    /// More if the evaluation is not improving.
    lmr_worsening: i32 = 200, 0..=512;
    /// More if the table's move is noisy.
    lmr_noisy_best: i32 = 180, 0..=512;
    /// More if the opponent keeps refuting this node's moves.
    lmr_refuted: i32 = 150, 0..=512;
    /// Less for a move that threatens to win, and for an answer to such a threat.
    lmr_threat: i32 = 256, 0..=512;
    lmr_evasion: i32 = 0, 0..=512;
    /// More for a move that gives a man away.
    lmr_hanging: i32 = 128, 0..=512;
    /// Less for each 8,192 of history score.
    lmr_history: i32 = 262, 50..=600;
    /// Less at the root.
    lmr_root: i32 = 220, 0..=640;
    /// A reduced move that beats the best so far by this much is searched again a ply deeper.
    deeper_margin: Score = Score(70), 10..=400;
    /// One that beats it by less than this is searched again a ply less deep.
    shallower_margin: Score = Score(10), 0..=60;

    // Move order, in history scores.

    /// The killer is tried first anyway; this spares it pruning and reductions.
    killer_bonus: i32 = 25_000, 0..=40_000;
    /// For a move that threatens to win.
    threat_bonus: i32 = 9_000, 0..=25_000;
    /// For a move that saves a man, and against one that gives a man away.
    escape_bonus: i32 = 6_000, 0..=25_000;
    hanging_penalty: i32 = 12_000, 0..=25_000;
    /// The centipawns of gain that 1,024 of a noisy move's history score count as.
    noisy_history: Score = Score(10), 0..=40;
    /// The percentage of a man left exposed that a noisy move is expected to lose.
    exposure_share: i32 = 50, 0..=120;
    /// A noisy move that loses more than this is tried last.
    fair_exchange: Score = Score(40), 0..=200;
    /// For each ply of depth, and at most: for the move that is best, and against those before it.
    history_bonus: i32 = 190, 50..=500;
    history_malus: i32 = 190, 50..=500;
    history_limit: i32 = 1_900, 500..=4_000;
    /// The percentage of that bonus for a move that leaves no good reply.
    unanswered_bonus: i32 = 50, 0..=150;
    /// For each centipawn by which a quiet move raises the evaluation.
    eval_history: i32 = 3, 0..=12;
    /// What having the move is worth, for both sides together.
    tempi: Score = Score(60), 0..=200;

    // Corrections of the evaluation, in centipawns for 8,192 of their history score.

    pawn_correction: Score = Score(64), 0..=200;
    piece_correction: Score = Score(64), 0..=200;
    move_correction: Score = Score(48), 0..=200;
    /// How fast they are learnt, in 16ths.
    correction_rate: i32 = 16, 2..=48;

    // The root.

    /// From this depth on, a search first looks only so far from the last score.
    aspiration_depth: i32 = 5, 2..=8;
    aspiration_margin: Score = Score(30), 8..=120;

    // The clock.

    /// A game is planned as if it always had this many moves left.
    moves_planned: i32 = 20, 8..=40;
    /// The percentage of the increment that a move plans to spend.
    increment_share: i32 = 75, 30..=90;
    /// No new depth is begun after this percentage of the plan, which the next three change.
    deepening_share: i32 = 70, 30..=120;
    /// The percent more if the best move is new; less of it for each depth that it has held.
    unsettled_time: i32 = 70, 0..=200;
    /// The percent more for each percent of the nodes that the other moves take, in tenths.
    contested_time: i32 = 16, 0..=40;
    /// The percent more for a score that has fallen by a pawn.
    falling_time: i32 = 60, 0..=200;
}
