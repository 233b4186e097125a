//! How much longer each reader takes for ten times the input. Linear time gives 10 or less.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

/// Each size keeps its best round, which is the one least disturbed.
const ROUNDS: usize = 3;
const SHUFFLE: &str = "g1f3 g8f6 f3g1 f6g8 ";
const ROOKS: &str = "k7/7R/8/8/8/8/2R5/7K w";

/// What grows, the command, its larger count, and its input for a count.
type Case = (&'static str, &'static str, usize, fn(usize) -> String);

const CASES: [Case; 9] = [
    ("games", "replay - --format moves", 100_000, |n| "1. e4 e5 2. Nf3 *\n".repeat(n)),
    ("games on one line", "replay - --format moves", 100_000, |n| "1. e4 e5 * ".repeat(n)),
    ("plies", "replay - --format pgn", 12_000, |n| SHUFFLE.repeat(n)),
    ("a comment", "replay - --format pgn", 1_000_000, |n| format!("e4 {{{}}}", "word ".repeat(n))),
    ("nesting", "replay -", 500_000, |n| format!("e4 {}{}", "(d4 ".repeat(n), ")".repeat(n))),
    ("a suite", "perft --variant nuclear --suite -", 50_000, |n| {
        format!("{ROOKS} ;D1 30\n").repeat(n)
    }),
    ("a proof's lines", "verify -", 500_000, |n| {
        format!("1-0 {ROOKS}\n") + &format!("{ROOKS} c2b2\n").repeat(n)
    }),
    ("a UCI game", "", 70_000, |n| {
        format!("uci\nposition startpos moves {}\ngo depth 1\n", SHUFFLE.repeat(n))
    }),
    ("a CECP game", "", 20_000, |n| format!("force {}", SHUFFLE.repeat(n)).replace(' ', "\n")),
];

fn seconds(arguments: &str, input: &str) -> f64 {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    let run = |_| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_turbine"));
        command.args(arguments.split_whitespace()).stdin(file.reopen().unwrap());
        let started = Instant::now();
        let output = command.stdout(Stdio::null()).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        started.elapsed().as_secs_f64()
    };
    (0..ROUNDS).map(run).fold(f64::INFINITY, f64::min)
}

fn main() {
    for (name, arguments, count, input) in CASES {
        let [small, large] = [count / 10, count].map(|count| seconds(arguments, &input(count)));
        println!("{name}: {small:.3} s and {large:.3} s, {:.1} times", large / small);
    }
}
