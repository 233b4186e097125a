//! CECP.

use crate::client::*;

const NOTHING: [&str; 0] = [];

#[test]
fn protover_declares_the_features() {
    let lines = Client::start().ask("xboard\nprotover 2", "feature done=1");
    assert_eq!(after(&lines, "feature ").len(), lines.len());
    for on in "ping setboard usermove playother analyze memory smp debug highlight".split(' ') {
        assert_mentions(&lines, &format!(" {on}=1"));
    }
    for text in [
        "sigint=0",
        "sigterm=0",
        "colors=0",
        "myname=\"Turbine ",
        "variants=\"normal,nuclear,dynamo,freedynamo\"",
    ] {
        assert_mentions(&lines, text);
    }
    assert_mentions(&lines, "option=\"SkillLevel -spin 20 0 20\"");
    assert_mentions(&lines, "option=\"StationaryPull -combo *leapers /// all /// none\"");
    for option in after(&lines, "feature option=\"") {
        assert!(option.split(' ').nth(1).unwrap().starts_with('-'), "{option}");
    }
}

#[test]
fn every_time_control_is_valid() {
    let mut engine = Client::cecp("normal");
    for control in
        ["level 40 5 0", "level 40 0:30 0", "level 0 2 0.08", "level 0 1 3.0", "st 0.1", "nps 500"]
    {
        let lines = engine.sync(&format!("new\n{control}\nsd 2\ntime 100\notim 100\ngo"));
        assert_eq!(lines.len(), 1, "{control}: {lines:?}");
        replay("normal", None, the_move(&lines));
    }
    assert_mentions(&engine.sync("level 40 five 0"), "Error (expected moves, minutes");
}

/// The nodes that a search uses when time is counted in them, 10,000 to the second.
fn nodes_used(engine: &mut Client, commands: &str) -> u64 {
    let lines = engine.sync(&format!("post\nnps 10000\n{commands}\ngo"));
    lines[lines.len() - 2].split(' ').nth(3).unwrap().parse().unwrap()
}

#[test]
fn the_later_of_level_and_st_holds_and_time_is_in_centiseconds() {
    let mut engine = Client::cecp("normal");
    assert!((9000..10_500).contains(&nodes_used(&mut engine, "level 0 0:01 0\nst 1")));
    assert!(nodes_used(&mut engine, "st 1\nlevel 0 0:01 0") < 2000);
    assert!((3000..20_000).contains(&nodes_used(&mut engine, "level 0 500 0\ntime 2000")));
    // In mid-game, one move to go lets the engine use much of its clock.
    assert!((3000..10_000).contains(&nodes_used(&mut engine, "level 1 0:01 0")));
}

#[test]
fn new_resets_the_variant_and_the_depth() {
    let mut engine = Client::cecp("dynamo");
    let lines = engine.sync("sd 1\nnew\nmemory 16\nperft 1\npost\nnps 10000\nst 1\ngo");
    assert_mentions(&lines, "# Nodes searched: 20");
    assert!(!after(&lines, "3 ").is_empty());
}

#[test]
fn memory_of_the_same_size_keeps_the_table() {
    let mut engine = Client::cecp("normal");
    let mut nodes = |memory: u32| {
        nodes_used(
            &mut engine,
            &format!("memory {memory}\nst 999\nsd 7\nforce\nsetboard {MIDDLE_GAME}"),
        )
    };
    // What one search has learnt can make the next change its mind, which takes nodes.
    let (cold, warm) = (nodes(8), [8; 3].map(nodes).into_iter().min().unwrap());
    assert!(warm < cold / 2, "{warm} of {cold}");
}

const MIDDLE_GAME: &str = "r1bq1rk1/ppp2ppp/2np1n2/2b1p3/2B1P3/2PP1N2/PP3PPP/RNBQ1RK1 w - - 0 7";

#[test]
fn a_variant_is_answered_with_setup() {
    let mut engine = Client::cecp("normal");
    let array = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
    assert_eq!(
        engine.sync("variant nuclear"),
        [format!("setup (PNBRQKpnbrqk) 8x8+0_asean {array} w - - 0 0")]
    );
    assert_eq!(
        engine.sync("variant dynamo"),
        [format!("setup (PNBRQKpnbrqk) 8x8+0_bughouse {array} w KQkq - 0 1")]
    );
    assert_eq!(
        engine.sync("variant atomic"),
        ["Error (expected nuclear, dynamo, freedynamo or normal): variant atomic"]
    );
}

