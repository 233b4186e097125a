//! Plays the games that a network learns from.

use std::ops::RangeInclusive;

use super::samples::{PlayedGame, Sample};
use crate::board::{Bitboard, Piece, Placement};
use crate::endings::Tables;
use crate::eval::Network;
use crate::game::Game;
use crate::game::random::{self, Prng};
use crate::resources::ResourceError;
use crate::score::Score;
use crate::search::{Control, History, Limits, Report, Search, Table};
use crate::variant::{Position, State, Tactics, with_rules};

/// A game opens with this many random plies.
const RANDOM_PLIES: RangeInclusive<usize> = 4..=9;
/// An opening more lopsided than this is drawn again.
const PLAYABLE: Score = Score(500);
/// A side that is this far ahead finishes the game with a share of the nodes.
const WON: Score = Score(1200);
const WON_SHARE: u64 = 4;
/// So many plies in a row with a score this near to zero, and no progress, are a draw.
const LEVEL_PLIES: usize = 12;
const LEVEL: Score = Score(25);
/// One game in so many starts as an ending, with up to about this many men beside the kings.
const ENDING_EVERY: usize = 6;
const ENDING_MEN: usize = 12;
const MAX_PLIES: usize = 400;

/// Everything that decides a set of games. With the same tables, the same number gives the same
/// game on any machine.
pub struct SelfPlay<'a> {
    pub start: Position,
    pub network: Option<&'a Network>,
    pub endings: &'a Tables,
    /// A search ends with the first depth that takes it past this many nodes.
    pub nodes: u64,
    pub seed: u64,
}

impl SelfPlay<'_> {
    pub fn play(&self, number: u32) -> Result<PlayedGame, ResourceError> {
        let mut prng = Prng::new(self.seed, number.into());
        let (table, mut history) = (Table::new(1)?, History::default());
        let mut search = |game: &Game, nodes| self.search(game, nodes, &table, &mut history);
        // Not by its number, which decides whether training holds it out.
        let is_ending = prng.below(ENDING_EVERY) == 0;
        let mut game = loop {
            let opening = random_opening(self.start, RANDOM_PLIES, &mut prng);
            let game = if is_ending {
                with_rules!(opening.position(), |it| random_ending(it, &mut prng)).map(Game::new)
            } else {
                Some(opening)
            };
            let is_playable = |it: Report| (-PLAYABLE..PLAYABLE).contains(&it.best_line().score);
            if let Some(game) = game.filter(|it| search(it, self.nodes).is_some_and(is_playable)) {
                break game;
            }
        };
        let (mut samples, mut nodes, mut level_plies) = (Vec::new(), self.nodes, 0);
        let winner = loop {
            let outcome = game.outcome();
            let is_open = outcome.is_none() && game.moves().len() < MAX_PLIES;
            let Some(report) = is_open.then(|| search(&game, nodes)).flatten() else {
                break outcome.and_then(|outcome| outcome.winner);
            };
            let (position, mv, score) =
                (game.position(), report.best_move(), report.best_line().score);
            if with_rules!(position, |it| !it.is_threatened() && !it.is_noisy(mv)) {
                samples.push(Sample { men: *position.placement(), turn: position.turn(), score });
            }
            if score.is_decisive() {
                break Some(if score > Score::ZERO { position.turn() } else { !position.turn() });
            }
            let is_level = (-LEVEL..=LEVEL).contains(&score) && position.state().halfmoves > 0;
            level_plies = if is_level { level_plies + 1 } else { 0 };
            let is_known = with_rules!(position, |it| self.endings.probe(it)).is_some();
            if level_plies == LEVEL_PLIES || is_known && score == Score::ZERO {
                break None;
            }
            nodes = if (-WON..WON).contains(&score) { self.nodes } else { self.nodes / WON_SHARE };
            game.push(mv);
        };
        Ok(PlayedGame { number, winner, samples })
    }

    fn search(
        &self,
        game: &Game,
        nodes: u64,
        table: &Table,
        history: &mut History,
    ) -> Option<Report> {
        let (control, endings) = (&Control::new(), Some(self.endings));
        let observer = &|report: Report| {
            if report.nodes >= nodes || report.best_line().score.is_decisive() {
                control.stop();
            }
        };
        let limits = &Limits { nodes: Some(nodes.saturating_mul(8)), ..Limits::default() };
        Search { endings, observer, ..Search::new(game, limits, self.network, table, control) }
            .run_alone(history)
    }
}

/// The kings and a few more of a position's men, scattered, if the rules allow them there.
fn random_ending<G: Tactics + Into<Position>>(position: &G, prng: &mut Prng) -> Option<Position> {
    let (State { men: all, turn, .. }, mut men) = (position.state(), Placement::default());
    let share = 2 + prng.below(ENDING_MEN - 1);
    for (_, man) in all.men_on(all.occupied()) {
        if man.piece == Piece::King || prng.below(all.occupied().len() as usize) < share {
            let barred = men.occupied() | Bitboard::BACK_RANKS.only_if(man.piece == Piece::Pawn);
            men.put((!barred).into_iter().nth(prng.below((!barred).len() as usize))?, man);
        }
    }
    G::set_up(State::new(men, *turn, 0, 1), position.choices()).map(Into::into)
}

/// An opening of any length in `plies` that leaves the game going.
pub(super) fn random_opening(
    start: Position,
    plies: RangeInclusive<usize>,
    prng: &mut Prng,
) -> Game {
    let plies = *plies.start() + prng.below(plies.count());
    loop {
        if let Some(game) = random::opening(start, plies, prng, |_, _| true) {
            return game;
        }
    }
}
