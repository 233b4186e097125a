//! The binary under the shell's caps on memory, processor time and file size.
#![cfg(target_os = "linux")]

mod disk;
mod input;

use std::path::Path;
use std::process::Command;

/// Runs a script in which `turbine` is the binary, and returns its exit status and all its output.
fn shell(folder: &Path, caps: &str, script: &str) -> (i32, String) {
    let turbine = format!("turbine() {{ (ulimit {caps}; trap '' XFSZ; exec \"$0\" \"$@\") }}");
    let mut bash = Command::new("bash");
    bash.args(["-c", &format!("exec 2>&1; {turbine}; {script}"), env!("CARGO_BIN_EXE_turbine")]);
    // Each arena of the allocator reserves 64 MB of addresses, which the cap would count.
    let output = bash.current_dir(folder).env("MALLOC_ARENA_MAX", "1").output().unwrap();
    (output.status.code().unwrap(), String::from_utf8_lossy(&output.stdout).into_owned())
}
