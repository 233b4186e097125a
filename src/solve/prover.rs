//! Depth-first proof-number search.
//!
//! Every open position has a proof number and a disproof number. The search follows the winner's
//! easiest move and the loser's best defence, and stays below a position until it is won or looks
//! clearly worse than its nearest rival.
//!
//! Only wins are ever claimed. A repetition, a draw or a loss just ends a line.

use std::sync::atomic::Ordering::Relaxed;

use super::attempt::Attempt;
use super::children::Child;
use super::guide::Guide;
use super::ledger::{Entry, Notes, Numbers, Standing, Win};
use crate::board::Key;
use crate::variant::{Move, Tactics};

const NODES_BETWEEN_CHECKS: u64 = 1024;
/// How far a move's number may pass its rival's before the search changes over. Coming back to a
/// position means listing its moves again.
const LOYALTY_IN_ATTACK: f32 = 1.33;
const LOYALTY_IN_DEFENCE: f32 = 2.4;
/// Times the cube root of the nodes spent on a position in vain, this is added to its proof number.
const WEARINESS: f32 = 0.075;
/// How much harder than a position itself its quiet moves are taken to be, before they are listed.
const WITHOUT_THREATS: f32 = 4.0;
/// A defence that another thread is working on is taken for this much harder to uphold.
const CROWDING: f32 = 100.0;

/// One thread of the search.
pub(super) struct Prover<'a, G> {
    pub attempt: &'a Attempt<'a>,
    pub guide: Guide<'a>,
    /// The repetition keys of the positions above the current one.
    pub path: Vec<Key>,
    /// The children of all those positions, one list after another.
    pub children: Vec<Child<G>>,
    pub moves: Vec<Move>,
    pub nodes: u64,
    #[cfg(feature = "train")]
    pub tutor: Option<super::lessons::Tutor<'a>>,
    counted: u64,
    is_stopped: bool,
}

impl<'a, G: Tactics> Prover<'a, G> {
    pub fn new(attempt: &'a Attempt<'a>) -> Self {
        let guide = Guide::new(attempt.solver.guide.as_deref(), attempt.winner);
        let (path, children, moves) = Default::default();
        Self {
            attempt,
            guide,
            path,
            children,
            moves,
            nodes: 0,
            #[cfg(feature = "train")]
            tutor: None,
            counted: 0,
            is_stopped: false,
        }
    }

    /// Works on the root until it is won, no line is left, or the search is stopped.
    pub fn settle(&mut self, root: &G) -> Standing {
        let standing =
            self.by_the_rules(root).unwrap_or_else(|| self.visit(root, Numbers::UNLIMITED));
        self.attempt.solver.nodes.fetch_add(self.nodes - self.counted, Relaxed);
        standing
    }

    /// Works on a position that has not ended, until it is won or its numbers exceed `limit`.
    pub fn visit(&mut self, position: &G, limit: Numbers) -> Standing {
        let (ledger, open_key) = (&self.attempt.solver.ledger, self.open_key(position));
        let (first, start) = (self.children.len(), self.nodes);
        let mut notes = ledger.get(open_key).map(|entry| entry.notes).unwrap_or_default();
        ledger.visitors(position.key()).fetch_add(1, Relaxed);
        self.path.push(position.repetition_key());
        let standing = if position.state().turn == self.attempt.winner {
            self.attack(position, limit, &mut notes)
        } else {
            self.defend(position, limit)
        };
        self.path.pop();
        ledger.visitors(position.key()).fetch_sub(1, Relaxed);
        notes.work += self.nodes - start;
        let entry = Entry { standing, notes };
        #[cfg(feature = "train")]
        self.take_lesson(position, first, entry, self.nodes - start);
        self.children.truncate(first);
        let is_won = standing.win().is_some();
        let key = if is_won { self.attempt.salted(position.key()) } else { open_key };
        ledger.put(key, entry);
        standing
    }

