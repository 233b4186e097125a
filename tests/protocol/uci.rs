//! UCI.

use crate::client::*;

#[test]
fn the_handshake_lists_the_usual_options() {
    let lines = Client::start().ask("uci", "uciok");
    assert!(lines[0].starts_with("id name Turbine ") && lines[1].starts_with("id author "));
    let names = "Hash,Clear Hash,Threads,Ponder,MultiPV,Move Overhead,Skill Level,EnPassant,\
                 OwnerPromotes,StationaryPull,DynamoEvasions";
    for name in names.split(',') {
        assert_mentions(&lines, &format!("option name {name} type "));
    }
    assert_mentions(
        &lines,
        "option name UCI_Variant type combo default chess var chess var nuclear var dynamo",
    );
}

#[test]
fn option_names_match_in_any_case() {
    let mut engine = Client::uci("chess");
    let options = "setoption name uci variant value DYNAMO\nsetoption name stationarypull value All\n\
                   setoption name clear hash\nsetoption name MOVE OVERHEAD value 5\nsetoption name ponder value true";
    let lines = engine.ask(&format!("{options}\ngo perft 1"), "Nodes");
    assert_silent_on(&lines, "info string");
    assert_eq!(lines.last().unwrap(), "Nodes searched: 77");
}

#[test]
fn bad_commands_are_explained_and_change_nothing() {
    let mut engine = Client::uci("dynamo");
    for (command, reason) in [
        ("setoption name Colour value red", "no such option: Colour"),
        ("setoption name UCI_Variant value atomic", "unknown variant \"atomic\""),
        ("setoption name EnPassant value maybe", "EnPassant is false or true"),
        ("dance", "unknown command: dance"),
    ] {
        let lines = engine.ask(&format!("{command}\ngo perft 1"), "Nodes");
        assert_mentions(&lines, reason);
        assert_mentions(&lines, "Nodes searched: 66");
    }
    assert_mentions(&engine.ask("go depth deep", "bestmove 0000"), "go depth takes a number");
}

#[test]
fn isready_is_answered_during_a_search() {
    let mut engine = Client::uci("nuclear");
    assert_silent_on(&engine.ask("go movetime 1000000\nisready", "readyok"), "bestmove");
    the_move(&engine.ask("stop", "bestmove"));
}

#[test]
fn a_solved_position_waits_for_stop_or_ponderhit() {
    let mut engine = Client::uci("chess");
    for (go, release) in
        [("infinite", "stop"), ("ponder wtime 900", "ponderhit"), ("ponder", "stop")]
    {
        engine.ask(&format!("position fen {MATE_IN_ONE}\ngo {go}"), "info depth 100 ");
        assert_silent_on(&engine.ask("isready", "readyok"), "bestmove");
        assert_eq!(the_move(&engine.ask(release, "bestmove")), "a1a8");
    }
}

#[test]
fn ponderhit_starts_the_clock() {
    let mut engine = Client::uci("dynamo");
    engine.ask("go ponder wtime 100 btime 100", "info depth 5 ");
    replay("dynamo", None, the_move(&engine.ask("ponderhit", "bestmove")));
}

#[test]
fn every_form_of_go_works() {
    let mut engine = Client::uci("chess");
    for go in [
        "wtime 100",
        "btime 100",
        "wtime 200 btime 200 movestogo 0",
        "wtime 99 winc 10 movestogo 1",
    ] {
        replay("normal", None, the_move(&engine.ask(&format!("go {go}"), "bestmove")));
    }
    let lines = engine.ask("go searchmoves a2a3 h2h3 depth 4", "bestmove");
    assert!(["a2a3", "h2h3"].contains(&the_move(&lines)));
    let lines = engine.ask("go perft 2", "Nodes searched: 400");
    assert_eq!((lines.len(), lines[0].as_str()), (21, "a2a3: 20"));
    replay("normal", None, the_move(&engine.ask("go mate 1", "bestmove")));
    let lines = engine.ask(&format!("position fen {MATE_IN_TWO}\ngo mate 2"), "bestmove");
    assert_mentions(&lines, "score mate 2 ");
    assert_eq!(the_move(&lines), "a1a6");
}

