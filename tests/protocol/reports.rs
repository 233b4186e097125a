//! What the engine says of scores and lines is true.

use std::collections::BTreeSet;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use turbine::{Engine, Game, Limits, Position, Settings, Variant};

use crate::client::*;
use crate::dice::{self, Rules, pick};

/// The words after `name` in an `info` line.
fn field<'a>(line: &'a str, name: &str) -> Vec<&'a str> {
    line.split(' ').skip_while(|&word| word != name).skip(1).collect()
}

/// Checks every mate score among the lines, and counts the exact ones and the bounds.
fn check_mates(game: &Game, lines: &[String]) -> [u32; 2] {
    let mut counts = [0, 0];
    for line in lines.iter().filter(|line| line.contains(" score mate ")) {
        let (moves, pv) = (field(line, "mate")[0].parse::<i32>().unwrap(), field(line, "pv"));
        let (context, mut played) =
            (format!("{}: {line}", dice::position_command(game)), game.clone());
        assert!(pv.len() <= 2 * moves.unsigned_abs() as usize, "{context}");
        for (ply, text) in pv.iter().enumerate() {
            assert!(ply == 0 || played.outcome().is_none(), "{context}");
            played.play_text(text).unwrap();
        }
        if !line.contains("bound") {
            let winner = played.outcome().and_then(|outcome| outcome.winner).expect(&context);
            assert_eq!(winner == game.position().turn(), moves > 0, "{context}");
            assert_eq!(pv.len().div_ceil(2), moves.unsigned_abs() as usize, "{context}");
        }
        counts[usize::from(line.contains("bound"))] += 1;
    }
    counts
}

fn search(engine: &mut Client, game: &Game, limit: &str) -> Vec<String> {
    engine.ask(&format!("{}\ngo {limit}", dice::position_command(game)), "bestmove")
}

#[test]
fn every_exact_mate_score_has_a_line_that_ends_the_game_then() {
    let (mut rng, mut exact) = (StdRng::seed_from_u64(1), 0);
    for _ in 0..16 * crate::common::rounds() {
        let (rules, mut engine) = (Rules::random(&mut rng), Client::uci("chess"));
        engine.send(&rules.commands);
        // The engine against random moves, and then back from the end, with the table warm.
        let mut game = rules.start();
        while dice::play_at_random(&mut game, &mut rng).is_some() && game.outcome().is_none() {
            let lines = search(&mut engine, &game, "nodes 300");
            check_mates(&game, &lines);
            game.play_text(the_move(&lines)).unwrap();
        }
        for _ in 0..8 {
            game.undo();
            let fen = game.position().to_string();
            let mut fields: Vec<&str> = fen.split(' ').collect();
            fields[4] = pick(&mut rng, &["0", "80", "88", "94", "97", "99"]);
            let late = Position::from_fen(rules.variant, &fields.join(" "), rules.options).unwrap();
            for (name, values) in [("MultiPV", ["1", "4"]), ("Threads", ["1", "2"])] {
                engine.send(&format!("setoption name {name} value {}", pick(&mut rng, &values)));
            }
            for game in [&game, &Game::new(late)] {
                let limit = format!("nodes {}", pick(&mut rng, &[1, 70, 900, 2500, 8000]));
                exact += check_mates(game, &search(&mut engine, game, &limit))[0];
            }
        }
    }
    assert!(exact > 500, "{exact}");
}

#[test]
fn a_mate_that_a_stop_cuts_short_is_a_bound() {
    let fen = "8/8/p7/8/8/B7/Q3pk2/3K4 w - - 0 1";
    let (game, mut engine) = (replay("normal", Some(fen), ""), Client::uci("chess"));
    let mut mates = |nodes: u32| {
        engine.send("ucinewgame");
        check_mates(&game, &search(&mut engine, &game, &format!("nodes {nodes}")))
    };
    // The clock is looked at every 256 nodes.
    let limits: Vec<u32> = (1..512).map(|step| 256 * step).collect();
    let cut = limits[limits.partition_point(|&nodes| mates(nodes) == [0, 0])];
    assert_eq!(mates(cut), [0, 1]);
    let script = format!("post\nsetboard {fen}\nnps {cut}\nst 1\noption MoveOverhead=0\ngo");
    let lines = Client::cecp("normal").sync(&script);
    assert!(lines[lines.len() - 2].ends_with(" !"), "{lines:#?}");
}

