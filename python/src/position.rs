//! Positions, and the moves in them.

use std::hash::{Hash, Hasher};

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyMapping, PyString};
use turbine::{Color, Diagram, Score, Square, Variant};

use crate::arguments::{self, refusal, wrong_type};
use crate::values::{self, Value};

/// Every game, with its rule options.
#[pyfunction]
pub fn variants(py: Python<'_>) -> PyResult<Vec<Bound<'_, PyAny>>> {
    values::list(Variant::all(), |it| {
        let rules = it.rules().iter().map(|rule| (rule.name, rule.values)).into_py_dict(py)?;
        values::make(py, "Variant", (it.to_string(), it.summary(), rules))
    })
}

/// A valid position of any of the games. It never changes, and is printed as its FEN.
///
/// Without `fen` it is the game's start. `rules` sets options, as in `{"EnPassant": True}`.
/// `==` also compares the move counters.
#[pyclass(module = "turbine_chess", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Position(pub turbine::Position);

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (variant="nuclear", fen=None, rules=None))]
    pub fn new(
        variant: &str,
        fen: Option<&str>,
        rules: Option<&Bound<PyMapping>>,
    ) -> PyResult<Self> {
        let variant = arguments::variant(variant)?;
        let options = arguments::rules(rules, Some(variant))?;
        Ok(Self(match fen {
            Some(fen) => turbine::Position::from_fen(variant, fen, options).map_err(refusal)?,
            None => turbine::Position::start_with(variant, options),
        }))
    }

    /// A position as problemists write it, such as `"White Kg2 Sg7 Black Kf6"`, or a FEN.
    ///
    /// `turn` is to move, unless the text names a side or only the other is possible.
    #[staticmethod]
    #[pyo3(signature = (variant, men, turn, rules=None))]
    fn from_men(
        variant: &str,
        men: &str,
        turn: &str,
        rules: Option<&Bound<PyMapping>>,
    ) -> PyResult<Self> {
        let variant = arguments::variant(variant)?;
        let options = arguments::rules(rules, Some(variant))?;
        let turn = arguments::one_of(turn, &[("white", Color::White), ("black", Color::Black)])?;
        turbine::read_men(variant, men, options, turn).map(Self).map_err(refusal)
    }

    /// The name of its game.
    #[getter]
    fn variant(&self) -> String {
        self.0.variant().to_string()
    }

    /// The rule options that differ from their defaults.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.options().changed().map(|(rule, value)| (rule.name, value)).into_py_dict(py)
    }

    /// The side to move.
    #[getter]
    fn turn<'py>(&self, py: Python<'py>) -> Value<'py> {
        values::color(py, self.0.turn())
    }

    /// The number of the move to be made. It is 0 while a zero move is due.
    #[getter]
    fn move_number(&self) -> u32 {
        self.0.move_number()
    }

    /// The plies that count towards the 50-move rule.
    #[getter]
    fn halfmove_clock(&self) -> u32 {
        self.0.halfmove_clock()
    }

    /// The position as FEN, which says neither its game nor its rule options.
    fn fen(&self) -> String {
        self.0.fen()
    }

    /// What stands on a square, such as `"e4"`.
    fn man_at<'py>(&self, py: Python<'py>, square: &str) -> PyResult<Option<Bound<'py, PyAny>>> {
        let named = Square::from_name(square);
        let square = named.ok_or_else(|| refusal(format_args!("{square:?} is no square")))?;
        self.0.man_at(square).map(|it| values::man(py, it)).transpose()
    }

    /// Every man by its square, from a1 to h8.
    fn men<'py>(&self, py: Python<'py>) -> Value<'py> {
        values::men(py, self.0.men())
    }

    /// Whether the side to move is in check. Nuclear chess has no check.
    fn in_check(&self) -> bool {
        self.0.in_check()
    }

    /// How each man that gives check would remove the king.
    fn checks<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        values::list(self.0.checks(), |it| values::effect(py, it))
    }

    /// What the side to move must do first, such as its zero move, in words.
    fn duty(&self) -> Option<String> {
        self.0.duty().map(|it| it.to_string())
    }

    /// Every legal move, in no particular order. Draws by rule do not end the list.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.0.legal_moves().into_iter().map(|mv| Move::new(&self.0, mv)).collect()
    }

    /// Reads a legal move: coordinates, or record notation in English, Russian or German.
    fn parse_move(&self, text: &str) -> PyResult<Move> {
        Ok(Move::new(&self.0, turbine::read_move(&self.0, text).map_err(refusal)?))
    }

    /// The position after a move, which may be given as text.
    fn after(&self, r#move: &Bound<PyAny>) -> PyResult<Self> {
        self.0.play(Move::given(&self.0, r#move)?.mv).map(Self).map_err(refusal)
    }

    /// How the game has ended, by every rule but repetition, which only a `Game` knows.
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.0.outcome().map(|it| values::outcome(py, it)).transpose()
    }

    /// A diagram. `flip` puts Black at the bottom.
    #[pyo3(signature = (*, flip=false))]
    pub fn svg(&self, flip: bool) -> String {
        Diagram::new(&self.0).flipped(flip).to_string()
    }

    fn _repr_svg_(&self) -> String {
        self.svg(false)
    }

    fn __str__(&self) -> String {
        self.0.fen()
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        Ok(format!("Position{}", self.__getnewargs__(py)?.into_pyobject(py)?.repr()?))
    }

    pub fn __getnewargs__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(String, String, Bound<'py, PyDict>)> {
        Ok((self.variant(), self.fen(), self.rules(py)?))
    }
}

