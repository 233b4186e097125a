//! The time that `turbine match` takes for a move between two engines that answer at once.
//!
//! The engines are this program, playing random moves. Their time, the pipes, starting the
//! processes and writing the PGN are all included, so the referee's own share is smaller still.

use std::error::Error;
use std::io::{self, BufRead};
use std::process::{Command, ExitCode};
use std::time::Instant;

use rand::seq::IndexedRandom;
use turbine::{Position, Variant};

const GAMES: &str = "100";
const LIMIT_MILLISECONDS: f64 = 0.2;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    if std::env::args().any(|argument| argument == "engine") {
        play_at_random()?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut status = ExitCode::SUCCESS;
    for variant in [Variant::Normal, Variant::Nuclear, Variant::Dynamo] {
        let (moves, milliseconds) = time_match(variant)?;
        let each = milliseconds / f64::from(moves);
        println!("{variant:8} {each:.3} ms a move, over {moves} moves");
        if each >= LIMIT_MILLISECONDS {
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}

/// The moves played in a match, and the milliseconds that it took.
fn time_match(variant: Variant) -> Result<(u32, f64), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_turbine"));
    command.args(["match", "--variant", &variant.to_string(), "--games", GAMES]);
    command.args([
        "--openings",
        "plies=0",
        "--pgnout",
        "games.pgn",
        "--each",
        "tc=60",
        "arg=engine",
    ]);
    command.arg(format!("cmd={}", std::env::current_exe()?.display())).current_dir(&folder);
    let started = Instant::now();
    let output = command.output()?;
    let milliseconds = started.elapsed().as_secs_f64() * 1e3;
    if !String::from_utf8_lossy(&output.stdout).contains("Forfeits: none") {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    let pgn = std::fs::read_to_string(folder.path().join("games.pgn"))?;
    let counts = pgn.lines().filter_map(|it| it.strip_prefix("[PlyCount \"")?.strip_suffix("\"]"));
    Ok((counts.map(str::parse::<u32>).sum::<Result<_, _>>()?, milliseconds))
}

/// A UCI engine that looks only at the last move of each `position`.
fn play_at_random() -> Result<(), Box<dyn Error>> {
    let mut position = Position::start(Variant::Normal);
    for line in io::stdin().lock().lines() {
        let line = line?;
        let last_word = line.rsplit(' ').next().unwrap_or_default();
        match line.split(' ').next().unwrap_or_default() {
            "uci" => println!(
                "option name UCI_Variant type combo var chess var nuclear var dynamo\nuciok"
            ),
            "setoption" => position = Position::start(last_word.parse()?),
            "ucinewgame" => position = Position::start(position.variant()),
            "isready" => println!("readyok"),
            "position" if last_word != "startpos" => {
                position = position.play(position.parse_move(last_word)?)?;
            }
            "go" => {
                let mv = *position.legal_moves().choose(&mut rand::rng()).ok_or("no move")?;
                position = position.play(mv)?;
                println!("info depth 1 score cp 0 pv {mv}\nbestmove {mv}");
            }
            "quit" => break,
            _ => {}
        }
    }
    Ok(())
}
