//! `turbine tune`.

use std::process::Child;

use serde_json::Value;

use crate::interruption::{kill, start};
use crate::support::{Folder, assert_has, games, tags, wait_until};

/// The side that is further from its aim is the first to reach the score at which it resigns.
const PUPPET: &str = "tune --variant normal --state state.json --openings plies=0 \
                      --resign movecount=1 score=60 --maxmoves 8 --engine depth=1 puppet=aim:90";

fn state(folder: &Folder, name: &str) -> Value {
    serde_json::from_str(&folder.read(name)).unwrap_or_default()
}

#[test]
fn an_option_moves_to_its_best_value_in_both_protocols() {
    for protocol in ["uci", "xboard"] {
        let folder = Folder::new();
        let run = folder.turbine(&format!(
            "{PUPPET} proto={protocol} --param tuneaim rate=0.1 --games 80 --concurrency 2"
        ));
        let value: i32 = run.out.trim().strip_prefix("option.TuneAim=").unwrap().parse().unwrap();
        assert!((82..=98).contains(&value), "{run:#?}");
        assert_eq!(state(&folder, "state.json")["pairs"], 40);
    }
}

#[test]
fn a_prefix_takes_every_option_that_is_not_fixed() {
    let folder = Folder::new();
    let flags = "--param Tune* rate=0.000001 --param TuneIdle start=3 --games 6 --interval 2";
    let run = folder.turbine(&format!("{PUPPET} {flags}"));
    assert_eq!(run.out, "option.TuneAim=50\noption.TuneIdle=3\n");
    assert_has(&run.err, "After 4 games Value Start Step Range Tune Aim 50.00 50 10.0 0 to 200");
    assert_has(&run.err, "TuneIdle 3.00 3 0.5 -5 to 5");
    let matched =
        format!("match --variant normal --maxmoves 1 --each depth=1 puppet=aim:0 {}", run.out);
    assert!(!folder.turbine(&matched).err.contains("warning"));

    let run = Folder::new().turbine(&format!("{PUPPET} option.TuneAim=7 --param Tune* --games 2"));
    assert_eq!(run.out, "option.TuneIdle=0\n");
}

fn resumes_after(stop: fn(&mut Child)) {
    let folder = Folder::new();
    let tuning = format!("{PUPPET} --param Tune* rate=0.05 --games 60 --resume");
    // The wait in each game keeps the run from ending before it is stopped.
    let tuning = tuning.replace("aim:90", "aim:90,slow:10");
    let mut tuner = start(&folder, &tuning);
    wait_until(|| state(&folder, "state.json")["pairs"].as_u64() >= Some(2));
    stop(&mut tuner);
    let resumed = folder.turbine(&tuning);
    assert_has(&resumed.err, "resuming after");
    let whole = folder.turbine(&format!("{tuning} --state whole.json"));
    assert_eq!(resumed.out, whole.out);
    let value = |name| state(&folder, name)["options"]["Tune Aim"]["value"].as_f64().unwrap();
    assert!((value("state.json") - value("whole.json")).abs() < 1e-9 && value("whole.json") > 60.0);
}

#[test]
fn a_killed_tuning_ends_as_if_it_had_gone_on() {
    resumes_after(kill);
}

#[cfg(unix)]
#[test]
fn so_does_one_after_ctrl_c() {
    resumes_after(crate::interruption::press_ctrl_c);
}

#[test]
fn a_longer_run_goes_on_with_the_next_openings() {
    let folder = Folder::new();
    let tuning =
        "tune --engine depth=1 --param MoveOverhead max=100 --openings plies=4 --maxmoves 1";
    for count in [2, 4, 4] {
        folder.turbine(&format!("{tuning} --games {count} --state a --pgnout a.pgn --resume"));
    }
    folder.turbine(&format!("{tuning} --games 4 --state b --pgnout b.pgn"));
    assert_eq!(tags(&folder.read("a.pgn"), "Round"), ["1.1", "1.2", "2.1", "2.2"]);
    assert_eq!(games(&folder, "a.pgn"), games(&folder, "b.pgn"));
}

#[test]
fn a_forfeit_is_shown_and_the_new_process_gets_its_values() {
    let folder = Folder::new();
    let puppet = PUPPET.replace("aim:90", "aim:50,crash,once:crashed,log:log");
    let run = folder.turbine(&format!("{puppet} --param TuneAim --games 2"));
    assert_has(&run.err, "warning: a forfeit in round 1.1: White disconnects");
    let log = folder.read("log");
    let count = |start: &str| log.lines().filter(|line| line.starts_with(start)).count();
    assert_eq!((count("ucinewgame"), count("setoption name Tune Aim")), (4, 4), "{log}");
}

#[test]
fn bad_settings_are_refused_before_the_first_game() {
    let folder = Folder::new();
    for (flags, reason) in [
        ("--param Aim", "no spin option Aim to tune; it declares Bare, Hash, Tune Aim, TuneIdle"),
        ("--param UCI_*", "no spin option UCI_*"),
        ("option.Hash=2 --param Hash", "option.Hash fixes it"),
        ("--param TuneDynamo*", "does nothing in orthodox chess: it is for --variant dynamo"),
        ("--param Bare", "cannot tune Bare: the engine declares no default"),
        ("--param Bare start=1", "declares no range"),
        ("--param Hash max=10", "the engine takes 1 to 9"),
        ("--param Hash min=3", "its start, 1, is not from 3 to 9"),
        ("--param Hash max=1", "leaves no choice"),
        ("--param Hash step=NaN", "at least 0.5"),
        ("--param Hash step=inf", "wider than its range"),
        ("--param Hash rate=0", "above 0"),
        ("--param Hash TuneIdle", "not of the form KEY=VALUE"),
        ("--param Hash speed=1", "the keys are start, min, max, step and rate"),
        ("--param Hash --engine", "give one --engine"),
        ("--param Hash --games 3", "must be even"),
        ("--param Hash --state no/folder", "cannot write no/folder"),
        ("--param Hash --pgnout state.json", "--state would overwrite the games"),
    ] {
        folder.refuses(&format!("{} {flags}", PUPPET.replace("tune", "tune --games 2")), reason);
        assert!(!folder.path("state.json").exists(), "{flags}");
    }
}

#[test]
fn another_tunings_state_is_left_alone() {
    let folder = Folder::new();
    folder.turbine(&format!("{PUPPET} --param Tune* --games 2"));
    let saved = folder.read("state.json");
    for (flags, reason) in [
        ("--param Tune*", "state.json exists: add --resume"),
        ("--resume --param TuneAim", "it tunes TuneIdle too"),
        ("--resume --param Tune* --param Hash", "it does not tune Hash"),
        ("--resume --param Tune* start=1", "it started Tune Aim at 50, not 1"),
        ("depth=2 --resume --param Tune*", "it has other engines or limits"),
    ] {
        folder.refuses(&format!("{PUPPET} {flags} --games 4"), reason);
        assert_eq!(folder.read("state.json"), saved);
    }
    for (text, reason) in [
        (&saved[..saved.len() / 2], "it is not the JSON"),
        ("[]", "its format is not"),
        (&saved.replace("\"pairs\": 1", "\"pairs\": -1"), "no count of pairs"),
        (&saved.replace("\"value\"", "\"worth\""), "no value for Tune Aim"),
    ] {
        folder.write("state.json", text);
        folder.refuses(&format!("{PUPPET} --resume --param Tune* --games 4"), reason);
        assert_eq!(folder.read("state.json"), text);
    }
}
