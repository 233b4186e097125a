//! A draft that holds XBoard's plies in place of moves.

use super::draft::{Annotation, Draft};
use super::error::{Fault, Located};
use crate::game::Game;
use crate::game::text::excerpt;
use crate::game::xboard::{Saved, TRUE_FEN, TRUE_VARIANT};
use crate::variant::{Position, RuleOptions, Variant};

const MEN: &str = "VariantMen";

/// XBoard draws a set-up position under the tags, and to it every game of ours is one.
pub fn has_saved(draft: &Draft) -> bool {
    draft.tag("FEN").is_some() && (draft.tag(MEN).is_some() || has_diagram(draft))
}

fn has_diagram(draft: &Draft) -> bool {
    draft.annotations.first().is_some_and(|it| is_diagram(&it.1))
}

/// Orthodox chess needs no repair, but for the pass that gives Black the first move.
pub fn holds_plies(draft: &Draft, variant: Variant) -> bool {
    has_saved(draft) && (variant != Variant::STANDARD || draft.words().next() == Some("--"))
}

fn is_diagram(annotation: &Annotation) -> bool {
    matches!(annotation, Annotation::Comment(text)
        if text.starts_with("--------------") && text.contains(" to play"))
}

/// Gives an unlettered king its letter, since a dot before a move would be passed over.
pub fn with_kings(line: &str) -> String {
    let lettered = |word: &str| match word.strip_prefix('.') {
        Some(rest) if rest.starts_with(|it: char| it == '@' || it.is_ascii_lowercase()) => {
            format!("K{rest}")
        }
        _ => word.to_owned(),
    };
    line.split(' ').map(lettered).collect::<Vec<_>>().join(" ")
}

/// The true game. The draft's annotations are then on its moves.
pub fn play(draft: &mut Draft, variant: Variant, rules: RuleOptions) -> Result<Game, Located> {
    let (line, fen) = draft.tag("FEN").unwrap_or_default();
    let start = draft.tag(TRUE_FEN).map(|(line, fen)| {
        Position::from_fen(variant, fen, rules).map_err(|error| (line, error.into()))
    });
    let (start, defines_men) = (start.transpose()?, draft.tag(MEN).is_some());
    let is_export = start.is_some() && !has_diagram(draft);
    let plies = &draft.words().collect::<Vec<_>>();
    let reading = Saved { variant, rules, fen, start, defines_men, is_export, plies }.read();
    let reading = reading.ok_or_else(|| match Position::from_fen(variant, fen, rules) {
        Err(error) => (line, error.into()),
        Ok(_) => (line, Fault::XboardPly(excerpt(fen))),
    })?;
    if let Some(ply) = draft.plies.get(reading.moves_by_ply.len()) {
        return Err((ply.line, Fault::XboardPly(excerpt(draft.word(ply)))));
    }

    let history = reading.game.history();
    draft.annotations.retain_mut(|(plies, annotation)| {
        let played = plies.checked_sub(1).map_or(0, |index| reading.moves_by_ply[index]);
        *plies = played.min(history.len());
        let last = plies.checked_sub(1).map(|index| history[index]);
        match annotation {
            // Its moves are plies too.
            Annotation::Variation(_, text) => {
                *annotation = Annotation::Comment(format!("({text})"));
            }
            Annotation::Comment(text) if last.is_some_and(|(it, mv)| it.record(mv) == *text) => {
                return false;
            }
            _ => {}
        }
        !is_diagram(annotation)
    });
    for tag in [MEN, TRUE_VARIANT, TRUE_FEN] {
        draft.tags.remove(tag);
    }
    Ok(reading.game)
}
