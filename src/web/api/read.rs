//! `/api/read`: the games or positions in a text, as pasted or as saved in a file.

use serde::Deserialize;
use serde_json::{Value, json};

use super::record::RecordView;
use super::request::{Locale, Request};
use super::sheet::Rules;
use super::tree::Nodes;
use super::words::Text;
use super::{Answer, Failure};
use crate::{Color, ReadError, Reader, Record, RuleOptions, Variant, read_men};

const MAX_ENTRIES: usize = 500;

/// What holds where the text does not say.
#[derive(Deserialize)]
pub struct Assumed {
    #[serde(default)]
    variant: Text<Variant>,
    only: Option<Scope>,
    #[serde(flatten)]
    rules: Rules,
}

/// What the assumed game is confined to.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Scope {
    /// Moves then tell their own game, as in `turbine replay`.
    Positions,
}

pub fn answer(request: &Request) -> Answer<()> {
    let (locale, text) = (request.locale, &request.body);
    let assumed: Assumed = serde_urlencoded::from_str(&request.query).map_err(Failure::invalid)?;
    let (Text(variant), options) = (assumed.variant, assumed.rules.options()?);
    let reading = Reading { variant, only: assumed.only, options, locale };
    // Records know only FEN, and not the ways in which problemists give the men.
    let composed =
        str::from_utf8(text).ok().and_then(|it| read_men(variant, it, options, Color::White).ok());
    let fen = composed
        .filter(|_| reading.games(text).all(|it| it.get("record").is_none()))
        .map(|it| it.fen());
    let text = fen.as_ref().map_or(&text[..], String::as_bytes);
    let mut entries: Vec<Value> = reading.games(text).take(MAX_ENTRIES + 1).collect();
    if entries.is_empty() {
        let nothing = ("it holds no game and no position", "здесь нет ни партии, ни позиции");
        return Err(Failure::Refusal(locale.choose(nothing.0, nothing.1).to_owned()));
    }
    let more = entries.len() > MAX_ENTRIES;
    entries.truncate(MAX_ENTRIES);
    request.send(&json!({ "entries": entries, "more": more }))
}

#[derive(Clone, Copy)]
struct Reading {
    variant: Variant,
    only: Option<Scope>,
    options: RuleOptions,
    locale: Locale,
}

/// A game with its warnings.
type Attempt = Result<(Record, Vec<String>), ReadError>;

impl Reading {
    fn games(self, text: &[u8]) -> impl Iterator<Item = Value> {
        let pairs = self.attempts(text, None).zip(self.attempts(text, Some(self.variant)));
        pairs.map(move |(shown, assumed)| match self.choose(shown, assumed) {
            Ok((record, warnings)) => {
                let tree = Nodes::of(&record.tree);
                json!({ "record": RecordView::from(record), "tree": tree, "warnings": warnings })
            }
            Err(error) => json!({ "refusal": self.locale.say(&error) }),
        })
    }

    /// A game is of the assumed variant if it can be, and else of the one that it shows.
    fn choose(self, shown: Attempt, assumed: Attempt) -> Attempt {
        let is_position = matches!(&assumed, Ok((it, _)) if it.tree.end() == it.tree.root());
        match (shown, assumed) {
            (shown, _) if self.only.is_some() && !is_position => shown,
            (Ok(shown), _) if has_rule_tags(&shown.0) => Ok(shown),
            (_, Ok(read)) | (Ok(read), _) => Ok(read),
            (Err(shown), Err(assumed)) => Err(std::cmp::max_by_key(assumed, shown, progress)),
        }
    }

    fn attempts(self, text: &[u8], variant: Option<Variant>) -> impl Iterator<Item = Attempt> {
        let reader = Reader::new(text).options(self.options);
        let mut reader = variant.into_iter().fold(reader, Reader::likely_variant);
        std::iter::from_fn(move || {
            let record = reader.next()?;
            let warnings = reader.warnings().iter().map(|it| self.locale.say(it)).collect();
            Some(record.map(|record| (record, warnings)))
        })
    }
}

/// Whether it names an option of its game, which another game would ignore.
fn has_rule_tags(record: &Record) -> bool {
    record.start().variant().rules().iter().any(|rule| record.tags.get(rule.name).is_some())
}

/// How far a reading got. The one that got further is likelier to be the right one.
fn progress(error: &ReadError) -> (usize, Option<u32>) {
    (error.line, error.move_number())
}