/// A legal move. It is printed in coordinates.
///
/// It remembers the position that it came from, which `==` ignores. It can be played in any
/// position where it is legal.
#[pyclass(module = "turbine_chess", frozen, eq, hash)]
pub struct Move {
    position: turbine::Position,
    pub mv: turbine::Move,
}

impl Move {
    pub fn new(position: &turbine::Position, mv: turbine::Move) -> Self {
        Self { position: *position, mv }
    }

    /// An argument that is a `Move` or its text. The first may yet be illegal in `position`.
    pub fn given(position: &turbine::Position, given: &Bound<PyAny>) -> PyResult<Self> {
        if let Ok(known) = given.cast::<Self>() {
            return Ok(Self::new(position, known.get().mv));
        }
        let text = given.cast::<PyString>().map_err(|_| wrong_type(given, "a Move or its text"))?;
        Position(*position).parse_move(text.to_str()?)
    }

    /// Moves that are played one after another.
    pub fn line(start: &turbine::Position, moves: &[turbine::Move]) -> PyResult<Vec<Self>> {
        let mut position = *start;
        let play = |&mv| {
            let next = position.play(mv).map_err(refusal)?;
            Ok(Self::new(&std::mem::replace(&mut position, next), mv))
        };
        moves.iter().map(play).collect()
    }

    /// The moves of one position, each with its score.
    pub fn scored<'py>(
        py: Python<'py>,
        position: &turbine::Position,
        moves: Vec<(turbine::Move, Score)>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let pair = |(mv, score)| Ok((Self::new(position, mv), values::score(py, score)?));
        moves.into_iter().map(pair).collect::<PyResult<Vec<_>>>()?.into_py_dict(py)
    }
}

#[pymethods]
impl Move {
    /// The position in which it is made.
    #[getter]
    fn position(&self) -> Position {
        Position(self.position)
    }

    /// Where the mover starts.
    #[getter(from_square)]
    fn start(&self) -> String {
        self.mv.from().to_string()
    }

    /// Where the mover goes; its own square if it stays or leaves the board.
    #[getter(to_square)]
    fn end(&self) -> String {
        self.mv.to().to_string()
    }

    /// Where the man stands that it pushes or pulls, if it does.
    #[getter]
    fn target(&self) -> Option<String> {
        self.mv.target().map(|it| it.to_string())
    }

    /// What the pawn that it takes to its last rank becomes.
    #[getter]
    fn promotion<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.mv.promotion().map(|it| values::piece(py, it)).transpose()
    }

    /// As records write it, such as `Nf3` or `Ra1a5/Ba5E`, in English, Russian or German letters.
    #[pyo3(signature = (language="english"))]
    fn notation(&self, language: &str) -> PyResult<String> {
        arguments::language(language)?.notation(&self.position, self.mv).map_err(refusal)
    }

    /// All that it does: who slides where, what goes off, and who is removed.
    fn effect<'py>(&self, py: Python<'py>) -> Value<'py> {
        values::effect(py, self.position.effect(self.mv).map_err(refusal)?)
    }

    /// A diagram of its position, with its arrows and its blast. `flip` puts Black at the bottom.
    #[pyo3(signature = (*, flip=false))]
    fn svg(&self, flip: bool) -> PyResult<String> {
        let diagram = Diagram::new(&self.position).flipped(flip);
        Ok(diagram.arrows(self.mv).map_err(refusal)?.to_string())
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        self.svg(false)
    }

    fn __str__(&self) -> String {
        self.mv.to_string()
    }

    fn __repr__(&self) -> PyResult<String> {
        Ok(format!("<Move {}>", self.notation("english")?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((Bound::new(py, self.position())?.getattr("parse_move")?, (self.mv.to_string(),)))
    }
}

impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        self.mv == other.mv
    }
}

impl Hash for Move {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.mv.hash(state);
    }
}
