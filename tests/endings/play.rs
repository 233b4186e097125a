//! The engine in endings, with tables and without.

use turbine::{
    Color, Engine, Game, Limits, Position, RuleOptions, Settings, Tablebase, Variant, Verdict,
};

use super::{SAMPLES, position};

fn engine() -> Engine {
    Engine::new(Settings::default().hash_megabytes(1)).unwrap()
}

/// The winner, and the plies that the game lasted.
fn play_out(engine: &mut Engine, variant: Variant, fen: &str) -> (Option<Color>, usize) {
    finish(engine, Game::new(position(variant, fen)))
}

fn finish(engine: &mut Engine, mut game: Game) -> (Option<Color>, usize) {
    engine.new_game();
    while game.outcome().is_none() {
        let report = engine.analyse(&game, Limits::default().depth(1)).unwrap();
        game.play(report.best_move()).unwrap();
    }
    (game.outcome().unwrap().winner, game.moves().len())
}

#[test]
fn every_sample_ends_as_the_tables_say() {
    let (mut engine, endings) = (engine(), Tablebase::default());
    for (variant, file) in SAMPLES {
        for (fen, _) in file.lines().filter_map(|line| line.split_once('\t')) {
            let (start, (winner, plies)) =
                (position(variant, fen), play_out(&mut engine, variant, fen));
            let played = match winner {
                None => Verdict::Draw,
                Some(winner) if winner == start.turn() => Verdict::Win(plies.div_ceil(2) as u32),
                Some(_) => Verdict::Loss(plies as u32 / 2),
            };
            assert_eq!(played, endings.probe(&start).unwrap(), "{variant} {fen}");
        }
    }
}

#[test]
fn the_50_move_rule_counts_to_the_ply() {
    // White mates with the 45th ply.
    let fen = |halfmoves| format!("8/8/2Q5/8/8/8/4Kk2/8 w - - {halfmoves} 90");
    let mut engine = engine();
    assert_eq!(play_out(&mut engine, Variant::Dynamo, &fen(55)), (Some(Color::White), 45));
    let late = Game::new(position(Variant::Dynamo, &fen(56)));
    let report = engine.analyse(&late, Limits::default().depth(4)).unwrap();
    assert_eq!(report.best_line().score.centipawns(), Some(0));
}

#[test]
fn a_pawn_moves_in_time_though_that_is_the_slower_win() {
    let mut engine = engine();
    for halfmoves in [0, 90, 97, 99] {
        let fen = format!("4k3/8/8/3K4/8/8/4P3/8 w - - {halfmoves} 90");
        assert_eq!(play_out(&mut engine, Variant::Normal, &fen).0, Some(Color::White), "{fen}");
    }
}

#[test]
fn a_win_is_not_thrown_away_by_repetition() {
    let mut shuffled = Game::new(position(Variant::Normal, "8/8/8/8/R7/4k3/8/3K4 b"));
    for text in "e3d3 a4a5 d3e3 a5a4 e3d3 a4a5 d3e3".split(' ') {
        shuffled.play_text(text).unwrap();
    }
    assert_eq!(finish(&mut engine(), shuffled).0, Some(Color::White));

    // On the way a placement recurs under another ban, and the pawn can be pushed back.
    let mut options = RuleOptions::default();
    options.set("StationaryPull", "none").unwrap();
    options.set("OwnerPromotes", "true").unwrap();
    let start = Position::from_fen(Variant::Dynamo, "K7/3k4/8/8/8/8/8/6P1 w", options).unwrap();
    let (winner, plies) = finish(&mut engine(), Game::new(start));
    assert!(winner == Some(Color::White) && plies < 2 * 66, "{plies}");
}

fn evaluation(variant: Variant, fen: &str) -> i32 {
    engine().evaluate(&position(variant, fen)).centipawns().unwrap()
}

#[test]
fn the_evaluation_fades_as_the_count_grows() {
    for variant in Variant::all() {
        let at = |count| evaluation(variant, &format!("4k3/p7/8/8/8/8/P7/1R1QK3 w - - {count} 90"));
        assert!(at(0) > at(50) && at(50) > at(90) && at(90) > 0 && at(0) > 2 * at(99), "{variant}");
    }
}

#[test]
fn what_cannot_win_is_worth_less_than_what_can() {
    for (variant, drawn, won) in [
        (Variant::Normal, "4k3/8/8/8/8/8/8/1N2K1N1 w", "4k3/8/8/8/8/8/8/R3K3 w"),
        (Variant::Normal, "4k3/p7/8/8/8/8/8/2B1K3 w", "4k3/8/4K3/4P3/8/8/8/8 w"),
        (Variant::Dynamo, "8/8/8/4k3/8/8/8/3RK3 w", "8/8/5Q2/8/8/8/2kK4/8 w"),
        (Variant::Dynamo, "8/8/8/4k3/8/8/8/2NBK3 w", "8/8/5Q2/8/8/8/2kK4/8 w"),
        (Variant::Dynamo, "3n4/8/8/4k3/8/8/8/2Q1K3 w", "8/8/8/4k3/8/8/8/2B1KB2 w"),
        (Variant::Nuclear, "3n4/8/8/4k3/8/8/8/2R1K3 w", "8/8/8/4k3/8/8/8/2R1K3 w"),
        (Variant::Nuclear, "8/8/8/4k3/8/8/8/3BK3 w", "8/8/8/4k3/8/8/P7/4K3 w"),
    ] {
        let (drawn, won) = (evaluation(variant, drawn), evaluation(variant, won));
        assert!(drawn < 60 && drawn < won, "{variant}: {drawn} and {won}");
    }
}
