//! Properties of the plies and the clicks, over random games under every rule option.

use std::iter;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use super::export::Export;
use super::fen::ShownFen;
use super::gesture::{self, Gesture};
use super::kings::{Kings, LEAP};
use super::mirror::Mirror;
use super::ply::Ply;
use super::repair;
use super::saved::Saved;
use super::screen::Screen;
use crate::board::{Bitboard, Color, Man, Piece, Placement, Square, attacks};
use crate::game::{Game, Reader, Record, read_moves};
use crate::variant::{Move, Position, RuleOptions, Variant};

const ALL_KINGS: [Kings; 3] = [Kings::Princes, Kings::Unlettered, Kings::Royal];

/// Castling, en passant and promotions of every kind are near.
const RICH: &str = "r3k2r/1P4Pp/2P2n2/1p4P1/1p4P1/2N2p2/Pp4p1/R3K2R w KQkq - 0 1";

const WAITING: [&str; 2] =
    ["2P1r3/1n6/2b4k/8/8/7p/6r1/K4n2 w - - 0 1", "k7/8/8/8/8/5R2/2K2N2/3B1p1N b - - 0 1"];
const PASSING: &str = "4k3/8/8/pP6/8/8/8/4K3 w - a6 0 1";
/// XBoard's notation does not tell the pawns of a file apart.
const DOUBLED: &str = "4k3/p1p3p1/p1p3p1/p5pp/PP5P/P1P3P1/P1P3PP/4K3 w - - 0 1";
/// With free ends, many moves of the rook begin with the same ply.
const STRANDED: &str = "4p2p/p1pP4/P6k/2P3p1/P6P/P1P1K1P1/8/5Pr1 b - - 0 18";
/// Each has a move that needs a double of a king or a last man, with little room for it.
const DOUBLES: [(Variant, &str); 6] = [
    (Variant::Nuclear, "4k3/3Pq3/8/8/8/4K3/8/8 w - - 0 9"),
    (Variant::Nuclear, "3R4/8/8/8/8/P7/1pk5/r1K5 b - - 0 9"),
    (Variant::Nuclear, "3k4/2P5/8/8/8/8/5K2/8 w - - 0 9"),
    (Variant::Nuclear, "8/4k3/3Pq3/8/8/8/5K2/8 w - - 0 9"),
    (Variant::FreeDynamo, "8/8/7K/2k5/8/8/3Q4/8 w - - 0 9"),
    (Variant::FreeDynamo, "8/8/8/8/7k/8/8/2Q1K3 w - - 0 9"),
];
/// Kings are alone or soon will be, and pawns are near a back rank.
const SPARSE: [&str; 5] = [
    "8/8/8/3k4/8/2R5/3K4/Q7 w - - 0 9",
    "8/8/5k2/4p3/4K3/8/8/8 w - - 0 9",
    "3n4/2P1P3/8/3k4/8/8/8/K2R4 w - - 0 9",
    "8/2r5/8/1k6/8/8/2P5/2K5 b - - 0 9",
    "8/8/3k4/8/8/3K4/8/8 w - - 0 9",
];

fn starts() -> Vec<Position> {
    let dynamo = RuleOptions::all().into_iter().flat_map(|options| {
        let set_up = [RICH, PASSING].into_iter().chain(WAITING);
        let set_up = set_up.flat_map(move |fen| Position::from_fen(Variant::Dynamo, fen, options));
        set_up.chain([Position::start_with(Variant::Dynamo, options)])
    });
    let set_up = |variant, fen| Position::from_fen(variant, fen, RuleOptions::default());
    let free = [RICH, STRANDED].map(|fen| set_up(Variant::FreeDynamo, fen).unwrap());
    let free = [&free[..], &[Position::start(Variant::FreeDynamo)]].concat().repeat(2);
    let in_each_game =
        [Variant::Nuclear, Variant::Dynamo, Variant::FreeDynamo].into_iter().flat_map(|variant| {
            SPARSE.into_iter().chain([DOUBLED]).map(move |fen| set_up(variant, fen))
        });
    let in_each_game: Vec<_> = in_each_game.flatten().collect();
    let doubles = DOUBLES.map(|(variant, fen)| set_up(variant, fen).unwrap());
    dynamo
        .chain(free)
        .chain([Position::start(Variant::Nuclear); 20])
        .chain(in_each_game.repeat(6))
        .chain(doubles.into_iter().flat_map(|it| [it; ALL_KINGS.len()]))
        .collect()
}

