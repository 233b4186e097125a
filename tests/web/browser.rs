//! Starts the tests in `browser/`, which drive Chromium.

use std::process::Command;

#[test]
#[ignore = "needs chromium, Node.js, and `npm ci` in tests/web"]
fn the_page_works_in_chromium() {
    let mut node = Command::new("node");
    node.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/web/browser/main.js"));
    assert!(node.env("TURBINE", env!("CARGO_BIN_EXE_turbine")).status().unwrap().success());
}
