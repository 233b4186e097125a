//! `/api/read` and `/api/pgn`.

use serde_json::{Value, json};

use crate::server::{Server, parse};

fn read(server: &Server, query: &str, text: &[u8]) -> Value {
    parse(server.post(&format!("/api/read?{query}"), &[], text)).1
}

fn moves(entry: &Value) -> String {
    let moves = entry["record"]["game"]["moves"].as_array().unwrap();
    moves.iter().map(|mv| mv.as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_sample_is_read_whichever_game_is_assumed() {
    let server = Server::start();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/records/samples");
    for line in include_str!("../records/samples/expected.tsv").lines().skip(1) {
        let [name, _, expected] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let file = std::fs::read(format!("{folder}/{name}")).unwrap();
        for variant in ["nuclear", "dynamo", "normal"] {
            let found = read(&server, &format!("variant={variant}"), &file);
            let entries = found["entries"].as_array().unwrap();
            if let Some(cause) = expected.strip_prefix("error: ") {
                assert!(entries[0]["refusal"].as_str().unwrap().contains(cause), "{name}");
            } else {
                assert_eq!(entries.iter().map(moves).collect::<Vec<_>>().join(" | "), expected);
            }
        }
    }
}

#[test]
fn a_text_that_shows_no_game_is_of_the_assumed_one_if_it_can_be() {
    let server = Server::start();
    let game = |query, text: &str| {
        read(&server, query, text.as_bytes())["entries"][0]["record"]["game"].take()
    };
    assert_eq!(game("variant=dynamo", "1. e4 d5")["variant"], "dynamo");
    assert_eq!(game("variant=dynamo", "1. e4 d5 2. exd5")["variant"], "normal");
    let fen = "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1";
    assert_eq!(
        game("variant=dynamo&EnPassant=true", fen),
        json!({"variant": "dynamo", "rules": {"EnPassant": "true"}, "fen": fen, "moves": []})
    );
}

#[test]
fn a_fault_is_told_by_the_reading_that_got_furthest() {
    let server = Server::start();
    let refusal = |language, text: &str| {
        let response = server.post("/api/read", &[("Accept-Language", language)], text.as_bytes());
        parse(response).1["entries"][0]["refusal"].take()
    };
    assert_eq!(
        refusal("en", "1. Nb1/d2f3 e5 2. Ra4"),
        "line 1, game 1: illegal move 2. Ra4: the rook's way is blocked at a2"
    );
    assert_eq!(
        refusal("ru", "1. Кb1/d2f3 e5 2. Лa4"),
        "строка 1, партия 1: невозможный ход 2. Лa4: путь ладьи закрыт на a2"
    );
    assert_eq!(read(&server, "", b" "), json!({"refusal": "it holds no game and no position"}));
}

#[test]
fn a_long_file_is_cut_short_and_says_so() {
    let found = read(&Server::start(), "", "4k3/8/8/8/8/8/8/4K3 w\n".repeat(501).as_bytes());
    assert_eq!((found["entries"].as_array().unwrap().len(), &found["more"]), (500, &json!(true)));
}

#[test]
fn a_record_comes_back_from_its_pgn() {
    let server = Server::start();
    let record = json!({
        "game": {"variant": "dynamo", "rules": {"EnPassant": "true"}, "moves": ["b1/d2f3", "e7e5"]},
        "tags": {"White": "<b>\"Пешка\"</b>"},
        "comments": {"1": "a push"},
        "result": "white",
        "closing": "Black resigns",
    });
    let pgn = server.ask("/api/pgn", &record)["pgn"].take();
    let back = read(&server, "", pgn.as_str().unwrap().as_bytes())["entries"][0]["record"].take();
    for part in ["/game/rules", "/game/moves", "/tags/White", "/comments", "/result", "/closing"] {
        assert_eq!(back.pointer(part), record.pointer(part), "{pgn}");
    }
}

#[test]
fn moves_below_a_bare_fen_are_played_from_it() {
    let found = read(&Server::start(), "variant=normal", b"7k/8/5K2/8/8/8/8/R7 w\n\n1. Kg6 Kg8\n");
    assert_eq!(moves(&found["entries"][0]), "f6g6 h8g8");
}

#[test]
fn a_tree_comes_back_whole_from_its_pgn() {
    let server = Server::start();
    let text = "{Start} 1. e4 $1 e5 ({Or} 1... c5 {sharp} 2. c3 (2. d4)) 2. Ba6 $4 {why} 0-1";
    let mut entry = read(&server, "variant=normal", text.as_bytes())["entries"][0].take();
    let tree = entry["tree"].take();
    let sicilian =
        json!({"parent": 1, "move": "c7c5", "startingComments": ["Or"], "comments": ["sharp"]});
    assert_eq!(tree[4], sicilian);
    let record = json!({"game": {"variant": "normal"}, "tree": tree, "result": "black"});
    let pgn = server.ask("/api/pgn", &record)["pgn"].take();
    assert_eq!(pgn.as_str().unwrap().trim_end().lines().last(), Some(text));
}

#[test]
fn a_tree_is_played_through() {
    let server = Server::start();
    let game = json!({"variant": "chess", "fen": "6k1/5ppp/8/8/8/8/8/R3K3 w"});
    let ask = |tree: Value| {
        let order = json!({"game": game, "tree": tree}).to_string();
        parse(server.post("/api/tree", &[], order.as_bytes()))
    };
    let (_, played) = ask(json!([{}, {"parent": 0, "move": "Ra7"}, {"parent": 0, "move": "a1a8"}]));
    assert_eq!(played["game"]["variant"], "normal");
    assert_eq!(played["nodes"][1]["position"]["fen"], "6k1/R4ppp/8/8/8/8/8/4K3 b - - 1 1");
    assert_eq!(played["nodes"][2]["move"]["notation"], "Ra8#");
    assert_eq!(played["nodes"][2]["outcome"]["winner"], "white");

    assert!(ask(json!([{}, {"parent": 0, "move": "Rb2"}])).1["refusal"].is_string());
    for broken in [json!([]), json!([{}, {}]), json!([{}, {"parent": 1, "move": "Ra7"}])] {
        assert_eq!(ask(broken).0, 400);
    }
}

#[test]
fn an_assumed_game_can_be_confined_to_positions() {
    let server = Server::start();
    let variant = |text: &str| {
        let mut found = read(&server, "variant=dynamo&only=positions", text.as_bytes());
        found["entries"][0]["record"]["game"]["variant"].take()
    };
    assert_eq!(variant("1. e4 d5"), "normal");
    assert_eq!(variant("EG FG 1. e4"), "nuclear");
    assert_eq!(variant("4k3/8/8/8/8/8/8/R3K3 w"), "dynamo");
}
