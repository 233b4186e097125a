//! The statistics, held to what fastchess 1.8.2 printed for matches with the same results.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::support::{Folder, assert_has, tags};

/// A game with no moves, in which A scores `half_points`.
fn game(pgn: &mut String, round: &str, a_is_white: bool, half_points: usize) {
    let (white, black, index) =
        if a_is_white { ("A", "B", half_points) } else { ("B", "A", 2 - half_points) };
    let result = ["0-1", "1/2-1/2", "1-0"][index];
    let players = format!("[White \"{white}\"]\n[Black \"{black}\"]");
    writeln!(pgn, "[Round \"{round}\"]\n{players}\n[Result \"{result}\"]\n\n{result}\n").unwrap();
}

/// Pairs with the given pentanomial counts, numbered as fastchess numbers them.
fn pairs(counts: [usize; 5]) -> String {
    let mut pgn = String::new();
    let totals = (0..5).flat_map(|total| std::iter::repeat_n(total, counts[total]));
    for (round, total) in (1..).zip(totals) {
        game(&mut pgn, &round.to_string(), true, total / 2);
        game(&mut pgn, &round.to_string(), false, total - total / 2);
    }
    pgn
}

/// Games that form no pairs.
fn singles(wins: usize, losses: usize, draws: usize) -> String {
    let mut pgn = String::new();
    for (half_points, count) in [(2, wins), (0, losses), (1, draws)] {
        (0..count).for_each(|_| game(&mut pgn, "?", true, half_points));
    }
    pgn
}

fn report(pgn: &str, flags: &str) -> String {
    let folder = Folder::new();
    folder.write("games.pgn", pgn);
    folder.turbine(&format!("report games.pgn {flags}")).out
}

#[test]
fn pairs_of_games() {
    let cases = [
        (
            [14, 29, 52, 35, 20],
            "elo0=0 elo1=5",
            "Elo: 20.87 +/- 32.13, nElo: 25.67 +/- 39.32 LOS: 89.97 %",
            "LLR: 0.29 (-2.94, 2.94) [0.00, 5.00] SPRT (normalized): undecided",
        ),
        (
            [46, 25, 79, 12, 38],
            "elo0=-3 elo1=1 beta=0.1 model=logistic",
            "Elo: -25.23 +/- 32.97, nElo: -26.23 +/- 34.05 LOS: 6.55 %",
            "LLR: -0.34 (-2.25, 2.89) [-3.00, 1.00]",
        ),
        (
            [0, 6, 41, 13, 0],
            "elo0=0 elo1=10",
            "Elo: 20.29 +/- 24.32, nElo: 52.06 +/- 62.16 LOS: 94.97 %",
            "LLR: 0.46 (-2.94, 2.94)",
        ),
        (
            [4, 10, 19, 19, 27],
            "elo0=0 elo1=20",
            "Elo: 126.22 +/- 53.08, nElo: 141.94 +/- 54.17 LOS: 100.00 %",
            "LLR: 2.99 (-2.94, 2.94) [0.00, 20.00] SPRT (normalized): H1 was accepted",
        ),
        (
            [22, 7, 24, 7, 8],
            "elo0=0 elo1=30 model=logistic",
            "Elo: -72.57 +/- 58.48, nElo: -75.38 +/- 58.39 LOS: 0.57 %",
            "LLR: -2.96 (-2.94, 2.94) [0.00, 30.00] SPRT (logistic): H0 was accepted",
        ),
    ];
    for (counts, sprt, elo, llr) in cases {
        let out = report(&pairs(counts), &format!("--sprt {sprt}"));
        assert_has(&out, &format!("{elo} Ptnml(0-2): {counts:?} {llr}"));
    }
}

#[test]
fn single_games() {
    assert_has(
        &report(&singles(91, 55, 54), "--sprt elo0=0 elo1=5"),
        "Score of A vs B: 91 - 55 - 54 [0.590] 200 \
         Elo: 63.23 +/- 41.78, nElo: 74.88 +/- 48.15 LOS: 99.88 % LLR: 0.59",
    );
    assert_has(
        &report(&singles(65, 82, 53), "--sprt elo0=0 elo1=5 model=logistic"),
        "Elo: -29.60 +/- 41.58, nElo: -34.62 +/- 48.15 LOS: 7.94 % LLR: -0.36",
    );
}

#[test]
fn json_has_the_same_figures() {
    let json = |pgn: &str| -> Value {
        serde_json::from_str(&report(pgn, "--json --sprt elo0=0 elo1=20")).unwrap()
    };
    let found = json(&pairs([4, 10, 19, 19, 27]));
    let (a, rounded) = (&found["players"][0], |it: &Value| format!("{:.2}", it.as_f64().unwrap()));
    assert_eq!(
        [&a["elo"], &a["elo_error"], &found["sprt"]["llr"]].map(rounded),
        ["126.22", "53.08", "2.99"]
    );
    assert_eq!(a["against"]["B"]["pentanomial"], json!([4, 10, 19, 19, 27]));
    assert_eq!(found["players"][1]["pentanomial"], json!([27, 19, 19, 10, 4]));
    assert_eq!([&found["games"], &found["sprt"]["accepted"]], [&json!(158), &json!("H1")]);
    assert_eq!(json(&singles(3, 0, 0))["players"][0]["elo"], Value::Null);
}

#[test]
fn files_may_follow_the_settings_of_the_sprt() {
    let (folder, pgn) = (Folder::new(), singles(9, 5, 4));
    folder.write("games.pgn", &pgn);
    let run = folder.turbine("report --sprt elo0=0 elo1=5 games.pgn");
    assert_eq!(run.out, report(&pgn, "--sprt elo0=0 elo1=5"));
    folder.refuses("report --sprt elo0=0 elo1=5", "no file is given");
}

#[test]
fn the_sprt_stops_a_match_for_good() {
    let folder = Folder::new();
    let arguments = "match --engine puppet= --engine puppet=say:bestmove --each depth=1 \
                     --openings plies=0 --sprt elo0=0 elo1=50 --pgnout games.pgn --resume";
    let run = folder.turbine(arguments);
    assert_has(&run.out, "H1 was accepted");
    let pgn = folder.read("games.pgn");
    let last_pair = pgn.rmatch_indices("[Event").nth(1).unwrap().0;
    assert_has(&report(&pgn[..last_pair], "--sprt elo0=0 elo1=50"), "undecided");
    assert_eq!(folder.turbine(arguments).out, run.out);
    assert_eq!(tags(&folder.read("games.pgn"), "Round"), tags(&pgn, "Round"));
}

#[test]
fn bad_and_unfinished_games_are_reported_and_the_rest_counted() {
    let folder = Folder::new();
    folder.write(
        "games.pgn",
        singles(1, 1, 0) + "[Result \"*\"]\n1. e4 *\n\n[Result \"1-0\"]\n1. e5 1-0\n",
    );
    let run = folder.refuses("report games.pgn", "game 4: illegal move");
    assert_has(&run.err, "no result, which are left out: 1");
    assert_has(&run.out, "Score of A vs B: 1 - 1 - 0 [0.500] 2");
    folder.write("empty.pgn", "");
    folder.refuses("report empty.pgn", "no finished game");
    folder.refuses("report missing.pgn", "cannot read missing.pgn");
}
