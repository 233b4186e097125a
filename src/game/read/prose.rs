//! Tells lines of moves from titles and other prose.
//!
//! A line in doubt counts as moves: a wrong guess is then an error, and never a lost move.

use std::borrow::Cow;

use super::note::is_sentence;
use super::tag;
use super::word::{self, Word};
use crate::game::epd;
use crate::game::letters::{is_in_moves, is_two_files};
use crate::game::text::{ascii_twin, is_space};

/// How many bytes of a line are looked at. It keeps a line of many games linear in time.
const WINDOW: usize = 400;

/// Where a line stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// Above the file's first game.
    Top,
    /// Below tags, or right below moves.
    Inside,
    /// After a blank line or prose, in a game that has moves and no result.
    AfterBreak,
    /// After a result.
    Between,
}

/// What comes next in the file, prose apart.
pub enum Lookahead<'a> {
    /// A game from move 1.
    Game(LineShape<'a>),
    Tags,
    /// Moves that need a beginning, or a result.
    Moves {
        numbered: bool,
    },
    Nothing,
}

impl<'a> Lookahead<'a> {
    pub fn of(lines: impl Iterator<Item = &'a str>) -> Self {
        for line in lines {
            if tag::name_in(line).is_some() || epd::is_position(line) {
                return Self::Tags;
            }
            let shape = LineShape::of(line);
            if shape.first_move_at.is_some() {
                return if shape.opens_with_move { Self::Game(shape) } else { Self::Nothing };
            }
            if shape.opens_with_move && shape.prose == 0 || shape.is_lone_result() {
                return Self::Moves { numbered: shape.opens_with_number || shape.is_lone_result() };
            }
        }
        Self::Nothing
    }
}

/// The words of a line that stand outside brackets, by kind.
#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent findings")]
pub struct LineShape<'a> {
    line: &'a str,
    /// Words that look like moves, mistyped or not.
    moves: Vec<Cow<'a, str>>,
    /// Words that no slip of the finger makes of a move.
    prose: usize,
    /// Words such as `resigns`.
    remarks: usize,
    others: usize,
    numbers: usize,
    has_date: bool,
    has_result: bool,
    opens_with_number: bool,
    /// The first word that is no number looks like a move.
    opens_with_move: bool,
    /// Where `0.` or `1.` first stands before a move, and how many moves come before it.
    first_move_at: Option<(usize, usize)>,
}

impl<'a> LineShape<'a> {
    pub fn of(line: &'a str) -> Self {
        let line = &line[..line.floor_char_boundary(WINDOW)];
        let (mut shape, mut rest, mut depth) = (Self { line, ..Self::default() }, line, 0_usize);
        let (mut braces, mut number_one_at) = (0_usize, None);
        while let Some(letter) = rest.chars().next() {
            match letter {
                '{' => braces += 1,
                '}' => braces = braces.saturating_sub(1),
                // A comment's own brackets need not match: `{a) e4 b) d4}`.
                _ if braces > 0 => {}
                '(' | '[' => depth += 1,
                ')' | ']' => depth = depth.saturating_sub(1),
                ';' if depth == 0 && !starts_with_move(&rest[1..]) => break,
                _ if depth > 0 || is_space(letter) || letter == ';' => {}
                _ => {
                    let (at, word) = (line.len() - rest.len(), word::split(rest));
                    number_one_at = shape.count(word.0, at, number_one_at);
                    rest = word.1;
                    continue;
                }
            }
            rest = &rest[letter.len_utf8()..];
        }
        shape
    }

    /// Takes and gives the place of a `0.` or `1.` that waits for its move.
    fn count(&mut self, word: Word<'a>, at: usize, number_one_at: Option<usize>) -> Option<usize> {
        let is_first = self.moves.len() + self.words() + self.remarks == 0;
        match word {
            Word::Number(number) => {
                self.opens_with_number |= is_first;
                self.numbers += 1;
                return (number.fullmove <= 1 && !number.black).then_some(at);
            }
            Word::Sign(_) => return number_one_at,
            Word::Result(_) => self.has_result = true,
            Word::Text(text)
                if resembles_move(&text) || number_one_at.is_some() && is_file_pair(&text) =>
            {
                self.opens_with_move |= is_first;
                let here = number_one_at.map(|at| (at, self.moves.len()));
                self.first_move_at = self.first_move_at.or(here);
                self.moves.push(text);
            }
            Word::Text(text) if word::is_date(&text) => {
                self.has_date = true;
                self.prose += 1;
            }
            Word::Text(text) if word::is_remark(&text) => self.remarks += 1,
            Word::Text(text) if is_prose(&text) => self.prose += 1,
            Word::Text(_) => self.others += 1,
        }
        None
    }