    /// The winner's turn: threats first, and the other moves once those have grown hard.
    fn attack(&mut self, position: &G, limit: Numbers, notes: &mut Notes) -> Standing {
        let (first, start) = (self.children.len(), self.nodes);
        let guess = self.guide.work(position, self.path.len()).numbers();
        let quiet =
            Numbers { proof: WITHOUT_THREATS * guess.proof, disproof: guess.disproof / 2.0 };
        notes.is_wide |= position.is_threatened();
        self.list_attacks(position, |is_threat| is_threat || notes.is_wide);
        loop {
            let children = &self.children[first..];
            let wins = children.iter().filter_map(|child| Some((child.mv, child.win()?)));
            if let Some((mv, win)) = wins.min_by_key(|(_, win)| win.plies) {
                notes.best = Some(mv);
                return Standing::Won(win);
            }
            let unlisted = if notes.is_wide { Numbers::HOPELESS } else { quiet };
            let all = children.iter().map(Child::numbers).chain([unlisted]);
            let (index, lowest, rival) = two_lowest(all.clone().map(|it| it.proof));
            let weariness = WEARINESS * libm::cbrtf((notes.work + self.nodes - start) as f32);
            let disproof = all.map(|it| it.disproof).sum();
            let numbers = Numbers { proof: lowest + weariness, disproof };
            let chosen = children.get(index).map(Child::numbers);
            if numbers.exceed(limit) || self.must_stop() {
                return Standing::Open(numbers);
            }
            if let Some(chosen) = chosen {
                let proof = (limit.proof - weariness).min(LOYALTY_IN_ATTACK * rival);
                let disproof = limit.disproof - disproof + chosen.disproof;
                self.descend(first + index, Numbers { proof, disproof });
            } else {
                notes.is_wide = true;
                self.list_attacks(position, |is_threat| !is_threat);
            }
        }
    }

    /// The loser's turn: the defence that is likeliest to hold first.
    fn defend(&mut self, position: &G, limit: Numbers) -> Standing {
        let (first, ledger) = (self.children.len(), &self.attempt.solver.ledger);
        let Some(against_blunders) = self.list_defences(position) else {
            let is_won = position.outcome_without_moves().winner == Some(self.attempt.winner);
            return if is_won { Standing::Won(Win::default()) } else { Standing::FAILED };
        };
        self.rate(first, |_| 1.0);
        loop {
            let children = &self.children[first..];
            let all_won = children
                .iter()
                .try_fold(against_blunders, |worst, child| Some(worst.or_worse(child.win()?)));
            if let Some(win) = all_won {
                return Standing::Won(win);
            }
            let proof = children.iter().map(|child| child.numbers().proof).sum();
            let (_, disproof, _) =
                two_lowest(children.iter().map(|child| child.numbers().disproof));
            let (index, _, rival) = two_lowest(children.iter().map(|child| {
                child.numbers().disproof
                    * if ledger.is_busy(child.position.key()) { CROWDING } else { 1.0 }
            }));
            let (numbers, chosen) = (Numbers { proof, disproof }, children[index].numbers());
            if numbers.exceed(limit) || self.must_stop() {
                return Standing::Open(numbers);
            }
            // A stand-in for a busy defence gets the room that the best one would have had.
            let room = limit.disproof * (chosen.disproof / disproof).max(1.0);
            let disproof = room.min(LOYALTY_IN_DEFENCE * rival);
            self.descend(
                first + index,
                Numbers { proof: limit.proof - proof + chosen.proof, disproof },
            );
            if self.children[first + index].win().is_some() {
                self.imitate_in_siblings(first, self.children[first + index].position);
            }
        }
    }

    fn descend(&mut self, index: usize, limit: Numbers) {
        let child = self.children[index];
        let limit = limit.with_room_for(child.numbers());
        // Another thread, or another order of moves, may have got there meanwhile.
        let is_settled =
            |standing: &Standing| standing.win().is_some() || standing.numbers().exceed(limit);
        let settled = self.recall(&child.position).filter(is_settled);
        self.nodes += 1;
        self.children[index].standing =
            settled.unwrap_or_else(|| self.visit(&child.position, limit));
    }

    pub fn must_stop(&mut self) -> bool {
        if self.nodes - self.counted >= NODES_BETWEEN_CHECKS {
            self.is_stopped |= !self.attempt.spend(self.nodes - self.counted);
            self.counted = self.nodes;
        }
        self.is_stopped
    }
}

/// The index of the lowest number, that number, and the next.
fn two_lowest(numbers: impl Iterator<Item = f32>) -> (usize, f32, f32) {
    let (mut best, mut lowest, mut rival) = (0, f32::INFINITY, f32::INFINITY);
    for (index, number) in numbers.enumerate() {
        if number < lowest {
            (best, lowest, rival) = (index, number, lowest);
        } else {
            rival = rival.min(number);
        }
    }
    (best, lowest, rival)
}
