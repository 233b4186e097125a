//! Guesses for the proof search: the first numbers of a position, and who stands better.

use std::time::Duration;

use super::ledger::Numbers;
use crate::board::Color;
use crate::eval::{Evaluation, Network};
use crate::game::Game;
use crate::score::Score;
use crate::search::{Control, Handicap, History, Limits, Line, Search, Table};
use crate::variant::{Position, Tactics};

/// Beyond this lead, the network no longer tells a quick win from a slow one.
const CRUSHING: Score = Score(1200);
/// So much less of a lead doubles the proof number.
const DOUBLING: Score = Score(280);

pub(super) struct Guide<'a> {
    network: Option<&'a Network>,
    evaluation: Evaluation<'a>,
    table: &'a Table,
    history: History,
}

impl<'a> Guide<'a> {
    pub fn new(network: Option<&'a Network>, table: &'a Table) -> Self {
        Self { network, evaluation: Evaluation::new(network), table, history: History::default() }
    }

    /// How hard the network makes a win for `winner` look.
    pub fn prospect<G: Tactics>(&mut self, position: &G, ply: usize, winner: Color) -> Prospect {
        let score = self.evaluation.score(position, ply);
        let lead = if position.state().turn == winner { score } else { -score };
        let doublings = (CRUSHING - lead).0.clamp(0, 30 * DOUBLING.0) as f32 / DOUBLING.0 as f32;
        Prospect { hardness: libm::exp2f(doublings), resistance: libm::exp2f(-1.4 * doublings) }
    }

    /// The best line of an alpha-beta search.
    pub fn advise(&mut self, position: Position, nodes: u64) -> Option<Line> {
        let search = Search {
            game: &Game::new(position),
            limits: &Limits { nodes: Some(nodes), ..Limits::default() },
            lines: 1,
            overhead: Duration::ZERO,
            handicap: Handicap::default(),
            network: self.network,
            table: self.table,
            control: &Control::pondering(),
            observer: &|_| (),
        };
        search.run_alone(&mut self.history)?.lines.into_iter().next()
    }
}

/// The numbers of a position with the winner to move, by which those of its neighbours go too.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    hardness: f32,
    resistance: f32,
}

impl Prospect {
    pub fn after_threat(self) -> Numbers {
        self.times(0.8, 1.0)
    }

    /// Every reply has to be answered, where a threat leaves only a few.
    pub fn after_quiet_move(self) -> Numbers {
        self.times(20.0, 1.0)
    }

    /// For all the quiet moves together, before they are listed.
    pub fn without_threats(self) -> Numbers {
        self.times(10.0, 0.5)
    }

    pub fn after_defence(self, is_counter_threat: bool) -> Numbers {
        if is_counter_threat { self.times(5.0, 0.1) } else { self.times(1.0, 1.0) }
    }

    fn times(self, harder: f32, more_resistant: f32) -> Numbers {
        Numbers { proof: harder * self.hardness, disproof: more_resistant * self.resistance }
    }
}
