//! An engine that misbehaves loses that game, with the reason recorded, and the match goes on.

use crate::support::{Folder, assert_has, tags};

/// `Bad` misbehaves in the first of two games, and must be fit to play the second.
#[track_caller]
fn loses_once(bad: &str, termination: &str, reason: &str) -> String {
    let folder = Folder::new();
    let run = folder.turbine(&format!(
        "match --variant normal --engine name=Bad {bad},once:done --engine name=Good puppet= \
         --each depth=1 --openings plies=0 --games 2 --maxmoves 3 --pgnout games.pgn"
    ));
    let pgn = folder.read("games.pgn");
    assert_eq!(tags(&pgn, "Termination"), [termination, "adjudication"], "{pgn}");
    assert_has(&pgn, reason);
    assert_has(&run.out, "Score of Bad vs Good: 0 - 1 - 1 [0.250] 2");
    assert_eq!(folder.turbine("report games.pgn").out, run.out);
    run.out
}

#[test]
fn an_illegal_move() {
    let out =
        loses_once("puppet=say:bestmove~e1e8", "illegal move", "White makes an illegal move: e1e8");
    assert_has(&out, "Forfeits by Bad: illegal move 1");
    loses_once("puppet=say:bestmove", "illegal move", "White makes an illegal move");
    loses_once("puppet=say:bestmove~0000", "illegal move", "illegal move: 0000");
    loses_once("proto=xboard puppet=say:move~}{\"é", "illegal move", "illegal move: }{\"é");
}

#[test]
fn a_false_claim() {
    let claims = [
        ("1-0~{White~mates}", "that it has won"),
        ("1/2-1/2~{Repetition}", "that the game is drawn"),
        ("Illegal~move:~a7a5", "that a7a5 is illegal"),
    ];
    for (line, claim) in claims {
        let reason = format!("White makes a false claim: {claim}");
        let out =
            loses_once(&format!("proto=xboard puppet=say:{line}"), "rules infraction", &reason);
        assert_has(&out, "Forfeits by Bad: false claim 1");
    }
}

#[test]
fn resigning_is_no_forfeit() {
    for line in ["resign", "0-1~{White~resigns}"] {
        let out =
            loses_once(&format!("proto=xboard puppet=say:{line}"), "normal", "{White resigns}");
        assert_has(&out, "resignation 1");
        assert_has(&out, "Forfeits: none");
    }
}

#[test]
fn a_crash() {
    for protocol in ["uci", "xboard"] {
        let out =
            loses_once(&format!("proto={protocol} puppet=crash"), "abandoned", "White disconnects");
        assert_has(&out, "Forfeits by Bad: crash 1");
    }
}

#[test]
fn a_hang_with_no_clock() {
    let out = loses_once("timeout=4 puppet=hang", "stalled connection", "White stalls");
    assert_has(&out, "Forfeits by Bad: hang 1");
}

#[test]
fn a_hang_on_the_clock() {
    let out = loses_once("tc=2 puppet=hang", "time forfeit", "White loses on time (no move came)");
    assert_has(&out, "Forfeits by Bad: time forfeit 1");
}

#[test]
fn a_late_move() {
    loses_once("st=2 timemargin=0 puppet=slow:2010", "time forfeit", "White loses on time");
}

#[test]
fn a_flood_of_lines_does_not_stop_the_clock() {
    loses_once("tc=2 puppet=flood", "time forfeit", "White loses on time");
}

#[test]
fn the_margin_forgives_a_late_move() {
    let run = Folder::new().turbine(
        "match --each puppet=slow:100 st=0.01 timemargin=60000 --openings plies=0 --games 1 --maxmoves 3",
    );
    assert_has(&run.out, "Endings: adjudicated draw 1");
}

#[test]
#[cfg(target_os = "linux")]
fn an_endless_line_takes_no_memory() {
    use crate::support::{TURBINE, wait_until};

    let folder = Folder::new();
    let arguments = "match --engine puppet=babble --engine puppet=hang --each depth=1 \
                     --openings plies=0 --games 1";
    let mut command = folder.command(TURBINE, arguments);
    let mut referee = command
        .env("RUST_LOG", "debug")
        .stderr(std::fs::File::create(folder.path("err")).unwrap())
        .spawn()
        .unwrap();
    wait_until(|| folder.read("err").matches("> bestmove").count() == 3);
    let status = std::fs::read_to_string(format!("/proc/{}/status", referee.id())).unwrap();
    referee.kill().unwrap();
    referee.wait().unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    let kilobytes: u64 = peak.trim_end_matches("kB").trim().parse().unwrap();
    assert!(kilobytes < 50_000, "{kilobytes} kB");
}

#[test]
fn an_engine_that_cannot_play_is_refused_before_the_first_game() {
    let folder = Folder::new();
    let cases = [
        ("--engine cmd=./missing", "cannot use the engine ./missing"),
        ("--engine arg=--version", "before answering in UCI"),
        ("--engine puppet=hold:file timeout=0.2", "it has not answered in UCI"),
        ("--engine puppet= proto=xboard", "it does not play the nuclear variant"),
        ("--engine puppet= --variant dynamo --rule EnPassant=true", "it has no option EnPassant"),
        ("--engine puppet= proto=xboard nodes=9 --variant normal", "it cannot count nodes"),
        ("--engine dir=missing", "missing is not a directory"),
    ];
    for (arguments, reason) in cases {
        folder.refuses(&format!("match --games 2 --pgnout games.pgn {arguments}"), reason);
    }
    assert!(!folder.path("games.pgn").exists());
}
