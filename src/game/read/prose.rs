//! Tells lines of moves from titles and other prose.
//!
//! A line in doubt counts as moves: a wrong guess is then an error, and never a lost move.

use super::word::{self, Word};
use crate::game::letters::{is_in_moves, is_two_files};
use crate::game::text::{ascii_twin, is_space};

/// How many bytes of a line are looked at. It keeps a line of many games linear in time.
const WINDOW: usize = 400;

/// The words of a line that stand outside brackets, counted by kind.
#[derive(Default)]
pub struct Census {
    /// Words that look like moves, mistyped or not.
    moves: usize,
    /// Words that no slip of the finger makes of a move.
    prose: usize,
    /// Words that are neither.
    others: usize,
    has_result: bool,
    starts_with_number: bool,
    /// The line starts with a number, and the word after it is not prose.
    starts_with_numbered_move: bool,
    /// Where `0.` or `1.` first stands before a move.
    first_move_at: Option<usize>,
}

enum Kind {
    Move,
    Prose,
    Remark,
    Other,
}

impl Census {
    pub fn of(line: &str) -> Self {
        let line = &line[..line.floor_char_boundary(WINDOW)];
        let (mut census, mut rest, mut depth) = (Self::default(), line, 0_usize);
        let mut number = None;
        while let Some(letter) = rest.chars().next() {
            let at = line.len() - rest.len();
            match letter {
                '(' | '{' | '[' => depth += 1,
                ')' | '}' | ']' => depth = depth.saturating_sub(1),
                ';' if depth == 0 => break,
                _ if depth > 0 || is_space(letter) => {}
                _ => {
                    let word;
                    (word, rest) = word::split(rest);
                    census.count(&word, at, &mut number);
                    continue;
                }
            }
            rest = &rest[letter.len_utf8()..];
        }
        census
    }

    /// `number` is the place and value of the number before this word.
    fn count(&mut self, word: &Word, at: usize, number: &mut Option<(usize, u32)>) {
        match (word, number.take()) {
            (Word::Number(it), _) => {
                self.starts_with_number |= at == 0;
                *number = Some((at, it.fullmove));
            }
            (Word::Result(_), _) => self.has_result = true,
            (Word::Sign, _) => {}
            (Word::Text(text), number) => {
                let kind = kind(text);
                if let (Kind::Move | Kind::Other, Some((at, fullmove))) = (&kind, number) {
                    self.starts_with_numbered_move |=
                        at == 0 && !text.starts_with(char::is_numeric);
                    if fullmove <= 1 && matches!(kind, Kind::Move) {
                        self.first_move_at.get_or_insert(at);
                    }
                }
                match kind {
                    Kind::Move => self.moves += 1,
                    Kind::Prose => self.prose += 1,
                    Kind::Other => self.others += 1,
                    Kind::Remark => {}
                }
            }
        }
    }

    /// Where the moves start, if they do, in a line that comes before any game.
    pub fn start_of_moves(&self) -> Option<usize> {
        let words = self.prose + self.others;
        if self.starts_with_numbered_move || self.moves == 0 && words == 0 && self.is_bare() {
            Some(0)
        } else if self.moves >= words.clamp(1, 3) {
            Some(self.first_move_at.filter(|_| self.prose > 0).unwrap_or(0))
        } else {
            None
        }
    }

    /// A number whose move is on the next line.
    fn is_bare(&self) -> bool {
        self.starts_with_number && !self.has_result
    }
}

/// Whether a line within a game is prose. Only a title may have a number in front or a result,
/// since a badly mistyped move comes with those too.
pub fn interrupts_game(line: &str, may_be_title: bool) -> bool {
    if starts_with_move(line) {
        return false;
    }
    let census = Census::of(line);
    let has_trappings = census.starts_with_number || census.has_result;
    let is_terse_title = may_be_title && census.others > 1 && !census.starts_with_number;
    census.moves == 0 && (is_terse_title || census.prose > 0 && (may_be_title || !has_trappings))
}

fn kind(word: &str) -> Kind {
    let letters = || word.chars().filter(|it| it.is_alphabetic());
    if resembles_move(word) {
        Kind::Move
    } else if word::is_remark(word) {
        Kind::Remark
    } else if word.contains('№')
        || letters().filter(|&it| ascii_twin(it) != 'x').count() >= 4
        || letters().count() >= 3 && !letters().all(is_in_moves)
    {
        Kind::Prose
    } else {
        Kind::Other
    }
}

/// Castling, a zero or null move, or up to three letters and then a single digit.
fn resembles_move(word: &str) -> bool {
    let mut letters = word.chars().map(ascii_twin).filter(|it| !"-:x@".contains(*it)).peekable();
    let castles = word.starts_with(['O', 'o', '0', 'О'])
        && letters.clone().take(2).filter(|it| "Oo0".contains(*it)).count() == 2;
    let is_letter = |it: &char| it.is_alphabetic() || matches!(it, '♔'..='♟');
    let leading = std::iter::from_fn(|| letters.next_if(is_letter)).count();
    let digits = letters.take_while(char::is_ascii_digit).count();
    castles || word == "--" || is_two_files(word) || (1..=3).contains(&leading) && digits == 1
}

/// Whether a text starts with a move, numbered or not.
pub fn starts_with_move(text: &str) -> bool {
    let text = text.trim_start_matches(is_space);
    let text = match word::split(text) {
        (Word::Number(_), rest) => rest.trim_start_matches(is_space),
        _ => text,
    };
    matches!(word::split(text).0, Word::Text(word) if resembles_move(&word))
}
