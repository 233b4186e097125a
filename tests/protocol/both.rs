//! What holds in both protocols.

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::client::*;
use crate::common::TURBINE;

const VARIANTS: [&str; 4] = ["normal", "nuclear", "dynamo", "freedynamo"];

#[test]
fn untidy_input_is_read() {
    let mut uci = Client::start();
    uci.send_bytes(
        b"\xef\xbb\xbf\r\n uci\r\n\n\xff\xfe\x80\nposition\tstartpos  moves \te2e4\r\nd\r\n",
    );
    assert_mentions(
        &uci.finish(),
        "FEN: rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
    );

    let mut cecp = Client::start();
    cecp.send_bytes(
        b"\xef\xbb\xbfxboard\r\n\r\nname J\xfcrgen\r\n\tforce \rusermove  e2e4\r\nping\t7",
    );
    assert_eq!(cecp.finish(), ["pong 7"]);
}

#[test]
fn a_huge_line_is_refused_and_the_next_is_read() {
    let mut engine = Client::uci("chess");
    let lines = engine.ask(
        &format!("position startpos moves {}\ngo depth 1", "e2e4 ".repeat(1 << 20)),
        "bestmove",
    );
    assert_mentions(&lines, "over 4 MB");
    assert_eq!(the_move(&lines), "0000");
}

#[test]
fn at_the_end_of_input_a_bounded_search_finishes() {
    let mut uci = Client::uci("dynamo");
    uci.send("go depth 6\nposition startpos moves e2e4\ngo depth 5");
    let lines = uci.finish();
    assert_eq!(after(&lines, "bestmove").len(), 2);
    assert_eq!(after(&lines, "info depth 5 ").len(), 2);
    assert_eq!(after(&lines, "info depth 6 ").len(), 1);

    let mut cecp = Client::cecp("dynamo");
    cecp.send("post\nsd 6\nhard\ngo");
    let lines = cecp.finish();
    assert_eq!(after(&lines, "6 ").len(), 1);
    replay("dynamo", None, the_move(&lines));
}

#[test]
fn at_the_end_of_input_an_unbounded_search_stops() {
    for go in ["go infinite", "go", "go ponder wtime 1000"] {
        let mut uci = Client::uci("nuclear");
        uci.send(go);
        replay("nuclear", None, the_move(&uci.finish()));
    }
    let mut cecp = Client::cecp("nuclear");
    cecp.ask("analyze", "1 ");
    assert_silent_on(&cecp.finish(), "move");
}

#[test]
fn closed_output_ends_the_engine_quietly() {
    for script in ["uci\ngo infinite\n", "protover 2\nanalyze\n"] {
        let piped = Stdio::piped;
        let mut child =
            Command::new(TURBINE).stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap();
        drop(child.stdout.take());
        let mut input = child.stdin.take().unwrap();
        input.write_all(script.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success());
        assert_eq!(output.stderr, b"");
    }
}

#[test]
fn logs_go_to_standard_error() {
    let mut command = assert_cmd::Command::new(TURBINE);
    let output = command.env("RUST_LOG", "debug").write_stdin("ping 1\n").unwrap();
    assert_eq!(output.stdout, b"pong 1\n");
    assert!(String::from_utf8(output.stderr).unwrap().contains("< ping 1"));
}

#[test]
fn the_least_limits_give_a_legal_move() {
    for variant in VARIANTS {
        let mut uci = Client::uci(variant);
        for limit in [
            "nodes 1",
            "nodes 0",
            "movetime 1",
            "depth 0",
            "wtime 0 btime 0",
            "wtime -50",
            "mate 0",
        ] {
            let lines = uci.ask(&format!("go {limit}"), "bestmove");
            replay(variant, None, the_move(&lines));
            assert_mentions(&lines, " score cp ");
        }
        for limit in ["st 0.001", "st 0", "sd 0", "time 0", "time -300", "nps 1\nst 1"] {
            let mut cecp = Client::cecp(variant);
            replay(variant, None, the_move(&cecp.sync(&format!("{limit}\ngo"))));
        }
    }
}

#[test]
fn an_early_stop_still_stops() {
    let mut uci = Client::uci("chess");
    for _ in 0..50 {
        the_move(&uci.ask("go infinite\nstop", "bestmove"));
    }
    uci.send("go depth 99\nposition startpos moves e2e4\ngo depth 99\nstop");
    assert_eq!(after(&uci.finish(), "bestmove").len(), 2);
    the_move(&Client::cecp("normal").sync("st 1000\ngo\n?"));
}

