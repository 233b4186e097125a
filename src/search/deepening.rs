//! The root of the search: iterative deepening with aspiration windows, on each thread.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;

use foldhash::HashMap;

use super::history::History;
use super::limits::Doubt;
use super::node::{Params, root_reduction};
use super::report::{Line, Report};
use super::shared::Search;
use super::stack::MAX_PLY;
use super::window::Window;
use super::worker::{Late, Searched, Worker};
use crate::endings::Tables;
use crate::resources::lock;
use crate::score::{Bound, Score};
use crate::variant::{Move, Tactics, with_rules};

const MAX_DEPTH: u32 = MAX_PLY as u32 - 28;
/// An only move is searched this deep, for a score to judge draw offers by and a reply to ponder on.
const ONLY_MOVE_DEPTH: i32 = 5;

impl Search<'_> {
    /// Searches on rayon's current pool, with a thread for each history. The last report is also
    /// returned; there is none if there is no legal move.
    pub fn run(&self, histories: &[Mutex<History>]) -> Option<Report> {
        self.table.begin_search();
        let reports = rayon::broadcast(|thread| {
            let history = histories.get(thread.index())?;
            let mut history = lock(history);
            let report = self.deepen(&mut history, thread.index() == 0);
            if thread.index() == 0 {
                self.control.stop();
            }
            report
        });
        reports.into_iter().next().flatten()
    }

    /// Searches on the calling thread.
    pub fn run_alone(&self, history: &mut History) -> Option<Report> {
        self.table.begin_search();
        self.deepen(history, true)
    }

    fn deepen(&self, history: &mut History, is_main: bool) -> Option<Report> {
        let worker = Worker::new(self, history);
        with_rules!(self.game.position(), |position| {
            Root {
                shared: self,
                worker,
                position,
                is_main,
                is_drawn: false,
                effort: HashMap::default(),
            }
            .deepen()
        })
    }
}

struct Root<'a, G> {
    shared: &'a Search<'a>,
    worker: Worker<'a>,
    position: &'a G,
    is_main: bool,
    /// The tables say that every move that is searched draws.
    is_drawn: bool,
    /// The nodes that each move has taken.
    effort: HashMap<Move, u64>,
}

