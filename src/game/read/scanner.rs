//! Cuts a file into drafts of games.

use std::io::Read;
use std::mem::take;

use super::aside::{self, Aside};
use super::draft::{Draft, MAX_TEXT};
use super::error::Fault;
use super::note::{self, Kind, Note, Start};
use super::numbering::{Gap, Numbering};
use super::prose::{self, LineShape, Lookahead, Place};
use super::source::Source;
use super::tag::{self, Bracket};
use super::word::{self, Word};
use super::xboard;
use crate::game::tags::{has_own_place, sets_up};
use crate::game::text::{excerpt, is_space};
use crate::game::{GameResult, epd};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Games, with titles and prose between them.
    File,
    /// Nothing but moves.
    Moves,
}

pub struct Scanner<R> {
    source: Source<R>,
    layout: Layout,
    /// The current line, its number, and how many of its bytes are read.
    text: String,
    line: usize,
    used: usize,
    /// Whether the rest of the line is known not to be prose.
    expects_moves: bool,
    after_blank_line: bool,
    gap: Gap,
    aside: Option<Aside>,
    notes: Vec<Note>,
    bytes_of_notes: usize,
    numbering: Numbering,
    draft: Draft,
    finished: Option<Draft>,
}

impl<R: Read> Iterator for Scanner<R> {
    type Item = Draft;

    fn next(&mut self) -> Option<Draft> {
        while self.finished.is_none() {
            if self.used < self.text.len() {
                let mut text = take(&mut self.text);
                let rest = self.read(&text[self.used..]);
                // What is left may have been trimmed at its end too.
                let start = || rest.as_ptr().addr() - text.as_ptr().addr();
                self.used = if rest.is_empty() { text.len() } else { start() };
                text.truncate(self.used + rest.len());
                self.text = text;
            } else if !self.next_line() {
                self.abandon_aside();
                self.keep_notes(self.notes.len());
                self.finish();
                break;
            }
        }
        self.finished.take()
    }
}

impl<R: Read> Scanner<R> {
    pub fn new(file: R, layout: Layout) -> Self {
        Self {
            source: Source::new(file),
            layout,
            text: String::new(),
            line: 0,
            used: 0,
            expects_moves: false,
            after_blank_line: true,
            gap: Gap::Paragraph,
            aside: None,
            notes: Vec::new(),
            bytes_of_notes: 0,
            numbering: Numbering::default(),
            draft: Draft::default(),
            finished: None,
        }
    }

    /// Moves on to the next line, and deals with it if it is not one of words.
    fn next_line(&mut self) -> bool {
        let Some((number, line)) = self.source.next() else { return false };
        (self.line, self.expects_moves) = (number, self.layout == Layout::Moves);
        self.gap = self.gap.max(Gap::Line);
        let line = line.unwrap_or_else(|error| {
            if self.draft.marker.is_some() {
                self.start_game(false);
            }
            self.draft.fail(number, error.into());
            String::new()
        });
        self.used = 0;
        if let Some(aside) = &mut self.aside {
            aside.push("\n");
            // A comment that is left open must not swallow the next game.
            let after_blank_line = aside.after_blank_line;
            aside.after_blank_line = line.chars().all(is_space);
            if tag::name_in(&line).is_some_and(|name| after_blank_line || name == "Event") {
                self.abandon_aside();
                self.start_game(true);
            }
        } else if prose::is_blank(&line) {
            (self.after_blank_line, self.gap, self.used) = (true, Gap::Paragraph, line.len());
        } else if self.layout == Layout::File
            && let Some((kind, text)) = escaped(&line)
        {
            self.note(number, kind, text);
            self.used = line.len();
        }
        // Its lines can start with a pass or a second leg, which look like prose.
        let has_plies = self.draft.marker.is_none() && xboard::has_saved(&self.draft);
        self.expects_moves |= has_plies && !self.draft.plies.is_empty();
        let has_dots = self.draft.tag("FEN").is_some_and(|(_, fen)| fen.contains('.'));
        self.text = if has_dots && self.aside.is_none() { xboard::with_kings(&line) } else { line };
        true
    }