/// The kings and up to four more men, huddled at a back rank, if the rules allow them there.
fn huddle(rng: &mut StdRng) -> Option<Position> {
    let &corner = Vec::from_iter(Bitboard::BACK_RANKS).choose(rng)?;
    let near = Bitboard::FULL.into_iter().filter(|&it| corner.distance(it) <= 2);
    let count = (3..=6).choose(rng)?;
    let mut squares = near.sample(rng, count);
    squares.shuffle(rng);
    let mut men = Placement::default();
    for (index, square) in squares.into_iter().enumerate() {
        let pieces = [Piece::Pawn, Piece::Pawn, Piece::Knight, Piece::Rook, Piece::Queen];
        let other = Man::new(*Color::ALL.choose(rng)?, *pieces.choose(rng)?);
        men.put(square, Color::ALL.get(index).map_or(other, |&it| Man::new(it, Piece::King)));
    }
    let &(variant, rules) = [
        (Variant::Nuclear, RuleOptions::default()),
        (Variant::Dynamo, *RuleOptions::all().choose(rng)?),
        (Variant::FreeDynamo, RuleOptions::default()),
    ]
    .choose(rng)?;
    Position::from_fen(variant, &format!("{men} {} - - 0 9", ["w", "b"].choose(rng)?), rules).ok()
}

/// `ROUNDS=100` plays a hundred from each start.
pub fn random_games() -> Vec<Game> {
    let rounds = std::env::var("ROUNDS").map_or(1, |text| text.parse().unwrap());
    let mut rng = StdRng::seed_from_u64(1968);
    let mut starts = starts().repeat(rounds);
    starts.extend(iter::repeat_with(|| huddle(&mut rng)).flatten().take(100 * rounds));
    let play = |start| {
        let mut game = Game::new(start);
        while game.moves().len() < 40 && game.outcome().is_none() {
            game.push(*game.position().legal_moves().choose(&mut rng).unwrap());
        }
        game
    };
    starts.into_iter().map(play).collect()
}

/// The starts, and every `nth` position of the games.
pub fn positions(nth: usize) -> Vec<Position> {
    let games = random_games();
    let later = games.iter().flat_map(Game::history).map(|&(position, _)| position);
    later.step_by(nth).chain(starts()).collect()
}

fn true_screen(position: &Position, kings: Kings) -> Screen {
    Screen::new(*position.placement(), position.turn(), kings)
}

/// What `Kings::betza` allows, in plain words.
fn may_go(screen: &Screen, from: Square, to: Square) -> bool {
    let (men, us) = (&screen.men, screen.turn);
    let man = men.man_at(from).unwrap();
    let (is_free, is_own) = (!men.occupied().has(to), men.side(us).has(to));
    let is_spared = screen.kings == Kings::Royal && men.all(Piece::King).has(to);
    let is_clear = !attacks::between(from, to).meets(men.occupied());
    let hops = attacks::of(man, from, Bitboard::EMPTY).has(to)
        && (attacks::between(from, to) & men.occupied()).len() == 1;
    let (files, ranks) = from.displacement(to);
    let ahead = if us == Color::White { ranks } else { -ranks };
    let fits = match (man.piece, files.abs(), ahead) {
        (Piece::Pawn, 0, 1 | 2) => is_clear && (is_free || is_own),
        (Piece::Pawn, 0, -1) => is_free,
        (Piece::Pawn, 1, 1) => !is_own,
        (Piece::Pawn, ..) => false,
        _ => {
            (attacks::of(man, from, men.occupied()) | attacks::king(from)).has(to)
                || is_free && from.distance(to) <= LEAP
                || is_free && hops
                || is_own && ranks == 0 && men.all(Piece::Pawn).len() == 16
        }
    };
    from == to || fits && !is_spared
}

