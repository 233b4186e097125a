//! A game's record, and the nodes of its tree.

use std::hash::{Hash, Hasher};
use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyMapping, PyTuple};
use turbine::{Color, GameResult, Nag, NodeId, Tags, Tree};

use crate::arguments::{self, file_error, one_of, refusal, texts, whole};
use crate::game::{Game, as_game};
use crate::position::{Move, Position};
use crate::reader::Reader;

const RESULT: &str = "Result";

/// The record of one game: tags, a result, and a tree of moves. It is printed as PGN.
///
/// A new one has the moves of `game`, and the result that the rules give.
#[pyclass(module = "turbine_chess")]
pub struct Record {
    /// Without its tags, which Python edits in place.
    pub inner: turbine::Record,
    /// A `dict`. Setting `Result` sets the result. `Variant`, `FEN` and the rule options are
    /// written from the rest of the record, whatever they are here.
    #[pyo3(get)]
    tags: Py<PyDict>,
}

impl Record {
    pub fn wrap(py: Python, mut inner: turbine::Record) -> PyResult<Self> {
        let tags = std::mem::take(&mut inner.tags).iter().into_py_dict(py)?.unbind();
        let record = Self { inner, tags };
        record.show_result(py).map(|()| record)
    }

    fn show_result(&self, py: Python) -> PyResult<()> {
        let tags = self.tags.bind(py);
        if tags.contains(RESULT)? {
            tags.set_item(RESULT, self.inner.result.to_string())?;
        }
        Ok(())
    }

    fn tagged_result(&self, py: Python) -> PyResult<GameResult> {
        let tag = self.tags.bind(py).get_item(RESULT)?;
        tag.map_or(Ok(self.inner.result), |it| read_result(it.str()?.to_str()?))
    }

    fn tagged(&self, py: Python) -> PyResult<turbine::Record> {
        let mut tags = Tags::default();
        // A value's `__str__` could change the dictionary.
        for (name, value) in self.tags.bind(py).copy()? {
            tags.set(name.str()?.to_str()?, value.str()?.to_str()?);
        }
        let mut record = self.inner.clone();
        (record.tags, record.result) = (tags, self.tagged_result(py)?);
        Ok(record)
    }
}

fn read_result(text: &str) -> PyResult<GameResult> {
    use GameResult::{Draw, Unfinished, Win};
    let [white, black] = Color::ALL.map(Win);
    one_of(text, &[("1-0", white), ("0-1", black), ("1/2-1/2", Draw), ("*", Unfinished)])
}

#[pymethods]
impl Record {
    #[new]
    fn new(py: Python, #[pyo3(from_py_with = as_game)] game: turbine::Game) -> PyResult<Self> {
        Self::wrap(py, turbine::Record::new(&game))
    }

    /// Reads the text of exactly one game, as a `Reader` would.
    #[staticmethod]
    #[pyo3(signature = (text, variant=None, rules=None, k_is=None))]
    fn parse(
        py: Python,
        text: &str,
        variant: Option<&str>,
        rules: Option<&Bound<PyMapping>>,
        k_is: Option<&str>,
    ) -> PyResult<Self> {
        let mut reader = Reader::of(arguments::text(text), variant, rules, k_is)?;
        let record = reader.__next__(py)?.ok_or_else(|| refusal("the text holds no game"))?;
        match reader.__next__(py)? {
            Some(_) => Err(refusal("the text holds several games: use a Reader")),
            None => Ok(record),
        }
    }

    /// `1-0`, `0-1`, `1/2-1/2` or `*`. Editing the tree does not change it.
    #[getter]
    fn result(&self, py: Python) -> PyResult<String> {
        Ok(self.tagged_result(py)?.to_string())
    }

    #[setter]
    fn set_result(&mut self, py: Python, result: &str) -> PyResult<()> {
        self.inner.result = read_result(result)?;
        self.show_result(py)
    }

    /// The node of the starting position.
    #[getter]
    fn root(this: PyRef<Self>) -> Node {
        Node { id: this.inner.tree.root(), record: this.into() }
    }

    /// The last node of the main line.
    fn end(this: PyRef<Self>) -> Node {
        Node { id: this.inner.tree.end(), record: this.into() }
    }

    /// The node after each move of the main line.
    fn main_line(this: &Bound<Self>) -> PyResult<Vec<Node>> {
        let node = |id| Node { record: this.clone().unbind(), id };
        Ok(this.try_borrow()?.inner.tree.main_line().map(node).collect())
    }

    /// The main line.
    fn game(&self) -> Game {
        Game(self.inner.game())
    }

    /// PGN, in English, Russian or German letters.
    #[pyo3(signature = (language="english"))]
    fn pgn(&self, py: Python, language: &str) -> PyResult<String> {
        Ok(self.tagged(py)?.pgn(arguments::language(language)?).to_string())
    }

    /// Adds the game to a file, which is made if it is missing. A failed write leaves it as it was.
    fn append_to(&self, py: Python, path: PathBuf) -> PyResult<()> {
        let record = self.tagged(py)?;
        py.detach(|| record.append_to(&path)).map_err(|it| file_error(it, &path))
    }

    fn __str__(&self, py: Python) -> PyResult<String> {
        self.pgn(py, "english")
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        let (variant, plies) = (self.inner.start().variant(), self.inner.tree.main_line().count());
        Ok(format!("<Record {variant}, {plies} plies, {}>", self.result(py)?))
    }

    fn __eq__(&self, py: Python, other: &Self) -> PyResult<bool> {
        Ok(self.inner.tree == other.inner.tree
            && self.tagged_result(py)? == other.tagged_result(py)?
            && self.tags.bind(py).eq(&other.tags)?)
    }

