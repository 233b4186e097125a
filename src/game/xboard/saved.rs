//! Reads the true game out of one that XBoard has saved, repair plies and all.

use super::fen::ShownFen;
use super::gesture::Gesture;
use super::kings::Kings;
use super::mirror::{Fit, FrameId, Mirror};
use super::ply::Ply;
use super::screen::Screen;
use crate::board::{Bitboard, Color, File, Piece, Rank, Square};
use crate::game::Game;
use crate::variant::{Position, RuleOptions, Variant};

/// A game as XBoard has saved it.
pub struct Saved<'a> {
    pub variant: Variant,
    /// XBoard saves no rule options. Others than these are tried if the plies need them.
    pub rules: RuleOptions,
    pub fen: &'a str,
    /// Where the game truly starts, if the file says so.
    pub start: Option<Position>,
    /// Whether it has the tag `VariantMen`, which the games of ordinary kings lack.
    pub defines_men: bool,
    /// Whether it is still as Turbine wrote it, and so has no take-backs.
    pub is_export: bool,
    pub plies: &'a [&'a str],
}

/// What the plies stand for, as far as they fit a game.
pub struct Reading {
    pub game: Game,
    /// For each ply that fits, how many true moves it leaves played.
    pub moves_by_ply: Vec<usize>,
    ends_true: bool,
}

impl Saved<'_> {
    /// The reading that gets furthest, unless the FEN is no position at all.
    pub fn read(&self) -> Option<Reading> {
        let is_princely = self.defines_men && !self.fen.contains('.');
        let kings = if is_princely { Kings::Princes } else { Kings::Unlettered };
        let mut fen = ShownFen::parse(self.fen)?;
        if is_princely {
            fen.assume_castling_rights();
        }
        let reach = |reading: &Reading| (reading.moves_by_ply.len(), reading.ends_true);
        let mut best: Option<Reading> = None;
        let mut tried = Vec::new();
        for rules in [self.rules].into_iter().chain(RuleOptions::all()) {
            let known = self.start.map(|start| vec![(start, fen.turn)]);
            for (start, fen_turn) in known.unwrap_or_else(|| starts(&fen, self.variant, rules)) {
                if tried.contains(&start) {
                    continue;
                }
                tried.push(start);
                let reading = self.follow(start, fen_turn, kings);
                if reach(&reading) == (self.plies.len(), true) {
                    return Some(reading);
                }
                if best.as_ref().is_none_or(|best| reach(best) < reach(&reading)) {
                    best = Some(reading);
                }
            }
        }
        best
    }

    /// XBoard's notation goes by its own idea of the rules, so a word can stand for several plies. A
    /// wrong one may fit too, as a detour that later plies repair, so the fewest detours count.
    fn follow(&self, start: Position, fen_turn: Color, kings: Kings) -> Reading {
        let mut mirror = Mirror::new(&Game::new(start), kings);
        mirror.sees_take_backs = !self.is_export;
        if fen_turn == Color::Black {
            mirror.follow(Ply::Pass);
        }
        let mut trails = vec![Trail { end: mirror.current(), detours: 0 }];
        for word in self.plies.iter().take(Mirror::MOST_PLIES) {
            let longer = extended(&trails, word, &mut mirror);
            if longer.is_empty() {
                break;
            }
            trails = longer;
        }
        let ends_true = |trail: &&Trail| {
            mirror.resume(trail.end);
            mirror.is_true()
        };
        let best = trails.iter().find(ends_true).unwrap_or(&trails[0]);
        mirror.resume(best.end);
        Reading {
            game: mirror.game(),
            moves_by_ply: mirror.moves_by_ply().split_off(fen_turn.index()),
            ends_true: mirror.is_true(),
        }
    }
}

/// One way to read the words so far.
#[derive(Clone, Copy)]
struct Trail {
    end: FrameId,
    detours: usize,
}

/// Bounds the search through ambiguous words.
const MOST_TRAILS: usize = 8;

/// The best trail to each board that `word` can lead to, the likeliest first.
fn extended(trails: &[Trail], word: &str, mirror: &mut Mirror) -> Vec<Trail> {
    let mut found = Vec::new();
    for trail in trails {
        mirror.resume(trail.end);
        for ply in plies_meant(word, mirror.screen()) {
            mirror.resume(trail.end);
            if let Some(fit) = mirror.follow(ply) {
                let detours = trail.detours + usize::from(fit == Fit::Detour);
                let board = (*mirror.screen(), *mirror.position());
                found.push((Trail { end: mirror.current(), detours }, board));
            }
        }
    }
    found.sort_by_key(|(trail, _)| trail.detours);
    let is_new = |&index: &usize| found[..index].iter().all(|it| it.1 != found[index].1);
    (0..found.len()).filter(is_new).take(MOST_TRAILS).map(|index| found[index].0).collect()
}

