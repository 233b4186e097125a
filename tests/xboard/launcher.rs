//! `turbine xboard` refuses bad flags before it opens a window.

use assert_cmd::Command;

#[track_caller]
fn check_refused(flags: &[&str], reason: &str) {
    let mut turbine = Command::new(crate::common::TURBINE);
    turbine.arg("xboard").args(flags).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let run = turbine.assert().code(2);
    let message = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(message.contains(reason), "{message}");
}

#[test]
fn bad_flags_are_refused_with_the_cause() {
    check_refused(&["--clock", "fast"], "a clock is written like");
    check_refused(&["--clock", "0+1"], "1 second to 100 hours");
    check_refused(&["--clock", "5+NaN"], "the increment is");
    check_refused(&["--level", "21"], "from 0 to 20");
    check_refused(&["--games", "0"], "--games");
    check_refused(&["--games", "2", "--color", "black"], "cannot be used with");
    check_refused(&["--fen", "8/8/8/8/8/8/8/K7 w - - 0 9"], "already over");
    check_refused(&["--pgnout", "no/such/folder/games.pgn"], "cannot write");
}

#[test]
#[cfg(target_os = "linux")]
fn without_xboard_or_a_display_it_points_to_the_terminal() {
    check_refused(&[], "`turbine play`");
}
