//! Writes up a refereed game with the tags and comments that other match runners use.

use std::collections::BTreeSet;

use regex_lite::Regex;

use super::player::MoveReport;
use super::referee::Played;
use super::roster::Entrant;
use crate::board::Color;
use crate::game::{Record, Tags};

/// What each move's comment has after its score, depth and time.
#[derive(Clone, Default)]
pub struct CommentStyle {
    pub fields: BTreeSet<CommentField>,
    /// The engine's lines that match any of these are quoted.
    pub patterns: Vec<Regex>,
}

/// Something that a move's comment may have besides its score, depth and time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
#[value(rename_all = "lower")]
pub enum CommentField {
    TimeLeft,
    /// The time that the referee measured, less the time that the engine reported.
    Latency,
    Nodes,
    SelDepth,
    Nps,
    HashFull,
    TbHits,
    Pv,
}

impl CommentField {
    /// As fastchess writes it, if the engine gave it.
    fn of(self, report: &MoveReport) -> Option<String> {
        let counters = report.counters;
        Some(match self {
            Self::TimeLeft => format!("tl={:.3}s", report.time_left?.as_secs_f64()),
            Self::Latency => {
                let reported = counters.milliseconds? as f64 / 1000.0;
                format!("latency={:.3}s", report.time.as_secs_f64() - reported)
            }
            Self::Nodes => format!("n={}", counters.nodes?),
            Self::SelDepth => format!("sd={}", counters.seldepth?),
            Self::Nps => format!("nps={}", counters.nps?),
            Self::HashFull => format!("hashfull={}", counters.hashfull?),
            Self::TbHits => format!("tbhits={}", counters.tbhits?),
            Self::Pv => format!("pv=\"{}\"", report.evaluation.as_ref()?.pv),
        })
    }
}

/// The record of a game. `tags` say which game it is, and `entrants` has White first.
pub fn record(
    played: Played,
    mut tags: Tags,
    entrants: [&Entrant; 2],
    fields: &BTreeSet<CommentField>,
) -> Record {
    let Played { game, reports, verdict } = played;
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
    let book = std::iter::repeat_n("book".to_owned(), plies - reports.len());
    let comments = book.chain(reports.iter().map(|report| comment(report, fields)));
    let mut record = Record { tags, tree: (&game).into(), result: verdict.result() };
    for (node, comment) in record.tree.main_line().zip(comments).collect::<Vec<_>>() {
        record.tree[node].comments.push(comment);
    }
    record.close(verdict.to_string());
    record
}

/// `+0.31/12 0.104s`, or only the time if the engine gave no score.
fn comment(report: &MoveReport, fields: &BTreeSet<CommentField>) -> String {
    let score = report.evaluation.as_ref().map(|it| format!("{}/{} ", it.score, it.depth));
    let mut parts = vec![format!("{}{:.3}s", score.unwrap_or_default(), report.time.as_secs_f64())];
    parts.extend(fields.iter().filter_map(|field| field.of(report)));
    parts.extend(report.quotes.iter().map(|line| format!("line=\"{line}\"")));
    parts.join(", ")
}
