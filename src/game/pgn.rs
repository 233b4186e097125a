//! Writes PGN.

use std::fmt::{self, Write};

use super::tags::{self, ROSTER};
use super::{GameResult, Language, NodeId, Tags, Tree};
use crate::board::Color;
use crate::variant::{Move, Position};

const LINE_WIDTH: usize = 79;

pub fn write_tags(
    f: &mut impl Write,
    tags: &Tags,
    start: &Position,
    result: GameResult,
) -> fmt::Result {
    write_roster(f, tags, result)?;
    if !start.variant().is_standard() {
        write_tag(f, "Variant", start.variant().name())?;
    }
    for (rule, value) in start.options().changed() {
        write_tag(f, rule.name, value)?;
    }
    if !start.is_start() {
        write_tag(f, "SetUp", "1")?;
        write_tag(f, "FEN", &start.to_string())?;
    }
    let mut others = tags.iter().filter(|(name, _)| !tags::has_own_place(name));
    others.try_for_each(|(name, value)| write_tag(f, name, value))
}

/// The seven tags that every game has.
pub fn write_roster(f: &mut impl Write, tags: &Tags, result: GameResult) -> fmt::Result {
    for (name, unknown) in ROSTER {
        write_tag(f, name, tags.get(name).unwrap_or(unknown))?;
    }
    write_tag(f, "Result", &result.to_string())
}

pub fn write_tag(f: &mut impl Write, name: &str, value: &str) -> fmt::Result {
    let name = name.replace(|it| !tags::is_in_names(it), "_");
    let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(breaks_line, " ");
    writeln!(f, "[{name} \"{value}\"]")
}

fn breaks_line(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}')
}

impl Tree {
    /// A node's move and all that follows it, as PGN writes them. The root gives the whole game,
    /// without its result.
    ///
    /// ```
    /// use turbine::{Language, Reader};
    ///
    /// let tree = Reader::new(&b"1. e4 (1. Nf3 {solid} d5) e5 *"[..]).next().unwrap()?.tree;
    /// let reti = tree.variations(tree.root()).nth(1).unwrap();
    /// assert_eq!(tree.movetext(reti, Language::German), "1. Sf3 {solid} 1... d5");
    /// # Ok::<(), turbine::ReadError>(())
    /// ```
    pub fn movetext(&self, node: NodeId, language: Language) -> String {
        let spell = |position: &Position, mv| language.spell(position.record(mv));
        let mut movetext = Movetext::new(self, &spell);
        movetext.line(node);
        movetext.text
    }
}

/// Moves and annotations, wrapped into lines.
pub struct Movetext<'a> {
    tree: &'a Tree,
    spell: &'a dyn Fn(&Position, Move) -> String,
    text: String,
    column: usize,
    /// Whether the next word starts a variation.
    is_opening: bool,
    /// Whether the last word was a move, so that Black's needs no number.
    follows_move: bool,
}

enum Step {
    /// A move, its alternatives, and the rest of its line.
    MainLine(NodeId),
    /// A line in parentheses, and the alternatives after it.
    Variation(NodeId),
    Close,
}

impl<'a> Movetext<'a> {
    pub fn new(tree: &'a Tree, spell: &'a dyn Fn(&Position, Move) -> String) -> Self {
        Self { tree, spell, text: String::new(), column: 0, is_opening: false, follows_move: false }
    }

    pub fn whole(mut self, result: GameResult) -> String {
        self.line(self.tree.root());
        self.end(result)
    }

    pub fn end(mut self, result: GameResult) -> String {
        self.word(&result.to_string());
        self.text
    }

    /// A node, and all that follows it.
    fn line(&mut self, first: NodeId) {
        self.node(first);
        let mut steps = Vec::from_iter(self.tree.next(first).map(Step::MainLine));
        while let Some(step) = steps.pop() {
            let rest = |node| self.tree.next(node).map(Step::MainLine);
            let alternatives = |node| self.tree.next_sibling(node).map(Step::Variation);
            match step {
                Step::MainLine(node) => {
                    steps.extend([rest(node), alternatives(node)].into_iter().flatten());
                    self.node(node);
                }
                Step::Variation(node) => {
                    let next = [alternatives(node), Some(Step::Close), rest(node)];
                    steps.extend(next.into_iter().flatten());
                    (self.is_opening, self.follows_move) = (true, false);
                    self.node(node);
                }
                Step::Close => {
                    if self.column >= LINE_WIDTH {
                        self.end_line();
                    }
                    self.text.push(')');
                    (self.column, self.follows_move) = (self.column + 1, false);
                }
            }
        }
    }

    fn node(&mut self, node: NodeId) {
        let (tree, notes) = (self.tree, &self.tree[node]);
        let mut nags = &notes.nags[..];
        self.comments(&notes.starting_comments);
        if let Some((parent, mv)) = tree.origin(node) {
            let position = tree.position(parent);
            let mut text = (self.spell)(position, mv);
            if let Some(suffix) =
                nags.first().filter(|it| notes.has_suffix && it.0 <= 6).and_then(|it| it.sign())
            {
                text.push_str(suffix);
                nags = &nags[1..];
            }
            let number = position.state().fullmove;
            match position.turn() {
                Color::White => self.word(&format!("{number}. {text}")),
                Color::Black if self.follows_move => self.word(&text),
                Color::Black => self.word(&format!("{number}... {text}")),
            }
            self.follows_move = true;
        }
        for nag in nags {
            self.word(&nag.to_string());
        }
        self.comments(&notes.comments);
    }

    pub fn comments(&mut self, comments: &[String]) {
        for comment in comments {
            let words = comment.split(|it: char| it == ' ' || breaks_line(it));
            let text = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
            self.follows_move &= text.is_empty();
            if text.contains(['{', '}']) {
                // PGN cannot escape a brace, but its rest-of-line comment can hold one.
                self.word(&format!("; {text}"));
                self.end_line();
            } else if !text.is_empty() {
                // A command such as `[%eval 0.35]` stays on one line, for readers that expect that.
                let (mut last, mut in_name) = (' ', false);
                let may_break = |letter| {
                    in_name |= (std::mem::replace(&mut last, letter), letter) == ('[', '%');
                    letter == ' ' && !std::mem::take(&mut in_name)
                };
                format!("{{{text}}}").split(may_break).for_each(|word| self.word(word));
            }
        }
    }

    pub fn word(&mut self, word: &str) {
        let opener = if std::mem::take(&mut self.is_opening) { "(" } else { "" };
        let width = opener.len() + word.chars().count();
        // At the start of a line, these would be read as an escape and as a tag.
        let may_start_line = !word.starts_with(['%', '[']);
        if self.column > 0 && self.column + 1 + width > LINE_WIDTH && may_start_line {
            self.end_line();
        } else if self.column > 0 {
            self.text.push(' ');
            self.column += 1;
        }
        self.text.extend([opener, word]);
        self.column += width;
    }

    fn end_line(&mut self) {
        self.text.push('\n');
        self.column = 0;
    }
}
