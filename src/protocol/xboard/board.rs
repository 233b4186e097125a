//! The board that the engine answers for: a person's plies and another engine's, forwards,
//! backwards, and in and out of play.

use super::hand::{self, Entry, Hand, Lift};
use super::highlights::Highlights;
use super::question::Question;
use super::{advice, wire};
use crate::board::{Color, Square};
use crate::game::xboard::{Gesture, Mirror, Ply, Screen, ShownFen};
use crate::protocol::cecp::{Command, Mode, Objection, Outbox, Situation};
use crate::variant::{Move, MoveError, Position, Variant};

/// A feature that XBoard rejects, which shows how far it has read.
pub const RECEIPT: &str = "ply";

/// Who makes the other side's moves, and so who mends the board after them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Opponent {
    #[default]
    Person,
    /// An engine, none of whose plies has come yet.
    SilentEngine,
    Engine,
}

/// What is known of the program at the other end.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Peer {
    #[default]
    Other,
    /// It has answered `accepted highlight`.
    LikeXboard,
    /// It also rejects features that it does not know.
    Xboard,
}

/// Where a ply comes from. Any but the mouse's may also be a step forward through known plies.
enum Source {
    Mouse,
    Keyboard,
    LoadedGame,
    /// Another engine, or a GUI that is not XBoard.
    Program,
}

/// What has been seen of XBoard's board, beyond the plies.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sight {
    Unchecked,
    /// A man has been picked up since the engine's last move, so XBoard has had time to draw that.
    Settled,
    /// A ply has fitted no move, and the person has been told.
    Astray,
}

pub struct Board {
    pub mirror: Mirror,
    pub opponent: Opponent,
    /// The side that the engine is to play, once the board is true.
    pub side_due: Option<Color>,
    /// XBoard's game has no plies that the mirror has not seen, as a loaded one has.
    pub is_whole: bool,
    peer: Peer,
    pub hand: Hand,
    question: Option<Box<Question>>,
    sight: Sight,
    /// How many of the engine's last plies XBoard has not been heard to read.
    unconfirmed: usize,
}

impl Board {
    pub fn new(mirror: Mirror, peer: Peer) -> Self {
        Self {
            mirror,
            opponent: Opponent::Person,
            side_due: None,
            is_whole: true,
            peer,
            hand: Hand::default(),
            question: None,
            sight: Sight::Unchecked,
            unconfirmed: 0,
        }
    }

    pub fn take_move(&mut self, text: &str, now: Situation, out: &mut Outbox) {
        let entry = self.empty_hand();
        let Some(ply) = wire::relayed(text, self.mirror.screen()) else {
            return self.take_written_move(text, now, out);
        };
        let ply = match ply {
            Ply::Step(way, becomes) if self.mirror.is_true() => {
                Ply::Step(way.completed(self.mirror.position()), becomes)
            }
            _ => ply,
        };
        match self.source(entry, now) {
            Source::Mouse => self.enter(ply, entry, text, now, out),
            _ if self.mirror.step_forward(ply) => self.update_session(now, out),
            Source::Keyboard => self.enter(ply, entry, text, now, out),
            _ if self.mirror.follow(ply).is_some() => self.note_relayed_ply(now, out),
            // A refusal would take back the last ply of the loaded game, not this one.
            Source::LoadedGame => {
                if std::mem::replace(&mut self.sight, Sight::Astray) != Sight::Astray {
                    out.complain(advice::wrapped(advice::FOREIGN_PLY));
                }
            }
            Source::Program => {
                self.mirror.step_back();
                self.refuse_ply(ply, text, out);
            }
        }
    }

    /// XBoard does not say where a ply comes from.
    fn source(&self, entry: Entry, now: Situation) -> Source {
        match (self.opponent, now.mode, self.peer) {
            _ if entry != Entry::Text => Source::Mouse,
            (Opponent::Person, Mode::Playing(_), _) => Source::Keyboard,
            (Opponent::Person, _, Peer::Xboard) if self.is_whole => Source::Keyboard,
            (Opponent::Person, _, Peer::Xboard) => Source::LoadedGame,
            _ => Source::Program,
        }
    }

