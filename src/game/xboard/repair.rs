//! The plies that draw a true move, and those that mend a wrong board.
//!
//! XBoard ends the game as soon as the side on move has no men. So a side's last man goes last, and
//! a lone king gets a double before a gesture runs over it.
//!
//! Men are removed by trampling. A man can remove itself, as a side's last one has to, but XBoard
//! crashes on such a ply when it lists the games of a file. It skips drops then, and so the ply too
//! if the man is one that was dropped.

use std::iter;

use super::gesture::{self, Gesture};
use super::kings::Kings;
use super::ply::Ply;
use super::screen::Screen;
use crate::board::{Bitboard, Color, File, Man, Piece, Placement, Rank, Square, attacks};
use crate::variant::{Move, Position};

/// More than it takes to replace every man of a full board.
const LONGEST_REPAIR: usize = 500;

/// The plies that draw a legal move: its gesture, which names it to another engine, and a repair.
pub fn draw(screen: &Screen, position: &Position, mv: Move) -> Vec<Ply> {
    let after = position.after(mv);
    let gestures = gesture::of_move(position, mv).into_iter();
    // Emptying the last square first keeps a king from castling, and a pawn from promoting.
    let ways = gestures.flat_map(|it| [it, Gesture { via: it.via.or(Some(it.to)), ..it }]);
    let drawn = |way| {
        let men = men_for_gesture(screen, position, mv, way);
        let goal = Goal { men, turn: screen.turn, centre: None, precedes_gesture: true };
        let mut plies: Vec<_> = goal.plies(*screen).collect();
        plies.push(Ply::Step(way, suffix(&men, after.placement(), way)));
        let rough = screen.after_all(&plies);
        plies.extend(mend(rough, &after, Some(mv)));
        (rough.doubtful.is_some(), plies)
    };
    let best = ways.map(drawn).min_by_key(|(leaves_doubt, plies)| (*leaves_doubt, plies.len()));
    best.map(|(_, plies)| plies).unwrap_or_default()
}

/// Whether XBoard would draw a move wrongly, if it read it in a line of play.
pub fn is_needed(position: &Position, mv: Move, kings: Kings) -> bool {
    let screen = Screen::new(*position.placement(), position.turn(), kings);
    mv.target().is_some()
        || !matches!(draw(&screen, position, mv)[..], [Ply::Step(Gesture { via: None, .. }, _)])
}

/// The plies that turn any screen into `position`, working outwards from where `last` ended.
pub fn mend(
    screen: Screen,
    position: &Position,
    last: Option<Move>,
) -> impl Iterator<Item = Ply> + use<> {
    Goal {
        men: *position.placement(),
        turn: position.turn(),
        centre: last.map(Move::to),
        precedes_gesture: false,
    }
    .plies(screen)
}

/// Whether a gesture in `position` may come next, as it may after what `draw` puts before one.
pub fn is_ready(screen: &Screen, position: &Position) -> bool {
    let men = position.placement();
    let waiting = men.all(Piece::Pawn) & Bitboard::nth_rank(8, position.turn());
    let prepared = men.all(Piece::King) | screen.men.all(Piece::King) | waiting;
    screen.turn == position.turn() && (screen.wrong_squares(men) - prepared).is_empty()
}

/// Whether some repair could go this way.
pub fn is_repair(screen: &Screen, Gesture { from, via, to, .. }: Gesture) -> bool {
    match (screen.men.piece_at(from), via) {
        (Some(_), Some(_)) if from == to => true,
        (Some(Piece::Pawn), _) => threshold(to) == Some(from),
        (Some(Piece::Rook), None) => castling_rooks(screen.turn).contains(&(from, to)),
        _ => false,
    }
}

