//! What version 0.2.0 added.
#![allow(clippy::type_complexity)]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::fs::File;
use std::hash::Hash;
use std::io;
use std::ops::{IndexMut, Neg};
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::task::Poll;
use std::time::Duration;

use turbine::*;

/// Compiles only if each type can go to another thread, and has the traits in brackets.
macro_rules! implement {
    ($($type:ty: [$($more:path),*];)*) => {$(
        const _: () = {
            const fn check<T>() where T: Debug + Send + 'static, $(T: $more,)* {}
            check::<$type>();
        };
    )*};
}

implement! {
    Annotations: [Clone, Default, Eq, Sync];
    Bound: [Copy, Eq, Hash, Sync];
    Diagram: [Clone, Display, Sync];
    Effect: [Clone, Eq, Sync];
    EffectKind: [Copy, Eq, Hash, Sync];
    Engine: [Sync];
    FenError: [Localize];
    GameResult: [Copy, Display, Eq, From<Outcome>, Hash, Sync];
    Language: [Copy, Default, Eq, Hash, Sync];
    LetterK: [Copy, Eq, Hash, Sync];
    Level: [Copy, Display, FromStr, Hash, Ord, Sync];
    LevelError: [Clone, Eq, Error, Sync];
    Limits: [Clone, Default, Eq, Sync];
    Line: [Clone, Eq, Sync];
    Man: [Copy, Eq, Hash, Sync];
    Mark: [Copy, Hash, Ord, Sync];
    MenError: [Error, Localize, Sync];
    MoveError: [Localize];
    Nag: [Copy, Display, Eq, Hash, Sync];
    NodeId: [Copy, Eq, Hash, Sync];
    Piece: [Copy, Display, Hash, Ord, Sync];
    Position: [Hash];
    Proof: [Clone, Display, Sync];
    ProofError: [Error, Sync];
    Puzzle: [Clone, Display, Eq, Sync];
    ReadError: [Error, Localize, Sync];
    Reader<File>: [Iterator, Sync];
    Record: [Clone, Display, Eq, Sync];
    Report: [Clone, Eq, Sync];
    ResourceError: [Error, Sync];
    Review: [Clone, PartialEq, Sync];
    ReviewedMove: [Clone, PartialEq, Sync];
    Reviewer: [Clone, Sync];
    Rule: [Eq, Sync];
    RuleError: [Localize];
    Score: [Copy, Default, Display, Hash, Neg, Ord, Sync];
    Settings: [Clone, Default, Eq, Sync];
    Slide: [Copy, Eq, Sync];
    Solution: [Clone, Display, Sync];
    Solver: [Clone, Sync];
    Square: [Copy, Display, Hash, Ord, Sync];
    Standing: [Copy, PartialEq, Sync];
    Stipulation: [Copy, Display, Eq, FromStr, Hash, Sync];
    StipulationError: [Clone, Eq, Error, Localize, Sync];
    Summary: [Copy, Display, PartialEq, Sync];
    Tablebase: [Default, Sync];
    TablebaseError: [Clone, Eq, Error, Sync];
    Tags: [Clone, Default, Eq, Sync];
    Thinking: [Iterator];
    Tree: [Clone, Eq, From<&'static Game>, IndexMut<NodeId>, Sync];
    Verdict: [Copy, Display, Eq, Hash, Sync];
    Wave: [Clone, Eq, Sync];
}

const _: fn(&Position) -> Diagram = Diagram::new;
const _: fn(Diagram, Move) -> Result<Diagram, MoveError> = Diagram::arrows;
const _: fn(Diagram, bool) -> Diagram = Diagram::flipped;
const _: fn(&Effect) -> Vec<Square> = |it| Effect::squares(it).collect();
const _: fn(Settings) -> Result<Engine, ResourceError> = Engine::new;
const _: fn(&Engine) -> Level = Engine::level;
const _: fn(&mut Engine, Level) = Engine::set_level;
const _: fn(&Engine, &Position) -> Score = Engine::evaluate;
const _: fn(&mut Engine) = Engine::new_game;
const _: fn(&mut Engine, &Game, Limits) -> Option<Report> = Engine::analyse;
const _: fn(&mut Engine, &Game, Limits) -> Thinking = Engine::start;
const _: fn(&mut Engine, &Game, Limits, fn(&Report)) -> Thinking = Engine::start_watched;
const _: fn(&Game) -> Vec<&Position> = |it| Game::positions(it).collect();
const _: fn(&Game) -> Result<(), MoveError> = Game::require_unfinished;
const _: fn(Language, &Position, Move) -> Result<String, MoveError> = Language::notation;
const _: fn(u8) -> Option<Level> = Level::new;
const _: fn(Level) -> u8 = Level::number;
const _: fn(Limits, u32) -> Limits = Limits::depth;
const _: fn(Limits, u64) -> Limits = Limits::nodes;
const _: fn(Limits, Duration) -> Limits = Limits::move_time;
const _: fn(Limits, Duration, Duration, Option<u32>) -> Limits = Limits::clock;
const _: fn(Limits, u32) -> Limits = Limits::mate;
const _: fn(Limits, Vec<Move>) -> Limits = Limits::only_moves;
const _: fn(&MoveError, Language) -> String = Localize::localize;
const _: fn(Color, Piece) -> Man = Man::new;
const _: fn(char) -> Option<Man> = Man::from_letter;
const _: fn(Man) -> char = Man::letter;
const _: fn(Move) -> Square = Move::from;
const _: fn(Move) -> Square = Move::to;
const _: fn(Move) -> Option<Square> = Move::target;
const _: fn(Move) -> Option<Piece> = Move::promotion;
const _: fn(&MoveError) -> bool = MoveError::is_unreadable;
const _: fn(Nag) -> Option<&'static str> = Nag::sign;
const _: fn(char) -> Option<Piece> = Piece::from_letter;
const _: fn(Piece) -> char = Piece::letter;
const _: fn(&Position) -> String = Position::fen;
const _: fn(&Position) -> RuleOptions = Position::options;
const _: fn(&Position) -> u32 = Position::move_number;
const _: fn(&Position) -> u32 = Position::halfmove_clock;
const _: fn(&Position, Square) -> Option<Man> = Position::man_at;
const _: fn(&Position) -> Vec<(Square, Man)> = |it| Position::men(it).collect();
const _: fn(&Position) -> bool = Position::in_check;
const _: fn(&Position) -> Vec<Effect> = Position::checks;
const _: fn(&Position) -> Option<MoveError> = Position::duty;
const _: fn(&Position, Move) -> Result<Effect, MoveError> = Position::effect;
const _: fn(File) -> Result<Proof, ProofError> = Proof::verify;
const _: fn(&Proof) -> &Position = Proof::start;
const _: fn(&Proof) -> Color = Proof::winner;
const _: fn(&Proof) -> usize = Proof::moves;
const _: fn(&Proof, &Position) -> Vec<(Move, Score)> = Proof::choices;
const _: fn(&Proof) -> Option<String> = Proof::file;
const _: fn(&Proof) -> Game = Proof::main_line;
const _: fn(&Proof) -> Record = Proof::record;
const _: fn(&ProofError) -> bool = ProofError::is_refuted;
const _: fn(&Puzzle) -> &Position = Puzzle::position;
const _: fn(&Puzzle) -> &[Move] = Puzzle::moves;
const _: fn(&Puzzle) -> bool = Puzzle::is_exact;
const _: fn(Variant) -> Vec<Puzzle> = Puzzle::built_in;
const _: fn(&Puzzle) -> u8 = Puzzle::grade;
const _: fn(&ReadError) -> Option<u32> = ReadError::move_number;
const _: fn(&ReadError, u8) -> String = ReadError::in_file;
const _: fn(File) -> Reader<File> = Reader::new;
const _: fn(Reader<File>, Variant) -> Reader<File> = Reader::variant;
const _: fn(Reader<File>, Variant) -> Reader<File> = Reader::likely_variant;
const _: fn(Reader<File>, RuleOptions) -> Reader<File> = Reader::options;
const _: fn(Reader<File>, LetterK) -> Reader<File> = Reader::letter_k;
const _: fn(&Reader<File>) -> &[ReadError] = Reader::warnings;
const _: fn(&Game) -> Record = Record::new;
const _: fn(&Record) -> Game = Record::game;
const _: fn(&Record, Language) -> String = |it, other| Record::pgn(it, other).to_string();
const _: fn(&Record) -> &Position = Record::start;
const _: fn(&Record, String) -> io::Result<()> = Record::append_to;
const _: fn(&Report) -> &[Line] = Report::lines;
const _: fn(&Report) -> &Line = Report::best_line;
const _: fn(&Report) -> Move = Report::best_move;
const _: fn(&Review, &mut Record) = Review::annotate;
const _: fn(&Review, Color) -> Summary = Review::summary;
const _: fn(&ReviewedMove) -> Option<Mark> = ReviewedMove::mark;
const _: fn(Limits) -> Reviewer = Reviewer::new;
const _: fn(Reviewer, usize) -> Reviewer = Reviewer::threads;
const _: fn(Reviewer, String) -> Reviewer = Reviewer::endings_folder;
const _: fn(&Reviewer, &Game, fn(&Review) -> bool) -> Result<Review, ResourceError> =
    Reviewer::review;
const _: fn(&Reviewer, &Game, fn(usize) -> bool) -> Result<Vec<(usize, Puzzle)>, ResourceError> =
    Reviewer::puzzles;
const _: fn(&Rule, &str) -> Option<&'static str> = Rule::departure;
const _: fn(RuleOptions) -> Vec<(&'static Rule, &'static str)> =
    |it| RuleOptions::changed(it).collect();
const _: fn(Score) -> Option<i32> = Score::centipawns;
const _: fn(Score) -> bool = Score::is_win;
const _: fn(Score) -> bool = Score::is_loss;
const _: fn(Score) -> Option<usize> = Score::plies_to_end;
const _: fn(Score) -> Option<i32> = Score::moves_to_end;
const _: fn(Settings, usize) -> Settings = Settings::hash_megabytes;
const _: fn(Settings, usize) -> Settings = Settings::threads;
const _: fn(Settings, usize) -> Settings = Settings::lines;
const _: fn(Settings, Level) -> Settings = Settings::level;
const _: fn(Settings, u64) -> Settings = Settings::seed;
const _: fn(Settings, bool) -> Settings = Settings::own_book;
const _: fn(Settings, String) -> Settings = Settings::endings_folder;
const _: fn(&Solution) -> Vec<Move> = |it| Solution::keys(it).collect();
const _: fn(&Solution) -> u64 = Solution::count;
const _: fn(&Solution) -> bool = Solution::is_complete;
const _: fn(&Solution, Language) -> String = Solution::json;
const _: fn(&Game) -> Solver = Solver::new;
const _: fn(Solver, usize) -> Solver = Solver::hash_megabytes;
const _: fn(Solver, usize) -> Solver = Solver::threads;
const _: fn(Solver, String) -> Solver = Solver::endings_folder;
const _: fn(&Solver, fn(u64) -> bool) -> Result<Option<Proof>, ResourceError> = Solver::prove;
const _: fn(&Solver, &Proof, fn(u64) -> bool) -> Result<Option<Proof>, ResourceError> =
    Solver::shorten;
const _: fn(&Solver, Stipulation, fn(u64) -> bool) -> Result<Solution, ResourceError> =
    Solver::solve;
const _: fn() -> Vec<Square> = || Square::all().collect();
const _: fn(u8, u8) -> Option<Square> = Square::from_coordinates;
const _: fn(Square) -> (u8, u8) = Square::coordinates;
const _: fn(&str) -> Option<Square> = Square::from_name;
const _: fn(Stipulation) -> Color = Stipulation::usual_starter;
const _: fn(String) -> Tablebase = Tablebase::in_folder;
const _: fn() -> Option<PathBuf> = Tablebase::usual_folder;
const _: fn(&Tablebase, &Position) -> Result<Verdict, TablebaseError> = Tablebase::probe;
const _: fn(&Tablebase, &Position) -> Result<(), TablebaseError> = Tablebase::build;
const _: fn(&TablebaseError) -> bool = TablebaseError::is_refused_file;
const _: for<'a> fn(&'a Tags, &str) -> Option<&'a str> = Tags::get;
const _: fn(&mut Tags, &str, String) = Tags::set;
const _: fn(&mut Tags) = Tags::date_today;
const _: fn(&mut Tags, &str) -> Option<String> = Tags::remove;
const _: fn(&Tags) -> Vec<(&str, &str)> = |it| Tags::iter(it).collect();
const _: fn(&Thinking) = Thinking::stop;
const _: fn(&Thinking, Duration) -> Poll<Option<Report>> = Thinking::next_within;
const _: fn(&Tree, NodeId, Language) -> String = Tree::movetext;
const _: fn(Position) -> Tree = Tree::new;
const _: fn(&Tree) -> NodeId = Tree::root;
const _: fn(&Tree) -> NodeId = Tree::end;
const _: fn(&Tree) -> Vec<NodeId> = |it| Tree::main_line(it).collect();
const _: fn(&Tree, NodeId) -> &Position = Tree::position;
const _: fn(&Tree, NodeId) -> Option<Move> = Tree::last_move;
const _: fn(&Tree, NodeId) -> Option<NodeId> = Tree::parent;
const _: fn(&Tree, NodeId) -> Option<NodeId> = Tree::next;
const _: fn(&Tree, NodeId) -> Vec<NodeId> = |it, other| Tree::variations(it, other).collect();
const _: fn(&Tree, NodeId) -> Game = Tree::game;
const _: fn(&mut Tree, NodeId, Move) -> Result<NodeId, MoveError> = Tree::add_variation;
const _: fn(&mut Tree, NodeId) = Tree::promote;
const _: fn(&mut Tree, NodeId) = Tree::promote_to_main;
const _: fn(&mut Tree, NodeId) = Tree::remove;
const _: fn() -> Vec<Variant> = || Variant::all().collect();
const _: fn(Variant) -> &'static str = Variant::summary;
const _: fn(Variant) -> &'static [Rule] = Variant::rules;
const _: fn(Variant) -> &'static str = Variant::title;
const _: fn(&Game) -> Option<Arc<Proof>> = turbine::nuclear_array_proof;
const _: fn(&Position) -> Vec<(Move, Score)> = turbine::nuclear_zero_moves;
const _: fn(&Position, u32, &AtomicBool) -> Result<u64, PerftError> = turbine::perft_until;
const _: fn(Variant, &str, RuleOptions, Color) -> Result<Position, MenError> = turbine::read_men;
const _: fn(&Position, &str) -> Result<Move, MoveError> = turbine::read_move;