/// Whether XBoard finds a ply legal, and goes on with the game after it.
fn accepts(screen: &Screen, ply: Ply) -> bool {
    let (men, us) = (screen.after(ply).men, screen.turn);
    let is_legal = match ply {
        Ply::Step(Gesture { from, to, .. }, _) => {
            screen.men.side(us).has(from) && may_go(screen, from, to)
        }
        Ply::Remove(square) => screen.men.side(us).has(square) && screen.dropped.has(square),
        Ply::Drop(piece, square) => {
            let is_stranded = piece == Piece::Pawn && Bitboard::BACK_RANKS.has(square);
            !screen.men.occupied().has(square) && !is_stranded
        }
        Ply::Pass => true,
    };
    let goes_on = if screen.kings == Kings::Royal {
        ply == Ply::Pass || !men.of(us, Piece::King).is_empty()
    } else {
        !men.side(!us).is_empty() || men.occupied().is_empty()
    };
    is_legal && goes_on
}

/// The screen after plies that XBoard must accept.
fn shown_after(screen: Screen, plies: &[Ply]) -> Screen {
    let words = || plies.iter().map(Ply::to_string).collect::<Vec<_>>().join(" ");
    plies.iter().fold(screen, |now, &ply| {
        assert!(accepts(&now, ply), "{ply} of {} on {screen:?}", words());
        now.after(ply)
    })
}

/// With royal kings, one of them stays after a nuclear draw.
fn is_drawable(position: &Position, kings: Kings) -> bool {
    kings != Kings::Royal || !position.placement().all(Piece::King).is_empty()
}

#[test]
fn the_plies_of_every_move_are_legal_and_give_the_true_board_and_no_list_begins_another() {
    for (position, kings) in positions(13).into_iter().zip(ALL_KINGS.into_iter().cycle()) {
        let screen = true_screen(&position, kings);
        let drawn = |mv| (repair::draw(&screen, &position, mv), mv);
        let lists: Vec<_> = position.legal_moves().into_iter().map(drawn).collect();
        for (plies, mv) in &lists {
            let after = position.after(*mv);
            let shown = shown_after(screen, plies);
            assert_eq!(shown.shows(&after), is_drawable(&after, kings), "{mv} in {position:?}");
            if kings == Kings::Royal {
                let with_princes = true_screen(&position, Kings::Princes).after_all(plies);
                assert_eq!(with_princes.men, shown.men, "{mv} in {position:?}");
            }
            // A waiting pawn that leaves the board at once is the same move whatever it became.
            for (_, other) in lists.iter().filter(|(other, _)| other.starts_with(plies)) {
                let alike = mv.choice().is_some() && position.after(*other) == after;
                assert!(other == mv || alike, "{mv} and {other} in {position:?}");
            }
        }
    }
}

fn receive(mirror: &mut Mirror, plies: &[Ply], position: &Position, mv: Move) {
    for (index, &ply) in plies.iter().enumerate() {
        assert!(mirror.follow(ply).is_some(), "{ply} of {mv} in {position:?}");
        // No engine answers on a board with royal kings, so there a doubt may be all that is left.
        let is_in_doubt =
            mirror.screen().kings == Kings::Royal && mirror.screen().doubtful.is_some();
        assert_eq!(
            mirror.is_true() && !is_in_doubt,
            index + 1 == plies.len(),
            "{ply} of {mv} in {position:?}"
        );
    }
    assert_eq!(*mirror.position(), position.after(mv), "{mv} in {position:?}");
}

