//! What the player can type.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

#[derive(Clone, Copy)]
pub enum Verb {
    Moves,
    Hint,
    Undo,
    Board,
    Flip,
    Fen,
    Rules,
    Level,
    Switch,
    Save,
    Load,
    Resign,
    New,
    Help,
    Quit,
}

/// Each command's name and verb, what may follow it, and what it does.
pub const COMMANDS: [(&str, Verb, &str, &str); 15] = [
    ("moves", Verb::Moves, "[SQUARE]", "list the legal moves, or explain those of one man"),
    ("hint", Verb::Hint, "", "suggest a move"),
    ("undo", Verb::Undo, "", "take back your last move"),
    ("board", Verb::Board, "", "show the board again"),
    ("flip", Verb::Flip, "", "turn the board round"),
    ("fen", Verb::Fen, "", "print the position as FEN"),
    ("rules", Verb::Rules, "", "explain this game and its notation"),
    ("level", Verb::Level, "N", "set Turbine's strength, from 0 to 20"),
    ("switch", Verb::Switch, "", "change sides"),
    ("save", Verb::Save, "FILE", "add the game to a PGN file"),
    ("load", Verb::Load, "FILE", "go on from the last game in a file"),
    ("resign", Verb::Resign, "", "give up the game"),
    ("new", Verb::New, "", "start again"),
    ("help", Verb::Help, "", "list these commands"),
    ("quit", Verb::Quit, "", "leave"),
];

pub fn help() -> String {
    let lines = COMMANDS.map(|(name, _, arguments, purpose)| {
        format!("  {:16}{purpose}", format!("{name} {arguments}"))
    });
    format!("Type a move, like e2e4 or Nf3. Tab completes it. The commands:\n{}", lines.join("\n"))
}

/// A verb, and what follows it. A line without one is a move.
pub type Command<'a> = (Option<Verb>, &'a str);

pub fn parse(line: &str) -> Result<Command<'_>> {
    let line = line.trim();
    let (typed, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let meant = match typed.to_ascii_lowercase().as_str() {
        "?" => "help",
        "exit" => "quit",
        _ => typed,
    };
    let known = COMMANDS.into_iter().find(|(name, ..)| name.eq_ignore_ascii_case(meant));
    let Some((_, verb, arguments, _)) = known else { return Ok((None, line)) };
    ensure!(rest.is_empty() || !arguments.is_empty(), "type {typed} with nothing after it");
    Ok((Some(verb), rest.trim_start()))
}

/// There is no shell here, so quotes and `~` are this function's job.
pub fn path(text: &str) -> Result<PathBuf> {
    let path = PathBuf::from(text.trim_matches(['"', '\'']));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        _ if path.as_os_str().is_empty() => bail!("name a file, such as game.pgn"),
        (Ok(rest), Some(home)) => Ok(home.join(rest)),
        _ => Ok(path),
    }
}
