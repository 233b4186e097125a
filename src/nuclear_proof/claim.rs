//! Reads a proof file.

use std::fmt;
use std::io::Read;

use foldhash::HashMap;

use crate::board::{Color, Placement};
use crate::game::text::{Lines, TextError, excerpt, is_space};
use crate::variant::nuclear::Nuclear;
use crate::variant::{Choices, FenError, Move, Position, Rules, State};

/// The men and the side to move, which is all that a proof's lines tell positions apart by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Situation(Placement, Color);

impl Situation {
    pub fn of(state: &State) -> Self {
        Self(state.men, state.turn)
    }
}

impl fmt::Display for Situation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0, if self.1 == Color::White { 'w' } else { 'b' })
    }
}

/// A proof as its file has it, not yet checked.
pub struct Claim {
    pub winner: Color,
    pub start: Nuclear,
    /// The number of each position's line, and its move.
    lines: HashMap<Situation, (usize, Box<str>)>,
}

/// Why a file is no proof.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("it holds no proof")]
    Empty,
    #[error("line {0}: {1}")]
    Line(usize, LineError),
}

#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("a proof starts with 1-0 or 0-1 and a FEN, not with {0:?}")]
    Result(String),
    #[error(transparent)]
    Fen(#[from] FenError),
    #[error("a proof starts after the zero moves, so its move number cannot be 0")]
    ZeroMove,
    #[error("a board, w or b, and a move are expected, not {0:?}")]
    Fields(String),
    #[error("{0}")]
    Board(#[from] crate::board::PlacementError),
    #[error("line {0} gives another move for the same position")]
    Conflict(usize),
}

impl Claim {
    pub fn read(file: impl Read) -> Result<Self, ReadError> {
        let mut claim: Option<Self> = None;
        for (number, line) in (1..).zip(Lines::new(file)) {
            let mut take = |line: &str| match (line.trim_matches(is_space), &mut claim) {
                (line, _) if line.is_empty() || line.starts_with('#') => Ok(()),
                (line, Some(claim)) => claim.add(number, line),
                (line, None) => Self::headed(line).map(|headed| claim = Some(headed)),
            };
            let taken = line.map_err(LineError::from).and_then(|line| take(&line));
            taken.map_err(|error| ReadError::Line(number, error))?;
        }
        claim.ok_or(ReadError::Empty)
    }

    /// The number of a position's line, and the move on it.
    pub fn line_for(&self, situation: Situation) -> Option<(usize, &str)> {
        self.lines.get(&situation).map(|(number, mv)| (*number, &**mv))
    }

    /// The legal move that the proof gives for a position.
    pub fn move_in(&self, position: &Position) -> Option<Move> {
        position.parse_move(self.line_for(Situation::of(position.state()))?.1).ok()
    }

    fn headed(line: &str) -> Result<Self, LineError> {
        let (winner, fen) = match line.split_once(is_space) {
            Some(("1-0", fen)) => (Color::White, fen),
            Some(("0-1", fen)) => (Color::Black, fen),
            _ => return Err(LineError::Result(excerpt(line))),
        };
        let start = Nuclear::from_fen(fen, Choices::default())?;
        if start.state().fullmove == 0 {
            return Err(LineError::ZeroMove);
        }
        Ok(Self { winner, start, lines: HashMap::default() })
    }

    fn add(&mut self, number: usize, line: &str) -> Result<(), LineError> {
        let mut fields = line.split(is_space).filter(|field| !field.is_empty());
        let (board, turn, mv) = match std::array::from_fn(|_| fields.next()) {
            [Some(board), Some("w"), Some(mv), None] => (board, Color::White, mv),
            [Some(board), Some("b"), Some(mv), None] => (board, Color::Black, mv),
            _ => return Err(LineError::Fields(excerpt(line))),
        };
        let (first, known) = self
            .lines
            .entry(Situation(board.parse()?, turn))
            .or_insert_with(|| (number, mv.into()));
        if **known == *mv { Ok(()) } else { Err(LineError::Conflict(*first)) }
    }
}