    /// Reads a word, a tag or a comment, and gives the part of `text` that is left to read.
    fn read<'a>(&mut self, text: &'a str) -> &'a str {
        if self.aside.is_some() {
            return self.read_aside(text);
        }
        let touches_word = !text.starts_with(is_space) && self.gap == Gap::Space;
        let text = text.trim_start_matches(is_space);
        match text.chars().next() {
            None => text,
            Some('[') => self.read_bracket(text),
            Some(';') => self.read_semicolon(&text[1..], touches_word),
            Some('(') if !self.expects_moves && !self.opens_aside(text) => self.read_prose(text),
            Some(opener @ ('{' | '(')) => {
                self.aside = Some(Aside::new(opener, self.line, &text[1..]));
                &text[1..]
            }
            Some('}' | ')' | ']') if self.draft.marker.is_some() => {
                self.note(self.line, Kind::Comment, text);
                ""
            }
            Some(closer @ ('}' | ')' | ']')) => {
                self.draft.fail(self.line, Fault::Unopened(closer));
                &text[1..]
            }
            Some(_) if self.expects_moves => self.read_word(text),
            Some(_) => self.read_prose(text),
        }
    }

    /// Whether a parenthesis at the start of a line is not part of a title: `(1) Smith - Jones`.
    fn opens_aside(&self, text: &str) -> bool {
        self.gap < Gap::Paragraph && self.draft.marker.is_none()
            || prose::starts_with_move(&text[1..])
            || matches!(LineShape::of(text), it if it.is_empty() || it.has_moves())
    }

    fn read_aside<'a>(&mut self, text: &'a str) -> &'a str {
        let Some(rest) = self.aside.as_mut().and_then(|aside| aside.read(text)) else { return "" };
        let Some(Aside { opener, line, text, is_variation, .. }) = self.aside.take() else {
            return rest;
        };
        let awaits_result = !self.draft.plies.is_empty() && self.draft.marker.is_none();
        match word::result(&text).filter(|_| opener == '(' && awaits_result) {
            Some(result) => self.end_moves(result),
            None if is_variation => self.note(line, Kind::Variation, &text),
            None if opener == '(' => self.note(line, Kind::Comment, &aside::flattened(&text)),
            None => self.note(line, Kind::Comment, &aside::comment(&text)),
        }
        rest
    }

    fn abandon_aside(&mut self) {
        if let Some(aside) = self.aside.take() {
            self.draft.fail(aside.line, Fault::Unclosed(aside.opener));
        }
    }

    /// It starts a comment, except in the handwritten `1. e4 e5; 2. Nf3`.
    fn read_semicolon<'a>(&mut self, rest: &'a str, touches_word: bool) -> &'a str {
        if touches_word && !self.draft.is_tagged() && prose::starts_with_move(rest) {
            return rest;
        }
        self.note(self.line, Kind::Comment, rest);
        ""
    }

    fn read_bracket<'a>(&mut self, text: &'a str) -> &'a str {
        let follows_moves = !self.draft.plies.is_empty() || self.draft.marker.is_some();
        let Some((bracket, rest)) = tag::split(text) else {
            if let Some((count, whole)) = tag::rejoin(text, self.source.ahead()) {
                self.source.replace(count, self.line, whole);
                return "";
            }
            if follows_moves && self.gap > Gap::Space || self.draft.marker.is_some() {
                self.start_game(true);
            }
            self.draft.fail(self.line, Fault::Tag(excerpt(text)));
            return "";
        };
        match bracket {
            Bracket::Comment(comment) => self.note(self.line, Kind::Comment, comment),
            Bracket::Tag { name, value } => {
                let repeats = self.draft.tags.get(name).is_some()
                    && (self.gap == Gap::Paragraph || name == "Event");
                let is_next = follows_moves && !self.is_afterthought(name, rest);
                if is_next || repeats || name == "Event" && self.draft.fault.is_some() {
                    self.start_game(true);
                }
                if self.draft.tags.get(name).is_some_and(|old| old != value) && sets_up(name) {
                    self.draft.fail(self.line, Fault::TagTwice(name.to_owned()));
                }
                self.keep_notes(self.notes.len());
                self.draft.add_tag(self.line, name, value);
                self.touch();
            }
        }
        rest
    }

    /// Whether a tag below a result is still that game's: it lacks it, and no moves follow.
    fn is_afterthought(&mut self, name: &str, rest: &str) -> bool {
        let may_head_game = name == "Event" || self.gap == Gap::Paragraph && has_own_place(name);
        if may_head_game || sets_up(name) && name != "Result" || self.draft.tags.get(name).is_some()
        {
            return false;
        }
        let is_more = |line: &&str| tag::name_in(line).is_some_and(|name| name != "Event");
        let sees_end = self.source.sees_end();
        let next = self.source.ahead().skip_while(is_more).find(|line| !prose::is_blank(line));
        self.draft.marker.is_some()
            && LineShape::of(rest).is_empty()
            && next.map_or(sees_end, |line| tag::name_in(line).is_some())
    }

    /// Takes off the start of a line whatever is a title or prose, and gives the moves.
    fn read_prose<'a>(&mut self, text: &'a str) -> &'a str {
        let place = self.place();
        self.expects_moves = true;
        let awaits_move = self.numbering.awaits_move() && self.gap < Gap::Paragraph;
        if awaits_move || place == Place::Inside && prose::starts_with_move(text) {
            return text;
        }
        if let Some(rest) = self.read_unplayed(text).or_else(|| self.read_position(text)) {
            return rest;
        }
        let start = LineShape::of(text).start_of_moves(place, &Lookahead::of(self.source.ahead()));
        let (prose, moves) = text.split_at(start.unwrap_or(text.len()));
        if tag::ends(prose) {
            if place == Place::Between {
                self.start_game(true);
            }
            self.draft.fail(self.line, Fault::Tag(excerpt(prose)));
        } else if !prose.is_empty() {
            // What stands before a game on its line is its title.
            self.after_blank_line |= !moves.is_empty();
            self.note(self.line, Kind::Prose, prose);
            self.gap = Gap::Paragraph;
        }
        moves
    }

    /// A result below two names is a game with no moves, unless they head one that has some.
    fn read_unplayed(&mut self, text: &str) -> Option<&'static str> {
        let (names, score, remark) = prose::unplayed(text)?;
        let mut above = self.notes.iter().rev().take(4).map(|note| prose::is_pairing(&note.text));
        let own_lines = if names.is_empty() { above.position(|it| it)? + 1 } else { 1 };
        let is_free = match self.place() {
            Place::Top | Place::Between => true,
            Place::Inside => false,
            // The result may be that of the moves above, and `0-0` one of them.
            Place::AfterBreak => {
                let heading =
                    self.notes.iter().nth_back(own_lines - 1).filter(|_| names.is_empty());
                !self.draft.is_tagged()
                    && heading.map_or(self.after_blank_line, |note| note.after_blank_line)
                    && !matches!(Lookahead::of(self.source.ahead()), Lookahead::Moves { .. })
            }
        };
        if !is_free || !prose::ends_heading(self.source.ahead()) {
            return None;
        }
        if !names.is_empty() {
            self.after_blank_line |= self.gap == Gap::Space;
            self.note(self.line, Kind::Prose, names);
        }
        let own = self.notes.split_off(self.notes.len().saturating_sub(own_lines));
        if self.draft.has_begun() {
            self.after_blank_line = own.first().is_some_and(|note| note.after_blank_line);
            self.start_game(false);
        }
        self.notes.extend(own);
        let result = word::result(score);
        self.end_moves(result.unwrap_or(GameResult::Unfinished));
        self.draft.add_comment(self.line, if result.is_some() { "" } else { score });
        self.draft.add_comment(self.line, remark);
        self.draft.is_unplayed = true;
        Some("")
    }

    /// A bare FEN starts a game, unless it only shows where another has got to.
    fn read_position<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let (position, rest) = epd::split(text)?;
        let (moves, draft) = (rest.strip_prefix("moves ").unwrap_or(rest), &self.draft);
        let has_moves = prose::starts_with_move(moves);
        let is_diagram = !has_moves && draft.position.is_none() && !draft.plies.is_empty() && {
            match Lookahead::of(self.source.ahead()) {
                Lookahead::Moves { .. } => draft.marker.is_none(),
                Lookahead::Game(_) => false,
                Lookahead::Tags | Lookahead::Nothing => self.gap < Gap::Paragraph,
            }
        };
        if is_diagram || draft.plies.is_empty() && draft.tag("FEN").is_some() {
            self.note(self.line, Kind::Comment, text);
            return Some("");
        }
        if !draft.plies.is_empty() || draft.position.is_some() || draft.marker.is_some() {
            self.start_game(false);
        }
        self.keep_notes(self.notes.len());
        self.touch();
        if has_moves {
            self.draft.position = Some((self.line, position.to_owned()));
            return Some(moves);
        }
        self.draft.position = Some((self.line, format!("{position} {rest}")));
        self.draft.add_comment(self.line, rest);
        Some("")
    }

    fn read_word<'a>(&mut self, text: &'a str) -> &'a str {
        let (mut word, rest) = word::split(text);
        // `+/-` is an evaluation, unless it is the result of a forfeit.
        if let Word::Sign(sign) = word
            && self.is_forfeit(sign, rest)
        {
            word = Word::Text(sign.into());
        }
        let starts_game = match &word {
            Word::Sign(signs) => {
                self.draft.add_nags(self.line, signs);
                return rest;
            }
            _ if self.draft.marker.is_some() => true,
            Word::Number(number) => self.numbering.restarts(*number, self.gap, &self.draft),
            Word::Text(it) => self.numbering.lapses(self.gap, &self.draft) && !word::is_remark(it),
            Word::Result(_) => false,
        };
        if starts_game {
            self.start_game(false);
        }
        self.keep_notes(self.notes.len());
        match word {
            Word::Number(number) => self.numbering.set(number, self.line, &mut self.draft),
            Word::Result(result) => self.end_moves(result),
            Word::Text(text) if self.is_forfeit(&text, rest) => {
                self.draft.add_comment(self.line, &text);
                self.end_moves(GameResult::Unfinished);
            }
            Word::Text(text) if !self.numbering.awaits_move() && word::is_remark(&text) => {
                self.draft.extend_comment(self.line, &text);
            }
            Word::Text(text) => {
                let number = self.numbering.take(&self.draft);
                self.draft.add_ply(self.line, number, &text);
            }
            Word::Sign(_) => {}
        }
        self.touch();
        rest
    }

    /// Whether a word is a result that PGN lacks. `0-0` is castling, if anything says that it is.
    fn is_forfeit(&mut self, word: &str, rest: &str) -> bool {
        if !word.starts_with(['0', '1', '½', '+', '-']) {
            return false;
        }
        let stated = self.draft.tag("Result").map(|(_, value)| value);
        let is_unplayed = self.draft.plies.is_empty() && !self.draft.is_set_up();
        let is_expected = stated == Some(word)
            || matches!(word, "0-0" | "--")
                && is_unplayed
                && self.draft.is_tagged()
                && self.layout == Layout::File;
        word::is_forfeit(word)
            || is_expected
                && !self.numbering.awaits_move()
                && LineShape::of(rest).is_empty()
                && !matches!(Lookahead::of(self.source.ahead()), Lookahead::Moves { .. })
    }

    fn end_moves(&mut self, result: GameResult) {
        self.keep_notes(self.notes.len());
        self.numbering.finish(&mut self.draft);
        self.draft.marker = Some(result);
        self.expects_moves = self.layout == Layout::Moves;
        self.touch();
    }

    /// The game has had a word.
    fn touch(&mut self) {
        (self.gap, self.after_blank_line) = (Gap::Space, false);
    }

    fn place(&self) -> Place {
        match self.draft.marker {
            Some(_) => Place::Between,
            None if !self.draft.has_begun() => Place::Top,
            None if self.gap == Gap::Paragraph && !self.draft.plies.is_empty() => Place::AfterBreak,
            None => Place::Inside,
        }
    }

    fn note(&mut self, line: usize, kind: Kind, text: &str) {
        let after_blank_line = take(&mut self.after_blank_line);
        self.notes.push(Note { line, text: text.to_owned(), kind, after_blank_line });
        self.bytes_of_notes += text.len() + 1;
        let shares_line = self.gap == Gap::Space && !after_blank_line;
        if shares_line || self.bytes_of_notes > MAX_TEXT {
            self.keep_notes(self.notes.len());
        }
    }

    /// Gives the first notes to the current game.
    fn keep_notes(&mut self, count: usize) {
        self.bytes_of_notes = 0;
        self.draft.add_notes(self.notes.drain(..count));
    }

    fn start_game(&mut self, with_tags: bool) {
        let next = Start { with_tags, after_blank_line: self.after_blank_line };
        let is_over = self.draft.marker.is_some();
        self.keep_notes(note::count_for_earlier_game(&self.notes, is_over, next));
        self.finish();
    }

    fn finish(&mut self) {
        debug_assert!(self.finished.is_none(), "a game is handed out before the next ends");
        take(&mut self.numbering).finish(&mut self.draft);
        let draft = take(&mut self.draft);
        self.finished = (draft.has_begun() || draft.fault.is_some()).then_some(draft);
    }
}

/// `%` is PGN's escape, `#` starts a heading, and `//` is a programmer's habit.
fn escaped(line: &str) -> Option<(Kind, &str)> {
    let comment = line.strip_prefix('%').or_else(|| line.strip_prefix("//"));
    let heading = || line.starts_with('#').then(|| (Kind::Prose, line.trim_start_matches('#')));
    comment.map(|text| (Kind::Comment, text)).or_else(heading)
}