    /// Takes a position that is one of XBoard's own boards: a pass, or a step back over one.
    pub fn seek(&mut self, fen: &ShownFen, now: Situation, out: &mut Outbox) -> bool {
        let is_found = self.mirror.seek(|men| fen.placements.contains(men), fen.plies);
        if is_found {
            self.note_relayed_ply(now, out);
        }
        is_found
    }

    /// XBoard has taken back one ply (`undo`) or two (`remove`).
    pub fn take_back(
        &mut self,
        plies: usize,
        now: Situation,
        out: &mut Outbox,
    ) -> Result<(), Objection> {
        self.empty_hand();
        self.sight = Sight::Unchecked;
        if self.mirror.plies() < plies {
            return Err(Objection::NotNow);
        }
        if plies == 1 {
            self.mirror.step_back();
            if let Mode::Playing(_) = now.mode {
                out.pass_on(Command::Force);
            }
        } else {
            let screen = self.mirror.screen_before(plies);
            out.lines.extend(wire::lines(screen, &self.mirror.retract()));
            self.highlight(&Highlights::default(), out);
        }
        self.update_session(now, out);
        Ok(())
    }

    /// The engine is to play the colour that XBoard has on move, which may not truly be.
    pub fn go(&mut self, now: Situation, out: &mut Outbox) {
        self.side_due = Some(self.mirror.screen().turn);
        self.empty_hand();
        // The engine that moves second is told to after the other's first ply. The rest will come.
        if self.opponent != Opponent::Engine {
            self.mend(out);
        }
        if self.mirror.is_true() {
            self.update_session(now, out);
        }
    }

    /// Mends a board that nobody else will, as at a start with Black to move. XBoard adds plies only
    /// to its last board.
    pub fn catch_up(&mut self, now: Situation, out: &mut Outbox) {
        if self.is_whole && self.mirror.is_at_end() && !self.mirror.is_true() {
            self.mend(out);
            self.update_session(now, out);
        }
    }

    pub fn lift(&mut self, square: Square, now: Situation, out: &mut Outbox) {
        self.catch_up(now, out);
        if !self.mirror.is_true() {
            self.highlight(&Highlights::default(), out);
            return out.complain(advice::wrapped(advice::MID_MOVE));
        }
        let (position, detour) = (*self.mirror.position(), self.lone_king(now));
        match self.hand.lift(&position, square, detour) {
            Lift::Target { from } if detour == Some(square) => {
                return self.take_over_move(from, square, now, out);
            }
            Lift::Target { .. } | Lift::Landing { .. } => {}
            Lift::ManUnderDot => out.tell(advice::wrapped(advice::NO_DOTS)),
            Lift::Man => self.check_man(square, now, out),
        }
        self.highlight(&self.hand.highlights, out);
    }

    pub fn confirm_ply(&mut self) {
        self.unconfirmed = self.unconfirmed.saturating_sub(1);
    }

    /// When it stops two engines, XBoard drops in silence the plies that it reads after its `ping`.
    pub fn forget_unconfirmed(&mut self, now: Situation, out: &mut Outbox) {
        if self.unconfirmed > 0 {
            self.mirror.forget(std::mem::take(&mut self.unconfirmed));
            self.update_session(now, out);
        }
    }

    pub fn take_answer(&mut self, answer: &str, now: Situation, out: &mut Outbox) {
        match self.question.take().map(|question| question.answer(answer)) {
            Some(Ok(mv)) => self.play_for_person(mv, now, out),
            Some(Err(question)) => self.ask(question, out),
            None => {}
        }
    }

    pub fn make_engine_move(&mut self, mv: Move, now: Situation, out: &mut Outbox) {
        self.draw(mv, out);
        self.sight = Sight::Unchecked;
        if self.hand.lift_again(self.mirror.position(), self.lone_king(now)) {
            self.highlight(&self.hand.highlights, out);
        }
    }

