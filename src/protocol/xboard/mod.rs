//! Keeps a stock XBoard's board true in games that it cannot draw, and makes them playable by mouse.
//!
//! XBoard applies each move to its own board, and knows neither blasts nor moves of two men. But it
//! does not ask whose turn an engine's `move` is. So a true move goes out as several *plies*: one
//! that names it, and then as many as it takes to *mend* the board and the side to move.
//!
//! [`Xboard`] stands between that dialogue and the CECP session, which sees only whole, true moves.

mod gesture;
mod history;
mod launch;
mod marks;
mod mirror;
mod mouse;
mod notice;
mod options;
mod ply;
#[cfg(test)]
mod properties;
mod question;
mod repair;
mod scorebook;
mod screen;
mod start;

pub use launch::Launch;
pub use notice::Notice;
pub(super) use options::FEATURES;

use super::cecp::{Command, Mode, Objection};
use crate::board::Color;
use crate::game::Game;
use crate::variant::{Move, Position, RuleOptions};
use marks::Marks;
use mirror::Mirror;
use mouse::Hand;
use options::Options;
use ply::Ply;
use scorebook::Scorebook;

const LEGALITY_ADVICE: &str = "XBoard's legality testing has forfeited this game, as it goes by \
    the rules of chess. Switch off Options > General > Test Legality, or start with: turbine xboard";

/// XBoard ends a game after 1,000 plies. The work of each ply grows with their number.
const MOST_PLIES: usize = 2000;

/// What the session is doing, as a command arrives.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub game: &'a Game,
    pub mode: Mode,
    pub rules: RuleOptions,
}

/// What comes of a command: lines for the GUI, and then commands for the session to obey.
#[derive(Default)]
pub(super) struct Translation {
    pub lines: Vec<String>,
    pub commands: Vec<Command>,
}

/// Who makes the other side's moves, and so who mends the board after them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Opponent {
    #[default]
    Person,
    /// An engine, none of whose plies has come yet.
    SilentEngine,
    Engine,
}

/// The part of a session that is peculiar to XBoard. With any other GUI, it passes everything on.
#[derive(Default)]
pub(super) struct Xboard {
    /// Only XBoard and WinBoard answer `accepted highlight`.
    is_present: bool,
    options: Options,
    game: GameState,
    scorebook: Scorebook,
    out: Translation,
}

/// What `new` forgets.
#[derive(Default)]
struct GameState {
    /// There is one while the engine answers for the board.
    mirror: Option<Mirror>,
    /// Neither `variant` nor `ping` has followed `new`.
    awaits_start: bool,
    /// XBoard has sent a position, so the next one may stand for a ply.
    was_set_up: bool,
    opponent: Opponent,
    /// The side that the engine is to play, once the board is true.
    side_due: Option<Color>,
    hand: Hand,
}

impl Xboard {
    pub fn translate(
        &mut self,
        command: Command,
        now: Situation,
    ) -> Result<Translation, Objection> {
        if self.game.mirror.take_if(|mirror| mirror.plies() > MOST_PLIES).is_some() {
            self.send(format!("tellusererror The board is not repaired past {MOST_PLIES} plies."));
        }
        if let Some(mirror) = &mut self.game.mirror {
            mirror.adopt_rules(now.game);
        }
        match command {
            Command::Notice(notice) => self.take_notice(notice, now),
            Command::Option { name, value } => self.set_option(name, value)?,
            Command::New => self.new_game(now),
            Command::Variant(variant) => self.set_variant(variant, now),
            Command::Ping(_) => {
                self.start_orthodox_game(now);
                self.pass_on(command);
            }
            Command::SetBoard(fen) => self.set_board(fen, now),
            // Only other GUIs set up positions in these old ways.
            Command::Edit => self.let_go(command),
            Command::SetTurn(turn) if turn != now.game.position().turn() => self.let_go(command),
            Command::Move(text) => self.take_move(text, now),
            Command::TakeBack(plies) => self.take_back(plies, now)?,
            Command::Go => self.go(now),
            Command::Force | Command::Analyze => self.stop_playing(command, now),
            Command::Result(ref text) => {
                self.end_game(text, now.game);
                self.stop_playing(command, now);
            }
            _ => self.pass_on(command),
        }
        Ok(std::mem::take(&mut self.out))
    }

