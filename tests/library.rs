//! The public API, with the odd input that a stranger's program may give it.

use std::collections::HashSet;
use std::task::Poll;
use std::time::Duration;

use turbine::{
    Color, Engine, Game, Level, Limits, Position, Proof, RuleOptions, Settings, Solver, Square,
    Stipulation, Variant,
};

fn game(variant: Variant, fen: &str) -> Game {
    Game::new(Position::from_fen(variant, fen, RuleOptions::default()).unwrap())
}

fn played(variant: Variant, moves: &str) -> Game {
    let mut game = Game::new(Position::start(variant));
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    game
}

fn engine() -> Engine {
    Engine::new(Settings::default().hash_megabytes(1).threads(2)).unwrap()
}

const BLOWN_UP: &str = "EG FG e4 f5 e5 Bxa2 e6 d5 f4 Qd6 Bd3 Qb6 Bxf5#";

#[test]
fn a_position_shows_its_men_and_its_checks() {
    let mated = *played(Variant::Normal, "f3 e5 g4 Qh4").position();
    let h4 = Square::from_name("h4").unwrap();
    assert_eq!(mated.man_at(h4).map(turbine::Man::letter), Some('q'));
    assert!(mated.in_check());
    assert_eq!(mated.checks().iter().map(|it| it.mover.0).collect::<Vec<_>>(), [h4]);
    assert_eq!((mated.men().count(), mated.move_number(), mated.halfmove_clock()), (32, 3, 1));
    assert_eq!(Square::from_coordinates(8, 0), None);

    let orders = ["Nf3 Nf6 Nc3", "Nc3 Nf6 Nf3", "Nc3 Nc6 Nf3"];
    let positions = orders.map(|moves| *played(Variant::Normal, moves).position());
    assert_eq!(HashSet::from(positions).len(), 2);
}

#[test]
fn a_move_of_another_game_has_no_effect_but_an_error() {
    for (from, to) in Variant::all().flat_map(|from| Variant::all().map(move |to| (from, to))) {
        let position = Position::start(to);
        for mv in Position::start(from).legal_moves() {
            assert_eq!(position.effect(mv).is_ok(), position.legal_moves().contains(&mv));
        }
    }
}

#[test]
fn the_least_and_the_greatest_settings_and_limits_give_a_move() {
    let (limits, zero) = (Limits::default, Duration::ZERO);
    let foreign = Position::start(Variant::Nuclear).legal_moves();
    let cases = [
        limits().depth(0),
        limits().nodes(0),
        limits().mate(0),
        limits().move_time(zero),
        limits().clock(zero, zero, Some(0)),
        limits().depth(1).only_moves(foreign),
        limits().depth(u32::MAX).mate(u32::MAX).nodes(100),
        limits().move_time(Duration::MAX).clock(Duration::MAX, Duration::MAX, None).depth(2),
    ];
    let game = played(Variant::Dynamo, "");
    for (count, lines) in [(0, 1), (usize::MAX, 66)] {
        let settings = Settings::default().hash_megabytes(0).threads(count).lines(count);
        let mut engine = Engine::new(settings).unwrap();
        for limits in &cases {
            let report = engine.analyse(&game, limits.clone()).unwrap();
            assert_eq!(report.lines().len(), lines, "{limits:?}");
            game.position().play(report.best_move()).unwrap();
        }
    }
    let error = Engine::new(Settings::default().hash_megabytes(usize::MAX)).unwrap_err();
    assert!(error.to_string().contains("no room"));
}

#[test]
fn a_search_ends_the_one_before_it_and_outlives_its_engine() {
    let (mut engine, game) = (engine(), played(Variant::Dynamo, ""));
    let first = engine.start(&game, Limits::default());
    let second = engine.start(&played(Variant::Normal, ""), Limits::default());
    assert!(first.last().is_some());
    engine.new_game();
    assert!(second.last().is_some());

    let mut third = engine.start(&game, Limits::default().depth(2));
    drop(engine);
    assert_eq!(third.by_ref().map(|report| report.depth).collect::<Vec<_>>(), [1, 2]);
    assert_eq!(third.next_within(Duration::MAX), Poll::Ready(None));
}

