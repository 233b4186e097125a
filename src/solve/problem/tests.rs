//! Each stipulation against brute force, and the ways in which problems are written.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::file::{Defaults, problems};
use super::*;
use crate::board::Color;
use crate::solve::tests::{every_set_of_rules, scattered};
use crate::variant::{RuleOptions, Variant};

fn game(variant: Variant, fen: &str) -> Game {
    Game::new(Position::from_fen(variant, fen, RuleOptions::default()).unwrap())
}

fn solved(game: &Game, stipulation: &str) -> Solution {
    solve(game, (stipulation.parse().unwrap(), Detail::Full), 1, &|_, _| (), &|_| true).unwrap()
}

fn has_won(position: &Position, side: Color) -> bool {
    position.outcome().is_some_and(|it| it.winner == Some(side))
}

fn successors(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_moves().into_iter().map(|mv| position.after(mv))
}

/// The lines of `plies` moves that `ends` accepts, the first `passes` of them with no reply.
fn lines(position: &Position, plies: u8, passes: u8, ends: &dyn Fn(&Position) -> bool) -> u64 {
    let count = |next: Position| match (plies, passes) {
        (1, _) => ends(&next).into(),
        (_, 0) => lines(&next, plies - 1, 0, ends),
        _ => with_rules!(next, |it| battle::pass(it).map(Position::from))
            .map_or(0, |passed| lines(&passed, plies - 1, passes - 1, ends)),
    };
    successors(position).map(count).sum()
}

/// Whether the side to move cannot help winning, if its opponent has `moves` more moves.
fn must_win(position: &Position, moves: u8) -> bool {
    let is_forced = |next: Position| {
        has_won(&next, position.turn())
            || moves > 0 && successors(&next).any(|after| must_win(&after, moves - 1))
    };
    !position.legal_moves().is_empty() && successors(position).all(is_forced)
}

fn brute_force(start: &Position, stipulation: Stipulation) -> u64 {
    let mates = |end: &Position| has_won(end, !end.turn());
    match stipulation {
        Stipulation::Helpmate { plies } => lines(start, plies, 0, &mates),
        Stipulation::SeriesMate(moves) => lines(start, moves, moves - 1, &mates),
        Stipulation::SeriesHelpmate(moves) => lines(start, moves + 1, moves - 1, &mates),
        Stipulation::SeriesSelfmate(moves) => lines(start, moves, moves - 1, &|it| must_win(it, 0)),
        Stipulation::Selfmate(moves) => lines(start, 1, 0, &|it| must_win(it, moves - 1)),
        Stipulation::WinIn(_) => unreachable!("the solver's own tests have these"),
    }
}

#[test]
fn the_counts_are_those_of_brute_force() {
    let mut rng = StdRng::seed_from_u64(1);
    let sets = every_set_of_rules().into_iter();
    let mut games: Vec<Game> = sets.map(|(it, options)| scattered(it, options, &mut rng)).collect();
    games.push(game(Variant::Normal, "6Q1/8/8/8/8/5p2/7P/4bk1K w"));
    games.push(game(Variant::Nuclear, "7k/6pp/8/8/2b5/8/P7/K5R1 w"));
    for text in ["h#1", "h#1.5", "s#1", "s#2", "ser-#2", "ser-h#2", "ser-s#2"] {
        let mut total = 0;
        for game in &games {
            let truth = brute_force(game.position(), text.parse().unwrap());
            assert_eq!(solved(game, text).count(), truth, "{text} in {:?}", game.position());
            total += truth;
        }
        assert!(total > 0, "{text} is never met");
    }
}

#[test]
fn nets_cut_off_no_series_helpmate() {
    for fen in [
        "2K5/1B6/k3R3/n7/8/8/8/8 b",
        "1k6/8/4K3/8/p7/1R6/8/6r1 b",
        "8/2B5/8/8/5R2/8/5K1k/4n3 b",
        "7k/1P3ppp/8/8/8/8/8/K7 b",
    ] {
        let game = game(Variant::Normal, fen);
        assert!(Nets::new(game.position()).is_some());
        let truth = brute_force(game.position(), Stipulation::SeriesHelpmate(3));
        assert_eq!(solved(&game, "ser-h#3").count(), truth, "{fen}");
        assert!(truth > 0, "{fen}");
    }
}

