//! `/api/game`: moves, how they look, and why they are refused.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::server::{Server, parse};

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn squares(value: &Value) -> BTreeSet<String> {
    list(value).iter().map(|square| square.as_str().unwrap().to_owned()).collect()
}

fn occupied(position: &Value) -> BTreeSet<String> {
    let placement = position["fen"].as_str().unwrap().split(' ').next().unwrap();
    let cells = placement.chars().filter(|&it| it != '/').flat_map(|it| match it.to_digit(10) {
        Some(gap) => vec![false; gap as usize],
        None => vec![true],
    });
    let names = (1..=8).rev().flat_map(|rank| ('a'..='h').map(move |file| format!("{file}{rank}")));
    names.zip(cells).filter_map(|(name, is_taken)| is_taken.then_some(name)).collect()
}

#[test]
fn a_blast_spreads_pawn_by_pawn() {
    let moves: Vec<_> = "EG FG e4 f5 e5 Bxa2 e6 d5 f4 Qd6 Bd3 Qb6 Bxf5".split(' ').collect();
    let view = Server::start().ask("/api/game", &json!({"variant": "nuclear", "moves": moves}));
    let waves = json!([
        {"pawns": ["f5"], "removed": ["d3", "f4", "f5", "e6"]},
        {"pawns": ["f4", "e6"], "removed": ["d5", "e7"]},
        {"pawns": ["d5", "e7"], "removed": ["e8", "f8"]},
    ]);
    assert_eq!(view["moves"][12]["blast"], waves);
    assert_eq!(view["outcome"], json!({"winner": "white", "ending": "kingLost"}));
    assert_eq!(view["legal"], json!([]));
}

#[test]
fn what_is_shown_of_a_move_leads_to_the_next_position() {
    let (server, mut rng) = (Server::start(), StdRng::seed_from_u64(1));
    let options = json!({"EnPassant": "true", "OwnerPromotes": "true", "StationaryPull": "all"});
    let games = ["nuclear", "normal", "dynamo", "freedynamo"].map(|variant| (variant, json!({})));
    for (variant, rules) in games.into_iter().chain([("dynamo", options)]).cycle().take(15) {
        let mut game = json!({"variant": variant, "rules": rules, "moves": []});
        let mut view = server.ask("/api/game", &game);
        while let Some(mv) = list(&view["legal"]).choose(&mut rng).cloned()
            && list(&view["moves"]).len() < 80
        {
            let removed = squares(&mv["removed"]);
            let before = occupied(list(&view["positions"]).last().unwrap());
            let mut expected = &before - &removed;
            let name = |square: &Value| square.as_str().unwrap().to_owned();
            let slides = list(&mv["slides"]).iter();
            let arrivals = slides.filter(|slide| !removed.contains(&name(&slide["from"])));
            arrivals.clone().for_each(|slide| assert!(expected.remove(&name(&slide["from"]))));
            expected.extend(arrivals.map(|slide| name(&slide["to"])));
            let blown: BTreeSet<_> =
                list(&mv["blast"]).iter().flat_map(|wave| squares(&wave["removed"])).collect();
            assert!(blown.is_empty() || blown == removed, "{mv}");

            game["moves"].as_array_mut().unwrap().push(mv["id"].clone());
            view = server.ask("/api/game", &game);
            assert_eq!(occupied(list(&view["positions"]).last().unwrap()), expected, "{game}");
        }
    }
}

#[test]
fn a_check_shows_how_the_king_would_go() {
    let server = Server::start();
    let checks = |variant, fen| {
        let view = server.ask("/api/game", &json!({"variant": variant, "fen": fen}));
        let checks = list(&view["positions"][0]["checks"]).iter();
        checks.map(|check| json!([check["kind"], check["slides"]])).collect::<Vec<_>>()
    };
    let slide = |from, to: Option<&str>, by: [i8; 2]| json!({"from": from, "to": to, "by": by});
    assert_eq!(
        checks("dynamo", "rnb1qbnr/pppkpppp/3p4/8/Q1P5/5NP1/PP1PPP1P/RNB1KB1R b KQ - 0 1"),
        [json!(["pull", [slide("a4", None, [-3, -3]), slide("d7", None, [-6, -6])]])]
    );
    assert_eq!(
        checks("dynamo", "8/4B3/8/8/6Qk/8/4N3/K7 b - - 0 1"),
        [
            json!(["push", [slide("g4", Some("h4"), [1, 0]), slide("h4", None, [1, 0])]]),
            json!(["push", [slide("e7", Some("h4"), [3, -3]), slide("h4", None, [3, -3])]]),
        ]
    );
    assert_eq!(
        checks("normal", "4k3/8/8/8/8/8/8/r3K3 w - - 0 1"),
        [json!(["plain", [slide("a1", Some("e1"), [4, 0])]])]
    );
}

fn in_russian(server: &Server, game: &Value) -> Value {
    let language = [("Accept-Language", "ru-RU,en;q=0.5")];
    parse(server.post("/api/game", &language, game.to_string().as_bytes())).1
}

#[test]
fn russian_has_its_own_letters() {
    let game = json!({"variant": "dynamo", "moves": ["Кb1/d2f3", "e6", "Крd2"]});
    let view = in_russian(&Server::start(), &game);
    let notation: Vec<_> = list(&view["moves"]).iter().map(|mv| &mv["notation"]).collect();
    assert_eq!(notation, ["Кb1/d2f3", "e6", "Крd2"]);
}

/// The tables have lines of `FEN ;RULES`, each followed by indented lines of `MOVE: REASON`.
#[test]
fn every_refusal_is_given_in_both_languages() {
    let server = Server::start();
    for (variant, table) in [
        ("normal", include_str!("../rules/refusals/normal.txt")),
        ("nuclear", include_str!("../rules/refusals/nuclear.txt")),
        ("dynamo", include_str!("../rules/refusals/dynamo.txt")),
        ("freedynamo", include_str!("../rules/refusals/freedynamo.txt")),
    ] {
        let mut game = json!({"variant": variant});
        for line in table.lines().filter(|line| !line.is_empty()) {
            let Some((text, reason)) = line.strip_prefix("  ").and_then(|it| it.split_once(": "))
            else {
                let (fen, rules) = line.split_once(';').unwrap_or((line, ""));
                let rules = rules.split([' ', ',', ';']).filter_map(|it| it.split_once('='));
                (game["fen"], game["rules"]) = (fen.into(), rules.collect());
                continue;
            };
            game["moves"] = json!([text]);
            assert_eq!(server.ask("/api/game", &game)["refusal"], reason, "{game}");
            let russian = in_russian(&server, &game)["refusal"].as_str().unwrap().to_owned();
            let words = russian.split(|it: char| !it.is_ascii_lowercase());
            let mut latin = words.filter(|word| word.parse::<turbine::Variant>().is_err());
            assert!(
                !russian.is_ascii() && latin.all(|word| word.replace('x', "").len() < 3),
                "{russian}"
            );
        }
    }
}

#[test]
fn an_impossible_position_is_refused() {
    let (server, game) =
        (Server::start(), json!({"variant": "dynamo", "fen": "8/8/8/8/8/8/8/K7 w"}));
    assert_eq!(server.ask("/api/game", &game), json!({"refusal": "bad FEN: Black has 0 kings"}));
    assert_eq!(in_russian(&server, &game)["refusal"], "неверная позиция: у чёрных нет короля");
}
