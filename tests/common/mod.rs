//! What the test programs share.
#![allow(dead_code, reason = "each of them uses only a part")]

use std::path::Path;
use std::process::Command;

pub const TURBINE: &str = env!("CARGO_BIN_EXE_turbine");

/// The binary, with a folder in place of the user's home, where endgame tables are kept.
fn at_home(folder: impl AsRef<Path>) -> Command {
    let mut command = Command::new(TURBINE);
    command.envs(["HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"].map(|name| (name, folder.as_ref())));
    command
}

/// The binary, for a run that stores nothing.
pub fn program() -> Command {
    at_home(env!("CARGO_TARGET_TMPDIR"))
}

/// A run in a folder, which is also its home. The arguments are split at spaces.
pub fn command(folder: &Path, arguments: &str) -> assert_cmd::Command {
    let mut command = at_home(folder);
    command.current_dir(folder).args(arguments.split_whitespace());
    command.into()
}

/// The exit status, standard output and standard error of such a run.
pub fn run(folder: &Path, arguments: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    let output = command(folder, "").args(arguments).write_stdin(input.as_ref()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// `ROUNDS=100 cargo test` makes the tests of random games a hundred times as long.
pub fn rounds() -> u32 {
    std::env::var("ROUNDS").map_or(1, |text| text.parse().unwrap())
}
