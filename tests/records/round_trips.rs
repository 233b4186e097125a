//! What is written reads back to the same game: in every game, rule option and language.

use std::fmt::Write;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use turbine::{Position, RuleOptions, Variant};

use crate::{random, replay};

const RULES: [(&str, &[&str]); 4] = [
    ("EnPassant", &["false", "true"]),
    ("OwnerPromotes", &["false", "true"]),
    ("DynamoEvasions", &["false", "true"]),
    ("StationaryPull", &["leapers", "all", "none"]),
];

/// Tagged games in coordinates, with the moves and the last position of each.
fn games(variant: Variant) -> [String; 3] {
    let mut random = StdRng::seed_from_u64(7);
    let [mut file, mut moves, mut fens] = <[String; 3]>::default();
    for number in 0..240 {
        let (mut options, mut combination) = (RuleOptions::default(), number / 2);
        writeln!(file, "[Variant \"{variant}\"]").unwrap();
        for (name, values) in RULES {
            let value = values[combination % values.len()];
            combination /= values.len();
            options.set(name, value).unwrap();
            writeln!(file, "[{name} \"{value}\"]").unwrap();
        }
        let mut start = Position::start_with(variant, options);
        if number % 2 == 1 {
            start = *random::game(start, random.random_range(1..60), &mut random).position();
            writeln!(file, "[FEN \"{start}\"]").unwrap();
        }
        let longest = if number % 5 == 0 { 6 } else { 300 };
        let game = random::game(start, random.random_range(0..longest), &mut random);
        writeln!(file, "{} *", random::coordinates(&game)).unwrap();
        writeln!(moves, "{}", random::coordinates(&game)).unwrap();
        writeln!(fens, "{}", game.position()).unwrap();
    }
    [file, moves, fens]
}

#[test]
fn random_games_read_back_in_every_language() {
    for variant in Variant::all() {
        let [file, moves, fens] = games(variant);
        let english = replay("--format pgn", &file).clean();
        for language in ["english", "russian", "german"] {
            let pgn = replay(&format!("--format pgn --letters {language}"), &file).clean();
            assert_eq!(pgn == english, language == "english");
            for (format, expected) in [("moves", &moves), ("fen", &fens), ("pgn", &english)] {
                let run = replay(&format!("--format {format}"), &pgn);
                assert_eq!(run.status, Some(0), "{variant} in {language}: {}", run.err);
                assert_eq!(&run.out, expected, "{variant} in {language}");
            }
        }
    }
}
