//! Reads the lines of one game into a draft, and sees where the next game begins.

use super::aside::Aside;
use super::draft::{Draft, MAX_TEXT};
use super::error::Fault;
use super::numbering::Numbering;
use super::prose::{self, Census};
use super::tag::{self, Bracket};
use super::word::{self, Word};
use crate::game::pgn::sets_up;
use crate::game::text::{excerpt, is_space};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Games, with titles and prose between them.
    File,
    /// Nothing but moves.
    Moves,
}

/// What stands between the game's last tag or word and the next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Space,
    Line,
    /// A blank line, or one of prose.
    Paragraph,
}

pub struct Scanner {
    layout: Layout,
    draft: Draft,
    line: usize,
    gap: Gap,
    numbering: Numbering,
    aside: Option<Aside>,
    after_blank_line: bool,
    /// Lines of prose that may yet turn out to be the next game's title.
    prose: String,
}

impl Scanner {
    pub fn new(layout: Layout, title: String) -> Self {
        let (draft, numbering) = Default::default();
        let (gap, after_blank_line) = (Gap::Paragraph, true);
        Self { layout, draft, line: 0, gap, numbering, aside: None, after_blank_line, prose: title }
    }

    /// Reads a line. If the game ends in it or before it, gives the part that is not the game's.
    pub fn read<'a>(&mut self, number: usize, line: &'a str) -> Option<&'a str> {
        if self.is_over() && !line.trim_start_matches(is_space).starts_with('{') {
            return Some(line);
        }
        self.line = number;
        let is_blank = line.chars().all(is_space);
        let rest = if self.aside.is_some() && self.is_first_tag(line) {
            Some(line)
        } else if self.aside.is_none() && self.is_escaped(line) {
            None
        } else {
            self.read_words(line)
        };
        self.after_blank_line = is_blank;
        self.gap = self.gap.max(if is_blank { Gap::Paragraph } else { Gap::Line });
        rest
    }

    /// Whether the result has come, so that only a comment right below it can still follow.
    pub fn is_over(&self) -> bool {
        self.draft.marker.is_some() && self.aside.is_none()
    }

    pub fn fail(&mut self, line: usize, fault: Fault) {
        self.draft.fail(line, fault);
    }

    pub fn take_title(&mut self) -> String {
        std::mem::take(&mut self.prose)
    }

    /// The game, unless there was none.
    pub fn finish(mut self) -> Option<Draft> {
        if let Some(aside) = &self.aside {
            self.draft.fail(aside.line, Fault::Unclosed(aside.opener));
        }
        self.keep_prose();
        (self.draft.has_begun() || self.draft.fault.is_some()).then_some(self.draft)
    }

    /// Whether a line so plainly starts a game that a comment left open must not swallow it.
    fn is_first_tag(&self, line: &str) -> bool {
        tag::name_in(line).is_some_and(|name| self.after_blank_line || name == "Event")
    }

    /// `%` is PGN's escape, and the others are a programmer's habits.
    fn is_escaped(&self, line: &str) -> bool {
        let is_marked = line.starts_with(['%', '#']) || line.starts_with("//");
        is_marked && self.layout == Layout::File
    }

    fn read_words<'a>(&mut self, mut text: &'a str) -> Option<&'a str> {
        let mut known_to_be_moves = self.layout == Layout::Moves;
        loop {
            if self.aside.is_some() {
                text = self.read_aside(text)?;
            }
            let touches_word = !text.starts_with(is_space) && self.gap == Gap::Space;
            text = text.trim_start_matches(is_space);
            let rest = match text.chars().next()? {
                opener @ ('{' | '(') => {
                    self.aside = Some(Aside::new(opener, self.line, &text[1..]));
                    Some(&text[1..])
                }
                closer @ ('}' | ')' | ']') => {
                    self.draft.fail(self.line, Fault::Unopened(closer));
                    Some(&text[1..])
                }
                ';' => Some(self.read_semicolon(&text[1..], touches_word)),
                _ if self.draft.marker.is_some() => self.read_after_result(text),
                '[' => self.read_bracket(text),
                _ if known_to_be_moves => self.read_word(text),
                _ => {
                    known_to_be_moves = true;
                    Some(self.skip_prose(text))
                }
            };
            let Some(rest) = rest else { return Some(text) };
            text = rest;
        }
    }

    fn read_aside<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let rest = self.aside.as_mut()?.read(text)?;
        let aside = self.aside.take()?;
        match word::result(&aside.text) {
            Some(result) if aside.opener == '(' && !self.draft.plies.is_empty() => {
                self.draft.marker.get_or_insert(result);
            }
            _ => self.draft.add_comment(aside.line, &aside.text),
        }
        Some(rest)
    }

    /// It starts a comment, except in the handwritten `1. e4 e5; 2. Nf3`.
    fn read_semicolon<'a>(&mut self, rest: &'a str, touches_word: bool) -> &'a str {
        if touches_word && !self.draft.is_tagged() && prose::starts_with_move(rest) {
            return rest;
        }
        self.draft.add_comment(self.line, rest);
        ""
    }

    /// The rest of the result's line is a comment, unless it is the next game: then `None`.
    fn read_after_result(&mut self, text: &str) -> Option<&'static str> {
        if text.starts_with('[') || Census::of(text).start_of_moves().is_some() {
            return None;
        }
        self.draft.add_comment(self.line, text);
        Some("")
    }

    /// `None` if it is the next game's tag.
    fn read_bracket<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let follows_moves = !self.draft.plies.is_empty();
        let Some((bracket, rest)) = tag::split(text) else {
            if follows_moves && self.gap > Gap::Space {
                return None;
            }
            self.draft.fail(self.line, Fault::Tag(excerpt(text)));
            return Some("");
        };
        match bracket {
            Bracket::Comment(comment) => self.draft.add_comment(self.line, comment),
            Bracket::Tag { name, value } => {
                let old = self.draft.tags.get(name);
                let repeats = old.is_some() && (self.gap == Gap::Paragraph || name == "Event");
                let follows_stump = name == "Event" && self.draft.fault.is_some();
                if follows_moves || repeats || follows_stump {
                    return None;
                }
                if old.is_some_and(|old| old != value) && sets_up(name) {
                    self.draft.fail(self.line, Fault::TagTwice(name.to_owned()));
                }
                self.draft.add_tag(self.line, name, value);
                self.gap = Gap::Space;
            }
        }
        Some(rest)
    }

    /// Takes off the start of a line whatever is a title or prose, and gives the moves.
    fn skip_prose<'a>(&mut self, text: &'a str) -> &'a str {
        if self.numbering.awaits_move() && self.draft.has_begun() {
            return text;
        }
        let start = if self.draft.has_begun() {
            let may_be_title = !self.draft.is_tagged() && self.gap == Gap::Paragraph;
            (!prose::interrupts_game(text, may_be_title)).then_some(0)
        } else {
            Census::of(text).start_of_moves()
        };
        let (prose, moves) = text.split_at(start.unwrap_or(text.len()));
        if tag::ends(prose) {
            self.draft.fail(self.line, Fault::Tag(excerpt(prose)));
        } else if self.gap < Gap::Paragraph && self.draft.has_begun() {
            self.draft.add_comment(self.line, prose);
        } else if !prose.is_empty() && self.prose.len() <= MAX_TEXT {
            self.prose.extend([prose, "\n"]);
        }
        if !prose.is_empty() {
            self.gap = Gap::Paragraph;
            self.numbering.take();
        }
        moves
    }

    /// `None` if the word is the next game's.
    fn read_word<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let (word, rest) = word::split(text);
        match word {
            Word::Sign => return Some(rest),
            Word::Number(number) if self.numbering.restarts(number, self.gap, &self.draft) => {
                return None;
            }
            Word::Number(number) => self.numbering.set(number, &self.draft),
            Word::Result(result) => self.draft.marker = self.draft.has_begun().then_some(result),
            Word::Text(text) if !self.numbering.awaits_move() && word::is_remark(&text) => {
                self.draft.extend_comment(self.line, &text);
            }
            Word::Text(_) if self.numbering.lapses(self.gap, &self.draft) => return None,
            Word::Text(text) => {
                self.keep_prose();
                self.draft.add_ply(self.line, self.numbering.take(), &text);
            }
        }
        self.gap = Gap::Space;
        Some(rest)
    }

    /// The prose belongs to this game after all.
    fn keep_prose(&mut self) {
        if !self.prose.is_empty() {
            let prose = self.take_title();
            self.draft.add_prose(self.line, &prose);
        }
    }
}