#[test]
fn pong_follows_the_engines_move_but_not_its_pondering_or_analysis() {
    let mut engine = Client::cecp("normal");
    the_move(&engine.sync("hard\npost\nnps 20000\nst 1\ngo"));
    let pondering = engine.until("2 ");
    assert!(pondering.iter().all(|line| line.contains('(')), "{pondering:?}");
    assert_silent_on(&engine.sync(""), "move");
    assert_silent_on(&engine.sync("force\nanalyze"), "move");
}

#[test]
fn the_engine_plays_on_after_pondering() {
    for expected in [true, false] {
        let mut engine = Client::cecp("normal");
        let first = the_move(&engine.sync("hard\nsd 6\ngo")).to_owned();
        let hint = after(&engine.sync("hint"), "Hint: ")[0].to_owned();
        let reply = if expected { hint.as_str() } else { "h7h6" };
        let lines = engine.sync(&format!("usermove {reply}"));
        replay("normal", None, &format!("{first} {reply} {}", the_move(&lines)));
    }
}

#[test]
fn some_commands_end_a_search_with_no_move() {
    for command in ["force", "result 1-0 {White wins on time}", "new"] {
        assert_eq!(Client::cecp("dynamo").sync(&format!("st 1000\ngo\n{command}")), NOTHING);
    }
    let mut engine = Client::cecp("dynamo");
    engine.send("st 1000\ngo\nquit");
    assert_eq!(engine.finish(), NOTHING);
}

#[test]
fn moves_are_taken_back_while_there_are_any() {
    let mut engine = Client::cecp("nuclear");
    assert_eq!(engine.sync("undo"), ["Error (command not legal now): undo"]);
    assert_eq!(engine.sync("force\nEG\nremove"), ["Error (command not legal now): remove"]);
    the_move(&engine.sync("undo\nsd 2\nplayother\nEG"));
    assert_mentions(&engine.sync("remove\nd"), "RNBQKBNR w - - 0 0");
    the_move(&engine.sync("AB"));
}

#[test]
fn bad_moves_and_unknown_commands_are_refused_in_the_standard_words() {
    let mut engine = Client::cecp("normal");
    for command in ["usermove e2e5", "e2e5"] {
        let lines = engine.sync(command);
        assert!(lines[0] == "Illegal move: e2e5" && lines[1].starts_with("# "), "{lines:?}");
    }
    assert_eq!(engine.sync("dance now"), ["Error (unknown command): dance now"]);
    let silent = "random\ncomputer\nname A B\nrating 1 2\naccepted ping\nrejected nps\nics -\notim 5\neasy\nnopost\n.";
    assert_eq!(engine.sync(silent), NOTHING);
}

#[test]
fn the_result_follows_the_move_that_ends_the_game() {
    let mut engine = Client::cecp("normal");
    assert_eq!(
        engine.sync(&format!("setboard {MATE_IN_ONE}\nsd 2\ngo")),
        ["move a1a8", "1-0 {White mates}"]
    );
    assert_eq!(engine.sync(&format!("setboard {MATED}\ngo")), ["1-0 {White mates}"]);
    let shuffle = "g1f3\ng8f6\nf3g1\nf6g8\n".repeat(2);
    assert_eq!(engine.sync(&format!("new\nforce\n{shuffle}")), ["1/2-1/2 {Draw by repetition}"]);
    let lines = engine.sync("variant nuclear\nsetboard 8/8/5k2/4p3/4K3/8/8/8 w - - 0 1\ne4e5");
    assert_eq!(lines[1], "1/2-1/2 {Nuclear draw: both kings are gone}");
}

#[test]
fn a_mate_that_is_only_pondered_is_no_result() {
    let mut engine = Client::cecp("normal");
    let doomed = "7k/8/6K1/8/8/8/8/R7 b - - 0 1";
    assert_eq!(engine.sync(&format!("hard\nsetboard {doomed}\nsd 4\ngo")), ["move h8g8"]);
    assert_eq!(engine.sync("hint"), ["Hint: a1a8"]);
    assert_eq!(engine.sync("a1a8"), ["1-0 {White mates}"]);
}

