//! A whole proof: the winner's move in every position that the loser can bring about.

use std::cmp::Reverse;
use std::fmt;
use std::io::Read;

use nohash_hasher::IntMap;

use super::node::Win;
use crate::board::{Color, Key};
use crate::game::{Game, GameResult, NodeId, Record, Tree};
use crate::nuclear_proof::{self, Claim, Extent, Situation};
use crate::score::Score;
use crate::variant::{Move, Position, Rules, Tactics, with_rules};

/// No proof is followed further, so that the stack stays small.
const MAX_PLIES: usize = 1000;

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub position: Position,
    pub mv: Move,
    pub win: Win,
}

/// A forced win: the winner's move in every position that the loser can bring about. It is displayed
/// as a sentence.
///
/// A [`Solver`](crate::Solver) finds one, and [`verify`](Self::verify) reads one.
///
/// ```
/// use turbine::{Color, Proof};
///
/// let proof = Proof::verify(std::fs::File::open("book/AHAH.proof")?)?;
/// assert_eq!((proof.winner(), proof.moves()), (Color::White, 10));
///
/// let boast = format!("0-1 {}", proof.start());
/// assert!(Proof::verify(boast.as_bytes()).unwrap_err().is_refuted());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Proof {
    pub(crate) start: Position,
    pub(crate) winner: Color,
    win: Win,
    /// In the order of a walk through the tree. Wins on the spot have none.
    pub(super) steps: Vec<Step>,
    index: IntMap<Key, usize>,
}

impl Proof {
    /// Reads a proof file of Nuclear chess, and checks it against every defence, with code that
    /// shares only the rules with the solver.
    ///
    /// # Errors
    /// If the file is no proof, or the proof does not hold, or it has a line of over 1,000 plies.
    pub fn verify(file: impl Read) -> Result<Self, ProofError> {
        let claim = Claim::read(file).map_err(|error| ProofError(Fault::Unreadable(error)))?;
        nuclear_proof::check(&claim).map_err(|error| ProofError(Fault::Refuted(error)))?;
        Self::claimed(&claim).ok_or(ProofError(Fault::TooDeep))
    }

    /// The position that is won.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The side that wins.
    pub fn winner(&self) -> Color {
        self.winner
    }

    /// The winner's moves against the longest defence. Another proof may need fewer.
    pub fn moves(&self) -> usize {
        self.extent().moves
    }

    /// The winner's move, or every defence, the longest first. Each has the mover's score, whose
    /// length is a bound. There are none in a position that the proof does not win.
    pub fn choices(&self, position: &Position) -> Vec<(Move, Score)> {
        let rules = |it: &Position| (it.variant(), it.options());
        if rules(position) != rules(&self.start) || position.outcome().is_some() {
            return Vec::new();
        }
        if position.turn() == self.winner {
            let choice =
                self.attack(position).map(|(mv, win)| (mv, Score::win_in(win.plies.into())));
            return choice.into_iter().collect();
        }
        let scored = |mv| {
            let next = position.after(mv);
            let plies = match next.outcome() {
                Some(outcome) => (outcome.winner == Some(self.winner)).then_some(0),
                None => self.attack(&next).map(|(_, win)| win.plies),
            };
            Some((mv, Score::loss_in(usize::from(plies?) + 1)))
        };
        let defences: Option<Vec<_>> = position.legal_moves().into_iter().map(scored).collect();
        let mut defences = defences.unwrap_or_default();
        defences.sort_by_key(|&(_, score)| -score);
        defences
    }

    /// The winner's move and its win, if the 50-move count allows that.
    fn attack(&self, position: &Position) -> Option<(Move, Win)> {
        let step = self.step(position).map(|step| (step.mv, step.win));
        let attack = step.or_else(|| Some((position.winning_move()?, Win::ON_THE_SPOT)));
        attack.filter(|(_, win)| win.beats_fifty_moves(position.state()))
    }

