//! The JSON interface, as `docs/api.md` describes it. It knows neither the server nor the worker.

mod failure;
mod games;
mod proof;
mod read;
mod record;
mod request;
mod search;
mod sheet;
mod study;
mod tree;
mod view;
mod words;
mod zero;

pub use failure::{Answer, Failure, MAX_BODY_BYTES};
pub use games::lessons;
pub use request::{Client, Locale, Request};

/// How an answer comes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Quick,
    /// In one piece, after a search.
    Slow,
    /// Line by line, during a search.
    Streamed,
}

/// Sends at least one line to the request's client, or else fails.
pub type Handler = fn(&Request) -> Answer<()>;

/// By the name that follows `/api/`.
pub const ROUTES: [(&str, Pace, Handler); 14] = [
    ("diagram", Pace::Quick, |it| it.reply(study::diagram::answer)),
    ("game", Pace::Quick, |it| it.reply(view::answer)),
    ("games", Pace::Quick, |it| it.send(&games::games())),
    ("lessons", Pace::Quick, |it| it.send(&lessons())),
    ("pgn", Pace::Quick, |it| it.send(&record::pgn(it.order()?, it.locale)?)),
    ("probe", Pace::Quick, |it| it.reply(study::probe::answer)),
    ("proof", Pace::Quick, |it| it.reply(proof::answer)),
    ("puzzles", Pace::Quick, |it| it.reply(study::puzzles::answer)),
    ("read", Pace::Quick, read::answer),
    ("review", Pace::Streamed, study::review::answer),
    ("search", Pace::Streamed, search::answer),
    ("solve", Pace::Slow, study::solve::answer),
    ("tree", Pace::Quick, |it| it.send(&tree::answer(it.order()?, it.locale)?)),
    ("zero", Pace::Quick, |it| it.reply(zero::answer)),
];
