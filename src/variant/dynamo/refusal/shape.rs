//! Holds a written dynamo move to the table of pushes and pulls.

use super::reason::Reason;
use crate::board::{Man, Piece, Placement, Square};
use crate::notation::arbiter::{self, Verdict, require};
use crate::rules::{Action, Move};
use crate::variant::dynamo::geometry;
use crate::variant::dynamo::geometry::way;
use crate::variant::dynamo::options::StationaryPull;

/// A mover and its target.
pub struct Encounter<'a> {
    pub men: &'a Placement,
    pub stationary_pull: StationaryPull,
    pub from: Square,
    pub mover: Man,
    pub square: Square,
    pub target: Man,
}

impl Encounter<'_> {
    /// The move that leaves the mover on `to` and the target on `end`. `None` is off the board.
    pub fn judge(&self, to: Option<Square>, end: Option<Square>) -> Verdict<Move> {
        self.reach()?;
        require(end != Some(self.square), Reason::TargetStays)?;
        let stays = to == Some(self.from);
        if stays && end.is_none() && self.back().is_none() && self.mover.piece != Piece::Pawn {
            // Either way may remove the target. If both fail, blame the one that points off the board.
            let (push, pull) = (self.push(self.from, end), self.stationary_pull_off());
            return if self.beyond().is_none() { pull.or(push) } else { pull };
        }
        match to {
            Some(to) if stays || to == self.square => self.push(to, end),
            _ if to.is_none() || to == self.back() || end == Some(self.from) => self.pull(to, end),
            _ => Err(Reason::MoverLanding(self.square, self.back()).into()),
        }
    }

    pub fn reach(&self) -> Verdict {
        if self.mover.piece == Piece::Pawn {
            let straight = self.from.file() == self.square.file();
            let fits = straight == (self.target.color == self.mover.color);
            require(
                fits && arbiter::has_gait(self.mover, self.from, self.square),
                Reason::PawnTarget,
            )?;
        }
        arbiter::reach(self.men, self.mover, self.from, self.square)
    }

    /// Where a push takes the target.
    pub fn beyond(&self) -> Option<Square> {
        geometry::beyond(self.from, self.square)
    }

    /// Where a pull takes the mover.
    pub fn back(&self) -> Option<Square> {
        geometry::beyond(self.square, self.from)
    }

    fn push(&self, to: Square, end: Option<Square>) -> Verdict<Move> {
        require(end == self.beyond(), Reason::PushLanding(self.beyond()))?;
        arbiter::clear_way(self.men, self.target.piece, self.square, way(self.from, self.square))?;
        let action = if end.is_some() { Action::Push } else { Action::Remove };
        Ok(Move::with_target(self.from, to, self.square, action))
    }

    fn pull(&self, to: Option<Square>, end: Option<Square>) -> Verdict<Move> {
        require(self.mover.piece != Piece::Pawn, Reason::PawnPull)?;
        require(to == self.back(), Reason::PullLanding(self.back()))?;
        let mv = if let Some(to) = to {
            require(end == Some(self.from), Reason::PulledLanding(self.from))?;
            Move::with_target(self.from, to, self.square, Action::Pull)
        } else {
            require(end.is_none(), Reason::LeavesAlone)?;
            require(self.mover.piece != Piece::King, Reason::OwnKing)?;
            Move::with_target(self.from, self.from, self.square, Action::RemoveBoth)
        };
        self.way_back().map(|()| mv)
    }

    fn stationary_pull_off(&self) -> Verdict<Move> {
        let leaps = matches!(self.mover.piece, Piece::King | Piece::Knight);
        match self.stationary_pull {
            StationaryPull::All => {}
            StationaryPull::Leapers => require(leaps, Reason::SliderStays)?,
            StationaryPull::None => return Err(Reason::NobodyStays.into()),
        }
        self.way_back()
            .map(|()| Move::with_target(self.from, self.from, self.square, Action::Remove))
    }

    fn way_back(&self) -> Verdict {
        arbiter::clear_way(self.men, self.mover.piece, self.from, way(self.square, self.from))
    }
}
