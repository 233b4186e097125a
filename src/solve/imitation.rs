//! Wins a position by playing as in the proof of a like one, its *twin*.
//!
//! Most defences change nothing, so one proof often serves for many. The twin only suggests moves:
//! every line is played out and checked in the position itself.

use super::children::Child;
use super::ledger::{Entry, Notes, Standing, Win};
use super::prover::Prover;
use crate::variant::{Scope, Tactics};

impl<G: Tactics> Prover<'_, G> {
    pub fn imitate_in_siblings(&mut self, first: usize, twin: G) {
        for index in first..self.children.len() {
            let Child { position, standing, .. } = self.children[index];
            if standing.win().is_none()
                && let Some(win) = self.imitate(&position, &twin)
            {
                self.children[index].standing = Standing::Won(win);
            }
        }
    }

    fn imitate(&mut self, position: &G, twin: &G) -> Option<Win> {
        let recalled = || self.recall(position).filter(|standing| standing.win().is_some());
        if let Some(standing) = self.by_the_rules(position).or_else(recalled) {
            return standing.win();
        }
        let (first, start, mut notes) = (self.children.len(), self.nodes, Notes::default());
        self.path.push(position.repetition_key());
        let win = if self.must_stop() {
            None
        } else if position.state().turn == self.attempt.winner {
            self.imitate_attack(position, twin, &mut notes)
        } else {
            self.imitate_answers(position, twin)
        };
        self.path.pop();
        self.children.truncate(first);
        notes.work = self.nodes - start;
        let entry = Entry { standing: Standing::Won(win?), notes };
        self.attempt.solver.ledger.put(self.attempt.salted(position.key()), entry);
        win
    }

    fn imitate_attack(&mut self, position: &G, twin: &G, notes: &mut Notes) -> Option<Win> {
        let mv = self.attempt.solver.ledger.get(self.attempt.salted(twin.key()))?.notes.best?;
        self.moves.clear();
        position.list_moves(Scope::All, &mut self.moves);
        self.nodes += 1;
        notes.best = self.moves.contains(&mv).then_some(mv);
        let child = position.play(notes.best?);
        Some(self.imitate(&child, &twin.play(mv))?.before(child.state()))
    }

    /// A defence that the twin does not have is answered as the one before it was.
    fn imitate_answers(&mut self, position: &G, twin: &G) -> Option<Win> {
        let (first, twins_moves) = (self.children.len(), twin.legal_moves());
        let Some(mut worst) = self.list_defences(position) else {
            let is_won = position.outcome_without_moves().winner == Some(self.attempt.winner);
            return is_won.then(Win::default);
        };
        let mut sibling = None;
        for index in first..self.children.len() {
            let Child { mv, position: child, .. } = self.children[index];
            let like = if twins_moves.contains(&mv) { twin.play(mv) } else { child };
            let win = self.imitate(&child, &like).or_else(|| self.imitate(&child, &sibling?))?;
            if win.plies > 1 {
                sibling = Some(child);
            }
            worst = worst.or_worse(win.before(child.state()));
        }
        Some(worst)
    }
}
