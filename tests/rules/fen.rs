//! What the FEN reader refuses, and what it repairs.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use turbine::Variant::{Dynamo, Normal, Nuclear};
use turbine::{Position, Variant};

use crate::{options, position};

const KINGS: &str = "4k3/8/8/8/8/8/8/4K3";
const ARRAY: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

#[track_caller]
fn assert_refused(variant: Variant, fen: &str, rules: &str, cause: &str) {
    let error = Position::from_fen(variant, fen, options(rules)).expect_err(fen).to_string();
    assert!(error.contains(cause), "{variant} {fen}: {error}");
}

/// The fields after the board are read as `repaired`.
#[track_caller]
fn assert_read(variant: Variant, rules: &str, men: &str, given: &str, repaired: &str) {
    let read = position(variant, &format!("{men} {given}"), rules);
    assert_eq!(read.to_string(), format!("{men} {repaired}"));
}

#[test]
fn malformed_text_is_refused_with_its_cause() {
    for variant in Variant::all() {
        for (fen, cause) in [
            (" ", "empty"),
            ("8/8/8 w", "8 ranks, and has 3"),
            ("4k3/8/8/8/8/8/7/4K3 w", "rank 2 has 7 squares"),
            ("4k3/8/8/8/8/8/8/4K3R w", "rank 1 has 9 squares"),
            ("4k3/8/8/8/8/8/9/4K3 w", "'9'"),
            ("4k3/8/8/8/8/8/8/4Ф3 w", "'Ф'"),
            (KINGS, "side to move"),
            (&format!("{KINGS} x"), "not \"x\""),
            (&format!("{KINGS} w - - -1 1"), "halfmove clock"),
            (&format!("{KINGS} w - - 0 one"), "move number"),
            (&format!("{KINGS} w - - 0 99999999999"), "move number"),
            (&format!("{KINGS} w - - 0 1 e7e8 more"), "follows its last field"),
            ("4k3/8/8/8/8/8/8/3KK3 w", "White has 2 kings"),
        ] {
            assert_refused(variant, fen, "", cause);
        }
    }
}

#[test]
fn impossible_positions_are_refused() {
    for variant in [Normal, Dynamo] {
        assert_refused(variant, "8/8/8/8/8/8/8/4K3 w", "", "Black has 0 kings");
        assert_refused(variant, "4k3/4R3/8/8/8/8/8/4K3 w", "", "Black is in check");
        assert_refused(variant, "P3k3/8/8/8/8/8/8/4K3 w", "", "pawn cannot stand on a8");
        assert_refused(variant, &format!("{KINGS} w X -"), "", "castling field");
        assert_refused(variant, &format!("{KINGS} w - e9"), "", "en passant square");
    }
    for variant in [Normal, Nuclear] {
        assert_refused(variant, "4k3/8/8/8/8/8/8/P3K3 w", "", "pawn cannot stand on a1");
    }
}

#[test]
fn only_one_pawn_of_the_side_to_move_may_wait() {
    let rules = "OwnerPromotes=true";
    assert_read(Dynamo, rules, "P7/8/6k1/8/8/8/8/4K3", "w", "w - - 0 1");
    assert_refused(Dynamo, "P7/8/6k1/8/8/8/8/4K3 b", rules, "pawn cannot stand on a8");
    assert_refused(Dynamo, "PP6/8/6k1/8/8/8/8/4K3 w", rules, "pawn cannot stand on");
    assert_refused(Dynamo, "P3k3/8/8/8/8/8/8/4K3 w", rules, "Black is in check");
}

#[test]
fn the_seventh_field_must_fit_the_position() {
    let men = "8/6k1/8/8/3r4/3R4/6K1/8";
    assert_read(Dynamo, "", men, "w - - 1 2 d5d4", "w - - 1 2 d5d4");
    assert_read(Dynamo, "", men, "w - - 1 2 g8g7", "w - - 1 2");
    for last in ["nonsense", "a1a2", "d2d3", "d3d4"] {
        assert_refused(Dynamo, &format!("{men} w - - 1 2 {last}"), "", "seventh field");
    }
}

#[test]
fn missing_fields_are_filled_in() {
    for variant in Variant::all() {
        assert_read(variant, "", KINGS, "b", "b - - 0 1");
        assert_read(variant, "", KINGS, "w - -", "w - - 0 1");
        assert_read(variant, "", KINGS, "w 3 7", "w - - 3 7");
        assert_read(variant, "", KINGS, " w\t-  - 0 0 ", "w - - 0 1");
    }
}

