//! A position as problemists write it: `S` for a knight, German letters, or a list of the men.

use crate::board::{Color, Man, Placement, Square};
use crate::game::text::excerpt;
use crate::game::{Language, Localize};
use crate::variant::{FenError, Position, RuleOptions, Variant};

/// Why [`read_men`] refuses a text.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct MenError(Fault);

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("{0} is not a man on his square, such as Ke1, Sb1g1 or Pa2")]
    Word(String),
    #[error("two men stand on {0}")]
    Crowded(Square),
    /// `B` could then be a bishop or a pawn.
    #[error("the letters are both English ({0}) and German ({1})")]
    MixedLetters(char, char),
    #[error(transparent)]
    Fen(FenError),
}

impl Localize for MenError {
    fn localize(&self, language: Language) -> String {
        match &self.0 {
            Fault::Fen(error) => error.localize(language),
            _ if language != Language::Russian => self.to_string(),
            Fault::Word(word) => format!("{word} — не фигура на поле, как Ke1, Sb1g1 или Pa2"),
            Fault::Crowded(square) => format!("на {square} стоят две фигуры"),
            Fault::MixedLetters(english, german) => {
                format!("смешаны английские ({english}) и немецкие ({german}) буквы")
            }
        }
    }
}

/// Reads a FEN, or the men as problemists write them. Where no side is named, `starter` is to move,
/// or the other if only that is possible. A problem has a
/// [usual one](crate::Stipulation::usual_starter).
///
/// ```
/// use turbine::{Color, RuleOptions, Variant, read_men};
///
/// let men = "White Kg2 Rb8 Sc1 Black Ka8";
/// let position = read_men(Variant::Normal, men, RuleOptions::default(), Color::White)?;
/// assert_eq!(position.fen(), "kR6/8/8/8/8/8/6K1/2N5 b - - 0 1");
/// # Ok::<(), turbine::MenError>(())
/// ```
///
/// # Errors
/// If the text cannot be read, or the game has no such position.
pub fn read_men(
    variant: Variant,
    text: &str,
    options: RuleOptions,
    starter: Color,
) -> Result<Position, MenError> {
    let read = |starter| {
        Position::from_fen(variant, &fen(text, starter)?, options)
            .map_err(|it| MenError(Fault::Fen(it)))
    };
    read(starter).or_else(|error| read(!starter).or(Err(error)))
}

/// The colour that a word such as `White:` names.
pub(super) fn color(word: &str) -> Option<Color> {
    match word.trim_end_matches(':').to_lowercase().as_str() {
        "white" | "weiss" | "weiß" => Some(Color::White),
        "black" | "schwarz" => Some(Color::Black),
        _ => None,
    }
}

/// The text as an ordinary FEN, in which `starter` is to move unless it names a side. What is wrong
/// with a FEN is left for the game to say.
pub fn fen(text: &str, starter: Color) -> Result<String, MenError> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let turn = if starter == Color::White { "w" } else { "b" };
    Ok(match words[..] {
        [] => String::new(),
        [first, ..] if color(first).is_some() => {
            // A FEN's other fields may follow a list.
            let side = words.iter().position(|&word| word == "w" || word == "b");
            let (men, rest) = words.split_at(side.unwrap_or(words.len()));
            let rest = if rest.is_empty() { turn } else { &rest.join(" ") };
            format!("{} {rest}", listed(&men.join(" "))?)
        }
        [board, ..] if !board.contains('/') => text.to_owned(),
        [board] => format!("{} {turn}", in_english(board)?),
        [board, ref rest @ ..] => format!("{} {}", in_english(board)?, rest.join(" ")),
    })
}

/// `B` is a pawn only among letters that can be nothing but German.
fn in_english(letters: &str) -> Result<String, MenError> {
    let first = |any: &str| letters.chars().find(|it| any.contains(it.to_ascii_uppercase()));
    let (from, to) = match (first("QRNP"), first("DTL")) {
        (Some(english), Some(german)) => {
            return Err(MenError(Fault::MixedLetters(english, german)));
        }
        (None, Some(_)) => ("DTLSBdtlsb", b"QRBNPqrbnp".as_slice()),
        (_, None) => ("Ss", b"Nn".as_slice()),
    };
    Ok(letters.chars().map(|it| from.find(it).map_or(it, |at| to[at].into())).collect())
}

/// Reads `White Ke1 Sb1g1 Pa2 b2 Black Ke8`. A square with no letter has a pawn.
fn listed(text: &str) -> Result<Placement, MenError> {
    let words = || text.split([' ', ',', ';']).filter(|word| !word.is_empty());
    let capital = |word: &str| word.chars().next().filter(char::is_ascii_uppercase);
    let given: String = words().filter(|it| color(it).is_none()).filter_map(capital).collect();
    let mut letters = in_english(&given)?.into_bytes().into_iter().map(char::from);
    let (mut men, mut side) = (Placement::default(), Color::White);
    for word in words() {
        if let Some(named) = color(word) {
            side = named;
            continue;
        }
        let fault = || MenError(Fault::Word(excerpt(word)));
        let (letter, mut squares) = match capital(word) {
            Some(_) => (letters.next(), &word[1..]),
            None => (Some('P'), word),
        };
        let piece = letter.and_then(Man::from_letter).ok_or_else(fault)?.piece;
        loop {
            let square = squares.get(..2).and_then(Square::from_name).ok_or_else(fault)?;
            if men.occupied().has(square) {
                return Err(MenError(Fault::Crowded(square)));
            }
            men.put(square, Man::new(side, piece));
            squares = &squares[2..];
            if squares.is_empty() {
                break;
            }
        }
    }
    Ok(men)
}
