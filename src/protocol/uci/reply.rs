//! The lines that the engine sends in UCI.

use std::sync::LazyLock;

use crate::engine::{OptionKind, Setting};
use crate::eval::Wdl;
use crate::protocol::NAME;
use crate::score::Bound;
use crate::search::{Line, Report};
use crate::variant::{Position, Variant};

pub const VARIANT_OPTION: &str = "UCI_Variant";
/// It tells the GUI that `go ponder` works, and changes nothing.
pub const PONDER_OPTION: &str = "Ponder";
pub const WDL_OPTION: &str = "UCI_ShowWDL";

static GAMES: LazyLock<[&str; Variant::ALL.len()]> =
    LazyLock::new(|| Variant::ALL.map(|it| it.descriptor().uci_name));

/// The answer to `uci`.
pub fn identity() -> Vec<String> {
    let mut lines = vec![format!("id name {NAME}"), "id author the Turbine developers".to_owned()];
    lines.extend(Setting::all().map(|setting| option(setting.name(), setting.kind())));
    lines.push(option(PONDER_OPTION, OptionKind::Check { default: false }));
    lines.push(option(WDL_OPTION, OptionKind::Check { default: false }));
    lines.push(option(VARIANT_OPTION, OptionKind::Combo(&*GAMES)));
    lines.push("uciok".to_owned());
    lines
}

fn option(name: &str, kind: OptionKind) -> String {
    let kind = match kind {
        OptionKind::Button => "button".to_owned(),
        OptionKind::File | OptionKind::Folder => "string default <empty>".to_owned(),
        OptionKind::Check { default } => format!("check default {default}"),
        OptionKind::Spin { default, min, max } => {
            format!("spin default {default} min {min} max {max}")
        }
        OptionKind::Combo(values) => {
            format!("combo default {} var {}", values[0], values.join(" var "))
        }
    };
    format!("option name {name} type {kind}")
}

/// An `info` line for each of the report's lines. With the `root`, each has its `wdl`.
pub fn info(report: &Report, root: Option<Position>) -> impl Iterator<Item = String> {
    let Report { depth, selective_depth, nodes, hashfull, ending_hits, .. } = report;
    let (speed, time) = (report.nodes_per_second(), report.time.as_millis());
    let refusals = report.refusals.iter().map(|refusal| format!("info string {refusal}"));
    refusals.chain(report.lines.iter().zip(1..).map(move |(line, number): (_, usize)| {
        let moves: Vec<String> = line.moves.iter().map(ToString::to_string).collect();
        format!(
            "info depth {depth} seldepth {selective_depth} multipv {number} score {} nodes {nodes} \
             nps {speed} hashfull {hashfull} tbhits {ending_hits} time {time} pv {}",
            score(line, root.as_ref()),
            moves.join(" ")
        )
    }))
}

fn score(&Line { score, bound, .. }: &Line, root: Option<&Position>) -> String {
    let (unit, value) = score.moves_to_end().map_or(("cp", score.0), |moves| ("mate", moves));
    let bound = match bound {
        Bound::Lower => " lowerbound",
        Bound::Upper => " upperbound",
        Bound::Exact => "",
    };
    let wdl = root.map(|root| format!(" wdl {}", Wdl::new(root, score)));
    format!("{unit} {value}{bound}{}", wdl.unwrap_or_default())
}

pub fn best_move(report: Option<&Report>) -> String {
    match report.map(|report| (report.best_move(), report.ponder_move())) {
        Some((best, Some(reply))) => format!("bestmove {best} ponder {reply}"),
        Some((best, None)) => format!("bestmove {best}"),
        None => "bestmove 0000".to_owned(),
    }
}
