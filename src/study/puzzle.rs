//! Puzzles: finding, grading and choosing them, and those that come with Turbine.

use std::fmt;

use include_dir::{Dir, include_dir};

use super::analyst::Analyst;
use crate::game::Game;
use crate::resources::ResourceError;
use crate::score::Score;
use crate::solve::problem::file::{self, Defaults};
use crate::solve::problem::only_line;
use crate::solve::{ProofSearch, Threads};
use crate::variant::{Move, Position, RuleOptions, Tactics, Variant, with_rules};

/// A file for each game that has any, by its name.
static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

/// A second move that leads by this much is taken to win too.
const WINNING: Score = Score(500);
/// About the most moves that the exhaustive search may try for one puzzle.
const EXHAUSTIVE_MOVES: u64 = 30_000_000;
/// What the proof of a longer win may take.
const PROOF_NODES: u64 = 100_000;
const PROOF_MEGABYTES: usize = 4;
const HARDEST: u8 = 5;

/// A position in which exactly one move wins. It is displayed as a line of EPD.
///
/// ```
/// use turbine::{Puzzle, Variant};
///
/// let puzzle = &Puzzle::built_in(Variant::Dynamo)[0];
/// let end = puzzle.moves().iter().try_fold(*puzzle.position(), |at, &mv| at.play(mv))?;
/// assert_eq!(end.outcome().unwrap().winner, Some(puzzle.position().turn()));
/// # Ok::<(), turbine::MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) position: Position,
    pub(super) moves: Vec<Move>,
    pub(super) is_exact: bool,
}

impl Puzzle {
    /// The side to move wins.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Its moves and the longest defence in turn, to the end of the game.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether each of the winner's moves but the last is shown to be the only one that wins so
    /// quickly. The first is the only one that wins, either way.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Those that come with Turbine, the easiest first. All are exact, and a game may have none.
    pub fn built_in(variant: Variant) -> Vec<Self> {
        let text = BUILT_IN.get_file(format!("{variant}.epd")).map(include_dir::File::contents);
        let defaults = Defaults { variant, options: RuleOptions::default(), stipulation: None };
        // A test shows that every line is read.
        let read = file::problems(text.unwrap_or_default(), defaults).filter_map(|(_, problem)| {
            let problem = problem.ok()?;
            Some(Self { position: problem.position, moves: problem.line()?.ok()?, is_exact: true })
        });
        read.collect()
    }

    /// From 1, the easiest, to 5: the winner's moves, and one more if any of them is quiet, in that
    /// it neither removes a man nor threatens to win.
    pub fn grade(&self) -> u8 {
        let game = Game::with_moves(self.position, &self.moves);
        let is_quiet = |(position, mv): &(Position, Move)| {
            let is_forcing = with_rules!(position.after(*mv), |next| next.is_threatened());
            !is_forcing && position.effect_of(*mv).removed.is_empty()
        };
        let mut early_moves =
            game.history().iter().step_by(2).take(self.length().saturating_sub(1));
        (self.length() + usize::from(early_moves.any(is_quiet))).clamp(1, HARDEST.into()) as u8
    }

    /// The winner's moves.
    fn length(&self) -> usize {
        self.moves.len().div_ceil(2)
    }

    /// The search must see a forced win, and no other move that wins or leads clearly. The solver
    /// then has the last word.
    pub(super) fn find(analyst: &Analyst, start: &Position) -> Result<Option<Self>, ResourceError> {
        let game = Game::new(*start);
        let best = analyst.assess(&game)?;
        let length = best.score.moves_to_end().filter(|_| best.score.is_win());
        let Some((&key, length)) = best.line.first().zip(length) else { return Ok(None) };
        let second = analyst.search(&game, &[key])?;
        if second.line.is_empty()
            || second.score >= WINNING
            || analyst.confirm(&game, &[key])?.score >= WINNING
        {
            return Ok(None);
        }
        let puzzle = Self::solve(&game, length.unsigned_abs())?;
        Ok(puzzle.filter(|it| it.moves.first() == Some(&key)))
    }

    fn solve(game: &Game, length: u32) -> Result<Option<Self>, ResourceError> {
        let position = *game.position();
        // A side in check has few moves, but will have more.
        let width = (position.legal_moves().len() as u64).max(20);
        if width.saturating_pow(length) <= EXHAUSTIVE_MOVES {
            // A node is a position with two moves left, at least.
            let keep_going = |nodes| nodes * width * width <= EXHAUSTIVE_MOVES;
            let line = only_line(&position, length as u8, &keep_going)?;
            return Ok(line.map(|it| Self { position, moves: it.moves, is_exact: !it.has_duals }));
        }
        let search = ProofSearch::new(&position, PROOF_MEGABYTES, Threads::One)?;
        let proof = search.solve(game, &|nodes| nodes < PROOF_NODES);
        let line = proof.filter(|it| it.winner() == position.turn()).map(|it| it.main_line());
        Ok(line.map(|it| Self { position, moves: it.moves().collect(), is_exact: false }))
    }

    /// A set of up to `count` exact puzzles, the easiest first, from the puzzles of some games. It
    /// takes the grades in turn, and at most one puzzle from a game, since those are much alike.
    pub(crate) fn choose(mut games: Vec<Vec<Self>>, count: usize) -> Vec<Self> {
        let mut set: Vec<Self> = Vec::new();
        let mut grades: Vec<u8> = (1..=HARDEST).rev().collect();
        while !grades.is_empty() {
            grades.retain(|&grade| {
                let is_new =
                    |it: &Self| set.iter().all(|had| had.position.key() != it.position.key());
                let fits = |it: &Self| it.is_exact && it.grade() == grade && is_new(it);
                let mut places = games.iter().enumerate();
                let place = places.find_map(|(game, it)| Some((game, it.iter().position(fits)?)));
                let place = place.filter(|_| set.len() < count);
                set.extend(place.map(|(game, at)| games.remove(game).swap_remove(at)));
                place.is_some()
            });
        }
        set.sort_by_cached_key(|it| (it.grade(), it.moves.len()));
        set
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (position, fen) = (&self.position, self.position.fen());
        let game = Game::with_moves(*position, &self.moves);
        let line: Vec<String> = game.history().iter().map(|(at, mv)| at.record(*mv)).collect();
        let key = line.first().map_or("", String::as_str);
        let fields: Vec<&str> = fen.split(' ').collect();
        // EPD has no place for a field after the counters, such as the move that may not be undone.
        match fields[..] {
            [board, turn, castling, en_passant, clock, number] => {
                write!(f, "{board} {turn} {castling} {en_passant} bm {key}; ")?;
                write!(f, "hmvc {clock}; fmvn {number}; ")?;
            }
            _ => write!(f, "{fen} bm {key}; ")?,
        }
        write!(f, "dm {}; pv {}; grade {};", self.length(), line.join(" "), self.grade())?;
        write!(f, " variant {};", position.variant())?;
        let mut rules = position.options().changed();
        rules.try_for_each(|(rule, value)| write!(f, " option {}={value};", rule.name))
    }
}
