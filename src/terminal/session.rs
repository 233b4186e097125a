//! The game, and the answer to each command.

use std::io;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::command::{self, Command, Verb};
use super::files::{self, Assumed};
use super::opponent::Opponent;
use super::screen::Screen;
use super::story;
use crate::{Color, Game, GameResult, Move, Position, Record, Square, read_move};

pub struct Session {
    screen: Screen,
    opponent: Opponent,
    /// For loading games.
    assumed: Assumed,
    game: Game,
    /// The game as it was given, loaded or last saved.
    kept: Game,
    player: Color,
    /// The side at the bottom of the board.
    bottom: Color,
    resigned: bool,
}

impl Session {
    pub fn new(
        screen: Screen,
        opponent: Opponent,
        assumed: Assumed,
        game: Game,
        player: Color,
    ) -> Self {
        let kept = game.clone();
        Self { screen, opponent, assumed, game, kept, player, bottom: player, resigned: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn prompt(&self) -> String {
        match self.ending() {
            Some(_) => "> ".to_owned(),
            None => format!("{} ", story::number(self.game.position())),
        }
    }

    pub fn begin(&mut self) -> Result<()> {
        let (variant, level) = (self.game.position().variant(), self.opponent.engine.level());
        let (player, game) = (self.player, variant.title());
        self.screen.say(format!("You play {player} in {game}, against level {level}."))?;
        self.screen.say("Type a move, or: moves, rules, help.\n")?;
        self.go_on()
    }

    /// Prints a game that is about to be dropped and has not been saved.
    pub fn leave(&mut self) -> io::Result<()> {
        if self.game != self.kept && self.game.moves().len() > 0 {
            self.screen.say("\nThe game was not saved. Here it is:\n")?;
            self.screen.quote(self.record().to_string().trim_end())?;
        }
        Ok(())
    }

    /// A command that cannot be obeyed is answered with the reason, and changes nothing.
    pub fn obey(&mut self, command: Result<Command>) -> io::Result<()> {
        match command.and_then(|command| self.try_to_obey(command)) {
            Ok(()) => Ok(()),
            Err(refusal) => self.screen.say(sentence(&format!("{refusal:#}"))),
        }
    }

    fn try_to_obey(&mut self, (verb, rest): Command) -> Result<()> {
        let Some(verb) = verb else {
            return if rest.is_empty() { Ok(()) } else { self.play_typed(rest) };
        };
        match verb {
            Verb::Moves => self.list_moves(rest)?,
            Verb::Hint => self.hint()?,
            Verb::Undo => self.undo()?,
            Verb::Board => self.go_on()?,
            Verb::Flip => {
                self.bottom = !self.bottom;
                self.go_on()?;
            }
            Verb::Fen => self.screen.quote(self.game.position())?,
            Verb::Rules => self.rules()?,
            Verb::Level => {
                let level = rest.parse()?;
                self.opponent.engine.set_level(level);
                self.screen.say(format!("Turbine now plays at level {level}."))?;
            }
            Verb::Switch => {
                self.require_unfinished()?;
                (self.player, self.bottom) = (!self.player, !self.player);
                self.begin()?;
            }
            Verb::Save => self.save(&command::path(rest)?)?,
            Verb::Load => self.load(&command::path(rest)?)?,
            Verb::Resign => {
                self.require_unfinished()?;
                self.resigned = true;
                self.tell_status()?;
            }
            Verb::New => self.replace_game(Game::new(*self.game.start()), self.player)?,
            Verb::Help => self.screen.say(command::help())?,
            Verb::Quit => self.leave()?,
        }
        Ok(())
    }

    fn play_typed(&mut self, text: &str) -> Result<()> {
        self.require_unfinished()?;
        let mv = read_move(self.game.position(), text).map_err(|error| {
            let advice = if error.is_unreadable() { "; help lists the commands" } else { "" };
            anyhow!("not played: {error}{advice}")
        })?;
        self.play("You play", mv)?;
        self.go_on()
    }

    fn play(&mut self, introduction: &str, mv: Move) -> Result<()> {
        let position = self.game.position();
        let (number, story) = (story::number(position), story::tell(position, mv)?);
        self.game.play(mv)?;
        Ok(self.screen.say(format!("\n{introduction} {number} {story}"))?)
    }

    /// Shows the board, lets Turbine move if it is its turn, and says how the game stands.
    fn go_on(&mut self) -> Result<()> {
        self.screen.draw(&self.game, self.bottom)?;
        if self.ending().is_none()
            && self.game.position().turn() != self.player
            && let Some(mv) = self.opponent.reply(&self.game)
        {
            self.play("Turbine plays", mv)?;
            return self.go_on();
        }
        Ok(self.tell_status()?)
    }

    fn tell_status(&mut self) -> io::Result<()> {
        if let Some(ending) = self.ending() {
            return self
                .screen
                .say(format!("{ending}. You can undo, save, start a new game or quit."));
        }
        if self.game.position().in_check() {
            self.screen.say("You are in check.")?;
        }
        let duty = self.game.position().duty();
        duty.map_or(Ok(()), |duty| self.screen.say(sentence(&duty.to_string())))
    }

    fn ending(&self) -> Option<String> {
        if self.resigned {
            return Some(format!("{} resigns ({})", self.player, GameResult::Win(!self.player)));
        }
        self.game.outcome().map(|outcome| format!("{outcome} ({})", outcome.result()))
    }

    fn require_unfinished(&self) -> Result<()> {
        self.ending().map_or(Ok(()), |ending| bail!("the game is over: {ending}"))
    }

    fn list_moves(&mut self, name: &str) -> Result<()> {
        let square = Square::from_name(&name.to_ascii_lowercase());
        ensure!(square.is_some() || name.is_empty(), "name a square, as in: moves b1");
        self.require_unfinished()?;
        Ok(self.screen.say(story::menu(self.game.position(), square)?)?)
    }

    fn hint(&mut self) -> Result<()> {
        self.require_unfinished()?;
        let mv = self.opponent.hint(&self.game).context("there is no legal move")?;
        Ok(self.screen.say(format!("Try {}", story::tell(self.game.position(), mv)?))?)
    }

    /// Goes back to the player's last decision, which may have been to resign.
    fn undo(&mut self) -> Result<()> {
        if !std::mem::take(&mut self.resigned) {
            let is_players = |position: &Position| position.turn() == self.player;
            let later_moves = self.game.positions().rev().skip(1).position(is_players);
            for _ in 0..=later_moves.context("you have no move to take back")? {
                self.game.undo();
            }
        }
        self.go_on()
    }

    fn rules(&mut self) -> io::Result<()> {
        let position = self.game.position();
        self.screen.say(position.variant().summary().trim_end())?;
        for change in position.options().changed().filter_map(|(rule, it)| rule.departure(it)) {
            self.screen.say(format!("In this game, {change}."))?;
        }
        Ok(())
    }

    fn record(&self) -> Record {
        files::record(&self.game, self.player, self.opponent.engine.level(), self.resigned)
    }

    fn save(&mut self, path: &Path) -> Result<()> {
        let name = path.display();
        self.record().append_to(path).with_context(|| format!("cannot write {name}"))?;
        self.kept = self.game.clone();
        Ok(self.screen.say(format!("Added the game to {name}."))?)
    }

    fn load(&mut self, path: &Path) -> Result<()> {
        let (record, warnings) = files::load(path, self.assumed)?;
        for warning in warnings {
            self.screen.say(format!("Warning: {warning}"))?;
        }
        if record.result != GameResult::Unfinished && record.game().outcome().is_none() {
            self.screen.say(format!("The record ends {}, but you can play on.", record.result))?;
        }
        let player = files::player(&record);
        self.replace_game(record.game(), player)
    }

    fn replace_game(&mut self, game: Game, player: Color) -> Result<()> {
        self.leave()?;
        self.opponent.engine.new_game();
        (self.kept, self.game, self.resigned) = (game.clone(), game, false);
        (self.player, self.bottom) = (player, player);
        self.begin()
    }
}

/// A message with a capital and a full stop. One that starts with a file's name keeps its case.
fn sentence(message: &str) -> String {
    let first_word = message.split(' ').next().unwrap_or_default();
    let mut text = format!("{message}.");
    if first_word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        text[..1].make_ascii_uppercase();
    }
    text
}
