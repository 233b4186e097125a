//! Reviews, puzzles and diagrams.

use super::*;
use crate::board::Color;
use crate::game::{Game, Reader, Record};
use crate::search::Limits;
use crate::solve::problem::only_line;
use crate::variant::{Position, RuleOptions, Variant};

const BLAST: &str = "0. AH AH 1. e4 a6 2. Bxa6#";

fn record(text: &str) -> Record {
    Reader::new(text.as_bytes()).next().unwrap().unwrap()
}

fn reviewer() -> Reviewer {
    Reviewer::new(Limits::default().nodes(2_000))
}

#[test]
fn a_mark_has_a_line_that_is_better_by_its_loss_on_any_number_of_threads() {
    let game = record("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxe5+ Nxe5").game();
    let review = reviewer().review(&game, |_| true).unwrap();
    assert_eq!(review, reviewer().threads(2).review(&game, |_| true).unwrap());
    assert_eq!([5, 6].map(|ply| review.moves[ply].mark()), [Some(Mark::Blunder); 2]);
    assert_eq!(review.moves[6].better.as_ref().unwrap().0[0].to_string(), "h5f7");
    for it in &review.moves {
        assert_eq!(it.mark().is_some(), it.better.is_some());
        if let Some((line, standing)) = &it.better {
            line.iter().try_fold(it.before, |at, &mv| at.play(mv)).unwrap();
            assert!(((standing.chances - it.standing.chances).abs() - it.loss).abs() < 1e-9);
        }
    }
}

#[test]
fn a_review_that_is_stopped_has_its_first_moves() {
    let review = reviewer().threads(2).review(&record(BLAST).game(), |it| it.moves.len() < 2);
    assert_eq!(review.unwrap().moves.len(), 2);
}

#[test]
fn annotating_keeps_what_a_record_has_and_adds_nothing_the_second_time() {
    let mut record =
        record("{Casual} 1. f3 {why?} (1. e4) e5! 2. g4 {[%eval 9] oops} Qh4# {Mate} 0-1");
    let review = reviewer().review(&record.game(), |_| true).unwrap();
    review.annotate(&mut record);
    let pgn = record.to_string().replace('\n', " ");
    for part in [
        "{Casual} {White: 2 moves",
        "{why?}",
        "(1. e4",
        "e5!",
        "g4 $4 {[%eval #-1] [%review blunder,4] oops} (2. ",
    ] {
        assert!(pgn.contains(part), "{part} in {pgn}");
    }
    assert_eq!((record.closing(), review.summary(Color::Black).blunders), ("Mate", 0));
    review.annotate(&mut record);
    assert_eq!(record.to_string().replace('\n', " "), pgn);
}

#[test]
fn a_review_replaces_its_own_marks_and_lines_and_keeps_a_persons() {
    let mut record = record(
        "1. f3 e5 $4 {[%review blunder,4]} (1... a6 {[%eval 1] [%review line,2]} 2. a3)
         (1... h6 {[%review line,2]} 2. h3 {mine}) 2. g4! Qh4# $2 {[%review blunder,4]} 0-1",
    );
    reviewer().review(&record.game(), |_| true).unwrap().annotate(&mut record);
    let pgn = record.to_string().replace('\n', " ");
    for part in
        ["e5 {", "(1... h6 2. h3 {mine})", "g4! {[%eval #-1] [%review blunder]}", "# $2 0-1"]
    {
        assert!(pgn.contains(part), "{part} in {pgn}");
    }
    assert!(!pgn.contains("1... a6"), "{pgn}");
}

#[test]
fn a_puzzle_has_one_winning_move() {
    let found = |text| {
        let puzzles = reviewer().puzzles(&record(text).game(), |_| true).unwrap();
        puzzles.into_iter().map(|(ply, it)| (ply, it.moves()[0].to_string())).collect::<Vec<_>>()
    };
    assert_eq!(found("1. f3 e5 2. g4 Qh4#"), [(3, "d8h4".to_owned())]);
    // Only one move mates at once, but any wins.
    assert_eq!(found("[FEN \"7k/8/6K1/8/8/8/8/R7 w - - 0 1\"]\n1. Ra8#"), []);
}