const _: [Color; 2] = Color::ALL;
const _: Level = Level::FULL;
const _: Level = Level::FRIENDLY;
const _: Nag = Nag::GOOD_MOVE;
const _: Nag = Nag::MISTAKE;
const _: Nag = Nag::BRILLIANT_MOVE;
const _: Nag = Nag::BLUNDER;
const _: Nag = Nag::SPECULATIVE_MOVE;
const _: Nag = Nag::DUBIOUS_MOVE;

const _: fn(&Annotations) -> &Vec<String> = |it| &it.starting_comments;
const _: fn(&Annotations) -> &Vec<String> = |it| &it.comments;
const _: fn(&Annotations) -> &Vec<Nag> = |it| &it.nags;
const _: fn(&Effect) -> &EffectKind = |it| &it.kind;
const _: fn(&Effect) -> &(Square, Man) = |it| &it.mover;
const _: fn(&Effect) -> &Square = |it| &it.aim;
const _: fn(&Effect) -> &Vec<Slide> = |it| &it.slides;
const _: fn(&Effect) -> &Vec<Wave> = |it| &it.blast;
const _: fn(&Effect) -> &Vec<(Square, Man)> = |it| &it.removed;
const _: fn(&Effect) -> &Option<(Square, Piece)> = |it| &it.promotion;
const _: fn(&Effect) -> &Option<(Square, Piece)> = |it| &it.choice;
const _: fn(&Line) -> &Score = |it| &it.score;
const _: fn(&Line) -> &Bound = |it| &it.bound;
const _: fn(&Line) -> &Vec<Move> = |it| &it.moves;
const _: fn(&Man) -> &Color = |it| &it.color;
const _: fn(&Man) -> &Piece = |it| &it.piece;
const _: fn(&Nag) -> &u8 = |it| &it.0;
const _: fn(&ReadError) -> &usize = |it| &it.line;
const _: fn(&ReadError) -> &usize = |it| &it.game;
const _: fn(&Record) -> &Tags = |it| &it.tags;
const _: fn(&Record) -> &Tree = |it| &it.tree;
const _: fn(&Record) -> &GameResult = |it| &it.result;
const _: fn(&Report) -> &u32 = |it| &it.depth;
const _: fn(&Report) -> &usize = |it| &it.selective_depth;
const _: fn(&Report) -> &u64 = |it| &it.nodes;
const _: fn(&Report) -> &Duration = |it| &it.time;
const _: fn(&Review) -> &Standing = |it| &it.start;
const _: fn(&Review) -> &Vec<ReviewedMove> = |it| &it.moves;
const _: fn(&ReviewedMove) -> &Position = |it| &it.before;
const _: fn(&ReviewedMove) -> &Move = |it| &it.played;
const _: fn(&ReviewedMove) -> &Standing = |it| &it.standing;
const _: fn(&ReviewedMove) -> &f64 = |it| &it.loss;
const _: fn(&ReviewedMove) -> &Option<(Vec<Move>, Standing)> = |it| &it.better;
const _: fn(&Rule) -> &&'static str = |it| &it.name;
const _: fn(&Rule) -> &&'static [&'static str] = |it| &it.values;
const _: fn(&Slide) -> &Man = |it| &it.man;
const _: fn(&Slide) -> &Square = |it| &it.from;
const _: fn(&Slide) -> &Option<Square> = |it| &it.to;
const _: fn(&Slide) -> &(i8, i8) = |it| &it.by;
const _: fn(&Standing) -> &Score = |it| &it.score;
const _: fn(&Standing) -> &f64 = |it| &it.chances;
const _: fn(&Summary) -> &usize = |it| &it.moves;
const _: fn(&Summary) -> &usize = |it| &it.inaccuracies;
const _: fn(&Summary) -> &usize = |it| &it.mistakes;
const _: fn(&Summary) -> &usize = |it| &it.blunders;
const _: fn(&Summary) -> &f64 = |it| &it.average_loss;
const _: fn(&Wave) -> &Vec<Square> = |it| &it.pawns;
const _: fn(&Wave) -> &Vec<Square> = |it| &it.removed;