impl<G: Tactics> Root<'_, G> {
    /// The main thread's last report. Every root move has a line, the best first.
    fn deepen(&mut self) -> Option<Report> {
        let mut lines = self.root_moves();
        let mut best = lines.first()?.moves[0];
        let (mut completed, mut stability, mut report, mut usual_score) = (1, 0, None, None);
        for depth in 1..=self.last_depth() {
            self.worker.root_depth = depth as i32;
            report = None;
            if self.search_lines(&mut lines).is_err() {
                break;
            }
            completed = depth;
            stability = if lines[0].moves[0] == best { stability + 1 } else { 0 };
            best = lines[0].moves[0];
            report = self.report(depth, &lines);
            let score = lines[0].score.as_estimate();
            let fall = usual_score.unwrap_or(score) - score;
            usual_score = Some(score + Score(fall.0 * 2 / 3));
            let effort = self.effort.get(&best).copied().unwrap_or_default();
            let rivalry = 1.0 - effort as f64 / self.worker.own_nodes().max(1) as f64;
            if self.is_main && self.has_seen_enough(&lines, Doubt { stability, rivalry, fall }) {
                break;
            }
        }
        debug_assert_eq!(self.worker.stack.ply, 0);
        report.or_else(|| self.report(completed, &lines))
    }

    fn last_depth(&self) -> u32 {
        let limits = self.shared.limits;
        let for_mate = limits.mate.map(|moves| moves.saturating_mul(2));
        limits.depth.into_iter().chain(for_mate).fold(MAX_DEPTH, u32::min).max(1)
    }

    /// Ordered by their static scores, so that even a search of one node plays sensibly.
    fn root_moves(&mut self) -> Vec<Line> {
        let only = &self.shared.limits.only_moves;
        let mut moves = self.position.legal_moves();
        if moves.iter().any(|mv| only.contains(mv)) {
            moves.retain(|mv| only.contains(mv));
        }
        self.keep_best_by_tables(&mut moves);
        let mut lines: Vec<Line> = moves.into_iter().map(|mv| self.static_line(mv)).collect();
        lines.sort_by_key(|line| -line.score);
        lines
    }

    /// Among the moves that hold a draw, a search without the tables finds the most testing.
    fn keep_best_by_tables(&mut self, moves: &mut Vec<Move>) {
        let Search { endings, game, lines, control, .. } = self.shared;
        let tables = endings.filter(|it| *lines == 1 && it.probe(self.position).is_some());
        if let Some((result, best)) = tables.and_then(|it| it.best_moves(game, moves)) {
            control.ending_hits.fetch_add(moves.len() as u64, Relaxed);
            (*moves, self.is_drawn) = (best, !result.is_decisive());
            self.worker.endings = tables.filter(|_| !self.is_drawn);
        }
    }

    fn static_line(&mut self, mv: Move) -> Line {
        let (worker, child) = (&mut self.worker, self.position.play(mv));
        worker.stack.push(self.position, Some(mv));
        worker.stack.top().pv.clear();
        let ended = child.outcome().map(|outcome| worker.score_of(&child, outcome));
        let score =
            ended.or_else(|| worker.enter(&child)).unwrap_or_else(|| worker.evaluate(&child));
        worker.stack.pop();
        self.line(mv, -score, Bound::Exact)
    }

    /// For a move that has just been searched.
    fn line(&mut self, mv: Move, score: Score, bound: Bound) -> Line {
        self.worker.stack.update_pv(mv);
        Line { score, bound, moves: self.worker.stack.top().pv.clone() }
    }

    /// Brings the best lines to the front, each searched to the current depth.
    fn search_lines(&mut self, lines: &mut [Line]) -> Searched<()> {
        self.worker.stack.top().static_eval = self.worker.static_eval(self.position);
        for found in 0..self.shared.lines.min(lines.len()) {
            self.aspiration_search(&mut lines[found..])?;
            lines[..=found].sort_by_key(|line| -line.score);
        }
        Ok(())
    }

    /// Searches in a narrow window around the last score, widening it until the score falls inside.
    fn aspiration_search(&mut self, lines: &mut [Line]) -> Searched<()> {
        let (tuning, full_depth) = (&self.shared.tuning, self.worker.root_depth);
        let (mut margin, mut depth) = (tuning.aspiration_margin, full_depth);
        let mut window = if depth < tuning.aspiration_depth {
            Window::FULL
        } else {
            Window::FULL.narrowed(lines[0].score, margin)
        };
        loop {
            let score = self.search_root(lines, window, depth)?;
            margin = margin * 2;
            let wider = Window::FULL.narrowed(score, margin);
            if score <= window.alpha {
                (window.alpha, depth) = (wider.alpha, full_depth);
            } else if score >= window.beta {
                window.beta = wider.beta;
                // A move that is better than was thought needs less proof.
                let may_hurry = !score.is_decisive() && self.shared.limits.mate.is_none();
                depth = if may_hurry { (depth - 1).max(full_depth - 3).max(1) } else { full_depth };
            } else {
                return Ok(());
            }
        }
    }

    /// A move that proves better goes to the front at once, so that a stop loses nothing.
    fn search_root(&mut self, lines: &mut [Line], mut window: Window, depth: i32) -> Searched {
        let (tuning, mut best) = (&self.shared.tuning, -Score::INFINITE);
        for index in 0..lines.len() {
            let mv = lines[index].moves[0];
            let is_exempt = self.position.is_noisy(mv) || self.shared.limits.mate.is_some();
            let reduction = if is_exempt { 0 } else { root_reduction(depth, index, tuning) };
            let (params, nodes) =
                (Params { depth, window, cut_node: false }, self.worker.own_nodes());
            let late = (index > 0).then_some(Late { reduction, best });
            let score = self.worker.search_move(self.position, mv, params, late)?;
            *self.effort.entry(mv).or_default() += self.worker.own_nodes() - nodes;
            best = best.max(score);
            if score > window.alpha {
                lines[index] = self.line(mv, score, window.bound(score));
                lines[..=index].rotate_right(1);
                window.alpha = score;
                if score >= window.beta {
                    break;
                }
            }
        }
        Ok(best)
    }

    fn has_seen_enough(&self, lines: &[Line], doubt: Doubt) -> bool {
        let (limits, score) = (self.shared.limits, lines[0].score);
        let wanted_mate = |most| score.moves_to_end().is_some_and(|it| it > 0 && it as u32 <= most);
        // Pruning can hide a shorter win, so the search goes well past the end that it has seen.
        let is_solved =
            score.plies_to_end().is_some_and(|it| self.worker.root_depth as usize > 2 * it + 4);
        let is_obvious = is_solved || lines.len() == 1 && self.worker.root_depth >= ONLY_MOVE_DEPTH;
        limits.mate.is_some_and(wanted_mate)
            || self.shared.time_on_clock().is_some_and(|used| {
                limits.is_timed() && is_obvious
                    || !self.shared.budget().allows_deepening(used, doubt, &self.shared.tuning)
            })
    }

    /// Tells the observer, if this is the main thread.
    fn report(&mut self, depth: u32, lines: &[Line]) -> Option<Report> {
        let (search, nodes) = (self.shared, self.worker.count_nodes());
        let report = self.is_main.then(|| Report {
            depth,
            selective_depth: self.worker.sel_depth,
            nodes,
            time: search.elapsed(),
            time_on_clock: search.time_on_clock().unwrap_or_default(),
            hashfull: search.table.hashfull(),
            ending_hits: search.control.ending_hits.load(Relaxed),
            lines: lines.iter().take(search.lines).map(|line| self.shown(line.clone())).collect(),
            refusals: search.endings.map(Tables::take_refusals).unwrap_or_default(),
        })?;
        (search.observer)(report.clone());
        Some(report)
    }

    fn shown(&self, mut line: Line) -> Line {
        let Search { endings, game, .. } = self.shared;
        if self.is_drawn {
            return Line { score: Score::ZERO, bound: Bound::Exact, ..line };
        }
        if let Some((tables, plies)) = endings.zip(line.score.plies_to_end()) {
            let end = line.moves.iter().fold(*game.position(), |position, &mv| position.after(mv));
            // Each move of it may unpack several blocks.
            let mut rest = tables.line(end).take(plies);
            line.moves.extend(std::iter::from_fn(|| {
                self.shared.has_time_to_spare().then(|| rest.next())?
            }));
        }
        line.verified(game)
    }
}
