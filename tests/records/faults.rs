//! Bad records are refused with their place and cause, and spoil no other game.

use crate::{replay, turbine};

#[test]
fn a_bad_game_is_named_and_the_others_are_read() {
    for (movetext, cause) in [
        ("1. e4 e5 2. Qd5 *", "illegal move 2. Qd5: "),
        ("1. e4 e5 2. Bc4 Bc5 3. Kf3 *", "illegal move 3. Kf3: "),
        ("1. e4 e5 2. Крe2 a6 3. Кe3 *", "illegal move 3. Кe3: "),
        ("1. f3 e5 2. g4 Qh4# 3. a3 *", "the game is over"),
        ("1. e4 e5 3. Nf3 *", "Nf3 is numbered 3. but 2. is due"),
        ("1. e4 2. Nf3 *", "numbered 2. but 1... is due"),
        ("1. e4 {open e5 *", "the { on this line is never closed"),
        ("1. e4 (1. d4 (1. c4) e5 *", "the ( on this line is never closed"),
        ("1. e4 ) e5 *", "the ) on this line closes nothing"),
        ("[Result \"1-0\"] 1. e4 0-1", "says 1-0, but the moves end in 0-1"),
        ("[FEN \"8/8 w\"] *", "bad FEN"),
        ("[EnPassant \"maybe\"] *", "maybe"),
        ("[Variant \"dynamo\"] [Variant \"nuclear\"] *", "two different Variant tags"),
        ("[Variant \"dynamo", "is not a tag"),
        ("Variant \"dynamo\"]", "is not a tag"),
    ] {
        let file = format!("1. d4 *\n[Event \"x\"]\n{movetext}\n\n[Event \"x\"]\n1. c4 *");
        let out = replay("--format moves", file).refusing(&["standard input:3: game 2: ", cause]);
        assert_eq!(out, "d2d4\nc2c4\n", "{movetext}");
    }
}

#[test]
fn a_typo_is_never_skipped_as_prose() {
    for typo in
        ["Nf9", "Zf3", "nf3", "i4", "e44", "Nf", "Nfx", "Ф", "Кф3", "0-", "e2-e4-e5", "N f9"]
    {
        for tags in ["", "[Event \"x\"]\n\n"] {
            for layout in ["1. @", "1. @ e5", "1. e4 @", "1. e4\n@", "1. e4 e5\n\n2. @", "e4 @ 1-0"]
            {
                let file = format!("{tags}{}", layout.replace('@', typo));
                let run = replay("--format moves", &file);
                assert_eq!((run.status, run.out.as_str()), (Some(2), ""), "{file}");
            }
        }
    }
    for file in
        ["1. e4 oops", "1. e4 e5\n2. castles", "1. e4 e5 2.\noops", "[Event \"x\"]\n\n1. oops"]
    {
        replay("", file).refusing(&["that is not a move"]);
    }
}

#[test]
fn doubts_about_a_result_are_warnings() {
    for (file, doubt) in [
        ("[Result \"1-0\"]\n1. e4 e5", "may be cut off"),
        ("1. f3 e5 2. g4 Qh4# 1-0", "by the rules it is 0-1"),
    ] {
        let run = replay("--format moves", file);
        assert!(run.status == Some(0) && run.err.contains(doubt), "{run:?}");
    }
}

#[test]
fn a_file_with_no_game_is_an_error() {
    for file in ["", "\n\n", "A shopping list", "{only a comment}"] {
        replay("", file).refusing(&["holds no game"]);
    }
    turbine(&["replay", "no-such.pgn"], "").refusing(&["no-such.pgn"]);
    turbine(&["replay", env!("CARGO_MANIFEST_DIR")], "").refusing(&["cannot read"]);
}
