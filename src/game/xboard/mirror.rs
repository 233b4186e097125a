//! XBoard's game, ply by ply, beside the true game.

use std::iter;

use super::gesture::{self, Gesture};
use super::kings::Kings;
use super::ply::Ply;
use super::repair;
use super::screen::Screen;
use crate::board::{Color, Placement};
use crate::game::{Game, NodeId, Tree};
use crate::variant::{Move, Position};

/// Every board that XBoard's game has had, and the true moves that each stands for. Boards that have
/// been stepped back over are kept, since XBoard can return to them.
pub struct Mirror {
    /// The true moves.
    tree: Tree,
    /// The position of XBoard's first board. The tree has the moves before it too.
    start: NodeId,
    frames: Vec<Frame>,
    current: FrameId,
    /// The board that was added last, which is the only one to which an engine can add plies.
    end: FrameId,
    /// Whether plies that lead to an earlier position mean that the moves since are taken back.
    pub sees_take_backs: bool,
}

/// A board that XBoard has had, together with the plies that led to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FrameId(usize);

/// What somebody else's ply is part of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    /// A move, from its gesture on, as Turbine would draw it.
    Move,
    /// Any other way to a true board or to a gesture, such as a take-back.
    Detour,
}

#[derive(Clone, Copy)]
struct Frame {
    /// The board before, and the ply that led here.
    origin: Option<(FrameId, Ply)>,
    screen: Screen,
    /// The true position, after any move that is only partly drawn.
    node: NodeId,
}

impl Mirror {
    /// Twice what a stock XBoard holds, for builds that hold more. Each ply's work grows with it.
    pub const MOST_PLIES: usize = 2000;

    /// XBoard's first board always has White on move, whoever's turn it truly is.
    pub fn new(game: &Game, kings: Kings) -> Self {
        let screen = Screen::new(*game.position().placement(), Color::White, kings);
        let tree = Tree::from(game);
        let frames = vec![Frame { origin: None, screen, node: tree.end() }];
        let (current, end) = (FrameId(0), FrameId(0));
        Self { start: tree.end(), tree, frames, current, end, sees_take_backs: true }
    }

    pub fn screen(&self) -> &Screen {
        &self.frame().screen
    }

    /// The true position.
    pub fn position(&self) -> &Position {
        self.tree.position(self.frame().node)
    }

    /// The true game.
    pub fn game(&self) -> Game {
        self.tree.game(self.frame().node)
    }

    /// The true game up to XBoard's last board.
    pub fn whole_game(&self) -> Game {
        self.tree.game(self.frames[self.end.0].node)
    }

    /// For each ply so far, how many true moves it leaves played.
    pub fn moves_by_ply(&self) -> Vec<usize> {
        let played = |id: FrameId| self.moves_back(self.frames[id.0].node).count();
        let mut counts: Vec<_> = self.frames_back().map(played).collect();
        counts.pop();
        counts.reverse();
        counts
    }

    pub fn is_true(&self) -> bool {
        self.screen().shows(self.position())
    }

    /// Takes the start from the session while no move depends on it: its rules may have changed.
    pub fn adopt_rules(&mut self, game: &Game) {
        if !self.has_moves() {
            self.tree = game.into();
            self.start = self.tree.end();
            self.frames.iter_mut().for_each(|frame| frame.node = self.start);
        }
    }

    pub fn has_moves(&self) -> bool {
        self.tree.next(self.start).is_some()
    }

    /// How many plies lead to the board on show.
    pub fn plies(&self) -> usize {
        self.frames_back().count() - 1
    }

    pub fn has_plies(&self) -> bool {
        self.frames.len() > 1
    }

    pub fn is_at_end(&self) -> bool {
        self.current == self.end
    }

    /// Plays a legal move, and gives the plies to send for it.
    pub fn draw(&mut self, mv: Move) -> Vec<Ply> {
        let mut plies = self.mend();
        let drawing = repair::draw(self.screen(), self.position(), mv);
        let node = self.tree.push(self.frame().node, mv);
        for &ply in &drawing {
            self.push(ply, node);
        }
        plies.extend(drawing);
        plies
    }

