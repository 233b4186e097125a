//! The `KEY=VALUE` lists that follow some flags, as they do in other match runners.

use std::fmt::Display;
use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;

use anyhow::{Context, Result, anyhow};

use crate::variant::parse_switch;

/// One `KEY=VALUE`.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub key: &'a str,
    pub value: &'a str,
}

impl Setting<'_> {
    pub fn parse<T: FromStr<Err: Display>>(self) -> Result<T> {
        self.value.parse().map_err(|error| anyhow!("{error}"))
    }

    /// A number whose type is never zero. That type's own words for it are a programmer's.
    pub fn count<T: FromStr<Err = ParseIntError>>(self) -> Result<T> {
        self.value.parse().map_err(|error: ParseIntError| match error.kind() {
            IntErrorKind::Zero => anyhow!("it must be above 0"),
            _ => error.into(),
        })
    }

    pub fn switch(self) -> Result<bool> {
        parse_switch(self.value).context("it is on or off")
    }

    /// The error for a key that is none of `known`.
    pub fn unknown(self, known: &str) -> anyhow::Error {
        anyhow!("there is no key {:?}; the keys are {known}", self.key)
    }
}

/// Hands each setting of a flag to `apply`, and names the setting in any error.
pub fn each<'a>(
    flag: &str,
    words: &'a [String],
    mut apply: impl FnMut(Setting<'a>) -> Result<()>,
) -> Result<()> {
    words.iter().try_for_each(|word| {
        let setting = word.split_once('=').context("it is not of the form KEY=VALUE");
        let applied = setting.and_then(|(key, value)| apply(Setting { key, value }));
        applied.with_context(|| format!("bad setting {word:?} of {flag}"))
    })
}

/// Whether a word sets one of `known`, a list of keys as [`Setting::unknown`] takes it.
pub fn is_setting(word: &str, known: &str) -> bool {
    let mut keys = known.split(", ").flat_map(|keys| keys.split(" and "));
    word.split_once('=').is_some_and(|(key, _)| keys.any(|it| it == key))
}

/// A word as a setting, where each of `switches` may stand without its `=true`.
pub fn with_switches(word: &str, switches: &[&str]) -> String {
    if switches.contains(&word) { format!("{word}=true") } else { word.to_owned() }
}

/// The settings of a flag whose first word may be a bare file name, even one with `=` in it.
pub fn with_file(words: &[String], known: &str, switches: &[&str]) -> Vec<String> {
    let is_named = words.iter().any(|word| word.starts_with("file="));
    let setting = |(index, word): (usize, &String)| {
        let is_file = index == 0 && !is_named && !is_setting(word, known);
        if is_file { format!("file={word}") } else { with_switches(word, switches) }
    };
    words.iter().enumerate().map(setting).collect()
}

/// Splits at the spaces that are not in quotes. Unlike in a shell, backslashes and the
/// apostrophes within a word stay, since paths and names have them.
pub fn split_words(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let quoted = ['"', '\''].into_iter().find_map(|it| rest.strip_prefix(it)?.split_once(it));
        let (word, after) = quoted.or(rest.split_once(char::is_whitespace)).unwrap_or((rest, ""));
        words.push(word.to_owned());
        rest = after.trim_start();
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_line_keeps_what_a_shell_would_take_from_paths() {
        let cases: [(&str, &[&str]); 5] = [
            (r#" "C:\My Engines\a.exe"  --uci "#, &[r"C:\My Engines\a.exe", "--uci"]),
            (r"\\host\share\a.exe #1", &[r"\\host\share\a.exe", "#1"]),
            ("/home/o'neil/a 'two words' ''", &["/home/o'neil/a", "two words", ""]),
            ("\"never closed", &["\"never", "closed"]),
            (" ", &[]),
        ];
        for (text, words) in cases {
            assert_eq!(split_words(text), words);
        }
    }
}
