//! Makes tidy lines of whatever bytes a GUI sends.

use std::io::{BufReader, Read};

/// Enough for a `position` command with 300,000 moves.
const MAX_LINE_BYTES: usize = 4 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a line of over {} MB was ignored", MAX_LINE_BYTES >> 20)]
pub struct TooLong;

pub type Line = Result<String, TooLong>;

/// The lines that are not blank, each with single spaces between its words. A read error ends them.
pub fn read(input: impl Read) -> impl Iterator<Item = Line> {
    let mut bytes = BufReader::new(input).bytes().map_while(Result::ok).peekable();
    let is_in_line = |byte: &u8| !matches!(byte, b'\n' | b'\r');
    let mut has_overflowed = false;
    let lines = std::iter::from_fn(move || {
        // The rest of a long line is skipped only after the refusal, since it may never end.
        if has_overflowed {
            bytes.by_ref().take_while(is_in_line).for_each(drop);
        }
        bytes.peek()?;
        let line: Vec<u8> =
            bytes.by_ref().take_while(is_in_line).take(MAX_LINE_BYTES + 1).collect();
        has_overflowed = line.len() > MAX_LINE_BYTES;
        Some(if has_overflowed { Err(TooLong) } else { Ok(tidy(&line)) })
    });
    lines.filter(|line| line.as_deref() != Ok(""))
}

/// Drops byte-order marks, control characters and bytes that are not UTF-8. That also makes plain
/// commands of UTF-16.
fn tidy(bytes: &[u8]) -> String {
    let is_noise = |it: char| it == '\u{feff}' || it.is_control() && !it.is_whitespace();
    let readable = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars());
    let text: String = readable.filter(|&it| !is_noise(it)).collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