#[test]
fn absurd_threads_and_hash_are_clamped_or_refused() {
    for (uci_name, cecp_name) in [("Threads", "cores"), ("Hash", "memory")] {
        let (mut uci, mut cecp) = (Client::uci("chess"), Client::cecp("normal"));
        for value in ["0", "-1", "many", "", "999999", "99999999999999999999999"] {
            let lines = uci
                .ask(&format!("setoption name {uci_name} value {value}\ngo depth 3"), "bestmove");
            assert_eq!(after(&lines, "info string").len(), 1, "{uci_name} {value}: {lines:?}");
            replay("normal", None, the_move(&lines));
            let lines = cecp.sync(&format!("new\n{cecp_name} {value}\nsd 3\ngo"));
            assert_eq!(lines.len(), 2, "{cecp_name} {value}: {lines:?}");
            replay("normal", None, the_move(&lines));
        }
    }
}

#[test]
fn a_game_of_thousands_of_plies_is_searched() {
    let moves = "g1f3 g8f6 f3g1 f6g8 ".repeat(2000) + "e2e4";
    let lines = Client::uci("chess")
        .ask(&format!("position startpos moves {moves}\ngo depth 4"), "bestmove");
    replay("normal", None, &format!("e2e4 {}", the_move(&lines)));

    let mut cecp = Client::cecp("dynamo");
    let lines = cecp.sync(&format!("force\n{}\nsd 3\ngo", moves.replace(' ', "\n")));
    replay("dynamo", None, &format!("e2e4 {}", the_move(&lines)));
}

#[test]
fn a_position_with_over_256_moves_is_searched() {
    let fen = "QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1";
    for variant in ["normal", "nuclear"] {
        assert!(replay(variant, Some(fen), "").position().legal_moves().len() > 256);
        let lines =
            Client::uci(variant).ask(&format!("position fen {fen}\ngo depth 3"), "bestmove");
        replay(variant, Some(fen), the_move(&lines));
    }
    let fen = "6bk/1Q1Q1Qpp/8/Q1Q1Q1Q1/8/1Q1Q1Q1Q/8/KQ2Q1Q1 w - - 0 1";
    assert!(replay("dynamo", Some(fen), "").position().legal_moves().len() > 256);
    let lines = Client::cecp("dynamo").sync(&format!("setboard {fen}\nsd 2\ngo"));
    replay("dynamo", Some(fen), the_move(&lines));
}

#[test]
fn missing_counters_are_filled_in_and_false_rights_dropped() {
    let fen = "r3k3/8/8/8/8/8/4K3/R6R w KQkq e6";
    let lines = Client::uci("chess").ask(&format!("position fen {fen}\nd"), "FEN");
    assert_mentions(&lines, "FEN: r3k3/8/8/8/8/8/4K3/R6R w q - 0 1");
    let fen = "r3k3/8/8/8/8/4K3/8/R6R w KQkq e6";
    let lines = Client::cecp("dynamo").sync(&format!("setboard {fen}\nd"));
    assert_mentions(&lines, "FEN: r3k3/8/8/8/8/4K3/8/R6R w KQq - 0 1");
}

#[test]
fn a_refused_position_is_explained_and_not_searched() {
    let mut uci = Client::uci("chess");
    for (position, reason) in [
        ("fen 8/8/8 w - - 0 1", "info string bad FEN: the board needs 8 ranks, and has 3"),
        ("startpos moves e2e4 e2e4", "illegal move e2e4"),
        ("sideways", "startpos or fen"),
    ] {
        let lines =
            uci.ask(&format!("position startpos\nposition {position}\ngo depth 1"), "bestmove");
        assert_mentions(&lines, reason);
        assert_eq!(lines[0].matches(reason).count(), 1);
        assert_eq!(the_move(&lines), "0000");
    }
    replay("normal", None, the_move(&uci.ask("position startpos\ngo depth 1", "bestmove")));

    let mut cecp = Client::cecp("normal");
    let lines = cecp.sync("sd 1\nsetboard 8/8/8/8/8/8/8/K7 w - - 0 1\nusermove e2e4\ngo\nhint");
    assert_mentions(&lines, "tellusererror Illegal position: bad FEN: Black has 0 kings");
    assert_mentions(&lines, "Illegal move: e2e4");
    assert_silent_on(&lines, "move");
    assert_silent_on(&lines, "Hint");
    assert_eq!(the_move(&cecp.sync(&format!("setboard {MATE_IN_ONE}\ngo"))), "a1a8");
}

