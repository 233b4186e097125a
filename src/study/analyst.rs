//! The searches behind a review. Each starts afresh on the calling thread, so that with a limit of
//! nodes no result depends on the order of the work.

use std::sync::Arc;

use super::review::{Mark, ReviewedMove, Standing};
use crate::endings::Tables;
use crate::eval::Network;
use crate::game::Game;
use crate::resources::ResourceError;
use crate::score::Score;
use crate::search::{Control, History, Limits, Report, Search, Table};
use crate::variant::Move;

pub const USUAL_NODES: u64 = 100_000;
/// So many moves are examined as the better one, before a move is taken to be as good as any.
const CANDIDATES: usize = 3;
/// The end of a principal variation is hardly searched, so only this much is shown of it.
const SHOWN_PLIES: usize = 8;
const MAX_MEGABYTES: u64 = 64;

/// What a search says of a position.
#[derive(Clone)]
pub struct Opinion {
    /// For the side to move.
    pub score: Score,
    pub standing: Standing,
    /// Empty once the game is over.
    pub line: Vec<Move>,
}

pub struct Analyst<'a> {
    pub limits: &'a Limits,
    pub network: Option<Arc<Network>>,
    pub endings: Tables,
}

impl Analyst<'_> {
    /// Of a game that ends where the rules say so.
    pub fn assess(&self, game: &Game) -> Result<Opinion, ResourceError> {
        let Some(outcome) = game.outcome() else { return self.search(game, &[]) };
        let score = match outcome.winner {
            None => Score::ZERO,
            Some(winner) if winner == game.position().turn() => Score::win_in(0),
            Some(_) => Score::loss_in(0),
        };
        Ok(Opinion { score, standing: Standing::new(game.position(), score), line: Vec::new() })
    }

    /// Of every move but some. With none left, the side to move has lost.
    pub fn search(&self, game: &Game, excluded: &[Move]) -> Result<Opinion, ResourceError> {
        self.search_within(self.limits.clone(), game, excluded)
    }

    /// The same with at least the usual nodes, however quick the other searches are.
    pub fn confirm(&self, game: &Game, excluded: &[Move]) -> Result<Opinion, ResourceError> {
        let nodes = self.limits.nodes.map(|nodes| nodes.max(USUAL_NODES));
        self.search_within(Limits { nodes, ..self.limits.clone() }, game, excluded)
    }

    fn search_within(
        &self,
        mut limits: Limits,
        game: &Game,
        excluded: &[Move],
    ) -> Result<Opinion, ResourceError> {
        limits.only_moves = game.position().legal_moves();
        limits.only_moves.retain(|mv| !excluded.contains(mv));
        let report = if limits.only_moves.is_empty() { None } else { self.run(game, &limits)? };
        let best = report.map(|it| (it.best_line().score, it.best_line().moves.clone()));
        let (score, line) = best.unwrap_or((Score::loss_in(0), Vec::new()));
        Ok(Opinion { score, standing: Standing::new(game.position(), score), line })
    }

    fn run(&self, game: &Game, limits: &Limits) -> Result<Option<Report>, ResourceError> {
        let control = &Control::new();
        let by_time = limits.move_time.map(|time| time.as_millis() as u64 / 32);
        let by_nodes = limits.nodes.map(|nodes| nodes >> 16);
        let megabytes = by_time.into_iter().chain(by_nodes).min().unwrap_or(16);
        let table = &Table::new(megabytes.clamp(1, MAX_MEGABYTES) as usize)?;
        let plain = Search::new(game, limits, self.network.as_deref(), table, control);
        control.start_clock(None);
        Ok(Search { endings: Some(&self.endings), ..plain }.run_alone(&mut History::default()))
    }

    /// Judges the move that follows `game`, from the opinions of the positions before and after it.
    ///
    /// The later search sees a ply further, so a fall between the two may be no move's fault. A mark
    /// is given only if another move holds up under a search of its own.
    pub fn judge(
        &self,
        game: &Game,
        played: Move,
        (before, after): (&Opinion, &Opinion),
    ) -> Result<ReviewedMove, ResourceError> {
        let (position, standing) = (*game.position(), after.standing);
        let gain = |other: &Opinion| standing.short_of(other.standing, position.turn());
        let same_result = position.after(played);
        let mut tried = position.legal_moves();
        tried.retain(|&mv| position.after(mv) == same_result);
        let (mut loss, mut better, mut candidate) = (0.0, None, before.clone());
        for _ in 0..CANDIDATES {
            let is_tried = candidate.line.first().is_some_and(|mv| tried.contains(mv));
            if is_tried && Mark::of(gain(&candidate)).is_some() {
                candidate = self.search(game, &tried)?;
            }
            let Some(&mv) = candidate.line.first().filter(|mv| !tried.contains(mv)) else { break };
            if Mark::of(gain(&candidate)).is_none() {
                loss = gain(&candidate);
                break;
            }
            let mut other = game.clone();
            other.push(mv);
            let reply = self.assess(&other)?;
            loss = gain(&reply);
            if Mark::of(loss).is_some() {
                let shown = if reply.score.is_decisive() { usize::MAX } else { SHOWN_PLIES };
                let line = [mv].into_iter().chain(reply.line).take(shown);
                better = Some((line.collect(), reply.standing));
                break;
            }
            tried.push(mv);
        }
        Ok(ReviewedMove { before: position, played, standing, loss, better })
    }
}
