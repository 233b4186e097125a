//! A game with its tags, comments and result, and `/api/pgn`, which writes one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::request::Locale;
use super::sheet::Sheet;
use super::tree::Nodes;
use super::{Answer, Failure};
use crate::{Color, GameResult, Language, Record};

const MAX_TAGS: usize = 1000;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecordView {
    game: Sheet,
    #[serde(default)]
    tags: BTreeMap<String, String>,
    /// By the number of plies before each.
    #[serde(default)]
    comments: BTreeMap<usize, String>,
    /// Without one, the rules decide.
    result: Option<Decision>,
    #[serde(default)]
    closing: String,
    /// All the moves and annotations, in place of any others.
    #[serde(skip_serializing)]
    tree: Option<Nodes>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Decision {
    White,
    Black,
    Draw,
}

impl From<Record> for RecordView {
    /// For a client that shows a list of moves, variations and glyphs become comments.
    fn from(mut record: Record) -> Self {
        let end = record.tree.end();
        let closing = record.tree[end].comments.pop().unwrap_or_default();
        let text = |node| {
            let (tree, notes) = (&record.tree, &record.tree[node]);
            let nags = notes.nags.iter().map(|nag| nag.sign().map_or(nag.to_string(), Into::into));
            let others = tree.parent(node).into_iter().flat_map(|it| tree.variations(it).skip(1));
            let others = others.map(|it| format!("({})", tree.movetext(it, Language::English)));
            let others = others.map(|it| it.replace(['{', '}'], "").replace('\n', " "));
            nags.chain(notes.comments.iter().cloned()).chain(others).collect::<Vec<_>>().join(" ")
        };
        let nodes: Vec<_> =
            [record.tree.root()].into_iter().chain(record.tree.main_line()).collect();
        let comments =
            nodes.into_iter().map(text).enumerate().filter(|(_, it)| !it.is_empty()).collect();
        let result = match record.result {
            GameResult::Win(Color::White) => Some(Decision::White),
            GameResult::Win(Color::Black) => Some(Decision::Black),
            GameResult::Draw => Some(Decision::Draw),
            GameResult::Unfinished => None,
        };
        let tags = record.tags.iter().map(|(name, value)| (name.into(), value.into())).collect();
        let game = Sheet::of(&record.game());
        Self { game, tags, comments, result, closing, tree: None }
    }
}

impl RecordView {
    fn into_record(self, locale: Locale) -> Answer<Record> {
        if self.tags.len() > MAX_TAGS {
            return Err(Failure::invalid(format_args!("a game has at most {MAX_TAGS} tags")));
        }
        let game = self.game.play(locale)?;
        let tree = self.tree.map(|nodes| nodes.grow(&game, locale)).transpose()?.map(|it| it.0);
        let mut record = Record::new(&tree.as_ref().map_or(game.clone(), |it| it.game(it.end())));
        for (name, value) in self.tags {
            // The writer would change such a name, and say nothing.
            if name.is_empty()
                || !name.chars().all(|it| it.is_alphanumeric() || "_-+#".contains(it))
            {
                return Err(Failure::invalid(format_args!("{name:?} cannot name a tag")));
            }
            record.tags.set(&name, value);
        }
        record.result = self.result.map_or(record.result, |decision| match decision {
            Decision::White => GameResult::Win(Color::White),
            Decision::Black => GameResult::Win(Color::Black),
            Decision::Draw => GameResult::Draw,
        });
        let nodes: Vec<_> =
            [record.tree.root()].into_iter().chain(record.tree.main_line()).collect();
        for (plies, comment) in self.comments.range(..nodes.len()) {
            record.tree[nodes[*plies]].comments.push(comment.clone());
        }
        if let Some(tree) = tree {
            record.tree = tree;
        }
        let end = record.tree.end();
        record.tree[end].comments.push(self.closing);
        Ok(record)
    }
}

pub fn pgn(view: RecordView, locale: Locale) -> Answer<Value> {
    Ok(json!({ "pgn": view.into_record(locale)?.to_string() }))
}