/// The men as they must stand for XBoard to allow a gesture, and to go on after it.
fn men_for_gesture(screen: &Screen, position: &Position, mv: Move, way: Gesture) -> Placement {
    let mut men = *position.placement();
    if let Some((square, piece)) = mv.choice().filter(|&(square, _)| square == way.from) {
        men.put(square, Man::new(position.turn(), piece));
    }
    let run_over = (Bitboard::of(way.to) | way.via.into()) - way.from.into();
    let Some((square, king)) = men.men_on(run_over & men.all(Piece::King)).next() else {
        return men;
    };
    let is_royal = screen.kings == Kings::Royal;
    let after = *position.after(mv).placement();
    let end = after.of(king.color, Piece::King);
    // A pawn that goes to the emptied square may take en passant, and to mend that takes a king.
    let passed = Bitboard::of(way.to).behind(position.turn()) - way.from.into();
    let leaves_doubt = men.all(Piece::Pawn).has(way.from) && passed.meets(men.occupied());
    let needs_double = if is_royal {
        !end.is_empty() || leaves_doubt
    } else {
        !men.side(king.color).has_several()
    };
    let free = !(men.occupied() | way.to.into() | attacks::between(way.from, way.to));
    // Where another move would leave the king, the double would show that move as done.
    let rivals = way.moves(position);
    let is_rival_end = |it| rivals.iter().any(|rival| rival.target_end() == Some(it));
    let is_in_the_way = |it| is_rival_end(it) || needed(&after).has(it);
    let order = |&it: &Square| (!end.has(it), is_in_the_way(it), square.distance(it));
    let spare = free.into_iter().min_by_key(order);
    if let Some(spare) = spare.filter(|_| needs_double) {
        men.put(spare, king);
    }
    if is_royal && square == way.to {
        men.clear(square.into());
    }
    men
}

/// XBoard promotes a pawn that reaches its last rank in one leg. A ply of two legs gets no suffix,
/// since XBoard would not always relay it.
fn suffix(before: &Placement, after: &Placement, way: Gesture) -> Option<Piece> {
    let pawn = before.man_at(way.from).filter(|man| man.piece == Piece::Pawn)?;
    let promoted = after.piece_at(way.to).filter(|piece| Piece::PROMOTIONS.contains(piece));
    (way.via.is_none() && Bitboard::nth_rank(8, pawn.color).has(way.to))
        .then(|| promoted.unwrap_or(Piece::Queen))
}

/// The board that a repair leads to.
#[derive(Clone, Copy)]
struct Goal {
    men: Placement,
    turn: Color,
    centre: Option<Square>,
    /// The side to move then tramples nothing, since that could be taken for its gesture.
    precedes_gesture: bool,
}

impl Goal {
    fn plies(self, mut screen: Screen) -> impl Iterator<Item = Ply> {
        let plies = iter::from_fn(move || {
            let ply = self.next_ply(&screen)?;
            screen = screen.after(ply);
            Some(ply)
        });
        plies.take(LONGEST_REPAIR)
    }

    fn next_ply(&self, screen: &Screen) -> Option<Ply> {
        if let Some(ply) =
            screen.doubtful.and_then(|square| trample(&screen.men, screen.turn, square))
        {
            return Some(ply);
        }
        let (us, men) = (screen.turn, &screen.men);
        if *men == self.men {
            return (us != self.turn && !men.side(self.turn).is_empty()).then_some(Ply::Pass);
        }
        match (self.safe_ply(screen, us), self.safe_ply(screen, !us)) {
            (Some(ply), _) => Some(ply),
            (None, Some(_)) => Some(Ply::Pass),
            (None, None) => self.last_ply(screen),
        }
    }

