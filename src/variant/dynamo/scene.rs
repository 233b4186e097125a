//! How pushes, pulls and checks look.

use super::Dynamo;
use super::geometry::can_push_off;
use crate::board::{Piece, Square};
use crate::variant::notation::{Checker, Means};
use crate::variant::scene::{Kind, Scene, Slide, Staging};
use crate::variant::{Effect, Move, StationaryPull};

impl Staging for Dynamo {
    fn scene(&self, mv: Move) -> Scene {
        let Some(target) = mv.target() else { return Scene::plain_or_castling(&self.state, mv) };
        let (mover, kind) = (mv.from(), self.kind(mv, target));
        let (files, ranks) = mover.displacement(target);
        let times = match kind {
            Kind::Pull if mv.removes() => -2,
            Kind::Pull => -1,
            _ => 1,
        };
        let own = match mv.mover_end() {
            Some(end) => (end != mover).then(|| Slide::between(mover, end)),
            None => Some(Slide { from: mover, by: (-files, -ranks) }),
        };
        let targets = Slide { from: target, by: (times * files, times * ranks) };
        let slides = own.into_iter().chain([targets]).collect();
        Scene { kind, mover, aim: target, slides, blast: Vec::new() }
    }

    fn checks(&self) -> Vec<Scene> {
        self.checkers(&self.state.men).map(|checker| self.scene(self.removal(checker))).collect()
    }
}

impl Dynamo {
    /// A stationary removal that could be either is shown as a push.
    fn kind(&self, mv: Move, target: Square) -> Kind {
        let (men, from) = (&self.state.men, mv.from());
        // A waiting pawn is a piece by the time it moves.
        let by_pawn = men.all(Piece::Pawn).has(from) && self.waiting_pawn() != Some(from);
        match mv.effect() {
            _ if by_pawn && from.rank() == target.rank() => Kind::EnPassant,
            Effect::Push => Kind::Push,
            Effect::Remove if can_push_off(from, target, men.occupied()) => Kind::Push,
            _ => Kind::Pull,
        }
    }

    /// The move by which a checker would remove the king.
    fn removal(&self, Checker { piece, square, means }: Checker) -> Move {
        let king = self.state.men.king(self.state.turn);
        let stays = match self.options.stationary_pull {
            StationaryPull::Leapers => matches!(piece, Piece::King | Piece::Knight),
            rule => rule == StationaryPull::All,
        };
        match means {
            Means::Pull if stays => Move::dynamo(square, square, king, Effect::Remove),
            Means::Pull => Move::dynamo(square, square, king, Effect::RemoveBoth),
            Means::Push | Means::Capture => Move::dynamo(square, king, king, Effect::Remove),
        }
    }
}