#[test]
fn every_line_is_legal_and_the_last_starts_with_the_move() {
    for variant in VARIANTS {
        let mut uci = Client::uci(variant);
        let mut moves = String::new();
        for ply in 0..120 {
            if replay(variant, None, &moves).outcome().is_some() {
                break;
            }
            let go = format!("position startpos moves {moves}\ngo nodes {}", 500 + 37 * ply);
            let lines = uci.ask(&go, "bestmove");
            let variations: Vec<&str> =
                lines.iter().filter_map(|it| Some(it.split_once(" pv ")?.1)).collect();
            for variation in &variations {
                let mut game = replay(variant, None, &format!("{moves} {variation}"));
                game.undo();
                assert_eq!(game.outcome(), None, "{moves} | {variation}");
            }
            assert_eq!(variations.last().unwrap().split(' ').next(), Some(the_move(&lines)));
            moves = format!("{moves} {}", the_move(&lines));
        }
    }
}

#[test]
fn a_win_on_the_fiftieth_move_counts() {
    for (variant, fen) in [
        ("normal", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80"),
        ("dynamo", "RR2k3/8/p6p/pPB3n1/Pn3NP1/4K3/b6n/5qPr w - - 99 80"),
    ] {
        let lines =
            Client::uci(variant).ask(&format!("position fen {fen}\ngo depth 3"), "bestmove");
        assert_mentions(&lines, "score mate 1 ");
        let lines = Client::cecp(variant).sync(&format!("setboard {fen}\nsd 3\ngo"));
        assert_mentions(&lines, "1-0 {White mates}");
    }
}

#[test]
fn a_move_that_loses_by_itself_has_the_right_distance() {
    // After g6, Black can only capture pawns, and each blast reaches its own king.
    let position = "position fen 6bk/5ppp/5P1P/6P1/8/8/8/K7 w - - 0 1";
    let mut uci = Client::uci("nuclear");
    let mut verdict = |script: String| {
        let lines = uci.ask(&script, "bestmove");
        let (info, variation) = lines[lines.len() - 2].split_once(" pv ").unwrap();
        let moves = info.split_once(" mate ").unwrap().1.split(' ').next().unwrap().to_owned();
        (moves, variation.split(' ').count())
    };
    assert_eq!(verdict(format!("{position}\ngo depth 4 searchmoves g5g6")), ("1".to_owned(), 2));
    assert_eq!(verdict(format!("{position} moves g5g6\ngo depth 4")), ("-1".to_owned(), 1));
}

#[test]
fn the_first_command_of_either_protocol_chooses_it() {
    for opening in
        ["isready\nuci", "hello\nuci", "hello uci", "d\nuci", "debug on\nucinewgame\nuci"]
    {
        Client::start().ask(opening, "uciok");
    }
    assert_eq!(Client::start().ask("isready", "readyok"), ["readyok"]);
    Client::start().ask("go depth 1", "bestmove");
    assert_mentions(&Client::start().sync("hello\nxboard\nuci"), "send uci first");
}

#[test]
#[ignore = "it waits for the clock, and so needs a machine that does not stall"]
fn a_long_count_is_stopped_and_a_short_one_is_whole() {
    let (mut uci, mut cecp) = (Client::uci("chess"), Client::cecp("normal"));
    cecp.send("perft 12\n?");
    uci.ask("isready\ngo perft 12", "readyok");
    sleep(Duration::from_secs(2));
    assert_eq!(uci.ask("isready", "readyok"), ["readyok"]);
    let lines = uci.ask("stop\ngo perft 1", "Nodes searched: 20");
    assert_eq!(lines[0], "info string the count was stopped");
    assert_eq!(cecp.sync(""), ["# the count was stopped"]);
    uci.ask("go perft 2\ngo perft 12", "Nodes searched: 400");
    cecp.ask("perft 2\nperft 12", "# Nodes searched: 400");
    sleep(Duration::from_secs(2));
    for mut client in [uci, cecp] {
        client.send("quit");
        assert_silent_on(&client.finish(), "Nodes");
    }
}

#[test]
#[ignore = "it waits for the clock, and so needs a machine that does not stall"]
fn commands_piped_behind_a_count_wait_for_it() {
    let (mut uci, mut cecp) = (Client::uci("chess"), Client::cecp("normal"));
    uci.send("go perft 12\nisready\ngo perft 1\nquit");
    cecp.send("perft 12\nnew\nperft 1\nquit");
    sleep(Duration::from_millis(2500));
    uci.send("stop");
    cecp.send("?");
    let (uci, cecp) = (uci.finish(), cecp.finish());
    assert_eq!(uci[..2], ["info string the count was stopped", "readyok"]);
    assert_eq!(cecp[0], "# the count was stopped");
    assert_mentions(&uci, "Nodes searched: 20");
    assert_mentions(&cecp, "Nodes searched: 20");
}