/// The positions that a FEN can stand for, each with the side that XBoard has on move. XBoard knows
/// no move 0, and Turbine gives Black the first move by passing.
fn starts(fen: &ShownFen, variant: Variant, rules: RuleOptions) -> Vec<(Position, Color)> {
    let mut starts = Vec::new();
    for turn in [fen.turn, Color::Black] {
        let mut fen = fen.clone();
        let shown = std::mem::replace(&mut fen.turn, turn);
        let usual = Position::start_with(variant, rules);
        let is_usual = fen.placements.contains(usual.placement()) && turn == usual.turn();
        starts.extend(is_usual.then_some((usual, shown)));
        starts.extend(fen.positions(variant, rules).flatten().map(|start| (start, shown)));
        fen.assume_zero_move();
        let unswapped = fen.positions(variant, rules).flatten().filter(Position::zero_move_due);
        starts.extend(unswapped.map(|start| (start, shown)));
    }
    starts
}

/// The plies that a word of XBoard's can stand for, the likeliest first.
fn plies_meant(word: &str, screen: &Screen) -> Vec<Ply> {
    let mut plies = parse(word.trim_end_matches(['+', '#', '!', '?']), screen).unwrap_or_default();
    // XBoard has not told two men apart if, by the rules of chess, one of them is pinned.
    let exposes_king = |ply| {
        let men = screen.after(ply).men;
        men.attacked_by(!screen.turn, men.occupied()).meets(men.of(screen.turn, Piece::King))
    };
    plies.sort_by_key(|&ply| (!matches!(ply, Ply::Step(..)), exposes_king(ply)));
    plies
}

/// Reads `--`, `P@f3`, or a move in algebraic notation with perhaps more legs: `Nxd2-b1`, `Rxa6xa8-a5`.
fn parse(word: &str, screen: &Screen) -> Option<Vec<Ply>> {
    if ["--", "@@@@", "Z0"].contains(&word) {
        return Some(vec![Ply::Pass]);
    }
    let piece_of =
        |letter| if letter == '.' { Some(Piece::King) } else { Piece::from_letter(letter) };
    let piece = word.chars().next().filter(|it| !it.is_ascii_lowercase()).and_then(piece_of);
    if let Some((_, square)) = word.split_once('@') {
        let square = Square::from_name(square).filter(|&it| !screen.men.occupied().has(it));
        return Some(vec![Ply::Drop(piece?, square?)]);
    }
    let own = |piece| screen.men.of(screen.turn, piece);
    if let Some(rest) = word.strip_prefix("O-O") {
        let (is_long, rest) = rest.strip_prefix("-O").map_or((false, rest), |rest| (true, rest));
        let end = rest.get(1..).and_then(Square::from_name);
        let from = own(Piece::King).first()?;
        let rooks = own(Piece::Rook).into_iter().filter(|it| (it.file() > from.file()) != is_long);
        let aside = [-2, 2].into_iter().filter_map(|files| from.offset(files, 0));
        let firsts = rooks.chain(
            aside.filter(|it| (it.file() > from.file()) != is_long || from.file() == File::D),
        );
        return Some(firsts.map(|first| Ply::Step(way(from, first, end), None)).collect());
    }

    let rest = &word[piece.map_or(0, |_| 1)..];
    let last_digit = rest.rfind(|it: char| it.is_ascii_digit())?;
    let (rest, suffix) = rest.split_at(last_digit + 1);
    let becomes = match suffix.trim_start_matches('=').chars().next() {
        Some(letter) => Some(piece_of(letter.to_ascii_uppercase())?),
        None => None,
    };
    let (rest, last) = split_square(rest)?;
    let plies = |origin: &str, first: Square, landing: Option<Square>, end: Option<Square>| {
        let mut movers = match piece {
            None if origin.is_empty() => own(Piece::Pawn) & Bitboard::file(first.file()),
            _ => own(piece.unwrap_or(Piece::Pawn)),
        };
        for letter in origin.trim_end_matches('x').chars() {
            let file = File::from_char(letter).map(Bitboard::file);
            movers &= file.or(Rank::from_char(letter).map(Bitboard::rank))?;
        }
        let ply = |from| Ply::along(Gesture { landing, ..way(from, first, end) }, becomes);
        Some(movers.into_iter().map(ply).collect::<Vec<_>>())
    };
    // `Nb1xd2` is one leg from b1, or two by a knight that is not named.
    let first_leg = rest.strip_suffix(['-', 'x']).and_then(split_square);
    let two_legs = first_leg.and_then(|(origin, first)| plies(origin, first, None, Some(last)));
    let three_legs = first_leg.and_then(|(rest, landing)| {
        let (origin, first) = split_square(rest.strip_suffix('x')?)?;
        plies(origin, first, Some(landing), Some(last))
    });
    let readings = [plies(rest, last, None, None), two_legs, three_legs];
    Some(readings.into_iter().flatten().flatten().collect())
}

fn way(from: Square, first: Square, end: Option<Square>) -> Gesture {
    Gesture::new(from, end.map(|_| first), end.unwrap_or(first))
}

fn split_square(text: &str) -> Option<(&str, Square)> {
    let (rest, name) = text.split_at_checked(text.len().checked_sub(2)?)?;
    Some((rest, Square::from_name(name)?))
}
