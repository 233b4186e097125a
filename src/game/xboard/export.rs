//! Writes a record as plies, for XBoard to step through on a true board.

use std::fmt;

use super::fen::ShownFen;
use super::gesture::Gesture;
use super::kings::Kings;
use super::mirror::Mirror;
use super::ply::Ply;
use super::screen::Screen;
use crate::board::{Piece, Square};
use crate::game::pgn::{Movetext, write_roster, write_tag};
use crate::game::tags;
use crate::game::{Game, Language, Record};
use crate::variant::Position;

/// The tags that say what the plies stand for.
pub const TRUE_VARIANT: &str = "TrueVariant";
pub const TRUE_FEN: &str = "TrueFEN";

/// Writes the games of one file.
pub struct Export {
    kings: Kings,
    /// As XBoard lists the games of a file, it goes on emptying the last square that was trampled,
    /// and crashes if a man then moves from there. As it skips to a game, it empties that square
    /// with the first ply. A ply of two legs is safe from both.
    trampled: Option<Square>,
    is_first_ply: bool,
}

impl Export {
    pub fn new(kings: Kings) -> Self {
        Self { kings, trampled: None, is_first_ply: true }
    }

    /// The record's variations become comments.
    pub fn pgn(&mut self, record: &Record) -> String {
        if record.start().descriptor().xboard_parent.is_none() {
            return record.to_string();
        }
        self.is_first_ply = true;
        let movetext = self.movetext(record);
        format!("{}\n{movetext}\n\n", fmt::from_fn(|f| self.write_tags(f, record)))
    }

    fn write_tags(&self, f: &mut fmt::Formatter<'_>, record: &Record) -> fmt::Result {
        let start = record.start();
        write_roster(f, &record.tags, record.result)?;
        write_tag(f, "Variant", Kings::PARENT)?;
        let men = Piece::ALL.map(|piece| {
            format!("{}:{}", piece.letter(), self.kings.betza(piece, start.variant()))
        });
        write_tag(f, "VariantMen", &men.join(";"))?;
        write_tag(f, "FEN", &ShownFen::write(start))?;
        write_tag(f, "SetUp", "1")?;
        write_tag(f, TRUE_VARIANT, start.variant().name())?;
        write_tag(f, TRUE_FEN, &start.to_string())?;
        let others = record.tags.iter().filter(|(name, _)| !tags::has_own_place(name));
        let rules = start.options().changed().map(|(rule, value)| (rule.name, value));
        rules.chain(others).try_for_each(|(name, value)| write_tag(f, name, value))
    }

    fn movetext(&mut self, record: &Record) -> String {
        let tree = &record.tree;
        let mut text = Movetext::new(tree, &Position::record);
        let mut mirror = Mirror::new(&Game::new(*record.start()), self.kings);
        let mut numbers = (1..).flat_map(|number| [format!("{number}. "), String::new()]);
        text.comments(&tree[tree.root()].comments);
        for (node, (position, mv)) in tree.main_line().zip(record.game().history()) {
            let mut screen = *mirror.screen();
            let plies = mirror.draw(*mv);
            for (&ply, number) in plies.iter().zip(&mut numbers) {
                text.word(&format!("{number}{}", self.word(ply, &screen)));
                screen = screen.after(ply);
            }
            if plies.len() > 1 || mv.target().is_some() {
                text.comments(&[position.record(*mv)]);
            }
            for nag in &tree[node].nags {
                text.word(&nag.to_string());
            }
            text.comments(&tree[node].comments);
            let others = tree.parent(node).into_iter().flat_map(|it| tree.variations(it).skip(1));
            let others = others.map(|it| format!("({})", tree.movetext(it, Language::English)));
            let others = others.collect::<Vec<_>>().join(" ");
            text.comments(&[others.replace('{', "[").replace('}', "]")]);
        }
        if !mirror.screen().wrong_squares(mirror.position().placement()).is_empty() {
            text.comments(
                &["The last king is gone too, but XBoard cannot take it off.".to_owned()],
            );
        }
        text.end(record.result)
    }

    fn word(&mut self, mut ply: Ply, screen: &Screen) -> String {
        let is_first = std::mem::take(&mut self.is_first_ply);
        if let Ply::Step(way @ Gesture { via: None, .. }, becomes) = ply {
            let longer = Ply::Step(Gesture { via: Some(way.to), ..way }, becomes);
            let is_at_risk = self.trampled.is_some_and(|it| is_first || it == way.from);
            if is_at_risk && screen.after(longer) == screen.after(ply) {
                ply = longer;
            }
        }
        let way = ply.way();
        self.trampled = way.and_then(|way| way.via).or(self.trampled);
        // Without the letter, it would move from an empty square too.
        let mover = way.and_then(|way| screen.men.piece_at(way.from));
        format!("{}{ply}", String::from_iter(mover.map(Piece::letter)))
    }
}