#[test]
fn thinking_output_counts_a_win_in_moves() {
    let mut engine = Client::cecp("normal");
    let lines = engine.sync(&format!("post\nsetboard {MATE_IN_TWO}\nsd 8\ngo"));
    let words: Vec<&str> = lines[lines.len() - 2].split(' ').collect();
    assert_eq!((words[0], words[1], words[4], words.len()), ("8", "100002", "a1a6", 7));
    let lines = engine.sync("go");
    assert_eq!(lines[lines.len() - 2].split(' ').nth(1), Some("-100001"));
}

#[test]
fn analysis_follows_the_position_and_never_moves() {
    let mut engine = Client::cecp("normal");
    engine.ask(&format!("force\nsetboard {MATE_IN_TWO}\nanalyze"), "9 100002 ");
    engine.ask("usermove a1a6", "9 -100001 ");
    engine.ask("undo", "9 100002 ");
    assert_mentions(&engine.sync("hint"), "Hint: a1a6");
    assert_silent_on(&engine.sync("exit\nusermove a1a6"), "move");
    assert_eq!(engine.sync(""), NOTHING);
}

#[test]
fn hints_and_analysis_are_at_full_strength_at_any_level() {
    let mut engine = Client::cecp("normal");
    let hint = engine.sync(&format!("option SkillLevel=0\nforce\nsetboard {MATE_IN_TWO}\nhint"));
    assert_mentions(&hint, "Hint: a1a6");
    engine.ask("analyze", "9 100002 ");
}

#[test]
fn a_draw_is_accepted_only_by_the_side_that_stands_worse() {
    let offer =
        |fen: &str| Client::cecp("normal").sync(&format!("setboard {fen}\nplayother\ndraw"));
    assert_eq!(offer("4k3/8/8/8/8/8/8/Q3K3 w - - 0 1"), ["offer draw"]);
    assert_eq!(offer("q3k3/8/8/8/8/8/8/4K3 w - - 0 1"), NOTHING);
}

#[test]
fn setboard_overrules_a_dummy_move() {
    let fen = "r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1";
    for variant in ["normal", "nuclear", "dynamo"] {
        let lines = Client::cecp(variant).sync(&format!("force\nb2b3\nsetboard {fen}\nsd 2\ngo"));
        replay(variant, Some(fen), the_move(&lines));
    }
}

#[test]
fn edit_sets_up_a_position() {
    let script = "force\na2a3\nedit\n#\nKe1\nRh1\nPa2\nxa2\nc\nKe8\n.\nd";
    assert_mentions(&Client::cecp("normal").sync(script), "FEN: 4k3/8/8/8/8/8/8/4K2R b K - 0 1");
}

#[test]
fn rule_options_apply_to_the_game_in_hand() {
    let mut engine = Client::cecp("dynamo");
    assert_mentions(&engine.sync("option StationaryPull=none\nperft 1"), "Nodes searched: 61");
    assert_mentions(
        &engine.sync("option StationaryPull=some"),
        "Error (StationaryPull is leapers or all or none",
    );
    assert_mentions(&engine.sync("option Colour=red"), "Error (unknown option): option Colour=red");
    assert_mentions(&engine.sync("new\nvariant dynamo\nperft 1"), "Nodes searched: 61");
}

#[test]
fn a_person_can_type_at_the_prompt_and_guis_can_ignore_the_answers() {
    let mut engine = Client::start();
    engine.sync("variant dynamo\nforce");
    let lines = engine.sync("Nb1/d2f3\ne7e5\nd\nperft 1\nhelp");
    assert_eq!(after(&lines, "# ").len(), lines.len());
    assert_mentions(&lines, "FEN: rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPP1PPPP/RNBQKBNR w KQkq - 0 2");
    assert_mentions(&lines, "Nodes searched: ");
    assert_mentions(&lines, "setboard FEN");
}

#[test]
fn a_cecp_ponder_hit_goes_on_under_the_new_time() {
    let mut engine = Client::cecp("normal");
    engine.sync("level 0 9999 0\nsd 4\ngo");
    let pondered = engine.ask("sd 99\npost\nhard", "6 ").pop().unwrap();
    let expected = pondered.split(['(', ')']).nth(1).unwrap();
    let lines = engine.ask(&format!("time 20\nusermove {expected}"), "move");
    let depth = |line: &String| line.split(' ').next().unwrap().parse::<u32>().ok();
    assert!(lines.iter().filter_map(depth).min() >= Some(6), "{lines:#?}");
}
