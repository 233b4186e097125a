//! Tells what a pasted text is, which has no file name to say so.

use super::epd;
use super::text::Lines;

/// Whether it is FEN or EPD, and not a record.
pub fn holds_positions(text: &[u8]) -> bool {
    epd::entries(text).next().and_then(|(_, line)| line.ok()).is_some_and(|line| is_position(&line))
}

/// A dynamo move has a slash too, but no word of a record has several.
fn is_position(line: &str) -> bool {
    let is_board = |word: &str| word.matches('/').count() >= 4 && !word.contains(['.', ':']);
    line.split_whitespace().next().is_some_and(is_board)
}

/// A bare FEN that has moves below it, as a record.
pub fn with_fen_as_tag(text: &[u8]) -> Option<String> {
    let lines: Vec<String> = Lines::new(text).collect::<Result<_, _>>().ok()?;
    let mut lines = lines.iter().map(|line| line.trim()).filter(|line| !line.is_empty());
    let (fen, rest) = (lines.next().filter(|line| is_position(line))?, lines.collect::<Vec<_>>());
    let are_moves =
        !rest.is_empty() && !rest.iter().any(|line| is_position(line) || line.starts_with('#'));
    are_moves.then(|| format!("[FEN \"{fen}\"]\n{}", rest.join("\n")))
}
