//! Principal variation search.

use super::picker::{Picker, Promise};
use super::table::{Bound, Entry};
use super::worker::{Searched, Worker};
use crate::score::Score;
use crate::variant::{Move, Tactics};

/// The scores that matter: above `alpha`, and below `beta`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const FULL: Self = Self { alpha: Score(-Score::INFINITE.0), beta: Score::INFINITE };

    /// The window that only asks whether a score is above `alpha`.
    pub fn above(alpha: Score) -> Self {
        Self { alpha, beta: alpha + Score(1) }
    }

    /// The same window, for the opponent.
    pub fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    /// The part of this window within `margin` of an estimate; all of it around a forced end.
    pub fn narrowed(self, score: Score, margin: Score) -> Self {
        if score.is_decisive() {
            return self;
        }
        Self { alpha: self.alpha.max(score - margin), beta: self.beta.min(score + margin) }
    }

    /// Whether an exact score and a line are wanted.
    pub fn is_open(self) -> bool {
        self.beta - self.alpha > Score(1)
    }

    pub fn bound(self, score: Score) -> Bound {
        if score >= self.beta {
            Bound::AtLeast
        } else if score > self.alpha {
            Bound::Exact
        } else {
            Bound::AtMost
        }
    }
}

/// What the steps of one node know about it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub depth: i32,
    pub window: Window,
    /// The evaluation, unless the side to move is under threat.
    pub estimate: Option<Score>,
    /// Whether that has risen since the side's last move.
    pub improving: bool,
}

impl Worker<'_> {
    /// The score of `position`, or a bound on it outside `window`.
    pub fn search<G: Tactics>(&mut self, position: &G, depth: i32, window: Window) -> Searched {
        if depth <= 0 {
            return self.quiesce(position, window);
        }
        if let Some(score) = self.open_node(position).or_else(|| self.shorter_end_is_known(window))
        {
            return Ok(score);
        }
        let entry = self.search.table.probe(position.key(), self.ply);
        if let Some(score) = entry.and_then(|entry| cut_off(position, entry, depth, window)) {
            return Ok(score);
        }
        let stored = entry.and_then(|entry| entry.best);
        let node = self.appraise(position, depth, window, stored);
        if let Some(score) = self.prune_node(position, node)? {
            return Ok(score);
        }
        let (score, best) = self.search_moves(position, node, stored)?;
        let entry = Entry { best, score, depth, bound: window.bound(score) };
        self.search.table.store(position.key(), self.ply, entry);
        Ok(score)
    }

    /// Nothing here can win or lose sooner than an end that is known already.
    fn shorter_end_is_known(&self, window: Window) -> Option<Score> {
        let (worst, best) = (Score::loss_in(self.ply), Score::win_in(self.ply + 1));
        if best <= window.alpha { Some(best) } else { (worst >= window.beta).then_some(worst) }
    }

    fn appraise<G: Tactics>(
        &mut self,
        position: &G,
        depth: i32,
        window: Window,
        stored: Option<Move>,
    ) -> Node {
        let estimate = (!position.is_threatened()).then(|| self.evaluate(position));
        let earlier = self.frame_before(2).and_then(|frame| frame.estimate);
        self.frame().estimate = estimate;
        self.frames[self.ply + 1].lists.killer = None;
        let depth = depth + self.depth_change(depth, estimate.is_none(), stored);
        Node { depth, window, estimate, improving: estimate > earlier }
    }

    /// The best score, and the move that gave it if that is above alpha.
    pub fn search_moves<G: Tactics>(
        &mut self,
        position: &G,
        mut node: Node,
        stored: Option<Move>,
    ) -> Searched<(Score, Option<Move>)> {
        let mut picker = Picker::new(stored, Some(self.context(position)));
        let (mut best, mut best_move) = (-Score::INFINITE, None);
        // Moves that lose by force do not count, or a few blunders would use up the node's share.
        let mut playable = 0;
        self.frame().tried.clear();
        while let Some((mv, promise)) = self.pick(&mut picker, position) {
            if playable > 0 && self.prune_move(position, node, mv, promise, playable, &mut picker) {
                continue;
            }
            let reduction =
                (best > -Score::INFINITE).then(|| self.reduction(node, promise, playable));
            let score = self.search_move(position, mv, node.depth, node.window, reduction)?;
            playable += usize::from(!score.is_loss() || playable > 0);
            best = best.max(score);
            if score > node.window.alpha {
                best_move = Some(mv);
                if node.window.is_open() {
                    self.adopt_line(mv);
                }
                if score >= node.window.beta {
                    self.remember_cut_off(position, mv, node.depth);
                    break;
                }
                node.window.alpha = score;
            }
            if !position.is_noisy(mv) {
                self.frame().tried.push(mv);
            }
        }
        if best == -Score::INFINITE {
            best = self.score_of(position, position.outcome_without_moves());
        }
        Ok((best, best_move))
    }

    #[inline(always)]
    pub fn pick<G: Tactics>(
        &mut self,
        picker: &mut Picker,
        position: &G,
    ) -> Option<(Move, Promise)> {
        picker.next(position, &mut self.frames[self.ply].lists, self.history)
    }

    /// Searches one move. Every move but a node's first has a `reduction`: it must first prove
    /// better than alpha at that much less depth, and then at the full depth, to get a window.
    pub fn search_move<G: Tactics>(
        &mut self,
        position: &G,
        mv: Move,
        depth: i32,
        window: Window,
        reduction: Option<i32>,
    ) -> Searched {
        let child = position.play(mv);
        self.search.table.prefetch(child.key());
        self.descend(position, Some(mv), |this| {
            let mut look =
                |depth, window: Window| Ok(-this.search(&child, depth, window.flipped())?);
            if let Some(reduction) = reduction {
                let reduced = (depth - 1 - reduction).max(1).min(depth - 1);
                let mut score = look(reduced, Window::above(window.alpha))?;
                if score > window.alpha && reduced < depth - 1 {
                    score = look(depth - 1, Window::above(window.alpha))?;
                }
                if score <= window.alpha || !window.is_open() {
                    return Ok(score);
                }
            }
            look(depth - 1, window)
        })
    }

    fn remember_cut_off<G: Tactics>(&mut self, position: &G, mv: Move, depth: i32) {
        if !position.is_noisy(mv) {
            let context = self.context(position);
            let frame = &mut self.frames[self.ply];
            frame.lists.killer = Some(mv);
            self.history.learn(context, mv, &frame.tried, depth);
        }
    }
}

/// The stored score, if it settles a node that needs no line. Keys leave out the 50-move count, so
/// near that limit the table is not believed.
#[inline(always)]
pub(super) fn cut_off<G: Tactics>(
    position: &G,
    entry: Entry,
    depth: i32,
    window: Window,
) -> Option<Score> {
    let trusted = !window.is_open() && entry.depth >= depth && position.state().halfmoves < 90;
    (trusted && entry.settles(window.alpha, window.beta)).then_some(entry.score)
}
