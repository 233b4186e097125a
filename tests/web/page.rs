//! The page's files.

use crate::server::Server;

#[test]
fn every_file_is_served_and_all_are_under_200_kb() {
    let files = Server::start().page();
    assert!(files.iter().any(|(path, _)| path == "/main.js"));
    let bytes: usize = files.iter().map(|(_, size)| size).sum();
    assert!(bytes < 200_000, "{bytes} bytes");
}

#[test]
fn the_page_may_load_nothing_from_elsewhere() {
    let response = Server::start().get("/");
    let policy = response.headers()["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'self';"), "{policy}");
}