    /// Takes a ply that a person has made, and that XBoard has already drawn.
    fn enter(&mut self, ply: Ply, entry: Entry, text: &str, now: Situation, out: &mut Outbox) {
        let position = *self.mirror.position();
        let moves = match ply {
            Ply::Step(gesture, _) if entry == Entry::MouseWithoutDots => {
                hand::moves_against(&position, gesture.from, gesture.to)
            }
            Ply::Step(gesture, becomes) => {
                let mut moves = hand::entered(&position, gesture, becomes);
                // In analysis, the plain moves of a clicked line come in the same way.
                let is_typed = self.peer == Peer::Xboard && now.mode != Mode::Analysing;
                if gesture.via.is_none() && (moves.is_empty() || entry == Entry::Text && is_typed) {
                    let mut more = hand::moves_beginning(&position, gesture.from, gesture.to);
                    more.retain(|mv| !moves.contains(mv));
                    moves.extend(more);
                }
                moves
            }
            _ => Vec::new(),
        };
        if moves.is_empty() {
            return self.refuse_ply(ply, text, out);
        }
        // While a question is open the move is not made, since cancelling it sends nothing. And a
        // move is entered only by its own gesture, which names it to whoever reads the plies.
        let entered = Question::among(&position, moves);
        let is_named = |mv: &Move| ply.way().is_some_and(|way| way.moves(&position).contains(mv));
        let named = entered.as_ref().ok().copied().filter(is_named);
        self.mirror.enter(ply, named);
        self.mend(out);
        match (entered, named) {
            (_, Some(mv)) => self.show_played(&position, mv, out),
            (Ok(mv), None) => self.draw(mv, out),
            (Err(question), _) => self.ask(question, out),
        }
        self.update_session(now, out);
    }

    /// XBoard would call it stalemate if a person's ply ran over the engine's last man.
    fn lone_king(&self, now: Situation) -> Option<Square> {
        let Mode::Playing(engine) = now.mode else { return None };
        let (position, shown) = (self.mirror.position(), self.mirror.screen());
        let men = position.placement().side(engine);
        let is_at_risk = self.peer == Peer::Xboard && shown.turn != engine && !men.has_several();
        men.first().filter(|_| is_at_risk && position.variant() != Variant::STANDARD)
    }

    /// Finishes a move of which only the man and its victim have been clicked.
    fn take_over_move(&mut self, from: Square, victim: Square, now: Situation, out: &mut Outbox) {
        let position = *self.mirror.position();
        let moves = hand::moves_against(&position, from, victim);
        if let [mv] = moves[..] {
            return self.play_for_person(mv, now, out);
        }
        // Any ply makes XBoard forget the click on the victim.
        self.empty_hand();
        out.lines.extend(wire::lines(*self.mirror.screen(), &[Ply::Pass]));
        self.mirror.enter(Ply::Pass, None);
        self.mend(out);
        self.highlight(&Highlights::default(), out);
        if moves.is_empty() {
            let reason = hand::why_not(&position, from, victim).unwrap_or(MoveError::foreign());
            out.complain(format_args!("Illegal move: {reason}"));
        } else if let Err(question) = Question::among(&position, moves) {
            self.ask(question, out);
        }
    }

    /// XBoard lets a person pick up only their own men, so any other shows that its board is wrong.
    fn check_man(&mut self, square: Square, now: Situation, out: &mut Outbox) {
        let game = self.mirror.game();
        let person =
            if let Mode::Playing(engine) = now.mode { !engine } else { game.position().turn() };
        let has_man = |position: &Position| position.placement().side(person).has(square);
        let is_in_flight = std::mem::replace(&mut self.sight, Sight::Settled) == Sight::Unchecked
            && game.history().last().is_some_and(|(before, _)| has_man(before));
        if self.peer == Peer::Xboard && !has_man(game.position()) && !is_in_flight {
            out.complain(advice::wrapped(&advice::stray_man(square)));
        }
    }

    /// A move in the notation of the rules, which cannot have come from XBoard's board.
    fn take_written_move(&mut self, text: &str, now: Situation, out: &mut Outbox) {
        match self.mirror.position().parse_move(text) {
            Ok(mv) => self.play_for_person(mv, now, out),
            Err(reason) => refuse(text, &reason, out),
        }
    }

