//! How the moves and checks of orthodox chess look.

use super::Orthodox;
use crate::variant::Move;
use crate::variant::scene::{Scene, Staging};

impl Staging for Orthodox {
    fn scene(&self, mv: Move) -> Scene {
        Scene::plain_or_castling(&self.state, mv)
    }

    fn checks(&self) -> Vec<Scene> {
        let (men, us) = (&self.state.men, self.state.turn);
        self.checkers(men).map(|checker| Scene::plain(checker.square, men.king(us))).collect()
    }
}
