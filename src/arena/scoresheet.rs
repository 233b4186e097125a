//! Writes up a refereed game with the tags and comments that other match runners use.

use super::referee::{Played, Turn};
use super::roster::Entrant;
use crate::board::Color;
use crate::game::{Record, Tags};

/// The record of a game. `tags` say which game it is, and `entrants` has White first.
pub fn record(played: Played, mut tags: Tags, entrants: [&Entrant; 2]) -> Record {
    let Played { game, turns, verdict } = played;
    let [white, black] = entrants.map(|entrant| entrant.config.time);
    if white == black {
        tags.set("TimeControl", white.to_string());
    }
    for (color, entrant) in Color::ALL.into_iter().zip(entrants) {
        tags.set(&color.to_string(), &entrant.name);
        if white != black {
            tags.set(&format!("{color}TimeControl"), entrant.config.time.to_string());
        }
    }
    let plies = game.moves().len();
    tags.set("PlyCount", plies.to_string());
    tags.set("Termination", verdict.termination().tag());
    let book = std::iter::repeat_n("book".to_owned(), plies - turns.len());
    let comments = (1..).zip(book.chain(turns.iter().map(comment))).collect();
    Record { tags, game, comments, result: verdict.result(), closing: verdict.to_string() }
}

/// `+0.31/12 0.104s`, or only the time if the engine gave no score.
fn comment(turn: &Turn) -> String {
    let thought = turn.thought.map(|it| format!("{}/{} ", it.score, it.depth));
    format!("{}{:.3}s", thought.unwrap_or_default(), turn.time.as_secs_f64())
}
