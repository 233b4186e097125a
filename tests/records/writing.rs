//! The formats that `turbine replay` prints.

use crate::replay;

const NOTES: &str = "Вечер \"в клубе\"\n0. EG FG 1. e2-e4 (центр) f7-f5 2. Кb1-c3 Кb8-c6 ; a } b\n\
    3. Фd1-h5 (1:0)";

#[test]
fn notes_become_standard_pgn() {
    let expected = r#"[Event "Вечер \"в клубе\""]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "?"]
[Black "?"]
[Result "1-0"]
[Variant "nuclear"]

0. EG FG 1. e4 {центр} 1... f5 2. Nc3 Nc6 ; a } b
3. Qh5 1-0

"#;
    assert_eq!(replay("--format pgn", NOTES).clean(), expected);
}

#[test]
fn a_comment_right_below_a_result_stays_with_its_game() {
    let pgn =
        replay("--format pgn", "1. e4 1-0\n{on time}\n\n{Queen's pawn}\n1. d4 0-1\n{late}").clean();
    assert!(pgn.contains("\n1. e4 {on time} 1-0\n"), "{pgn}");
    assert!(pgn.contains("\n{Queen's pawn} 1. d4 {late} 0-1\n"), "{pgn}");
}

#[test]
fn a_bracket_in_a_comment_does_not_make_prose_of_the_moves() {
    let pgn = replay("--format pgn", "1. Nf3 {a) quiet and very sound} d5").clean();
    assert!(pgn.contains("\n1. Nf3 {a) quiet and very sound} 1... d5 *\n"), "{pgn}");
}

#[test]
fn letters_change_the_pieces_and_nothing_else() {
    let game = "0. BD BC 1. e4 {Bad} e5 2. Ke2 Nd6 3. Nc3 Qf6";
    for (language, movetext) in [
        ("russian", "0. BD BC 1. e4 {Bad} 1... e5 2. Крe2 Кd6 3. Кc3 Фf6 *"),
        ("german", "0. BD BC 1. e4 {Bad} 1... e5 2. Ke2 Sd6 3. Sc3 Df6 *"),
    ] {
        let pgn = replay(&format!("--format pgn --letters {language}"), game).clean();
        assert_eq!(pgn.lines().nth(9), Some(movetext));
    }
}

#[test]
fn lines_are_wrapped_but_never_before_a_sign_that_starts_something() {
    let comment = "word 5 % [sic] ".repeat(40);
    let pgn = replay("--format pgn", format!("1. e4 {{{comment}}} e5")).clean();
    assert!(pgn.lines().skip(9).all(|line| line.len() < 90 && !line.starts_with(['%', '['])));
    assert!(pgn.replace('\n', " ").contains(comment.trim()));
}

#[test]
fn the_board_is_the_default() {
    let board = replay("", "[White \"A\"] [Black \"B\"] 1. f3 e5 2. g4 Qh4").clean();
    assert!(board.starts_with("Game 1: A - B, normal, 4 plies\n8  r n b . k b n r\n"), "{board}");
    assert!(board.ends_with("KQkq - 1 3\n0-1 {Black mates}\n\n"), "{board}");
}
