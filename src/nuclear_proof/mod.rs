//! Checks Nuclear proof files. It knows the rules, and nothing of the solver or the search.

mod claim;
mod extent;

use foldhash::HashMap;

pub use claim::{Claim, ReadError, Situation};
pub use extent::Extent;

use crate::board::Color;
use crate::notation::Notation;
use crate::variant::nuclear::Nuclear;
use crate::variant::{Move, MoveError, Outcome, Position, Rules, Scope, State, Variant};

/// The 50-move rule ends every line within some 13,000 plies, and each takes a stack frame.
const STACK_BYTES: usize = 64 << 20;

/// Why a proof does not hold, and where.
#[derive(Debug, thiserror::Error)]
#[error("{fault}: {position}")]
pub struct Refutation {
    position: Situation,
    fault: Fault,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("there is no line for this position, and no win on the spot")]
    Missing,
    #[error("line {0} has a move that cannot be played here ({1})")]
    Illegal(usize, MoveError),
    #[error("the game ends otherwise than claimed ({0})")]
    Ends(Outcome),
    #[error("following the proof repeats this position")]
    Cycle,
    #[error("following the proof from here meets the 50-move rule")]
    FiftyMoves,
}

/// The worst that the loser can do from a position, in plies.
#[derive(Clone, Copy, Default)]
struct Delay {
    to_end: u32,
    /// The longest run of moves from here that do not reset the 50-move rule.
    idle: u16,
}

/// Whether a proof file can be about this position.
pub fn covers(position: &Position) -> bool {
    position.variant() == Variant::Nuclear
}

/// Follows the proof against every defence.
pub fn check(claim: &Claim) -> Result<Extent, Refutation> {
    let start = &claim.start;
    let walk = || {
        let mut walk = Walk { claim, seen: HashMap::default(), gains: Vec::new(), lines: 0 };
        let plies = walk.visit(start)?.to_end;
        Ok(Extent::new(claim.winner, start.state().turn, plies as usize, walk.lines))
    };
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, walk);
        thread.ok().and_then(|thread| thread.join().ok()).unwrap_or_else(walk)
    })
}

struct Walk<'a> {
    claim: &'a Claim,
    /// The winner's positions that are done, and as `None` those on the current line.
    seen: HashMap<Situation, Option<Delay>>,
    gains: Vec<Move>,
    lines: usize,
}

impl Walk<'_> {
    fn visit(&mut self, position: &Nuclear) -> Result<Delay, Refutation> {
        let (state, winner) = (position.state(), self.claim.winner);
        let refute = |fault| Refutation { position: Situation::of(state), fault };
        if position.count_moves() == 0 {
            let outcome = position.outcome_without_moves();
            let is_won = outcome.winner == Some(winner);
            return is_won.then(Delay::default).ok_or_else(|| refute(Fault::Ends(outcome)));
        }
        let delay = match state.turn {
            _ if state.fifty_moves_passed() => Delay::default(),
            turn if turn == winner => self.follow(position, refute)?,
            _ => self.try_moves(position, &position.legal_moves())?,
        };
        let is_in_time = state.halfmoves.saturating_add(delay.idle) < State::FIFTY_MOVES;
        is_in_time.then_some(delay).ok_or_else(|| refute(Fault::FiftyMoves))
    }

    /// The winner's turn.
    fn follow(
        &mut self,
        position: &Nuclear,
        refute: impl Fn(Fault) -> Refutation,
    ) -> Result<Delay, Refutation> {
        let situation = Situation::of(position.state());
        let Some((line, text)) = self.claim.line_for(situation) else {
            let on_the_spot = Delay { to_end: 1, idle: 0 };
            return self
                .wins_on_the_spot(position)
                .then_some(on_the_spot)
                .ok_or_else(|| refute(Fault::Missing));
        };
        if let Some(&known) = self.seen.get(&situation) {
            return known.ok_or_else(|| refute(Fault::Cycle));
        }
        let mv = text.parse().and_then(|written| position.resolve(&written));
        let mv = mv.map_err(|error| refute(Fault::Illegal(line, error)))?;
        self.seen.insert(situation, None);
        let delay = self.try_moves(position, &[mv])?;
        self.seen.insert(situation, Some(delay));
        self.lines += 1;
        Ok(delay)
    }

    fn try_moves(&mut self, position: &Nuclear, moves: &[Move]) -> Result<Delay, Refutation> {
        let mut worst = Delay::default();
        for &mv in moves {
            let next = position.play(mv);
            let delay = self.visit(&next)?;
            worst.to_end = worst.to_end.max(delay.to_end + 1);
            worst.idle =
                worst.idle.max(if next.state().halfmoves == 0 { 0 } else { delay.idle + 1 });
        }
        Ok(worst)
    }

    /// Only a capture or a pawn's arrival can win.
    fn wins_on_the_spot(&mut self, position: &Nuclear) -> bool {
        let winner: Color = position.state().turn;
        self.gains.clear();
        position.list_moves(Scope::Gains, &mut self.gains);
        self.gains
            .iter()
            .any(|&mv| position.play(mv).outcome_without_moves().winner == Some(winner))
    }
}
