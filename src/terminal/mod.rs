//! A game between a person and the engine, in the terminal.

mod command;
mod files;
mod opponent;
mod prompt;
mod screen;
mod session;
mod story;

use anyhow::Result;

use crate::{Color, Game};
pub use files::Assumed;
pub use opponent::Opponent;
use prompt::Prompt;
pub use screen::Look;
use screen::Screen;
use session::Session;

/// Plays until the person quits. `assumed` is for the records that they load.
pub fn play(
    game: Game,
    player: Color,
    opponent: Opponent,
    assumed: Assumed,
    look: Look,
) -> Result<()> {
    let mut prompt = Prompt::new()?;
    if prompt.is_interactive() {
        opponent::hurry_on_ctrl_c()?;
    }
    let screen = Screen::new(look, prompt.width());
    let mut session = Session::new(screen, opponent, assumed, game, player);
    session.begin()?;
    loop {
        let line = prompt.read(&session.prompt(), session.game());
        // The end of the input, and a terminal that fails, both leave the game on the screen.
        match line.as_ref().map(|line| line.as_deref().map(command::parse)) {
            Ok(None | Some(Ok((Some(command::Verb::Quit), _)))) | Err(_) => {
                session.leave()?;
                return line.map(drop);
            }
            Ok(Some(command)) => session.obey(command)?,
        }
    }
}
