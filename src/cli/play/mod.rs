//! `turbine play`: a game against the engine in the terminal.

mod board;
mod command;
mod files;
mod opponent;
mod prompt;
mod screen;
mod session;
mod story;

use std::time::Duration;

use anyhow::Result;

use super::Status;
use super::position::{PositionArgs, Side};
use crate::arena::parse_seconds;
use crate::engine::Level;
use crate::game::Defaults;
use board::Look;
use command::Command;
use opponent::Opponent;
use prompt::Prompt;
use screen::Screen;
use session::Session;

/// Play against Turbine in the terminal
#[derive(clap::Args)]
#[command(after_help = "Examples:
  turbine play
  turbine play --variant dynamo --color black --level 8")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Your side [default: the side to move]
    #[arg(long, visible_alias = "colour", ignore_case = true)]
    color: Option<Side>,
    /// Turbine's strength, from 0 to 20
    #[arg(long, value_name = "N", default_value_t = Level::FRIENDLY)]
    level: Level,
    /// The longest that Turbine thinks about a move or a hint
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_seconds)]
    time: Duration,
    /// Below level 20, answer the same moves in the same way every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Draw a coloured board with letters, for a font that has no chessmen
    #[arg(long)]
    ascii: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    let game = args.position.game()?;
    let player = args.color.map_or(game.position().turn(), Into::into);
    let defaults = Defaults {
        variant: args.position.rules.variant,
        options: game.position().options(),
        k: None,
    };
    let mut prompt = Prompt::new()?;
    let opponent = Opponent::new(args.level, args.seed, args.time)?;
    if prompt.is_interactive() {
        opponent::hurry_on_ctrl_c()?;
    }
    let look = if args.ascii { Look::Letters } else { Look::Figurines };
    let screen = Screen::new(look, prompt.width());

    let mut session = Session::new(screen, opponent, defaults, game, player);
    session.begin()?;
    loop {
        let line = prompt.read(&session.prompt(), session.game());
        // The end of the input, and a terminal that fails, both leave the game on the screen.
        match line.as_ref().map(|line| line.as_deref().map(Command::parse)) {
            Ok(None | Some(Ok(Command::Quit))) | Err(_) => {
                session.leave()?;
                return line.map(|_| Status::Success);
            }
            Ok(Some(command)) => session.obey(command)?,
        }
    }
}