    /// The text of its proof file. Only Nuclear chess has those, once the zero moves are made.
    pub fn file(&self) -> Option<String> {
        let has_file = nuclear_proof::covers(&self.start) && !self.start.zero_move_due();
        has_file.then(|| self.text())
    }

    pub(crate) fn text(&self) -> String {
        let line = |step: &Step| format!("{} {}\n", Situation::of(step.position.state()), step.mv);
        let head = format!("{} {}\n", GameResult::Win(self.winner), self.start);
        [head].into_iter().chain(self.steps.iter().map(line)).collect()
    }

    /// Plays every defence against the moves that `choose` gives for a position and the keys of
    /// those above it. There is no proof if they ever fail to win.
    pub(super) fn collect<G: Tactics + Into<Position>>(
        start: &G,
        winner: Color,
        choose: impl FnMut(&G, &[Key]) -> Option<Move>,
    ) -> Option<Self> {
        let (win, steps, index) = Default::default();
        let proof = Self { start: (*start).into(), winner, win, steps, index };
        let mut collector = Collector { proof, path: Vec::new(), choose };
        let win = collector.visit(start)?;
        Some(Self { win, ..collector.proof })
    }

    /// The proof in a file, if it holds.
    pub(crate) fn claimed(claim: &Claim) -> Option<Self> {
        Self::collect(&claim.start, claim.winner, |position, _| claim.move_in(&(*position).into()))
    }

    /// The winner's moves, in the order in which `from_moves` wants them.
    pub(crate) fn winning_moves(&self) -> impl Iterator<Item = Move> {
        self.steps.iter().map(|step| step.mv)
    }

    /// The proof that has these moves, if they are legal and it holds.
    pub(crate) fn from_moves(
        start: &Position,
        winner: Color,
        mut next: impl FnMut() -> Option<Move>,
    ) -> Option<Self> {
        with_rules!(start, |root| {
            Self::collect(root, winner, |it, _| next().filter(|mv| it.legal_moves().contains(mv)))
        })
    }

    pub(crate) fn plies(&self) -> usize {
        self.win.plies.into()
    }

    pub(crate) fn extent(&self) -> Extent {
        Extent::new(self.winner, self.start.turn(), self.plies(), self.steps.len())
    }

    /// The game against the longest defence.
    pub fn main_line(&self) -> Game {
        self.played_out(self.start)
    }

    /// The same from a position in which the proof has a move, if the 50-move count allows its win.
    pub(crate) fn line_from(&self, position: &Position) -> Option<Vec<Move>> {
        let is_in_time = self.step(position)?.win.beats_fifty_moves(position.state());
        is_in_time.then(|| self.played_out(*position).moves().collect())
    }

    fn played_out(&self, start: Position) -> Game {
        let mut game = Game::new(start);
        while let Some(&mv) = self.shown_moves(game.position()).first() {
            game.push(mv);
        }
        game
    }

    /// The proof for a person to read, with a variation for each defence.
    pub fn record(&self) -> Record {
        let mut record = Record::new(&Game::new(self.start));
        record.result = GameResult::Win(self.winner);
        record.tags.set("Event", self.extent().to_string());
        record.tags.set("Annotator", "Turbine");
        let legend =
            "Every defence is given, except those after which the game is won on the spot.";
        let root = record.tree.root();
        record.tree[root].comments.push(legend.to_owned());
        self.unfold(&mut record.tree, root, &mut IntMap::default());
        record
    }

    /// Each position's play is written out once. `written` has the node at which it was.
    fn unfold(&self, tree: &mut Tree, node: NodeId, written: &mut IntMap<Key, NodeId>) {
        let position = *tree.position(node);
        let elsewhere = written.get(&position.key()).copied();
        if elsewhere.is_none() && self.step(&position).is_some() {
            written.insert(position.key(), node);
        }
        for mv in self.shown_moves(&position) {
            let child = tree.push(node, mv);
            if let Some(game) = elsewhere.map(|it| tree.game(it)) {
                let moves = game.history().iter().map(|(position, mv)| position.record(*mv));
                tree[child]
                    .comments
                    .push(format!("as after {}", moves.collect::<Vec<_>>().join(" ")));
            } else {
                self.unfold(tree, child, written);
            }
        }
    }