#[test]
fn the_built_in_puzzles_are_whole_graded_and_sound() {
    let mut total = 0;
    for variant in Variant::all() {
        let puzzles = Puzzle::built_in(variant);
        let path = format!("{}/puzzles/{variant}.epd", env!("CARGO_MANIFEST_DIR"));
        let written: Vec<String> = puzzles.iter().map(Puzzle::to_string).collect();
        let file = std::fs::read_to_string(path).unwrap_or_default();
        assert_eq!(written, file.lines().collect::<Vec<_>>());
        assert!(puzzles.is_sorted_by_key(Puzzle::grade));
        for Puzzle { position, moves, .. } in &puzzles {
            let outcome = Game::with_moves(*position, moves).outcome();
            assert_eq!(outcome.unwrap().winner, Some(position.turn()), "{position:?}");
            // The longer ones take seconds, and are left to `turbine solve --file`.
            if moves.len() <= 4 {
                let line = only_line(position, 2, &|_| true).unwrap().unwrap();
                assert_eq!((&line.moves, line.has_duals), (moves, false), "{position:?}");
            }
        }
        total += puzzles.len();
    }
    assert!(total >= 300);
}

#[test]
fn a_diagram_defines_all_that_it_uses() {
    for variant in Variant::all() {
        let svg = Diagram::new(&Position::start(variant)).to_string();
        let targets = svg.split("href=\"#").skip(1).chain(svg.split("url(#").skip(1));
        for id in targets.map(|it| it.split(['"', ')']).next().unwrap()) {
            assert_eq!(svg.matches(&format!(" id=\"{id}\"")).count(), 1, "{id}");
        }
        assert_eq!(svg.lines().filter(|it| it.starts_with("<use ")).count(), 32);
        let figures = svg.lines().filter(|it| it.starts_with("<g id="));
        assert_eq!(figures.filter(|it| it.contains("<path")).count(), 12);
        assert!(!svg.contains("class="), "no style sheet comes with it");
    }
}

#[test]
fn a_diagram_shows_a_move_from_either_side() {
    let fen = "4k3/8/8/b7/8/8/8/R6K w";
    let position = Position::from_fen(Variant::Dynamo, fen, RuleOptions::default()).unwrap();
    let diagram = Diagram::new(&position).arrows(position.parse_move("a1a5/a5E").unwrap()).unwrap();
    for (is_flipped, parts) in [
        (false, ["#white-R\" transform=\"translate(0 700)", "translate(50 350) rotate(-90.0)"]),
        (true, ["#white-R\" transform=\"translate(700 0)", "translate(750 450) rotate(90.0)"]),
    ] {
        let svg = diagram.clone().flipped(is_flipped).to_string();
        // The bishop's arrow ends on the frame.
        assert!(parts.iter().all(|it| svg.contains(it)) && svg.contains("translate(360)"), "{svg}");
    }
    let game = record(BLAST).game();
    let (before, blast) = *game.history().last().unwrap();
    let svg = Diagram::new(&before).arrows(blast).unwrap().to_string();
    assert_eq!(svg.matches("#a50f00").count(), before.effect_of(blast).removed.len());
}

#[test]
fn arrows_that_would_cover_each_other_get_a_lane_each() {
    let fen = "7k/8/8/8/8/1p6/1R6/7K w";
    let position = Position::from_fen(Variant::FreeDynamo, fen, RuleOptions::default()).unwrap();
    for (mv, has_lanes) in [("b2b6/b3b7", true), ("b2b4/b3E", true), ("b2b3/b3b7", false)] {
        let svg =
            Diagram::new(&position).arrows(position.parse_move(mv).unwrap()).unwrap().to_string();
        let lanes = ["translate(0 -20)", "translate(0 20)"].map(|it| svg.contains(it));
        assert_eq!(lanes, [has_lanes; 2], "{mv}");
    }
}