    /// Gives the plies to send to make the board true.
    pub fn mend(&mut self) -> Vec<Ply> {
        self.end = self.current;
        let node = self.frame().node;
        let last = self.moves_back(node).next().map(|(_, mv)| mv);
        let plies: Vec<_> = repair::mend(*self.screen(), self.position(), last).collect();
        for &ply in &plies {
            self.push(ply, node);
        }
        plies
    }

    /// Notes a ply that a person has made, and the move that it enters, if that is known yet.
    pub fn enter(&mut self, ply: Ply, mv: Option<Move>) {
        let node = self.frame().node;
        let node = mv.map_or(node, |mv| self.tree.push(node, mv));
        self.push(ply, node);
    }

    /// XBoard has dropped two plies to take back a move of each side. Gives the plies to send: the
    /// same two again, if there are no such moves.
    pub fn retract(&mut self) -> Vec<Ply> {
        let Some((kept, _)) = self.moves_back(self.frame().node).nth(1) else {
            let origins = self.frames_back().take(2).filter_map(|id| self.frames[id.0].origin);
            return origins.map(|(_, ply)| ply).collect::<Vec<_>>().into_iter().rev().collect();
        };
        self.forget(2);
        self.frames[self.current.0].node = kept;
        self.mend()
    }

    /// XBoard has dropped the last plies.
    pub fn forget(&mut self, plies: usize) {
        for _ in 0..plies {
            self.step_back();
            self.end = self.current;
        }
    }

    /// The board so many plies ago, or else the first.
    pub fn screen_before(&self, plies: usize) -> Screen {
        self.frames[self.frames_back().nth(plies).map_or(0, |id| id.0)].screen
    }

    pub fn current(&self) -> FrameId {
        self.current
    }

    /// Makes a board the last one again, to try another ply on it.
    pub fn resume(&mut self, frame: FrameId) {
        (self.current, self.end) = (frame, frame);
    }

    pub fn step_back(&mut self) {
        self.current = self.frame().origin.map_or(self.current, |(before, _)| before);
    }

    /// Steps forward, if `ply` has been made on this board before.
    pub fn step_forward(&mut self, ply: Ply) -> bool {
        let next = self.frames.iter().rposition(|it| it.origin == Some((self.current, ply)));
        self.current = next.map_or(self.current, FrameId);
        next.is_some()
    }

    /// Goes to the board that has these men after so many plies, if it is an earlier one or a pass
    /// leads to it. XBoard relays a pass, and a step back over one, as a whole position.
    pub fn seek(&mut self, has_men: impl Fn(&Placement) -> bool, plies: usize) -> bool {
        let Some(back) = self.plies().checked_sub(plies) else {
            let is_pass = plies == self.plies() + 1 && has_men(&self.screen().men);
            return is_pass && (self.step_forward(Ply::Pass) || self.follow(Ply::Pass).is_some());
        };
        let earlier = self.frames_back().nth(back);
        let found = earlier.filter(|id| has_men(&self.frames[id.0].screen.men));
        self.current = found.unwrap_or(self.current);
        found.is_some()
    }

    /// Notes a ply that somebody else has sent, and tells what it belongs to, if anything.
    pub fn follow(&mut self, ply: Ply) -> Option<Fit> {
        let screen = self.screen().after(ply);
        let begun = || match ply {
            Ply::Step(way, _) => self.move_begun_by(way, &screen),
            _ => None,
        };
        let fit = match self.reading_that_continues(ply).or_else(begun) {
            Some((earlier, mv)) => Some((Fit::Move, self.tree.push(earlier, mv))),
            None => self.node_after_detour(ply, &screen).map(|node| (Fit::Detour, node)),
        };
        self.push(ply, fit.map_or(self.frame().node, |(_, node)| node));
        fit.map(|(fit, _)| fit)
    }