    /// Whether there is nothing but brackets and signs.
    pub fn is_empty(&self) -> bool {
        self.moves.len() + self.words() + self.remarks + self.numbers == 0 && !self.has_result
    }

    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Where the moves start, unless the whole line is prose.
    pub fn start_of_moves(&self, place: Place, lookahead: &Lookahead) -> Option<usize> {
        let is_in_game = matches!(place, Place::Inside | Place::AfterBreak);
        if !self.has_moves() {
            return self.belongs_with_moves(place, is_in_game, lookahead).then_some(0);
        }
        // Two dashes below a game start a signature.
        if self.is_title(place, lookahead) || place == Place::Between && self.line.trim() == "--" {
            return None;
        }
        let (moves, goes_on) = (self.moves.len(), matches!(lookahead, Lookahead::Moves { .. }));
        let is_prose = match self.first_move_at {
            _ if self.prose == 0 && (self.opens_with_move || self.first_move_at.is_none()) => {
                !is_in_game && !self.opens_with_move && self.others > moves
            }
            Some((at, before)) if !self.opens_with_move => {
                let is_game = self.has_result
                    || self.is_labelled(at)
                    || moves - before >= 3 && !is_sentence(self.line)
                    || goes_on && !is_in_game
                    || place == Place::Top && matches!(lookahead, Lookahead::Nothing);
                return is_game.then_some(at);
            }
            _ if self.has_result && (is_in_game || self.opens_with_move) => false,
            Some(_) => place == Place::Between && !goes_on && self.prose > moves,
            None if self.opens_with_move || self.opens_with_number => {
                !is_in_game && !goes_on && self.prose >= moves
            }
            None if is_in_game => self.prose > moves || is_sentence(self.line),
            None => moves <= 3 * self.words() || is_sentence(self.line),
        };
        (!is_prose).then_some(0)
    }

    /// For a line in which nothing looks like a move. Numbers and results come with badly
    /// mistyped moves too.
    fn belongs_with_moves(&self, place: Place, is_in_game: bool, lookahead: &Lookahead) -> bool {
        let heads_game = matches!(lookahead, Lookahead::Game(_) | Lookahead::Tags);
        if self.is_empty() {
            true
        } else if self.numbers == 1 && self.words() + self.remarks == 0 && !self.has_result {
            matches!(lookahead, Lookahead::Moves { numbered: false })
                || place == Place::Inside && self.line.contains('.') && !heads_game
        } else if !is_in_game {
            self.opens_with_number && self.prose == 0 && self.others == 1 && !heads_game
        } else if self.has_result || self.opens_with_number {
            let is_title = self.words() > 1 || self.prose > 0 && heads_game;
            !(is_title && place == Place::AfterBreak || self.has_date && !self.has_result)
        } else {
            let signs_of_title =
                self.others + usize::from(heads_game) + usize::from(place == Place::AfterBreak);
            self.prose == 0 && (self.others == 0 || signs_of_title < 3)
        }
    }

    /// Whether it stands above a game, and only names squares or the opening.
    fn is_title(&self, place: Place, lookahead: &Lookahead) -> bool {
        let is_short = self.moves.len() <= 2;
        let is_label = matches!(self.line.trim().as_bytes(), [b'A'..=b'Z', b'0'..=b'9']);
        let has_words = self.prose > 0 || self.words() + self.remarks > 0 && !self.opens_with_move;
        let opening = match lookahead {
            Lookahead::Game(game) => &game.moves[..],
            Lookahead::Tags => &[],
            _ => return false,
        };
        match self.first_move_at {
            _ if !has_words && place == Place::Inside => false,
            _ if !has_words => {
                is_label || self.is_lone_move() && place != Place::AfterBreak && !opening.is_empty()
            }
            None if self.opens_with_number => {
                is_short && place != Place::Inside && !self.opens_with_move
            }
            None => is_short || !self.opens_with_move,
            Some(_) if self.has_result => false,
            Some((at, before)) => {
                let mut pairs = self.moves[before..].iter().zip(opening);
                let is_repeated = !opening.is_empty() && pairs.all(|(ours, theirs)| ours == theirs);
                if self.opens_with_move {
                    is_short && (is_repeated || is_two_files(&self.moves[0]))
                } else {
                    is_repeated || is_short && !self.is_labelled(at)
                }
            }
        }
    }

    /// `Smith - Jones: 1. e4`.
    fn is_labelled(&self, at: usize) -> bool {
        self.line[..at].trim_end().ends_with(':')
    }

    fn is_lone_move(&self) -> bool {
        self.numbers == 0
            && !self.has_result
            && matches!(&self.moves[..], [it] if !is_two_files(it))
    }