    /// The lines that make the engine's move.
    pub fn engine_move(&mut self, game: &Game, mv: Move) -> Vec<String> {
        let position = game.position();
        self.scorebook.seat_engine(position.turn());
        match &mut self.game.mirror {
            Some(mirror) => {
                mirror.adopt_rules(game);
                self.draw(mv);
            }
            None => self.send(format!("move {mv}")),
        }
        self.remark_held_man(&position.after(mv));
        std::mem::take(&mut self.out.lines)
    }

    /// XBoard would read a `Hint:` by the rules of chess.
    pub fn hint(&self, position: &Position, mv: Move) -> String {
        match self.game.mirror {
            Some(_) => format!("telluser Hint: {}", position.record(mv)),
            None => format!("Hint: {mv}"),
        }
    }

    /// A line of play: in record notation for the people at XBoard, and otherwise in coordinates.
    pub fn spell(&self, mut position: Position, moves: &[Move]) -> Vec<String> {
        let spell = |&mv: &Move| {
            let text = if self.is_present { position.record(mv) } else { mv.to_string() };
            position = position.after(mv);
            text
        };
        moves.iter().map(spell).collect()
    }

    /// Keeps a game that has got no result.
    pub fn close(&mut self, game: &Game) {
        self.end_game("", game);
    }

    fn take_notice(&mut self, notice: Notice, now: Situation) {
        match notice {
            Notice::AcceptedHighlight => self.is_present = true,
            Notice::Computer => self.game.opponent = Opponent::SilentEngine,
            Notice::Name(name) => self.scorebook.name_opponent(name),
            Notice::Lift(square) => self.lift(square, now),
            Notice::Put(square) => self.put(square),
            Notice::Promote(answer) => self.take_answer(&answer, now),
        }
    }

    fn end_game(&mut self, result: &str, game: &Game) {
        let whole = self.game.mirror.as_ref().map(Mirror::whole_game);
        if whole.is_some() && result.contains("Xboard: Forfeit due to i") {
            self.send(format!("telluser {LEGALITY_ADVICE}"));
        }
        if let Some(path) = &self.options.game_file
            && let Err(error) = self.scorebook.write(whole.as_ref().unwrap_or(game), result, path)
        {
            // In the system's words, XBoard would take this for an engine that failed to start.
            self.send(format!("tellusererror Cannot add to {}: {}", path.display(), error.kind()));
        }
    }

    /// Plays a legal move on XBoard's board.
    fn draw(&mut self, mv: Move) {
        let Some(mirror) = &mut self.game.mirror else { return };
        let before = *mirror.game().position();
        let plies = mirror.draw(mv);
        self.send_plies(plies);
        self.show_played(&before, mv);
    }

    fn mend(&mut self) {
        let plies = self.game.mirror.as_mut().map(Mirror::mend);
        self.send_plies(plies.unwrap_or_default());
    }

    /// Marks what a move has done, and names it in XBoard's log.
    fn show_played(&mut self, before: &Position, mv: Move) {
        self.send_marks(&Marks::for_last_move(before, mv));
        self.send(format!("# {} played {}", before.turn(), before.record(mv)));
    }

    /// Brings the session up to the true game, and has it play if it has been waiting to.
    fn update_session(&mut self, now: Situation) {
        let Some(mirror) = &self.game.mirror else { return };
        let (game, is_true) = (mirror.game(), mirror.is_true());
        let turn = game.position().turn();
        if game != *now.game {
            self.pass_on(Command::Resume(game.into()));
        }
        if let Some(side) = self.game.side_due.take_if(|_| is_true) {
            self.pass_on(if side == turn { Command::Go } else { Command::PlayOther });
        }
    }

    fn send_plies(&mut self, plies: Vec<Ply>) {
        let legs = plies.into_iter().flat_map(Ply::legs);
        self.out.lines.extend(legs.map(|leg| format!("move {leg}")));
    }

    fn send_marks(&mut self, marks: &Marks) {
        if self.is_present {
            self.send(format!("highlight {marks}"));
        }
    }

    fn send(&mut self, line: String) {
        self.out.lines.push(line);
    }

    fn pass_on(&mut self, command: Command) {
        self.out.commands.push(command);
    }
}