#[test]
fn a_level_shortens_the_search() {
    let (mut engine, game) = (engine(), played(Variant::Normal, ""));
    engine.set_level(Level::new(0).unwrap());
    assert_eq!(engine.analyse(&game, Limits::default().depth(5)).unwrap().depth, 1);
}

#[test]
fn a_finished_game_has_no_move_but_a_winner() {
    let mut engine = engine();
    let ends = [
        (played(Variant::Nuclear, BLOWN_UP), Some(Color::White)),
        (played(Variant::Normal, "f3 e5 g4 Qh4"), Some(Color::Black)),
        (game(Variant::Normal, "k7/2Q5/1K6/8/8/8/8/8 b"), None),
    ];
    for (game, winner) in ends {
        assert!(game.require_unfinished().is_err());
        assert_eq!(engine.analyse(&game, Limits::default()), None);
        assert!(engine.evaluate(game.position()).centipawns().is_some());
        let solver = Solver::new(&game).hash_megabytes(0);
        let proof = solver.prove(|_| true).unwrap();
        assert_eq!(proof.as_ref().map(Proof::winner), winner);
        assert!(proof.is_none_or(|it| solver.shorten(&it, |_| true).unwrap().is_none()));
        let solution = solver.solve(Stipulation::WinIn(1), |_| true).unwrap();
        assert_eq!(solution.keys().count(), 0);
    }
}

#[test]
fn a_proof_goes_through_its_file_and_the_verifier() {
    let won = played(Variant::Nuclear, BLOWN_UP.trim_end_matches(" Bxf5#"));
    let proof = Solver::new(&won).hash_megabytes(1).prove(|_| true).unwrap().unwrap();
    let read = Proof::verify(proof.file().unwrap().as_bytes()).unwrap();
    assert_eq!((read.start(), read.winner(), read.moves()), (won.position(), Color::White, 1));
    assert_eq!(read.main_line().outcome().unwrap().winner, Some(Color::White));
    assert!(!Proof::verify("no proof".as_bytes()).unwrap_err().is_refuted());

    let solver = Solver::new(&game(Variant::Normal, "k7/8/2K5/8/8/8/8/7R w")).hash_megabytes(1);
    assert_eq!(solver.prove(|_| true).unwrap().unwrap().file(), None);
    assert!(solver.shorten(&proof, |_| true).unwrap().is_none());
}

#[test]
fn a_proof_says_nothing_of_other_rules() {
    let fen = "4r3/1pp4p/5p1b/3k4/6K1/P7/2P5/5q2 b";
    let won = game(Variant::Dynamo, fen);
    let proof = Solver::new(&won).hash_megabytes(1).prove(|_| true).unwrap().unwrap();
    assert_eq!(proof.choices(won.position()).len(), 1);
    let mut options = RuleOptions::default();
    options.set("DynamoEvasions", "true").unwrap();
    assert_eq!(proof.choices(&Position::from_fen(Variant::Dynamo, fen, options).unwrap()), []);
}

#[test]
fn the_solver_stops_when_it_is_told_to() {
    for variant in Variant::all() {
        let solver = Solver::new(&played(variant, "")).hash_megabytes(1).threads(2);
        assert!(solver.prove(|nodes| nodes < 1000).unwrap().is_none());
        assert!(
            !solver.solve(Stipulation::WinIn(255), |nodes| nodes < 1000).unwrap().is_complete()
        );
    }
}

#[test]
fn no_length_makes_a_key_where_there_is_none() {
    let solver = Solver::new(&game(Variant::Normal, "k7/8/8/8/8/8/8/KN5n w - - 94 90"));
    for moves in [0, 255] {
        let solution = solver.clone().hash_megabytes(1).solve(Stipulation::WinIn(moves), |_| true);
        assert_eq!(solution.unwrap().keys().count(), 0);
    }
}
