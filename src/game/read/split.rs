//! Cuts a file into games.

use std::io::Read;

use super::draft::Draft;
use super::error::Fault;
use super::scanner::{Layout, Scanner};
use crate::game::text::{Lines, TextError};

/// The drafts of the games in a file.
pub struct Drafts<R> {
    lines: Lines<R>,
    layout: Layout,
    /// The current line, and how many bytes of it belong to earlier games.
    line: String,
    used: usize,
    /// The prose that stood between the last game and the next.
    title: String,
    /// The line after the last game, if it could not be read.
    unreadable: Option<TextError>,
}

impl<R: Read> Drafts<R> {
    pub fn new(file: R, layout: Layout) -> Self {
        let (line, used, title, unreadable) = Default::default();
        Self { lines: Lines::new(file), layout, line, used, title, unreadable }
    }
}

impl<R: Read> Iterator for Drafts<R> {
    type Item = Draft;

    fn next(&mut self) -> Option<Draft> {
        let mut scanner = Scanner::new(self.layout, std::mem::take(&mut self.title));
        loop {
            if let Some(rest) = scanner.read(self.lines.number(), &self.line[self.used..]) {
                self.used = self.line.len() - rest.len();
                self.title = scanner.take_title();
                break;
            }
            (self.line, self.used) = (String::new(), 0);
            match self.unreadable.take().map(Err).or_else(|| self.lines.next()) {
                Some(Ok(line)) => self.line = line,
                Some(Err(error)) if scanner.is_over() => self.unreadable = Some(error),
                Some(Err(error)) => scanner.fail(self.lines.number(), Fault::Text(error)),
                None => break,
            }
        }
        scanner.finish()
    }
}
