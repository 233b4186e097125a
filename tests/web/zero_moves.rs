//! `/api/zero` says what the table of arrays does.

use serde_json::{Value, json};

use crate::server::Server;

/// An array's score, from its line: `NAME 1-0|0-1 MOVES …` or `NAME unknown SCORE …`.
fn in_table(name: &str) -> Value {
    let line = include_str!("../../book/arrays.txt").lines().find(|line| line.starts_with(name));
    let number = |text: &str| text.parse::<i32>().unwrap();
    match line.unwrap_or_default().split(' ').collect::<Vec<_>>()[..] {
        [_, "1-0", moves, ..] => json!({"winner": "white", "moves": number(moves)}),
        [_, "0-1", moves, ..] => json!({"winner": "black", "moves": number(moves)}),
        [_, "unknown", score, ..] => json!({"centipawns": number(score).clamp(-16_000, 16_000)}),
        _ => json!({"centipawns": 0}),
    }
}

#[test]
fn a_swap_is_worth_as_much_as_the_best_reply_leaves() {
    let server = Server::start();
    let known = |moves: Value| {
        let answer = server.ask("/api/zero", &json!({"variant": "nuclear", "moves": moves}));
        answer["moves"].as_array().unwrap().clone()
    };
    let name = |mv: &Value| mv["notation"].as_str().unwrap().to_owned();
    let swaps = known(json!([]));
    assert_eq!(swaps.len(), 26);
    for swap in &swaps {
        let replies = known(json!([swap["id"]]));
        for reply in &replies {
            assert_eq!(reply["score"], in_table(&(name(swap) + &name(reply))));
        }
        let lost = replies.iter().filter(|reply| reply["score"]["winner"] == "white").count();
        assert_eq!((&swap["replies"], &swap["lost"]), (&json!(26), &json!(lost)));
        assert_eq!(swap["score"], replies[0]["score"]);
    }
    assert!(known(json!(["EG", "FG"])).is_empty());
}
