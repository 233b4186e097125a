//! The examples in the published rules, and the rulings that random games seldom reach.

use turbine::Color::{Black, White};
use turbine::Variant::{Dynamo, Normal, Nuclear};
use turbine::{Ending, Game, Outcome, Position, Variant};

use crate::literal::{draw, win};
use crate::{played, position};

fn outcome(variant: Variant, fen: &str, moves: &str) -> Option<Outcome> {
    played(position(variant, fen, ""), moves).outcome()
}

fn record(game: &Game) -> String {
    let mut replay = Game::new(*game.start());
    let write = |mv| {
        let text = replay.position().notation(mv).unwrap();
        replay.play(mv).unwrap();
        text
    };
    game.moves().map(write).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_model_game_is_won_by_white() {
    let short = "EG FG e4 f5 e5 Bxa2 e6 d5 f4 Qd6 Bd3 Qb6 Bxf5#";
    let long = "EG FG e2-e4 f7-f5 e4-e5 Bg8:a2 e5-e6 d7-d5 f2-f4 Qd8-d6 Bf1-d3 Qd6-b6 Bd3:f5#";
    let game = played(Position::start(Nuclear), long);
    assert_eq!(record(&game), short);
    assert_eq!(game.outcome(), Some(win(White, Ending::KingLost)));
}

#[test]
fn one_blast_can_take_both_kings() {
    let game = played(position(Nuclear, "8/8/5k2/4p3/4K3/8/8/8 w - - 0 1", ""), "e4e5");
    assert_eq!(game.position().to_string(), "8/8/8/8/8/8/8/8 b - - 0 1");
    assert_eq!(game.outcome(), Some(draw(Ending::NuclearDraw)));
}

#[test]
fn blowing_up_ones_own_king_loses() {
    let lost = outcome(Nuclear, "k7/8/8/4p3/4K3/8/8/8 w - - 0 1", "Kxe5");
    assert_eq!(lost, Some(win(Black, Ending::KingLost)));
}

#[test]
fn every_spelling_of_a_zero_move_is_read() {
    let start = Position::start(Nuclear);
    for text in ["AH", "HA", "BG", "a1h1", "h1a1", "c1f1", "0000", "@@@@", "--"] {
        assert_eq!(start.parse_move(text).unwrap().to_string(), "a1h1", "{text}");
    }
    for text in ["EG", "GE", "e1g1", "g1e1"] {
        assert_eq!(start.parse_move(text).unwrap().to_string(), "e1g1", "{text}");
    }
}

#[test]
fn a_promotion_on_a_pawns_arrival_is_ignored() {
    for text in ["a7a8", "a7a8q", "a8=N"] {
        let won = outcome(Nuclear, "1r5k/P7/8/8/8/8/8/K7 w - - 0 1", text);
        assert_eq!(won, Some(win(White, Ending::PawnArrived)), "{text}");
    }
}

#[test]
fn the_published_dynamo_moves() {
    for (men, text, after) in [
        ("8/8/6k1/8/8/b7/5K2/R7", "Ra1a3/Ba3a5", "8/8/6k1/b7/8/R7/5K2/8"),
        ("8/8/6k1/b7/8/8/5K2/R7", "Ra1a5/Ba5E", "8/8/6k1/R7/8/8/5K2/8"),
        ("8/8/2k4q/8/8/7R/1K6/8", "Rh3E/Qh6E", "8/8/2k5/8/8/8/1K6/8"),
        ("8/8/6k1/8/8/2b5/5K2/1N6", "Nb1/Bc3d5", "8/8/6k1/3b4/8/8/5K2/1N6"),
    ] {
        let game = played(position(Dynamo, &format!("{men} w"), ""), text);
        assert_eq!(record(&game), text);
        assert_eq!(game.position().to_string().split(' ').next(), Some(after));
    }
}

#[test]
fn a_queen_checks_by_threatening_to_pull() {
    let before = "rnb1qbnr/pppkpppp/3p4/8/2P5/5NP1/PP1PPP1P/RNBQKB1R w KQ - 0 1";
    assert_eq!(record(&played(position(Dynamo, before, ""), "d1a4")), "Qa4+");
}

#[test]
fn the_published_dynamo_mate() {
    let mated = outcome(Dynamo, "8/4B3/8/8/6Qk/8/4N3/K7 b - - 0 1", "");
    assert_eq!(mated, Some(win(White, Ending::Checkmate)));
}

#[test]
fn mate_comes_before_the_fifty_move_rule() {
    let fen = "7k/R7/8/8/8/8/8/1R2K3 w - - 99 80";
    assert_eq!(outcome(Dynamo, fen, "Rb8"), Some(win(White, Ending::Checkmate)));
    assert_eq!(outcome(Dynamo, fen, "Rb2"), Some(draw(Ending::FiftyMoves)));
}

#[test]
fn a_dynamo_position_recurs_across_pawn_moves() {
    let fen = "8/6k1/8/8/1r6/8/1P4K1/8 w - - 0 1";
    let cycle = "b3 Kg6 Kg3 Rb4/b3b2 Kg2 Kg7 ";
    assert_eq!(outcome(Dynamo, fen, cycle), None);
    assert_eq!(outcome(Dynamo, fen, &cycle.repeat(2)), Some(draw(Ending::Repetition)));
}

#[test]
fn the_no_undoing_ban_is_no_part_of_a_repeated_position() {
    let banned = "8/6k1/8/8/3r4/3R4/6K1/8 w - - 1 2 d5d4";
    let twice = "Kg3 Kg6 Kg2 Kg7 ".repeat(2);
    assert_eq!(outcome(Dynamo, banned, &twice), Some(draw(Ending::Repetition)));
}

#[test]
fn bare_kings_draw_only_in_orthodox_chess() {
    let fen = "8/8/2k5/8/8/5K2/8/8 w - - 0 1";
    assert_eq!(outcome(Normal, fen, ""), Some(draw(Ending::InsufficientMaterial)));
    assert_eq!(outcome(Nuclear, fen, ""), None);
    assert_eq!(outcome(Dynamo, fen, ""), None);
}

#[test]
fn stalemate_is_a_draw() {
    for (variant, fen) in [
        (Normal, "7k/R7/8/8/8/8/8/K5R1 b - - 0 1"),
        (Dynamo, "7k/R7/8/8/8/8/8/K5R1 b - - 0 1"),
        (Nuclear, "KRRRRRRR/PPPPPPPP/8/8/8/8/8/k7 w - - 0 1"),
    ] {
        assert_eq!(outcome(variant, fen, ""), Some(draw(Ending::Stalemate)), "{variant}");
    }
}
