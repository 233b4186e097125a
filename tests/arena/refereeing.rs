//! Matches between sound engines: the settings, and what the engines are told.

use crate::support::{Folder, TURBINE, assert_has, games, tags};

#[test]
fn turbine_plays_itself_in_every_game_over_both_protocols() {
    let rules = "--rule EnPassant=true --rule OwnerPromotes=true --rule StationaryPull=all \
                 --rule DynamoEvasions=true";
    for game in ["normal", "nuclear", "dynamo", "freedynamo", &format!("dynamo {rules}")] {
        let folder = Folder::new();
        let run = folder.turbine(&format!(
            "match --variant {game} --engine name=A --engine name=B proto=xboard --each nodes=300 \
             --games 4 --concurrency 2 --pgnout games.pgn"
        ));
        assert_has(&run.out, "Score of A vs B:");
        assert_has(&run.out, "Forfeits: none");
        assert_eq!(tags(&folder.read("games.pgn"), "Termination"), ["normal"; 4]);
        assert_eq!(folder.turbine("report games.pgn").out, run.out);
    }
}

#[test]
fn the_record_has_score_depth_and_time() {
    let folder = Folder::new();
    let run = folder.turbine(
        "match --each puppet=score:-25 --engine tc=600+1 --engine tc=40/20:00 --games 2 --maxmoves 1 \
         --event Cup~\"A\" --pgnout games.pgn",
    );
    let pgn = folder.read("games.pgn");
    assert_eq!(tags(&pgn, "White"), ["Puppet", "Puppet (2)"]);
    assert_eq!(tags(&pgn, "Round"), ["1.1", "1.2"]);
    assert_eq!(tags(&pgn, "WhiteTimeControl"), ["600+1", "40/1200"]);
    assert_eq!(tags(&pgn, "Event")[0], "Cup \\\"A\\\"");
    assert_eq!([pgn.matches("{book}").count(), pgn.matches("{-0.25/1").count()], [12, 4]);
    assert_has(&pgn, "s} {Draw by adjudication: the move limit is reached} 1/2-1/2");
    assert_has(&run.err, "Finished game 2 of 2 (round 1.2, Puppet (2) vs Puppet): 1/2-1/2");
}

#[test]
fn what_a_uci_engine_is_told() {
    let folder = Folder::new();
    let run = folder.turbine(
        "match --engine puppet=log:log tc=40/600+2 depth=3 nodes=50 option.hash=4 option.Style=wild \
         --engine puppet= tc=300 --openings plies=0 --games 1 --maxmoves 1",
    );
    let expected = "uci\nsetoption name UCI_Variant value nuclear\nsetoption name Hash value 4\n\
                    ucinewgame\nisready\nposition startpos\n\
                    go wtime 600000 winc 2000 btime 300000 binc 0 movestogo 40 depth 3 nodes 50\n";
    assert!(folder.read("log").starts_with(expected), "{}", folder.read("log"));
    assert_has(&run.err, "warning: Puppet has no option Style");
}

#[test]
fn what_a_cecp_engine_is_told() {
    let folder = Folder::new();
    folder.write("book.pgn", "[FEN \"4k3/p7/8/8/8/8/P7/4K3 b - - 0 1\"]\n1... a6 2. a3 *");
    folder.turbine(
        "match --variant normal --engine puppet= st=70 --engine puppet=log:log proto=xboard \
         tc=40/90.5+0.25 depth=3 option.Hash=4 --openings book.pgn --games 1 --maxmoves 1",
    );
    let log = folder.read("log");
    assert_has(&log, "accepted memory rejected highlight");
    assert_has(
        &log,
        "memory 4 new force easy post setboard 4k3/p7/8/8/8/8/P7/4K3 b - - 0 1 level 40 1:31 0.25 sd 3 \
         ping 1 time 9050 otim 7000 usermove a7a6 usermove a2a3 go result 1/2-1/2",
    );
}

#[test]
fn an_engine_without_setboard_gets_edit() {
    let folder = Folder::new();
    folder.write("book.epd", "4k3/p7/8/8/8/8/8/R3K3 b Q -");
    folder.turbine(
        "match --variant normal --engine puppet= --engine puppet=log:log,nosetboard proto=xboard \
         --each depth=1 --openings book.epd --games 1 --maxmoves 1",
    );
    assert_has(&folder.read("log"), "usermove a2a3 edit # Ra1 Ke1 c Pa7 Ke8 .");
}

#[test]
fn a_process_is_kept_unless_it_needs_a_restart() {
    let cases = [("", 1), (" restart=on", 3), (" proto=xboard", 1), (",nopings proto=xboard", 3)];
    for (settings, starts) in cases {
        let folder = Folder::new();
        folder.turbine(&format!(
            "match --variant normal --engine puppet=log:log{settings} --engine puppet= \
             --each depth=1 --openings plies=0 --games 3 --maxmoves 1"
        ));
        let greetings =
            folder.read("log").lines().filter(|it| ["uci", "xboard"].contains(it)).count();
        assert_eq!(greetings, starts, "{settings}");
    }
}