#[test]
fn the_other_engine_recognises_every_move_at_its_last_ply() {
    for (position, kings) in positions(101).into_iter().zip(ALL_KINGS.into_iter().cycle()) {
        for mv in position.legal_moves() {
            let mut mirror = Mirror::new(&Game::new(position), kings);
            mirror.mend();
            let plies = repair::draw(mirror.screen(), &position, mv);
            if is_drawable(&position.after(mv), kings) {
                receive(&mut mirror, &plies, &position, mv);
            }
        }
    }
}

#[test]
fn no_ply_of_a_whole_game_is_taken_for_a_take_back() {
    for game in random_games() {
        let mut mirror = Mirror::new(&Game::new(*game.start()), Kings::Princes);
        mirror.mend();
        for (position, mv) in game.history() {
            let plies = repair::draw(mirror.screen(), position, *mv);
            receive(&mut mirror, &plies, position, *mv);
        }
    }
}

/// A ply as XBoard saves it. A pawn that may make the first leg is named only by its file.
fn saved_word(screen: &Screen, ply: Ply) -> String {
    let Some(Gesture { from, via, to, .. }) = ply.way() else { return ply.to_string() };
    let (first, piece) = (via.unwrap_or(to), screen.men.piece_at(from).unwrap());
    let is_taken = |square| screen.men.occupied().has(square);
    let origin = match piece {
        Piece::Pawn if !may_go(screen, from, first) => from.to_string(),
        Piece::Pawn if from.file() == first.file() && !is_taken(first) => String::new(),
        Piece::Pawn => from.to_string()[..1].to_owned(),
        _ => format!("{}{from}", piece.letter()),
    };
    let ending = match ply {
        Ply::Step(_, Some(becomes)) => format!("={}", becomes.letter()),
        _ if via.is_none() => String::new(),
        _ => format!("{}{to}", if is_taken(to) && to != from { 'x' } else { '-' }),
    };
    format!("{origin}{}{first}{ending}", if is_taken(first) { "x" } else { "" })
}

fn assert_reads_back(game: &Game) {
    let start = *game.start();
    let mut mirror = Mirror::new(&Game::new(start), Kings::Princes);
    let mut screen = *mirror.screen();
    let mut words = Vec::new();
    for ply in game.moves().flat_map(|mv| mirror.draw(mv)) {
        words.push(saved_word(&screen, ply));
        screen = screen.after(ply);
    }
    let saved = Saved {
        variant: start.variant(),
        rules: start.options(),
        fen: &ShownFen::write(&start),
        start: Some(start),
        defines_men: true,
        is_export: false,
        plies: &words.iter().map(String::as_str).collect::<Vec<_>>(),
    };
    let read = saved.read().unwrap().game;
    assert!(course(&read) == course(game), "{start:?}: {}", words.join(" "));
}

/// Not the moves: no ply tells what a waiting pawn became, if it left the board at once.
fn course(game: &Game) -> Vec<Position> {
    game.history().iter().map(|(position, mv)| position.after(*mv)).collect()
}

fn assert_export_reads_back(game: &Game) {
    for kings in [Kings::Royal, Kings::IN_PLAY] {
        let pgn = Export::new(kings).pgn(&Record::new(game));
        let read = Reader::new(pgn.as_bytes()).next().unwrap();
        let read = read.unwrap_or_else(|error| panic!("{error}\n{pgn}"));
        assert!(course(&read.game()) == course(game), "{pgn}");
    }
}

fn dynamo_game(fen: &str, moves: &str) -> Game {
    let start = Position::from_fen(Variant::Dynamo, fen, RuleOptions::default()).unwrap();
    read_moves(start, moves).unwrap()
}

#[test]
fn an_exported_game_is_read_as_it_was_played() {
    random_games().iter().for_each(assert_export_reads_back);
}