#[test]
fn a_search_that_is_stopped_says_so() {
    let game = Game::new(Position::start(Variant::Dynamo));
    for text in ["#9", "h#9", "s#9", "ser-#9", "ser-h#9", "ser-s#9"] {
        let task = (text.parse().unwrap(), Detail::Full);
        let solution = solve(&game, task, 1, &|_, _| (), &|_| false).unwrap();
        assert!(!solution.is_complete() && solution.to_string().contains("(incomplete)"), "{text}");
    }
}

#[test]
fn stipulations_are_read_as_they_are_written() {
    for text in ["#2", "h#3", "h#0.5", "h#2.5", "s#100", "ser-#8", "ser-h#6", "ser-s#2"] {
        assert_eq!(text.parse::<Stipulation>().unwrap().to_string(), text);
    }
    for (typed, meant) in [("H ≠ 2,5", "h#2.5"), ("Ser.H#6", "ser-h#6"), ("ss#2", "ser-s#2")] {
        assert_eq!(typed.parse::<Stipulation>(), meant.parse());
    }
    for text in ["", "#", "#0", "#2.5", "h#101", "h=2", "r#2", "s#-1"] {
        assert!(text.parse::<Stipulation>().is_err(), "{text}");
    }
}

#[test]
fn a_file_may_give_its_men_and_stipulations_in_many_ways() {
    let file = "Helpmates of the year
        4k3/8/8/8/8/8/P7/1N2K2R b - - stip h#2; id \"a; b\";
        4k3/8/8/8/8/8/P7/1S2K2R h#2
        4k3/8/8/8/8/8/B7/1S2K2T b - - 0 1\tH#2\tA. Composer
        normal White Ke1 Rh1 Sb1 Pa2 Black Ke8 h#2
        Weiß: Ke1, Th1, Sb1, a2; Schwarz: Ke8; c0 \"h#2\"";
    let (variant, options) = (Variant::Normal, RuleOptions::default());
    let defaults = Defaults { variant, options, stipulation: None };
    let read = |text: &str| -> Vec<_> {
        let tell = |it: file::Problem| format!("{} {}", it.position, it.stipulation);
        let problems = problems(text.as_bytes(), defaults);
        problems.map(|(_, it)| it.map_or_else(|error| error.to_string(), tell)).collect()
    };
    assert_eq!(read(file), ["4k3/8/8/8/8/8/P7/1N2K2R b - - 0 1 h#2"; 5]);
    for (line, cause) in [
        ("4k3/8/8/8/8/8/8/4K3 w", "no stipulation"),
        ("4k3/8/8/8/8/8/8/4K3 w - - dm 2; stip h#2;", "two stipulations"),
        ("4k3/8/8/8/8/8/8/Q3K2T #2", "both English"),
        ("White Ke1 Qe1 Black Ke8 #2", "two men stand on e1"),
        ("White Ke1 Gd4 Black Ke8 #2", "Gd4 is not a man"),
    ] {
        assert!(read(line)[0].contains(cause), "{:?}", read(line));
    }
}

#[test]
fn the_side_to_move_is_the_one_that_is_named_or_that_can_be() {
    let read = |text| {
        read_men(Variant::Dynamo, text, RuleOptions::default(), Color::White).map(|it| it.fen())
    };
    for (text, fen) in [
        ("White Kg2 Rb7 Black Ka8", "k7/1R6/8/8/8/8/6K1/8 w - - 0 1"),
        ("White Kg2 Rb7 Black Ka8 b", "k7/1R6/8/8/8/8/6K1/8 b - - 0 1"),
        ("White Kg2 Rb8 Black Ka8", "kR6/8/8/8/8/8/6K1/8 b - - 0 1"),
        ("White Ke1 Rh1 Black Ka8 w K", "k7/8/8/8/8/8/8/4K2R w K - 0 1"),
    ] {
        assert_eq!(read(text).unwrap(), fen);
    }
    assert!(read("White Kg2 Rb8 Black Ka8 w").is_err());
}

#[test]
fn a_try_whose_only_answer_refutes_it_is_no_zugzwang() {
    let tries = solved(&game(Variant::Normal, "8/Q7/8/8/8/8/8/2k1K2R w K"), "#2").tries;
    let bare: Vec<_> = tries.iter().filter(|it| it.next.is_empty()).collect();
    assert!(!bare.is_empty() && bare.iter().all(|it| !it.is_zugzwang));
}
