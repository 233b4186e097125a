//! A game that has been cut into words, but not yet held against the rules.

use std::collections::BTreeMap;
use std::ops::Range;

use super::error::{Fault, Located};
use super::word::Number;
use crate::game::{GameResult, Tags};

const MAX_PLIES: usize = 50_000;
const MAX_TAGS: usize = 1000;
const TEXT_MEGABYTES: usize = 8;
pub const MAX_TEXT: usize = TEXT_MEGABYTES << 20;

pub struct Ply {
    word: Range<usize>,
    pub line: usize,
    /// The number written before it.
    pub number: Option<Number>,
}

#[derive(Default)]
pub struct Draft {
    pub tags: Tags,
    /// The line of each tag.
    tag_lines: Vec<usize>,
    /// The line of prose above the game, if it has no `Event` tag.
    pub title: String,
    /// Whether the moves go on from a position that is given elsewhere.
    pub is_excerpt: bool,
    pub plies: Vec<Ply>,
    /// The text of all plies, in one allocation.
    words: String,
    pub comments: BTreeMap<usize, String>,
    /// The latest comment, until another or a move follows it.
    pub closing: String,
    /// The result after the moves.
    pub marker: Option<GameResult>,
    pub last_line: usize,
    /// The first thing wrong with the text.
    pub fault: Option<Located>,
    size: usize,
}

impl Draft {
    pub fn is_tagged(&self) -> bool {
        !self.tag_lines.is_empty()
    }

    /// Whether there is more here than titles and comments.
    pub fn has_begun(&self) -> bool {
        self.is_tagged() || !self.plies.is_empty()
    }

    pub fn word(&self, ply: &Ply) -> &str {
        &self.words[ply.word.clone()]
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.plies.iter().map(|ply| self.word(ply))
    }

    /// A tag's line and value, unless it is missing or left blank.
    pub fn tag(&self, name: &str) -> Option<(usize, &str)> {
        let mut tags = self.tags.iter().zip(&self.tag_lines);
        let ((_, value), &line) = tags.find(|((known, _), _)| known.eq_ignore_ascii_case(name))?;
        (!matches!(value.trim(), "" | "?" | "-")).then_some((line, value.trim()))
    }

    pub fn fail(&mut self, line: usize, fault: Fault) {
        self.last_line = self.last_line.max(line);
        self.fault.get_or_insert((line, fault));
    }

    pub fn add_tag(&mut self, line: usize, name: &str, value: String) {
        if self.tag_lines.len() == MAX_TAGS {
            self.fail(line, Fault::TooLarge(MAX_TAGS, "tags"));
        } else if self.has_room(line, name.len() + value.len()) {
            if self.tags.get(name).is_none() {
                self.tag_lines.push(line);
            }
            self.tags.set(name, value);
        }
    }

    pub fn add_ply(&mut self, line: usize, number: Option<Number>, word: &str) {
        if self.plies.len() == MAX_PLIES {
            self.fail(line, Fault::TooLarge(MAX_PLIES, "plies"));
        } else if self.has_room(line, word.len()) {
            self.file_comment();
            let start = self.words.len();
            self.words.push_str(word);
            self.plies.push(Ply { word: start..self.words.len(), line, number });
        }
    }

    pub fn add_comment(&mut self, line: usize, text: &str) {
        let text = text.trim();
        if !text.is_empty() && self.has_room(line, text.len()) {
            self.file_comment();
            self.closing.push_str(text);
        }
    }

    /// Adds a word to the latest comment.
    pub fn extend_comment(&mut self, line: usize, word: &str) {
        if self.has_room(line, word.len()) {
            self.closing.extend([if self.closing.is_empty() { "" } else { " " }, word]);
        }
    }

    /// Adds lines of prose: the first as the title if one is wanted, and the rest as a comment.
    pub fn add_prose(&mut self, line: usize, prose: &str) {
        let mut lines = prose.lines().map(str::trim);
        if self.plies.is_empty() && self.tag("Event").is_none() {
            lines.next().unwrap_or_default().clone_into(&mut self.title);
        }
        self.add_comment(line, &lines.collect::<Vec<_>>().join(" "));
    }

    /// Files the latest comment under its move, now that it is not the last.
    fn file_comment(&mut self) {
        if self.closing.is_empty() {
            return;
        }
        let comment = self.comments.entry(self.plies.len()).or_default();
        if !comment.is_empty() {
            comment.push(' ');
        }
        comment.push_str(&self.closing);
        self.closing.clear();
    }

    fn has_room(&mut self, line: usize, bytes: usize) -> bool {
        self.size = self.size.saturating_add(bytes);
        self.last_line = line;
        if self.size > MAX_TEXT {
            self.fail(line, Fault::TooLarge(TEXT_MEGABYTES, "MB of text"));
        }
        self.size <= MAX_TEXT
    }
}