    /// The winner's move, or the defences that matter, the longest first.
    fn shown_moves(&self, position: &Position) -> Vec<Move> {
        if position.outcome().is_some() {
            return Vec::new();
        }
        if position.turn() == self.winner {
            let mv = self.step(position).map(|step| step.mv);
            return mv.or_else(|| position.winning_move()).into_iter().collect();
        }
        let plies = |mv: &Move| {
            let next = position.after(*mv);
            self.step(&next).map_or(u16::from(next.outcome().is_none()), |step| step.win.plies)
        };
        let mut moves = position.legal_moves();
        moves.sort_by_cached_key(|mv| Reverse(plies(mv)));
        let needed = moves.iter().filter(|&&mv| self.step(&position.after(mv)).is_some()).count();
        moves.truncate(needed.max(1));
        moves
    }

    pub(crate) fn has_line_for(&self, position: &Position) -> bool {
        self.step(position).is_some()
    }

    fn step(&self, position: &Position) -> Option<&Step> {
        self.steps.get(*self.index.get(&position.key())?)
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.extent().fmt(f)
    }
}

impl fmt::Debug for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.start)
    }
}

/// Why a file gives no [`Proof`].
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ProofError(Fault);

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(transparent)]
    Unreadable(nuclear_proof::ReadError),
    #[error("the proof fails: {0}")]
    Refuted(nuclear_proof::Refutation),
    #[error("the proof holds, but has a line of more than {MAX_PLIES} plies")]
    TooDeep,
}

impl ProofError {
    /// Whether the file is well formed, but some defence beats it.
    pub fn is_refuted(&self) -> bool {
        matches!(self.0, Fault::Refuted(_))
    }
}

struct Collector<F> {
    proof: Proof,
    path: Vec<Key>,
    choose: F,
}

impl<F> Collector<F> {
    fn visit<G: Tactics + Into<Position>>(&mut self, position: &G) -> Option<Win>
    where
        F: FnMut(&G, &[Key]) -> Option<Move>,
    {
        let (state, winner) = (position.state(), self.proof.winner);
        if state.turn == winner && position.decided().is_none() && position.winning_move().is_some()
        {
            return (!state.fifty_moves_passed()).then_some(Win::ON_THE_SPOT);
        }
        if let Some(outcome) = position.outcome() {
            return (outcome.winner == Some(winner)).then(Win::default);
        }
        if self.path.contains(&position.repetition_key()) || self.path.len() >= MAX_PLIES {
            return None;
        }
        let win = if state.turn != winner {
            let mut defences = position.legal_moves();
            // Packed proofs rely on this order, so it cannot be left to the move generator.
            defences.sort_unstable_by_key(|mv| (mv.from().index(), mv.to().index(), mv.bits()));
            self.try_moves(position, &defences)?
        } else if let Some(&known) = self.proof.index.get(&position.key()) {
            self.proof.steps[known].win
        } else {
            let (mv, index) = ((self.choose)(position, &self.path)?, self.proof.steps.len());
            self.proof.steps.push(Step { position: (*position).into(), mv, win: Win::default() });
            self.proof.steps[index].win = self.try_moves(position, &[mv])?;
            self.proof.index.insert(position.key(), index);
            self.proof.steps[index].win
        };
        win.beats_fifty_moves(state).then_some(win)
    }

    fn try_moves<G: Tactics + Into<Position>>(
        &mut self,
        position: &G,
        moves: &[Move],
    ) -> Option<Win>
    where
        F: FnMut(&G, &[Key]) -> Option<Move>,
    {
        self.path.push(position.repetition_key());
        let mut children = moves.iter().map(|&mv| position.play(mv));
        let win = children.try_fold(Win::default(), |worst, child| {
            Some(worst.or_worse(self.visit(&child)?.before(child.state())))
        });
        self.path.pop();
        win
    }
}