    fn __copy__(&self, py: Python) -> PyResult<Self> {
        Ok(Self { inner: self.inner.clone(), tags: self.tags.bind(py).copy()?.unbind() })
    }

    fn __deepcopy__(&self, py: Python, _memo: &Bound<PyAny>) -> PyResult<Self> {
        self.__copy__(py)
    }

    /// PGN would add tags and respell them, so they go beside it.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let given = (self.__str__(py)?, self.inner.start().variant().to_string());
        (py.get_type::<Self>().getattr("parse")?, given, &self.tags).into_pyobject(py)
    }

    fn __setstate__(&mut self, tags: &Bound<PyDict>) -> PyResult<()> {
        self.tags = tags.copy()?.unbind();
        Ok(())
    }
}

/// A position in a record's tree, with the move that led to it. Changing it changes the record.
#[pyclass(module = "turbine_chess", frozen, eq, hash)]
pub struct Node {
    record: Py<Record>,
    id: NodeId,
}

impl Node {
    fn read<T>(&self, py: Python, look: impl FnOnce(&Tree, NodeId) -> T) -> PyResult<T> {
        Ok(look(&self.record.try_borrow(py)?.inner.tree, self.id))
    }

    fn edit<T>(&self, py: Python, change: impl FnOnce(&mut Tree, NodeId) -> T) -> PyResult<T> {
        Ok(change(&mut self.record.try_borrow_mut(py)?.inner.tree, self.id))
    }

    fn relative(&self, py: Python, id: NodeId) -> Self {
        Self { record: self.record.clone_ref(py), id }
    }
}

#[pymethods]
impl Node {
    /// The position at this node.
    #[getter]
    fn position(&self, py: Python) -> PyResult<Position> {
        self.read(py, |tree, id| Position(*tree.position(id)))
    }

    /// The move that led here. The root has none.
    #[getter(r#move)]
    fn last_move(&self, py: Python) -> PyResult<Option<Move>> {
        self.read(py, |tree, id| {
            Some(Move::new(tree.position(tree.parent(id)?), tree.last_move(id)?))
        })
    }

    /// The node one move earlier.
    #[getter]
    fn parent(&self, py: Python) -> PyResult<Option<Self>> {
        Ok(self.read(py, Tree::parent)?.map(|id| self.relative(py, id)))
    }

    /// The nodes one move further on, the main line first.
    #[getter]
    fn variations<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let ids: Vec<_> = self.read(py, |tree, id| tree.variations(id).collect())?;
        PyTuple::new(py, ids.into_iter().map(|id| self.relative(py, id)))
    }

    /// The comments after the move, or at the root about the game. Assign to it to change them.
    #[getter]
    fn comments<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.read(py, |tree, id| PyTuple::new(py, &tree[id].comments))?
    }

    #[setter]
    fn set_comments(
        &self,
        py: Python,
        #[pyo3(from_py_with = texts)] comments: Vec<String>,
    ) -> PyResult<()> {
        self.edit(py, |tree, id| tree[id].comments = comments)
    }

    /// The comments before the first move of a variation. Assign to it to change them.
    #[getter]
    fn starting_comments<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.read(py, |tree, id| PyTuple::new(py, &tree[id].starting_comments))?
    }

    #[setter]
    fn set_starting_comments(
        &self,
        py: Python,
        #[pyo3(from_py_with = texts)] comments: Vec<String>,
    ) -> PyResult<()> {
        self.edit(py, |tree, id| tree[id].starting_comments = comments)
    }

    /// PGN's numeric annotation glyphs, such as 1 for `!`. Assign to it to change them.
    #[getter]
    fn nags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.read(py, |tree, id| PyTuple::new(py, tree[id].nags.iter().map(|it| it.0)))?
    }

    #[setter]
    fn set_nags(&self, py: Python, #[pyo3(from_py_with = whole)] nags: Vec<u8>) -> PyResult<()> {
        self.edit(py, |tree, id| tree[id].nags = nags.into_iter().map(Nag).collect())
    }

    /// The node one move further along this node's main line.
    fn next(&self, py: Python) -> PyResult<Option<Self>> {
        Ok(self.read(py, Tree::next)?.map(|id| self.relative(py, id)))
    }

    /// The game that leads here.
    fn game(&self, py: Python) -> PyResult<Game> {
        self.read(py, Tree::game).map(Game)
    }

    /// Adds a move as the last variation, which is the main line if there was none. Returns its node.
    fn add_variation(&self, py: Python, r#move: &Bound<PyAny>) -> PyResult<Self> {
        let mv = Move::given(&self.position(py)?.0, r#move)?.mv;
        let added = self.edit(py, |tree, id| tree.add_variation(id, mv))?;
        Ok(self.relative(py, added.map_err(refusal)?))
    }

    /// Moves this variation one place towards the main line.
    fn promote(&self, py: Python) -> PyResult<()> {
        self.edit(py, Tree::promote)
    }

    /// Makes this variation its parent's main line.
    fn promote_to_main(&self, py: Python) -> PyResult<()> {
        self.edit(py, Tree::promote_to_main)
    }

    /// Cuts off this move and all that follows it. The root stays.
    fn remove(&self, py: Python) -> PyResult<()> {
        self.edit(py, Tree::remove)
    }

    /// This move and all that follows it, as PGN writes them.
    #[pyo3(signature = (language="english"))]
    fn movetext(&self, py: Python, language: &str) -> PyResult<String> {
        let language = arguments::language(language)?;
        self.read(py, |tree, id| tree.movetext(id, language))
    }

    fn _repr_svg_(&self, py: Python) -> PyResult<String> {
        Ok(self.position(py)?.svg(false))
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        Ok(format!("<Node {}>", self.position(py)?.0))
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.record.is(&other.record) && self.id == other.id
    }
}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}