const _: &[Bound] = &[Bound::Lower, Bound::Upper, Bound::Exact];
const _: &[EffectKind] = &[
    EffectKind::Plain,
    EffectKind::Swap,
    EffectKind::Push,
    EffectKind::Pull,
    EffectKind::EnPassant,
];
const _: &[GameResult] = &[GameResult::Win(Color::White), GameResult::Draw, GameResult::Unfinished];
const _: &[Language] = &[Language::English, Language::Russian, Language::German];
const _: &[LetterK] = &[LetterK::King, LetterK::Knight, LetterK::ByAlphabet];
const _: &[Mark] = &[Mark::Inaccuracy, Mark::Mistake, Mark::Blunder];
const _: &[PerftError] = &[PerftError::Stopped];
const _: &[Piece] =
    &[Piece::Pawn, Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen, Piece::King];
const _: &[Stipulation] = &[
    Stipulation::WinIn(1),
    Stipulation::Helpmate { plies: 1 },
    Stipulation::Selfmate(1),
    Stipulation::SeriesMate(1),
    Stipulation::SeriesHelpmate(1),
    Stipulation::SeriesSelfmate(1),
];
const _: &[Variant] = &[Variant::FreeDynamo];
const _: &[Verdict] = &[Verdict::Win(1), Verdict::Loss(1), Verdict::Draw];