#[test]
fn a_round_robin_gets_a_crosstable() {
    let folder = Folder::new();
    let engines =
        "--engine name=C puppet=say:bestmove --engine name=B puppet= --engine name=A puppet=";
    let arguments =
        format!("match {engines} --each depth=1 --openings plies=0 --games 2 --maxmoves 2");
    let run = folder.turbine(&format!("{arguments} --pgnout games.pgn"));
    let table = "\
Rank Name      Elo     +/-  Games   Points   Score    1    2    3
   1 A      190.85     inf      4      3.0   75.0%    -  1/2  2/2
   2 B      190.85     inf      4      3.0   75.0%  1/2    -  2/2
   3 C        -inf     n/a      4      0.0    0.0%  0/2  0/2    -
";
    assert!(run.out.starts_with(table), "{}", run.out);
    assert_eq!(folder.turbine("report games.pgn").out, run.out);
    let gauntlet = folder.turbine(&format!("{arguments} --tournament gauntlet"));
    assert_has(&gauntlet.out, "White vs Black: 2 - 2 - 0 [0.500] 4");
}

#[test]
fn shards_add_up_to_the_whole_match() {
    let folder = Folder::new();
    let arguments = "match --engine name=Z nodes=400 --engine name=A nodes=100 --games 14 --seed 5";
    let whole = folder.turbine(&format!("{arguments} --concurrency 2 --pgnout whole.pgn"));
    for shard in 1..=3 {
        folder.turbine(&format!("{arguments} --shard {shard}/3 --pgnout {shard}.pgn"));
    }
    let report = folder.turbine("report 3.pgn 1.pgn 2.pgn");
    assert_eq!((report.out.as_str(), report.err.as_str()), (whole.out.as_str(), ""));
    folder.write("joined.pgn", ["1.pgn", "2.pgn", "3.pgn"].map(|name| folder.read(name)).concat());
    assert_eq!(games(&folder, "joined.pgn"), games(&folder, "whole.pgn"));

    assert_has(&folder.turbine("report 1.pgn 3.pgn").err, "missing, as when a shard is: 2");
    let twice = folder.turbine("report whole.pgn 2.pgn");
    assert_eq!(twice.out, whole.out);
    assert_has(&twice.err, "copies of games, which are left out: 4");
    folder.turbine(&format!(
        "{} --shard 3/3 --pgnout other.pgn",
        arguments.replace("seed 5", "seed 6")
    ));
    let mixed = folder.turbine("report 1.pgn 2.pgn other.pgn");
    assert_has(&mixed.err, "from 2 different matches, with other openings");
}

#[test]
fn bad_settings_are_named() {
    let cases = [
        ("--each tc=fast", "\"fast\" is not a time"),
        ("--each tc=inf", "would never move"),
        ("--each st=0", "above 0"),
        ("--each depth=0", "\"depth=0\" of --each: it must be above 0"),
        ("--engine stockfish", "KEY=VALUE"),
        ("--engine colour=red", "the keys are cmd"),
        ("--engine proto=usi", "uci or xboard"),
        ("--engine option.EnPassant=true", "--rule"),
        ("--rule EnPassant=true", "no rule options"),
        ("--shard 4/3", "K from 1 to N"),
        ("--sprt elo0=0", "needs elo0 and elo1"),
        ("--sprt elo0=5 elo1=0", "elo0 must be less"),
        ("--sprt elo0=0 elo1=5 alpha=NaN", "alpha and beta"),
        ("--sprt elo0=0 elo1=5 --engine --engine --engine", "two engines"),
        ("--resign score=-3", "\"score=-3\" of --resign"),
        ("--resume", "--pgnout"),
        ("--pgnout missing/games.pgn", "cannot write"),
    ];
    let folder = Folder::new();
    for (arguments, reason) in cases {
        folder.refuses(&format!("match --games 2 {arguments}"), reason);
    }
}

#[test]
fn flags_may_have_one_dash_and_option_names_any_spelling() {
    let warnings = |engine: &[&str]| {
        let mut command = assert_cmd::cargo::cargo_bin_cmd!("turbine");
        command.args(["match", "-games", "1", "-maxmoves", "1", "-each", "depth=1"]).args(engine);
        String::from_utf8(command.unwrap().stderr).unwrap().contains("has no option")
    };
    for protocol in ["proto=uci", "proto=xboard"] {
        assert!(!warnings(&[protocol, "option.SkillLevel=0", "option.move overhead=5"]));
        assert!(warnings(&[protocol, "option.SkillLevel=abc"]));
    }
}

#[test]
fn a_network_that_turbine_would_refuse_stops_the_match() {
    let folder = Folder::new();
    let other = folder.path("other").with_extension(std::env::consts::EXE_EXTENSION);
    std::fs::copy(TURBINE, other).unwrap();
    for engine in ["", "cmd=./other"] {
        let arguments = format!("match --engine {engine} option.EvalFile=lost.nnue depth=1");
        folder.refuses(&arguments, "the network lost.nnue is refused");
    }
}
