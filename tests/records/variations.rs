//! Records are trees: variations, glyphs, move marks and comments survive.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use turbine::{Game, Language, Nag, Position, Reader, Record, Tree, Variant};

use crate::{random, replay};

pub fn read(pgn: &str) -> Vec<Record> {
    Reader::new(pgn.as_bytes()).map(Result::unwrap).collect()
}

/// Games with variations within variations, and annotations in every place.
pub fn random_records(variant: Variant, count: usize) -> Vec<Record> {
    let mut random = StdRng::seed_from_u64(11);
    let comments = ["good", "see (a), not 3. Nf3", "лучше; 1-0", "[%clk 0:01:00]", "a ) b"];
    let record = |_| {
        let game = random::game(Position::start(variant), random.random_range(4..30), &mut random);
        let mut record = Record::new(&game);
        let (tree, end) = (&mut record.tree, game.moves().len() - 1);
        let mut nodes: Vec<_> =
            [tree.root()].into_iter().chain(tree.main_line().take(end)).collect();
        for _ in 0..random.random_range(0..60) {
            let latest = *nodes.last().unwrap();
            let node = *[latest, *nodes.choose(&mut random).unwrap()].choose(&mut random).unwrap();
            let Some(&mv) = tree.position(node).legal_moves().choose(&mut random) else { continue };
            let child = tree.add_variation(node, mv).unwrap();
            let mut comment = |chance| {
                let text = *comments.choose(&mut random).unwrap();
                random.random_bool(chance).then(|| text.to_owned())
            };
            if tree.next(node) != Some(child) {
                tree[child].starting_comments.extend(comment(0.2));
            }
            tree[child].comments.extend(comment(0.3));
            tree[child].nags.extend([Nag(1), Nag(6)].get(random.random_range(0..6)));
            tree[child].nags.extend([Nag(14), Nag(146)].get(random.random_range(0..9)));
            nodes.push(child);
        }
        record
    };
    (0..count).map(record).collect()
}

#[test]
fn random_trees_read_back_in_every_game_and_language() {
    for variant in Variant::all() {
        for record in random_records(variant, 100) {
            for language in [Language::English, Language::Russian, Language::German] {
                let pgn = record.pgn(language).to_string();
                assert!(matches!(&read(&pgn)[..], [it] if it.tree == record.tree), "{pgn}");
            }
        }
    }
}

#[test]
fn a_proof_keeps_all_its_variations() {
    let proof = include_str!("../../book/AHAH.pgn");
    assert_eq!(proof.matches('(').count(), 535);
    assert_eq!(replay("--format pgn", proof).clean(), proof);
}

fn movetext(pgn: &str) -> String {
    pgn.split("\n\n").nth(1).unwrap().replace('\n', " ")
}

#[test]
fn annotations_are_read_as_people_write_them() {
    for (typed, written) in [
        ("e4! e5?! Nf3 $1 $14 Nc6 ?? Bb5±", "1. e4! e5?! 2. Nf3 $1 $14 Nc6?? 3. Bb5 $16"),
        ("e4 f5?+/= Qh5+!? +- g6 = d4 $999", "1. e4 f5? $14 2. Qh5+!? $18 g6 $10 3. d4 {$999}"),
        ("1. e4 (1. Кf3! d5 (1... Кf6)) e5", "1. e4 (1. Nf3! d5 (1... Nf6)) 1... e5"),
        ("1. e4 e5 (...c5 2. Sf3 usw.) 2. d4", "1. e4 e5 (1... c5 2. Nf3 {usw.}) 2. d4"),
        ("1. e4\n(\n{or} 1. d4 ; a } b\n)\ne5", "1. e4 ({or} 1. d4 ; a } b ) 1... e5"),
        ("1. e4 (1.\nd4) e5 {a\nb} 2.\nd4 *", "1. e4 (1. d4) 1... e5 {a b} 2. d4"),
        ("1. e4 d5 2. e5 (2. ed)", "1. e4 d5 2. e5 (2. exd5)"),
        ("1. e4 (d4) {best} e5", "1. e4 {best} (1. d4) 1... e5"),
        ("1. e4 (1. d4 is {also} good) e5", "1. e4 {1. d4 is also good} 1... e5"),
        ("1. e4 (1. d4 (solid) d5) e5", "1. e4 (1. d4 {solid} 1... d5) 1... e5"),
        ("(1. d4) 1. e4 (e5)", "{1. d4} 1. e4 {e5}"),
    ] {
        let pgn = replay("--format pgn", typed).clean();
        assert_eq!(movetext(&pgn), format!("{written} *"));
        assert_eq!(replay("--format pgn", &pgn).clean(), pgn);
    }
}

#[test]
fn an_illegal_line_stays_a_comment_and_gets_a_warning() {
    let run = replay("--format pgn", "1. e4 (1. d4 d5\n\n(1... Nf6 2. Qd5 e6) 2. c4) e5 (3. d4)");
    let written = "1. e4 (1. d4 d5 {1... Nf6 2. Qd5 e6} 2. c4) 1... e5 {3. d4} *";
    assert_eq!((run.status, movetext(&run.out).as_str()), (Some(0), written));
    let warning = "input:3: game 1: a variation is kept only as a comment: illegal move 2. Qd5";
    assert!(run.err.contains(warning) && run.err.contains("d4 is numbered 3."), "{run:?}");
}

#[test]
fn no_depth_of_nesting_overflows_the_stack() {
    let mut record = Record::new(&Game::new(Position::start(Variant::Normal)));
    let (tree, mut node) = (&mut record.tree, Tree::new(Position::start(Variant::Normal)).root());
    for texts in ["a3 Nf3", "a6 Nf6", "a3 Ng1", "a6 Ng8"].iter().cycle().take(50_000) {
        let parent = node;
        for text in texts.split(' ') {
            let mv = tree.position(parent).parse_move(text).unwrap();
            node = tree.add_variation(parent, mv).unwrap();
        }
    }
    assert!(read(&record.to_string())[0].tree == record.tree.clone());
}

#[test]
fn variations_are_promoted_and_removed() {
    let mut record = read("1. e4 (1. d4 d5) (1. c4) e5").remove(0);
    let [e4, d4, c4] = record.tree.variations(record.tree.root()).collect::<Vec<_>>()[..] else {
        panic!("{record}")
    };
    let mut after = |change: &dyn Fn(&mut Tree)| {
        change(&mut record.tree);
        movetext(&record.to_string())
    };
    assert_eq!(after(&|it| it.promote(c4)), "1. e4 (1. c4) (1. d4 d5) 1... e5 *");
    assert_eq!(after(&|it| it.promote_to_main(d4)), "1. d4 (1. e4 e5) (1. c4) 1... d5 *");
    assert_eq!(after(&|it| it.remove(d4)), "1. e4 (1. c4) 1... e5 *");
    assert_eq!(after(&|it| it.promote(d4)), "1. e4 (1. c4) 1... e5 *");
    assert_eq!(after(&|it| it.remove(c4)), "1. e4 e5 *");
    let again = record.tree.last_move(e4).unwrap();
    assert!(record.tree.add_variation(e4, again).is_err());
}