    /// The true position, if a ply can be part of a repair that ends on the last move's board or on an
    /// earlier one.
    fn node_after_detour(&mut self, ply: Ply, screen: &Screen) -> Option<NodeId> {
        let node = self.frame().node;
        if let Ply::Step(way, _) = ply {
            let is_asked_about = self.is_true() && way.hints_at_a_move(self.position());
            if !is_asked_about && !repair::is_repair(self.screen(), way) {
                return None;
            }
        }
        // A pass on a true board prepares a gesture, even if an earlier position looked like it.
        if ply == Ply::Pass && self.is_true() {
            return Some(node);
        }
        let has_men = |&(earlier, mv): &(NodeId, Move)| {
            screen.wrong_squares(self.tree.position(earlier).after(mv).placement()).is_empty()
        };
        let finished = self.readings().into_iter().find(has_men);
        Some(match finished {
            Some((earlier, mv)) => self.tree.push(earlier, mv),
            None => self.taken_back_to(screen).unwrap_or(node),
        })
    }

    fn move_begun_by(&self, gesture: Gesture, drawn: &Screen) -> Option<(NodeId, Move)> {
        let node = match self.frame().node {
            node if repair::is_ready(self.screen(), self.tree.position(node)) => node,
            _ => self.taken_back_to(self.screen())?,
        };
        let position = self.tree.position(node);
        let entered = gesture.moves(position);
        let wrong = |&&mv: &&Move| drawn.wrong_squares(position.after(mv).placement()).len();
        Some((node, *entered.iter().min_by_key(wrong)?))
    }

    /// Several moves can share a ply, and then the nearest to the board counts.
    fn reading_that_continues(&self, ply: Ply) -> Option<(NodeId, Move)> {
        let drawn = self.screen().after(ply);
        let fitting = self.readings().into_iter().filter_map(|(earlier, mv)| {
            let after = self.tree.position(earlier).after(mv);
            let continues = repair::mend(*self.screen(), &after, Some(mv)).next() == Some(ply);
            continues.then(|| (drawn.wrong_squares(after.placement()).len(), (earlier, mv)))
        });
        fitting.min_by_key(|&(wrong, _)| wrong).map(|(_, reading)| reading)
    }

    /// The last move, and until it has been fully drawn the others that have its gesture.
    fn readings(&self) -> Vec<(NodeId, Move)> {
        let Some((earlier, last)) = self.moves_back(self.frame().node).next() else {
            return Vec::new();
        };
        let mut moves = vec![last];
        let frames = self.frames_back().map(|id| &self.frames[id.0]);
        let mut since = frames.take_while(|it| it.node == self.frame().node);
        if !since.any(|it| it.screen.shows(self.position())) {
            moves.extend(gesture::alike(self.tree.position(earlier), last));
        }
        moves.into_iter().map(|mv| (earlier, mv)).collect()
    }

    /// The latest earlier position that `screen` shows.
    fn taken_back_to(&self, screen: &Screen) -> Option<NodeId> {
        let mut earlier = self.moves_back(self.frame().node).map(|(earlier, _)| earlier);
        earlier.find(|&node| self.sees_take_backs && screen.shows(self.tree.position(node)))
    }

    fn frame(&self) -> &Frame {
        &self.frames[self.current.0]
    }

    fn frames_back(&self) -> impl Iterator<Item = FrameId> {
        iter::successors(Some(self.current), |id| Some(self.frames[id.0].origin?.0))
    }

    /// The true moves since the start, the last first, each with the node before it.
    fn moves_back(&self, node: NodeId) -> impl Iterator<Item = (NodeId, Move)> {
        let origin = |node| self.tree.origin(node).filter(|_| node != self.start);
        iter::successors(origin(node), move |&(earlier, _)| origin(earlier))
    }

    fn push(&mut self, ply: Ply, node: NodeId) {
        let screen = self.screen().after(ply);
        self.frames.push(Frame { origin: Some((self.current, ply)), screen, node });
        self.current = FrameId(self.frames.len() - 1);
        self.end = self.current;
    }
}