    /// What a colour can put right while it keeps a man, or with royal kings its king.
    fn safe_ply(&self, screen: &Screen, color: Color) -> Option<Ply> {
        let (men, mut goal) = (&screen.men, self.men);
        // No pawn may be dropped on a back rank, so it walks there.
        let stranded = men.differences(&goal) & goal.all(Piece::Pawn) & Bitboard::BACK_RANKS;
        if let Some((to, pawn)) = self.men.men_on(stranded).next() {
            let from = threshold(to)?;
            if men.man_at(from) == Some(pawn) && !men.occupied().has(to) && pawn.color == color {
                return Some(Ply::Step(Gesture::new(from, Some(to), to), None));
            }
            // A man that its side cannot do without steps aside meanwhile.
            let is_vital =
                |man: &Man| man.piece == Piece::King || !goal.side(man.color).has_several();
            if let Some(man) = goal.man_at(from).filter(is_vital) {
                let room = !(goal.occupied() | men.side(!man.color) | Bitboard::BACK_RANKS);
                goal.carry(from, room.into_iter().min_by_key(|&it| from.distance(it))?);
            }
            goal.clear(stranded);
            goal.put(from, pawn);
        }
        let wrong = men.differences(&goal);
        let missing = (wrong - men.occupied()) & goal.side(color);
        let castles = |&(from, to): &(Square, Square)| {
            (wrong & men.of(color, Piece::Rook)).has(from)
                && (missing & goal.all(Piece::Rook)).has(to)
        };
        if let Some((from, to)) = castling_rooks(color).into_iter().find(castles) {
            return Some(Ply::Step(Gesture::new(from, None, to), None));
        }
        if let Some((square, man)) = goal.men_on(missing).next() {
            return Some(Ply::Drop(man.piece, square));
        }
        if self.precedes_gesture && color == self.turn {
            return None;
        }
        let vital = Color::ALL.map(|it| match screen.kings {
            Kings::Royal => men.of(it, Piece::King),
            Kings::Princes | Kings::Unlettered => men.side(it),
        });
        let [white, black] = vital.map(|it| it.only_if(!it.has_several()));
        let surplus = (wrong & men.occupied()) - white - black;
        let order = |&it: &Square| {
            (self.is_double(screen, it), self.centre.map(|centre| centre.distance(it)))
        };
        trample(men, color, surplus.into_iter().min_by_key(order)?)
    }

    /// Whether a surplus man was dropped, and may stay until the end.
    fn is_double(&self, screen: &Screen, square: Square) -> bool {
        screen.dropped.has(square) && !self.men.occupied().has(square)
    }

    /// Removes a side's last man, or its royal king. Of two royal kings, one has to stay.
    fn last_ply(&self, screen: &Screen) -> Option<Ply> {
        let (us, men) = (screen.turn, &screen.men);
        let surplus = |color| (men.differences(&self.men) & men.side(color)).first();
        if screen.kings == Kings::Royal {
            let removal = surplus(!us).and_then(|king| trample(men, us, king));
            return men.all(Piece::King).has_several().then_some(removal.unwrap_or(Ply::Pass));
        }
        let is_double = |square| self.is_double(screen, square);
        Some(match surplus(us) {
            Some(last) if !is_double(last) => {
                let free = !(men.occupied() | needed(&self.men));
                Ply::Drop(Piece::King, free.into_iter().min_by_key(|&it| last.distance(it))?)
            }
            Some(last) if surplus(!us).is_none_or(is_double) => Ply::Remove(last),
            _ => Ply::Pass,
        })
    }
}

/// Empties any square, by having a man go there and back. XBoard reads its own notation for that
/// rightly only if the man has no twin.
fn trample(men: &Placement, color: Color, square: Square) -> Option<Ply> {
    let rank =
        |(at, man): &(Square, Man)| (men.of(color, man.piece).has_several(), square.distance(*at));
    let (from, _) = men.men_on(men.side(color) - square.into()).min_by_key(rank)?;
    Some(Ply::Step(Gesture::new(from, Some(square), from), None))
}

/// The square from which a pawn walks onto one of a back rank.
fn threshold(square: Square) -> Option<Square> {
    let owner = Color::ALL.into_iter().find(|&it| Bitboard::nth_rank(1, it).has(square))?;
    Some(square.ahead(owner))
}

/// The squares that a repair needs to set up these men.
fn needed(men: &Placement) -> Bitboard {
    let stranded = men.all(Piece::Pawn) & Bitboard::BACK_RANKS;
    stranded.into_iter().fold(men.occupied(), |squares, it| squares | threshold(it).into())
}

fn castling_rooks(color: Color) -> [(Square, Square); 2] {
    let home = |file| Square::new(file, Rank::nth(1, color));
    [(home(File::H), home(File::F)), (home(File::A), home(File::D))]
}