#[test]
fn rights_that_the_rules_deny_are_dropped() {
    let displaced_king = "r3k3/8/8/8/8/7R/8/R2K4";
    assert_read(Normal, "", displaced_king, "w KQkq -", "w q - 0 1");
    assert_read(Dynamo, "", displaced_king, "w KQkq -", "w Qq - 0 1");
    assert_read(Dynamo, "", displaced_king, "w Kh3Qkb5q -", "w Kh3Qq - 0 1");
    assert_read(Dynamo, "", displaced_king, "w Kh3Qh3 -", "w Kh3 - 0 1");
    assert_read(Nuclear, "", ARRAY, "w KQkq e3 0 1", "w - - 0 1");
}

#[test]
fn en_passant_is_kept_only_where_it_can_be_played() {
    let (men, on) = ("4k3/8/8/pPp4p/8/8/8/4K3", "EnPassant=true");
    assert_read(Normal, "", men, "w - c6", "w - c6 0 1");
    assert_read(Normal, "", men, "w - h6", "w - - 0 1");
    assert_read(Normal, "", "4k3/8/8/KPp4r/8/8/8/8", "w - c6", "w - - 0 1");
    assert_read(Dynamo, on, men, "w - a6", "w - a6 0 1");
    assert_read(Dynamo, on, men, "w - c6", "w - - 0 1");
    assert_read(Dynamo, "", men, "w - a6", "w - - 0 1");
}

#[test]
fn move_zero_holds_only_before_a_zero_move() {
    let with = |white: &str| ARRAY.replace("RNBQKBNR", white);
    assert_read(Nuclear, "", ARRAY, "w - - 5 0", "w - - 0 0");
    assert_read(Nuclear, "", &with("RNBQNBKR"), "b - - 0 0", "b - - 0 0");
    assert_read(Nuclear, "", &with("RNBQNBKR"), "w - - 0 0", "w - - 0 1");
    assert_read(Nuclear, "", &with("NRBQNBKR"), "b - - 0 0", "b - - 0 1");
    assert_read(Nuclear, "", &ARRAY.replace("qk", "kq"), "b - - 0 0", "b - - 0 1");
    assert_read(Nuclear, "", &ARRAY.replace("8/PPP", "P7/1PP"), "w - - 0 0", "w - - 0 1");
}

#[test]
fn a_finished_nuclear_game_is_a_position() {
    for (fen, result) in [
        ("4k3/8/8/8/8/8/8/R7 w", "0-1"),
        ("P3k3/8/8/8/8/8/8/4K3 b", "1-0"),
        ("r7/8/8/8/8/8/8/R7 w", "1/2-1/2"),
    ] {
        let finished = position(Nuclear, fen, "");
        assert_eq!(finished.outcome().unwrap().result(), result);
        assert_eq!(finished.legal_moves(), []);
    }
}

#[test]
fn a_damaged_fen_is_refused_or_read_as_a_sound_position() {
    let mut rng = StdRng::seed_from_u64(1);
    let letters: Vec<char> = "KQRNPkqrbp12345678/ -wadehE@,é".chars().collect();
    let rules = options("EnPassant=true OwnerPromotes=true");
    let mut accepted = 0;
    for _ in 0..20_000 {
        let mut text: Vec<char> =
            "r3k2r/8/8/pP6/3n4/3Q3R/8/R3K3 w Kh3Qkq a6 1 2 d6/d5d4".chars().collect();
        text.truncate(rng.random_range(40..60));
        for _ in 0..rng.random_range(1..4) {
            let index = rng.random_range(0..text.len());
            text[index] = *letters.choose(&mut rng).unwrap();
        }
        let (fen, variant) = (String::from_iter(text), Variant::all().choose(&mut rng));
        let read = |fen: &str| Position::from_fen(variant.unwrap(), fen, rules);
        let Ok(position) = read(&fen) else { continue };
        accepted += 1;
        assert_eq!(read(&position.to_string()), Ok(position), "{fen}");
        for mv in position.legal_moves() {
            let next = position.play(mv).unwrap();
            assert_eq!(read(&next.to_string()), Ok(next), "{mv} in {fen}");
        }
    }
    assert!(accepted > 100, "{accepted}");
}
