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
        let Ok(Some(line)) = &line else {
            session.leave()?;
            return line.map(drop);
        };
        let command = command::parse(line);
        let is_last = matches!(command, Ok((Some(command::Verb::Quit), _)));
        session.obey(command)?;
        if is_last {
            return Ok(());
        }
    }
}
