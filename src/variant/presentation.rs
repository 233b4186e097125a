//! How a board presents a game, made from its descriptor.

use serde_json::{Value, json};

use super::Variant;
use crate::rules::{Descriptor, Rule, Words};

impl Variant {
    /// A JSON object for a board that presents this game: its `name`, its `title` in `en` and `ru`,
    /// and its `rules` with their labels. Its other keys, such as colours and lessons, serve
    /// Turbine's own page and change with it.
    #[doc(hidden)]
    pub fn presentation(self) -> String {
        game(self.descriptor()).to_string()
    }
}

fn game(it: &Descriptor) -> Value {
    let [light, dark, frame] = it.page.colours;
    json!({
        "name": it.name,
        "title": words(it.title),
        "pitch": words(it.page.pitch),
        "hint": words(it.page.hint),
        "emblem": it.page.emblem,
        "colours": { "light": light, "dark": dark, "frame": frame },
        "bombs": it.page.bombs,
        "captures": it.captures,
        "castling": it.page.castling,
        "taught": !lessons(it).is_empty(),
        "lessons": lessons(it),
        "rules": it.rules.iter().map(rule).collect::<Value>(),
    })
}

fn rule(it: &Rule) -> Value {
    let labels: Value = it.labels.iter().copied().map(words).collect();
    json!({ "name": it.name, "values": it.values, "labels": labels })
}

/// Each with a capital.
fn words(it: Words) -> Value {
    let [en, ru] = [it.english, it.russian].map(|text| {
        let mut letters = text.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    });
    json!({ "en": en, "ru": ru })
}

/// A test shows that they are whole.
fn lessons(it: &Descriptor) -> Vec<Value> {
    serde_json::from_str(it.page.lessons).unwrap_or_default()
}
