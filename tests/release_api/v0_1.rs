//! Version 0.1.0.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;

use turbine::{
    Color, Ending, FenError, Game, Move, MoveError, Outcome, PerftError, Position, RuleError,
    RuleOptions, UnknownVariant, Variant,
};

/// Compiles only if each type has the traits that all have, and those in brackets.
macro_rules! implement {
    ($($type:ty: [$($more:path),*];)*) => {$(
        const _: () = {
            const fn check<T>()
            where
                T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
                $(T: $more,)*
            {
            }
            check::<$type>();
        };
    )*};
}

implement! {
    Color: [Copy, Hash, Display];
    Ending: [Copy, Hash];
    FenError: [Error];
    Game: [];
    Move: [Copy, Hash, Display];
    MoveError: [Error];
    Outcome: [Copy, Hash, Display];
    PerftError: [Copy, Error];
    Position: [Copy, Display];
    RuleError: [Error];
    RuleOptions: [Copy, Hash, Default];
    UnknownVariant: [Error];
    Variant: [Copy, Hash, Default, Display];
}

const _: fn() -> ExitCode = turbine::main;
const _: fn(&Position, u32) -> Result<u64, PerftError> = turbine::perft;
const _: fn(Color) -> Color = std::ops::Not::not;
const _: fn(&str) -> Result<Variant, UnknownVariant> = str::parse;
const _: fn(&mut RuleOptions, &str, &str) -> Result<(), RuleError> = RuleOptions::set;
const _: fn(Outcome) -> &'static str = Outcome::result;

const _: fn(Variant) -> Position = Position::start;
const _: fn(Variant, RuleOptions) -> Position = Position::start_with;
const _: fn(Variant, &str, RuleOptions) -> Result<Position, FenError> = Position::from_fen;
const _: fn(&Position) -> Variant = Position::variant;
const _: fn(&Position) -> Color = Position::turn;
const _: fn(&Position) -> Vec<Move> = Position::legal_moves;
const _: fn(&Position, Move) -> Result<Position, MoveError> = Position::play;
const _: fn(&Position, &str) -> Result<Move, MoveError> = Position::parse_move;
const _: fn(&Position, Move) -> Result<String, MoveError> = Position::notation;
const _: fn(&Position) -> Option<Outcome> = Position::outcome;

const _: fn(Position) -> Game = Game::new;
const _: fn(&Game) -> &Position = Game::start;
const _: fn(&Game) -> &Position = Game::position;
const _: fn(&mut Game, Move) -> Result<(), MoveError> = Game::play;
const _: fn(&mut Game, &str) -> Result<Move, MoveError> = Game::play_text;
const _: fn(&mut Game) -> Option<Move> = Game::undo;
const _: fn(&Game) -> Option<Outcome> = Game::outcome;

#[test]
fn the_moves_of_a_game_are_counted_and_run_both_ways() {
    fn count(moves: impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + Send) -> usize {
        moves.rev().len()
    }
    let mut game = Game::new(Position::start(Variant::Normal));
    game.play_text("e4").unwrap();
    assert_eq!(count(game.moves()), 1);
}

#[test]
fn an_outcome_is_built_from_its_two_fields_at_compile_time() {
    const RESULT: &str = Outcome { winner: Some(Color::Black), ending: Ending::KingLost }.result();
    assert_eq!(RESULT, "0-1");
}

#[test]
fn the_enums_keep_their_members_and_numbers() {
    let number = |color| match color {
        Color::White | Color::Black => color as u8,
    };
    assert_eq!([Color::White, Color::Black].map(number), [0, 1]);
    assert_eq!([Variant::Normal, Variant::Nuclear, Variant::Dynamo].map(|it| it as u8), [0, 1, 2]);
    assert_eq!(Variant::default(), Variant::Nuclear);
    assert_eq!([PerftError::TooDeep, PerftError::Overflow].map(|it| it as u8), [0, 1]);
    let endings = [
        Ending::Checkmate,
        Ending::Stalemate,
        Ending::KingLost,
        Ending::NuclearDraw,
        Ending::PawnArrived,
        Ending::Repetition,
        Ending::FiftyMoves,
        Ending::InsufficientMaterial,
    ];
    assert_eq!(endings.map(|it| it as u8), [0, 1, 2, 3, 4, 5, 6, 7]);
}
