//! The routes for reviews, problems, endings, diagrams and puzzles.

use serde_json::{Value, json};

use super::server::{Server, parse};

#[test]
fn a_review_comes_move_by_move_and_ends_with_the_summary() {
    let order =
        json!({"game": {"variant": "normal", "moves": ["f3", "e5", "g4", "Qh4"]}, "nodes": 2000});
    let server = Server::start();
    let mut response =
        server.post("/api/review", &[("Accept-Language", "ru")], order.to_string().as_bytes());
    let text = response.body_mut().read_to_string().unwrap();
    let lines: Vec<Value> = text.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert!(lines.len() == 6 && (0..5).all(|ply| lines[ply]["ply"] == ply), "{text}");
    assert!(lines[3]["mark"] == "blunder" && lines[3]["better"]["moves"][0].is_string());
    assert!(lines[4]["notation"] == "Фh4#" && lines[4]["better"].is_null());
    assert_eq!(lines[4]["score"], json!({"winner": "black", "moves": 0}));
    assert_eq!(lines[5]["summary"]["black"]["moves"], 2);
}

#[test]
fn a_problem_is_solved_or_its_time_runs_out() {
    let server = Server::start();
    let solve = |game: &Value, stipulation, milliseconds| {
        let order = json!({"game": game, "stipulation": stipulation, "milliseconds": milliseconds});
        server.ask("/api/solve", &order)
    };
    let morphy = json!({"variant": "normal", "fen": "kbK5/pp6/1P6/8/8/8/8/R7 w"});
    let answer = solve(&morphy, "#2", 60_000);
    assert!(answer["complete"] == true && answer["keys"] == json!(["a1a6"]));
    assert!(
        answer["solutions"][0]["zugzwang"] == true && answer["tries"][0]["refutation"].is_object()
    );
    // Black starts a helpmate, where no side is named.
    let men = "White Kg2 Be6 Sg7 Black Kf6 Rd6";
    let helpmate = json!({"variant": "dynamo", "fen": men, "rules": {"EnPassant": true}});
    assert_eq!(solve(&helpmate, "h#2", 60_000)["count"], 4);
    assert_eq!(solve(&json!({"variant": "dynamo"}), "h#9", 1)["complete"], false);
    assert!(solve(&morphy, "mate", 1)["refusal"].as_str().unwrap().contains("no stipulation"));
}

#[test]
fn an_ending_has_a_verdict_if_its_table_is_at_hand() {
    let server = Server::start();
    let verdict = |game: Value| server.ask("/api/probe", &game)["verdict"].clone();
    let ending = json!({"variant": "dynamo", "fen": "8/8/5Q2/8/8/8/2kK4/8 w"});
    assert_eq!(verdict(ending), json!({"winner": "white", "moves": 23}));
    assert_eq!(verdict(json!({"variant": "dynamo"})), Value::Null);
}

#[test]
#[cfg(target_os = "linux")]
fn a_damaged_table_is_named() {
    let cache = tempfile::tempdir().unwrap();
    let folder = cache.path().join("turbine/endings");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("normal-KQKR.table"), "junk").unwrap();
    let server = Server::adjusted(|it| it.env("XDG_CACHE_HOME", cache.path()));
    let ending = json!({"variant": "normal", "fen": "k6r/8/8/8/8/8/1Q6/1K6 w"});
    let answer = server.ask("/api/probe", &ending);
    assert!(answer["refusal"].as_str().unwrap().contains("normal-KQKR.table"), "{answer}");
}

#[test]
fn a_puzzle_can_be_drawn_and_played_to_its_win() {
    let server = Server::start();
    let puzzle = &server.ask("/api/puzzles", &json!({"variant": "dynamo"}))["puzzles"][50];
    let mut game = json!({"variant": "dynamo", "fen": puzzle["fen"]});
    let drawn = server.ask("/api/diagram", &json!({"game": game, "move": puzzle["moves"][0]}));
    assert!(drawn["svg"].as_str().unwrap().contains("id=\"move\""));
    assert!(
        server.ask("/api/diagram", &json!({"game": game, "move": "a1a1"}))["refusal"].is_string()
    );
    game["moves"] = puzzle["moves"].clone();
    let view = server.ask("/api/game", &game);
    assert_eq!(view["outcome"]["winner"], view["positions"][0]["turn"]);
}

#[test]
fn work_beyond_the_limits_is_an_error() {
    let (server, game) = (Server::start(), json!({"variant": "dynamo"}));
    for (path, order) in [
        ("/api/review", json!({"game": game, "nodes": 10_000_001})),
        ("/api/review", json!({"game": game, "milliseconds": 10_001})),
        ("/api/solve", json!({"game": game, "stipulation": "#1", "milliseconds": 60_001})),
    ] {
        let (status, answer) = parse(server.post(path, &[], order.to_string().as_bytes()));
        assert!(status == 400 && answer["error"].as_str().unwrap().contains("at most"), "{answer}");
    }
}

#[test]
fn the_men_may_be_given_as_problemists_write_them() {
    let server = Server::start();
    for (text, fen) in [
        ("1r6/pk6/8/3S4/4B3/8/8/7K b", "1r6/pk6/8/3N4/4B3/8/8/7K b - - 0 1"),
        ("White Kg2 Be6 Sg7 Black Kf6 Rd6", "8/6N1/3rBk2/8/8/8/6K1/8 w - - 0 1"),
    ] {
        let view = server.ask("/api/game", &json!({"variant": "dynamo", "fen": text}));
        assert_eq!(view["positions"][0]["fen"], fen);
        let (_, read) = parse(server.post("/api/read?variant=dynamo", &[], text.as_bytes()));
        assert_eq!(read["entries"][0]["record"]["game"]["fen"], fen, "{read}");
    }
}