    fn is_lone_result(&self) -> bool {
        self.has_result && self.moves.len() + self.words() == 0
    }

    fn words(&self) -> usize {
        self.prose + self.others
    }
}

/// Whether a line names two players: `Smith - Jones`.
pub fn is_pairing(line: &str) -> bool {
    let links = [" - ", "–", "—", " vs ", " vs. ", " v ", " gegen "];
    !is_sentence(line) && links.iter().any(|link| line.contains(link))
}

/// The names, result and remark in a line that may stand for a game with no moves: `1-0 (default)`.
/// Titles have names and a result too, so a line with both must show that it is a forfeit.
pub fn unplayed(line: &str) -> Option<(&str, &str, &str)> {
    if line.len() > WINDOW {
        return None;
    }
    let is_forfeit = |it: &str| word::is_forfeit(it) || matches!(it, "0-0" | "+/-" | "-/+");
    // A star may be a bullet, and a half a semi-final.
    let is_result = |it: &str| word::result(it).is_some() && !matches!(it, "*" | "1/2" | "½");
    let score = line.split(is_space).find(|it| is_forfeit(it) || is_result(it))?;
    let at = score.as_ptr().addr() - line.as_ptr().addr();
    let (names, remark) = (&line[..at], line[at + score.len()..].trim());
    let reasons = ["forfeit", "default", "walkover", "w/o", "kampflos", "неявк"];
    let says_so = is_forfeit(score) || reasons.iter().any(|it| remark.to_lowercase().contains(it));
    let fits = names.is_empty() || is_pairing(names) && says_so;
    let has_moves = LineShape::of(names).has_moves() || LineShape::of(remark).has_moves();
    let bare = remark.strip_prefix(['(', '{']).and_then(|it| it.strip_suffix([')', '}']));
    (fits && !has_moves).then_some((names, score, bare.unwrap_or(remark)))
}

/// Whether the next moves, if there are any, have a heading of their own in these lines.
pub fn ends_heading<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let mut is_apart = false;
    for line in lines {
        if is_blank(line) {
            is_apart = true;
        } else if starts_with_move(line) || epd::is_position(line) {
            return false;
        } else if is_apart && !is_sentence(line) || is_pairing(line) || tag::name_in(line).is_some()
        {
            break;
        }
    }
    true
}

/// `ed` or `E-G`: a capture or a zero move, but without a number more likely a word.
fn is_file_pair(word: &str) -> bool {
    word.len() <= 8 && is_two_files(&word.to_uppercase().replace(['-', '–'], ""))
}

fn is_prose(word: &str) -> bool {
    let letters = || word.chars().filter(|it| it.is_alphabetic());
    word.contains('№')
        || letters().filter(|&it| ascii_twin(it) != 'x').count() >= 4
        || letters().count() >= 3 && !letters().all(is_in_moves)
}

/// Castling, a zero or null move, or up to three letters and then a single digit.
pub fn resembles_move(word: &str) -> bool {
    let mut letters = word.chars().map(ascii_twin).filter(|it| !"-:xX@".contains(*it)).peekable();
    let castles = word.starts_with(['O', 'o', '0', 'О'])
        && letters.clone().take(2).filter(|it| "Oo0".contains(*it)).count() == 2
        && !word::is_date(word)
        && !letters.clone().any(|it| it.is_alphabetic() && !"Oo".contains(it));
    let is_letter = |it: &char| it.is_alphabetic() || matches!(it, '♔'..='♟');
    let leading = std::iter::from_fn(|| letters.next_if(is_letter)).count();
    let digits = letters.take_while(char::is_ascii_digit).count();
    castles || word == "--" || is_two_files(word) || (1..=3).contains(&leading) && digits == 1
}

/// Whether a text starts with a move, numbered or not.
pub fn starts_with_move(text: &str) -> bool {
    let text = text.trim_start_matches(is_space);
    let (text, is_numbered) = match word::split(text) {
        (Word::Number(_), rest) => (rest.trim_start_matches(is_space), true),
        _ => (text, false),
    };
    let is_move = |word: &str| resembles_move(word) || is_numbered && is_file_pair(word);
    matches!(word::split(text).0, Word::Text(word) if is_move(&word))
}

/// Whether a line is blank, or only rules off: `-----`, `* * *`.
pub fn is_blank(line: &str) -> bool {
    let mut signs = line.chars().filter(|&it| !is_space(it));
    signs.next().is_none_or(|first| {
        "-–—─═=_*~#".contains(first)
            && signs.clone().nth(1).is_some()
            && signs.all(|it| it == first)
    })
}
