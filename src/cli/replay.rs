//! `turbine replay`.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use clap::builder::{PossibleValue, TypedValueParser};

use super::Status;
use super::input::GamesArgs;
use super::position::one_of;
use crate::game::xboard::{Export, Kings};
use crate::game::{Language, Record};

/// Read game records, check every move, and print the games
///
/// It reads PGN and handwritten games, in English, Russian or German letters or figurines. A
/// Variant tag beats --variant. With neither, zero moves, pushes and pulls mean the first game that
/// has them, and anything else orthodox chess.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  turbine replay games.pgn
  turbine replay notes.txt --variant dynamo --format pgn --letters german")]
pub struct Args {
    #[command(flatten)]
    games: GamesArgs,
    /// What to print of each game
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// The piece letters of --format pgn
    #[arg(long, value_parser = language(), default_value = "english", alias = "language", ignore_case = true)]
    letters: Language,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// The last position as a diagram, with the players and the result
    #[default]
    Board,
    /// Standard PGN
    Pgn,
    /// A line of moves in coordinates
    Moves,
    /// The last position
    Fen,
    /// PGN for XBoard alone to step through, with the plies that keep its board true
    Xboard,
}

pub fn run(args: &Args) -> Result<Status> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut export = Export::new(Kings::Royal);
    args.games
        .each(&mut out, |out, number, record| Ok(args.print(out, number, &record, &mut export)?))
}

impl Args {
    fn print(
        &self,
        out: &mut impl Write,
        number: usize,
        record: &Record,
        export: &mut Export,
    ) -> io::Result<()> {
        match self.format {
            Format::Board => print_board(out, number, record),
            Format::Pgn => write!(out, "{}", record.pgn(self.letters)),
            Format::Xboard => write!(out, "{}", export.pgn(record)),
            Format::Fen => writeln!(out, "{}", record.tree.position(record.tree.end())),
            Format::Moves => {
                for (ply, mv) in record.game().moves().enumerate() {
                    write!(out, "{}{mv}", if ply == 0 { "" } else { " " })?;
                }
                writeln!(out)
            }
        }
    }
}

fn print_board(out: &mut impl Write, number: usize, record: &Record) -> io::Result<()> {
    let game = record.game();
    let position = game.position();
    let tag = |name| record.tags.get(name).filter(|value| !matches!(*value, "" | "?"));
    let heading = match (tag("White"), tag("Black")) {
        (None, None) => tag("Event").map(|event| format!("{event}, ")).unwrap_or_default(),
        (white, black) => format!("{} - {}, ", white.unwrap_or("?"), black.unwrap_or("?")),
    };
    let (heading, plies) = (heading.replace(char::is_control, " "), game.moves().len());
    let unit = if plies == 1 { "ply" } else { "plies" };
    writeln!(out, "Game {number}: {heading}{}, {plies} {unit}", position.variant())?;
    writeln!(out, "{}{position}", position.diagram())?;
    match game.outcome() {
        Some(outcome) => writeln!(out, "{} {{{outcome}}}\n", record.result),
        None => writeln!(out, "{}\n", record.result),
    }
}

fn language() -> impl TypedValueParser<Value = Language> {
    let word = |name, alias, letters| PossibleValue::new(name).alias(alias).help(letters);
    one_of([
        (word("english", "en", "K Q R B N"), Language::English),
        (word("russian", "ru", "Кр Ф Л С К"), Language::Russian),
        (word("german", "de", "K D T L S"), Language::German),
    ])
}
