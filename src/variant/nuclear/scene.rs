//! How a swap and a blast look.

use super::Nuclear;
use crate::board::{Bitboard, Piece};
use crate::variant::Move;
use crate::variant::scene::{Kind, Scene, Slide, Staging, Wave};

impl Staging for Nuclear {
    fn scene(&self, mv: Move) -> Scene {
        let mut scene = Scene::plain(mv.from(), mv.to());
        if self.zero_move_due() {
            scene.kind = Kind::Swap;
            scene.slides.push(Slide::between(mv.to(), mv.from()));
        }
        scene.blast = self.waves(mv);
        scene
    }

    fn checks(&self) -> Vec<Scene> {
        Vec::new()
    }
}

impl Nuclear {
    /// The blast, pawn by pawn. The capturer goes with the first wave.
    fn waves(&self, mv: Move) -> Vec<Wave> {
        let (all_pawns, capturer) = (self.state.men.all(Piece::Pawn), Bitboard::of(mv.from()));
        let mut standing = self.state.men.occupied() - capturer;
        let mut pawns = all_pawns & mv.to().into();
        let mut waves = Vec::new();
        while !pawns.is_empty() {
            let caught = pawns.grown() & standing;
            waves.push(Wave { pawns, removed: caught | capturer.only_if(waves.is_empty()) });
            standing = standing - caught;
            pawns = (caught & all_pawns) - pawns;
        }
        waves
    }
}
