//! Starts the tests in `browser/`: all of them in Chromium, and the main paths in Firefox.

use std::process::Command;

fn drive(browser: &str) {
    let mut node = Command::new("node");
    node.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/web/browser/main.js")).arg(browser);
    assert!(node.env("TURBINE", crate::common::TURBINE).status().unwrap().success());
}

#[test]
#[ignore = "needs chromium, Node.js, and `npm ci` in tests/web"]
fn the_page_works_in_chromium() {
    drive("chromium");
}

#[test]
#[ignore = "needs firefox-esr, Node.js, and `npm ci` in tests/web"]
fn the_page_works_in_firefox() {
    drive("firefox-esr");
}