#[test]
fn multipv_gives_distinct_lines_in_order() {
    let lines = Client::uci("dynamo").ask("setoption name MultiPV value 3\ngo depth 4", "bestmove");
    let field = |line: &str, name: &str| {
        line.split_once(name).unwrap().1.split(' ').next().unwrap().to_owned()
    };
    let last = after(&lines, "info depth 4 ");
    assert_eq!(
        last.iter().map(|line| field(line, "multipv ")).collect::<Vec<_>>(),
        ["1", "2", "3"]
    );
    let moves: std::collections::HashSet<_> = last.iter().map(|line| field(line, " pv ")).collect();
    assert_eq!(moves.len(), 3);
    assert!(last.iter().map(|line| -field(line, "cp ").parse::<i32>().unwrap()).is_sorted());
    assert_eq!(field(last[0], " pv "), the_move(&lines));
}

#[test]
fn a_finished_game_gets_the_null_move_and_the_reason() {
    let lines = Client::uci("chess").ask(&format!("position fen {MATED}\ngo depth 3"), "bestmove");
    assert_eq!(lines, ["info string the game is over: White mates", "bestmove 0000"]);
}

#[test]
fn the_unchanged_nuclear_array_is_never_printed_as_the_null_move() {
    let mut engine = Client::uci("nuclear");
    assert_eq!(the_move(&engine.ask("go depth 2 searchmoves 0000", "bestmove")), "a1h1");
    let lines = engine.ask("position startpos moves 0000\ngo depth 2 searchmoves g8b8", "bestmove");
    assert_eq!(the_move(&lines), "a8h8");
}

#[test]
fn one_thread_with_a_node_limit_is_deterministic() {
    let search = |engine: &mut Client| {
        let lines = engine.ask("ucinewgame\ngo nodes 20000", "bestmove");
        let timeless = |line: &String| match (line.split_once(" nps "), line.split_once(" pv ")) {
            (Some((counts, _)), Some((_, variation))) => format!("{counts} {variation}"),
            _ => line.clone(),
        };
        lines.iter().map(timeless).collect::<Vec<_>>()
    };
    for variant in ["chess", "nuclear", "dynamo"] {
        let mut engine = Client::uci(variant);
        let first = search(&mut engine);
        assert_mentions(&first, " nodes 20000 ");
        assert_eq!(search(&mut engine), first);
        assert_eq!(search(&mut Client::uci(variant)), first);
    }
}

#[test]
fn several_threads_find_the_mate() {
    let script = format!("setoption name Threads value 4\nposition fen {MATE_IN_TWO}\ngo depth 12");
    assert_eq!(the_move(&Client::uci("chess").ask(&script, "bestmove")), "a1a6");
}

#[test]
fn a_low_level_varies_its_games_unless_it_has_a_seed() {
    let games = |seed: u32| {
        let mut engine = Client::uci("dynamo");
        engine
            .send(&format!("setoption name Skill Level value 2\nsetoption name Seed value {seed}"));
        let mut game = || {
            engine.send("ucinewgame");
            (0..8).fold(String::new(), |moves, _| {
                let lines = engine
                    .ask(&format!("position startpos moves {moves}\ngo wtime 9999999"), "bestmove");
                format!("{moves} {}", the_move(&lines))
            })
        };
        [game(), game(), game()]
    };
    let (unseeded, seeded) = (games(0), games(7));
    assert!(unseeded[0] != unseeded[1] || unseeded[1] != unseeded[2]);
    assert_eq!(seeded, games(7));
    assert_ne!(seeded, games(8));
}

#[test]
fn unknown_uci_tokens_are_skipped() {
    let mut engine = Client::uci("chess");
    let start = replay("normal", None, "").position().to_string();
    for position in ["joho startpos", "startpos joho", &format!("fen {start} joho")] {
        let lines = engine.ask(&format!("joho position {position} moves e2e4\nd"), "FEN");
        assert_mentions(&lines, "/4P3/");
    }
    let script = "setoption joho name MultiPV value 2\ngo joho depth joho 2 joho";
    assert_mentions(&engine.ask(script, "bestmove"), "info depth 2 seldepth ");
    assert_mentions(&engine.ask("go depth 1", "bestmove"), " multipv 2 ");
    assert_eq!(the_move(&engine.ask("position startpos e2e4\ngo depth 1", "bestmove")), "0000");
}
