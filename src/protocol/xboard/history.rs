//! Follows XBoard through its plies: forwards, backwards, and in and out of play.

use super::marks::Marks;
use super::{Command, Mode, Objection, Opponent, Ply, Situation, Xboard};

impl Xboard {
    pub(super) fn take_move(&mut self, text: String, now: Situation) {
        let by_mouse = self.game.hand.empty();
        let Some(mirror) = &mut self.game.mirror else { return self.take_plain_move(text, now) };
        let Some(ply) = Ply::relayed(&text, mirror.screen()) else {
            return self.take_written_move(&text, now);
        };
        // Out of play, plies that no mouse has made come from a game that holds its own repairs.
        let by_person = self.game.opponent == Opponent::Person && now.mode != Mode::Watching;
        if !by_mouse && mirror.step_forward(ply) {
            self.update_session(now);
        } else if by_mouse || by_person {
            self.enter(ply, &text, now);
        } else if mirror.follow(ply) {
            self.note_relayed_ply(now);
        } else {
            self.refuse_ply(ply, &text);
        }
    }

    /// The session hears of a move only when its last ply has come.
    pub(super) fn note_relayed_ply(&mut self, now: Situation) {
        let Some(mirror) = &self.game.mirror else { return };
        if self.game.opponent == Opponent::SilentEngine {
            self.game.opponent = Opponent::Engine;
        }
        if mirror.is_true() || !mirror.is_at_end() {
            self.update_session(now);
        }
    }

    /// XBoard has taken back one ply (`undo`) or two (`remove`).
    pub(super) fn take_back(&mut self, plies: usize, now: Situation) -> Result<(), Objection> {
        self.game.hand.empty();
        let Some(mirror) = &mut self.game.mirror else {
            self.pass_on(Command::TakeBack(plies));
            return Ok(());
        };
        if mirror.plies() < plies {
            return Err(Objection::NotNow);
        }
        if plies == 1 {
            mirror.step_back();
            if let Mode::Playing(_) = now.mode {
                self.pass_on(Command::Force);
            }
        } else {
            mirror.retract();
            self.mend();
            self.send_marks(&Marks::default());
        }
        self.update_session(now);
        Ok(())
    }

    /// The engine is to play the colour that XBoard has on move, which may not truly be.
    pub(super) fn go(&mut self, now: Situation) {
        let Some(mirror) = &self.game.mirror else { return self.pass_on(Command::Go) };
        self.game.side_due = Some(mirror.screen().turn);
        self.game.hand.empty();
        // The engine that moves second is told to after the other's first ply. The rest will come.
        if mirror.is_true() || self.game.opponent != Opponent::Engine {
            self.mend();
            self.update_session(now);
        }
    }

    /// For `force`, `result` and `analyze`.
    pub(super) fn stop_playing(&mut self, command: Command, now: Situation) {
        self.game.side_due = None;
        self.game.opponent = Opponent::Person;
        let analyses = command == Command::Analyze;
        self.pass_on(command);
        if analyses {
            self.catch_up(now);
        }
    }

    /// Mends a board that nobody else will: at a start with Black to move, or after a move that was
    /// typed while editing a game. XBoard adds plies only to its last board.
    pub(super) fn catch_up(&mut self, now: Situation) {
        if self.game.mirror.as_ref().is_some_and(|it| it.is_at_end() && !it.is_true()) {
            self.mend();
            self.update_session(now);
        }
    }

    /// A move in a game that XBoard draws by itself, or from another GUI.
    fn take_plain_move(&mut self, text: String, now: Situation) {
        match now.game.position().parse_move(&text) {
            Err(reason) if self.is_present => self.refuse(&text, &reason),
            _ => self.pass_on(Command::Move(text)),
        }
    }

    /// A move in the notation of the rules, which cannot have come from XBoard's board.
    fn take_written_move(&mut self, text: &str, now: Situation) {
        let Some(mirror) = &self.game.mirror else { return };
        match mirror.game().position().parse_move(text) {
            Ok(mv) => {
                self.draw(mv);
                self.update_session(now);
            }
            Err(reason) => self.refuse(text, &reason),
        }
    }
}