#[test]
fn no_mate_is_claimed_beyond_the_50_move_rule() {
    let game = replay("nuclear", Some("8/8/8/4k3/8/8/8/R3K3 w"), "");
    let lines = search(&mut Client::uci("nuclear"), &game, "nodes 860000");
    check_mates(&game, &lines);
    let mates = lines.iter().filter_map(|line| field(line, "mate").first()?.parse::<u32>().ok());
    assert!(mates.max().is_some_and(|longest| longest <= 50), "{lines:#?}");
}

#[test]
fn the_book_gives_its_own_line_and_no_longer_win() {
    let mut engine = Client::uci("nuclear");
    for (moves, most) in [("a1h1 a8h8", 10), ("a1h1 a8h8 e2e4", 0), ("a1h1 a8h8 e2e4 f7f5", 8)] {
        let game = replay("nuclear", None, moves);
        let lines = search(&mut engine, &game, "nodes 20000");
        let [exact, bounds] = check_mates(&game, &lines);
        if most > 0 {
            assert_eq!(exact as usize, lines.len() - 1, "{bounds} bounds: {lines:#?}");
            assert!(
                after(&lines, "info")
                    .iter()
                    .all(|it| field(it, "mate")[0].parse::<u8>().unwrap() <= most)
            );
        }
    }
}

#[test]
fn bk_lists_the_books_moves() {
    let mut engine = Client::cecp("nuclear");
    let lines = engine.sync("force\nbk");
    let (end, moves) = lines.split_last().unwrap();
    assert!(end.is_empty() && moves.len() > 1);
    for line in moves {
        replay("nuclear", None, line.strip_prefix(' ').unwrap().split(' ').next().unwrap());
    }
    assert_eq!(engine.sync("AH\nAH\nbk"), [" e4 +M10", ""]);
    assert_eq!(engine.sync("new\nbk"), [" No book move here.", ""]);
}

#[test]
fn the_dynamo_book_varies_the_first_reply() {
    let mut engine = Client::cecp("dynamo");
    assert_eq!(engine.sync("force\nbk"), [" Nc3 +2.82", " Nb1d2/d2f3 +2.33", ""]);
    let mut game = Game::new(Position::start(Variant::Dynamo));
    game.play_text("Nc3").unwrap();
    let reply = |seed| {
        let mut engine = Engine::new(Settings::default().seed(seed)).unwrap();
        let limits = Limits::default().move_time(Duration::from_millis(1));
        engine.analyse(&game, limits).unwrap().best_move().to_string()
    };
    let played: BTreeSet<String> = (1..=12).map(reply).collect();
    assert_eq!(Vec::from_iter(played), ["b8c6", "b8d7/d7f6"]);
}

#[test]
fn eval_is_for_white_in_both_protocols() {
    let value = |lines: &[String]| {
        let text = lines.last().unwrap().split_once("Evaluation: ").unwrap().1;
        text.split(' ').next().unwrap().parse::<f64>().unwrap()
    };
    for (variant, turn) in [("normal", "w"), ("nuclear", "b"), ("dynamo", "b")] {
        let fen = format!("4k3/pppp4/8/8/8/8/PPPPPPPP/RNBQKBNR {turn} - - 0 9");
        let uci = Client::uci(variant).ask(&format!("position fen {fen}\neval"), "Evaluation");
        let cecp = Client::cecp(variant).sync(&format!("force\nsetboard {fen}\neval"));
        assert!(value(&uci) > 3.0, "{uci:?}");
        assert_eq!(after(&cecp, "# "), uci);
    }
}

#[test]
fn wdl_is_shown_on_request_and_follows_the_score() {
    let wdl = |variant, fen: &str| {
        let script =
            format!("setoption name UCI_ShowWDL value true\nposition fen {fen}\ngo depth 4");
        let lines = Client::uci(variant).ask(&script, "bestmove");
        let numbers = field(&lines[lines.len() - 2], "wdl");
        [0, 1, 2].map(|index| numbers[index].parse::<u32>().unwrap())
    };
    assert_eq!(wdl("chess", MATE_IN_ONE), [1000, 0, 0]);
    for variant in ["chess", "nuclear", "dynamo"] {
        let [wins, draws, losses] =
            wdl(variant, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - 0 9");
        assert!(wins + draws + losses == 1000 && losses > 800, "{variant}: {losses}");
    }
    assert!(!Client::uci("chess").ask("go depth 1", "bestmove")[0].contains("wdl"));
}