/// The king has gone round a triangle, so the board before the last gesture is the first one.
#[test]
fn a_king_that_is_pushed_back_is_no_take_back() {
    let moves = "a8b8 f4g4 b8a8 g4g3 a8b8 g3f4 b8a8 f4e5 d6e5/e5f4";
    assert_export_reads_back(&dynamo_game("k7/8/3p4/8/5K2/8/8/7R b - - 0 9", moves));
}

#[test]
fn a_saved_game_is_read_as_it_was_played() {
    random_games().iter().for_each(assert_reads_back);
}

/// `axa4` fits the pawn on a4 too, and the second move takes off the one that then seems to be extra.
#[test]
fn a_pawn_that_pushes_another_is_not_taken_for_that_one() {
    assert_reads_back(&dynamo_game("4k3/1p6/8/1p6/P7/8/P7/4K3 w - - 0 1", "a2a4/a4a6 b7/a6E a4a5"));
}

#[test]
fn any_board_can_be_mended_into_any_position() {
    for pair in positions(3).windows(2) {
        for (shown, truth) in [(pair[0], pair[1]), (pair[1], pair[0])] {
            let screen = true_screen(&shown, Kings::Princes);
            let plies: Vec<_> = repair::mend(screen, &truth, None).collect();
            assert!(screen.after_all(&plies).shows(&truth), "{shown:?} to {truth:?}");
        }
    }
}

#[test]
fn two_lone_kings_that_were_dropped_can_change_places() {
    let truth = *dynamo_game("8/8/8/8/3K4/8/3k4/8 w - - 0 9", "").position();
    let mut screen =
        true_screen(dynamo_game("8/8/8/8/3k4/8/3K4/8 w - - 0 9", "").position(), Kings::Princes);
    screen.dropped = screen.men.occupied();
    let plies: Vec<_> = repair::mend(screen, &truth, None).collect();
    assert!(shown_after(screen, &plies).shows(&truth));
}

#[test]
fn taking_back_again_and_again_returns_through_the_true_positions() {
    for game in random_games().iter().step_by(5) {
        let mut mirror = Mirror::new(&Game::new(*game.start()), Kings::Princes);
        for mv in game.moves() {
            mirror.draw(mv);
        }
        for (position, _) in game.history().iter().rev().skip(1).step_by(2) {
            let screen = mirror.screen_before(2);
            assert!(shown_after(screen, &mirror.retract()).shows(position));
            assert_eq!(mirror.position(), position);
        }
    }
}

#[test]
fn the_random_games_hold_the_rare_moves() {
    let positions = positions(13);
    let mut moves = Vec::new();
    for it in &positions {
        let gestures = it.placement().occupied().into_iter().flat_map(|at| gesture::of_man(it, at));
        moves.extend(gestures.map(|(gesture, mv)| (it, gesture, mv)));
    }
    assert!(moves.iter().any(|(_, it, _)| it.landing == Some(it.from)));
    assert!(moves.iter().any(|(_, _, mv)| mv.target().is_none() && mv.mover_end().is_none()));
    let beside = |a: Square, b: Square| a.rank() == b.rank() && a.distance(b) == 1;
    let is_pawn = |it: &Position, square| it.placement().all(Piece::Pawn).has(square);
    assert!(moves.iter().any(|(_, _, mv)| mv.choice().is_some_and(|(it, _)| it == mv.from())));
    assert!(moves.iter().any(|(_, _, mv)| mv.promotion().is_some() && mv.target_end().is_some()));
    assert!(moves.iter().any(|(it, _, mv)| it.record(*mv).starts_with("O-O")));
    assert!(moves.iter().any(|(it, _, _)| it.zero_move_due()));
    assert!(moves.iter().any(|(_, it, mv)| mv.mover_end() == Some(it.from) && it.to != it.from));
    let en_passant = |it, mv: Move| {
        mv.choice().is_none()
            && is_pawn(it, mv.from())
            && mv.target().is_some_and(|target| beside(mv.from(), target))
    };
    assert!(moves.iter().any(|&(it, _, mv)| en_passant(it, mv)));
}
