//! Whom the server answers, and what it does with bad requests.

use std::net::TcpListener;

use serde_json::json;

use crate::server::{Server, parse};

const GAME: &[u8] = br#"{"variant": "dynamo"}"#;

#[test]
fn only_its_own_host_and_origin_are_answered() {
    let server = Server::start();
    let port = server.url.strip_prefix("http://127.0.0.1:").unwrap();
    let status = |name, value: &str| {
        server.post("/api/game", &[(name, &value.replace("PORT", port))], GAME).status()
    };
    for host in ["127.0.0.1:PORT", "localhost:PORT"] {
        assert_eq!(status("Host", host), 200);
        assert_eq!(status("Origin", &format!("http://{host}")), 200);
    }
    for host in ["board.example:PORT", "localhost.example:PORT", "localhost", "127.0.0.1:1"] {
        assert_eq!(status("Host", host), 403, "{host}");
        assert_eq!(status("Origin", &format!("http://{host}")), 403, "{host}");
    }
    assert_eq!(status("Origin", "null"), 403);
    let page = server.agent.get(&server.url).header("Host", "board.example").call().unwrap();
    assert!(parse(page).1["error"].as_str().unwrap().starts_with("the Host is foreign"));
}

#[test]
fn a_named_origin_is_let_in_and_no_other() {
    let server = Server::with(&["--allow-origin", "HTTPS://Board.example:443/"]);
    let answer = |origin| {
        let response = server.post("/api/game", &[("Origin", origin)], GAME);
        let allowed = response.headers().get("access-control-allow-origin");
        (response.status().as_u16(), allowed.is_some_and(|it| it == origin))
    };
    assert_eq!(answer("https://board.example"), (200, true));
    for other in ["http://board.example", "https://board.example:1", "https://a.board.example"] {
        assert_eq!(answer(other), (403, false), "{other}");
    }
    let preflight = server.agent.options(format!("{}/api/game", server.url));
    let preflight = preflight.header("Origin", "https://board.example").call().unwrap();
    assert_eq!(preflight.status(), 204);
    assert_eq!(
        preflight.headers()["access-control-allow-headers"],
        "accept-language, content-type"
    );

    for wrong in ["*", "null", "board.example", "https://*.example", "https://board.example/page"] {
        let mut command = assert_cmd::Command::new(crate::common::TURBINE);
        let output = command.args(["serve", "--no-open", "--allow-origin", wrong]).assert().code(2);
        assert!(String::from_utf8_lossy(&output.get_output().stderr).contains("an origin is"));
    }
}

#[test]
fn no_path_leads_to_a_file() {
    let server = Server::start();
    for path in ["/Cargo.toml", "/../Cargo.toml", "/%2e%2e/Cargo.toml", "/board", "/api"] {
        let (status, answer) = parse(server.get(path));
        assert_eq!((status, answer["error"].is_string()), (404, true), "{path}");
    }
    assert_eq!(parse(server.get("/api/game")), (405, json!({"error": "use POST, not GET"})));
}

#[test]
fn a_bad_request_is_told_its_fault() {
    let server = Server::start();
    let search = |rest: &str| format!(r#"{{"game": {{"variant": "normal"}}, {rest}}}"#);
    for (path, body, cause) in [
        ("game", "{".to_owned(), "EOF"),
        ("game", "{}".to_owned(), "missing field `variant`"),
        ("game", r#"{"variant": "atomic"}"#.to_owned(), "unknown variant"),
        ("game", r#"{"variant": "dynamo", "move": []}"#.to_owned(), "unknown field `move`"),
        ("game", r#"{"variant": "dynamo", "rules": {"Gravity": "1"}}"#.to_owned(), "unknown rule"),
        ("read?variant=atomic", "1. e4".to_owned(), "unknown variant"),
        ("read?EnPassant=maybe", "1. e4".to_owned(), "EnPassant is false or true"),
        ("pgn", search(r#""tags": {"a\"]": ""}"#), "cannot name a tag"),
        ("search", search(r#""milliseconds": 60001"#), "at most 60000"),
        ("search", search(r#""lines": 1"#), "needs `milliseconds`, `depth` or `nodes`"),
        ("search", search(r#""milliseconds": -1"#), "milliseconds"),
        ("search", search(r#""milliseconds": 1, "level": 21"#), "level is from 0 to 20"),
        ("search", search(r#""milliseconds": 1, "lines": 0"#), "lines is from 1 to 5"),
    ] {
        let (status, answer) = parse(server.post(&format!("/api/{path}"), &[], body.as_bytes()));
        assert_eq!(status, 400, "{body}");
        assert!(answer["error"].as_str().unwrap().contains(cause), "{body}: {answer}");
    }
}

#[test]
fn requests_and_games_are_bounded() {
    let server = Server::start();
    let (status, answer) = parse(server.post("/api/read", &[], &vec![b' '; (1 << 20) + 1]));
    assert_eq!((status, answer), (413, json!({"error": "a request is at most 1048576 bytes"})));

    let shuffle = |plies| {
        let moves: Vec<_> = ["Nf3", "Nf6", "Ng1", "Ng8"].into_iter().cycle().take(plies).collect();
        server.ask("/api/game", &json!({"variant": "normal", "moves": moves}))
    };
    assert_eq!(shuffle(2000)["moves"][1999]["id"], "f6g8");
    assert_eq!(shuffle(2001), json!({"refusal": "a game has at most 2000 plies here"}));
}

#[test]
fn a_busy_port_gets_a_clear_message() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let mut command = assert_cmd::Command::new(crate::common::TURBINE);
    let output = command.args(["serve", "--no-open", "--port", &port]).assert().code(2);
    let message = String::from_utf8_lossy(&output.get_output().stderr);
    assert!(message.contains(&format!("port {port} is in use")) && message.contains("--port"));
}