    fn play_for_person(&mut self, mv: Move, now: Situation, out: &mut Outbox) {
        self.empty_hand();
        let is_first = !self.mirror.has_plies() && self.peer == Peer::Xboard;
        self.draw(mv, out);
        // XBoard heeds no result before a person has made a ply of their own.
        if let Some(outcome) = self.mirror.position().outcome().filter(|_| is_first) {
            out.tell(format_args!("The game is over. {outcome}."));
        }
        self.update_session(now, out);
    }

    fn ask(&mut self, question: Box<Question>, out: &mut Outbox) {
        out.send(format_args!("askuser promote {question}"));
        self.question = Some(question);
    }

    fn refuse_ply(&self, ply: Ply, text: &str, out: &mut Outbox) {
        if self.peer == Peer::Xboard && self.mirror.position().zero_move_due() {
            out.send(format_args!("Illegal move: {text}"));
            return out.complain(advice::wrapped(advice::ZERO_MOVE));
        }
        let reason = match ply {
            Ply::Step(Gesture { from, via: None, to, .. }, _) => {
                hand::why_not(self.mirror.position(), from, to)
            }
            _ => None,
        };
        refuse(text, &reason.unwrap_or(MoveError::foreign()), out);
    }

    /// The session hears of a move only when its last ply has come.
    fn note_relayed_ply(&mut self, now: Situation, out: &mut Outbox) {
        if self.opponent == Opponent::SilentEngine {
            self.opponent = Opponent::Engine;
        }
        if self.mirror.is_true() || !self.mirror.is_at_end() {
            self.update_session(now, out);
        }
    }

    /// Brings the session up to the true game, and has it play if it has been waiting to.
    fn update_session(&mut self, now: Situation, out: &mut Outbox) {
        let game = self.mirror.game();
        let turn = game.position().turn();
        if game != *now.game {
            out.pass_on(Command::Resume(game.into()));
        }
        if let Some(side) = self.side_due.take_if(|_| self.mirror.is_true()) {
            out.pass_on(if side == turn { Command::Go } else { Command::PlayOther });
        }
    }

    /// Plays a legal move on XBoard's board.
    fn draw(&mut self, mv: Move, out: &mut Outbox) {
        let (screen, before) = (*self.mirror.screen(), *self.mirror.position());
        let plies = self.mirror.draw(mv);
        self.send(screen, &plies, out);
        self.show_played(&before, mv, out);
    }

    fn mend(&mut self, out: &mut Outbox) {
        let screen = *self.mirror.screen();
        let plies = self.mirror.mend();
        self.send(screen, &plies, out);
    }

    fn send(&mut self, mut screen: Screen, plies: &[Ply], out: &mut Outbox) {
        self.is_whole = true;
        for &ply in plies {
            if self.peer == Peer::Xboard && self.opponent != Opponent::Person {
                out.send(format_args!("feature {RECEIPT}=1"));
                self.unconfirmed += 1;
            }
            out.lines.extend(wire::lines(screen, &[ply]));
            screen = screen.after(ply);
        }
    }

    /// Marks what a move has done, and names it in XBoard's log.
    fn show_played(&self, before: &Position, mv: Move, out: &mut Outbox) {
        self.highlight(&Highlights::for_last_move(before, mv), out);
        out.send(format_args!("# {} played {}", before.turn(), before.record(mv)));
    }

    fn highlight(&self, highlights: &Highlights, out: &mut Outbox) {
        if self.peer != Peer::Other {
            out.send(format_args!("highlight {highlights}"));
        }
    }

    fn empty_hand(&mut self) -> Entry {
        self.question = None;
        self.hand.empty()
    }
}

/// XBoard takes the ply back. It would ignore a refusal that held certain words, so the reason goes
/// apart.
pub fn refuse(text: &str, reason: &MoveError, out: &mut Outbox) {
    out.send(format_args!("Illegal move: {text}"));
    out.complain(format_args!("Illegal move: {reason}"));
}
