//! What commands give: an exit status, notes and files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::replace;

/// How a command that ran to its end came out. The numbers are exit statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Success = 0,
    CheckFailed = 1,
    BadInput = 2,
    /// As shells report Ctrl-C.
    Interrupted = 130,
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn note(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    replace::whole(path, bytes).with_context(|| cannot_write(path))
}

/// Fails now if `replace` would, so that no long job is lost at its end.
pub fn require_writable(path: &Path) -> Result<()> {
    ensure!(path != Path::new("-"), "a file must be named here, not -");
    ensure!(!path.is_dir(), "{}: it is a folder", cannot_write(path));
    if path.exists() && !path.is_file() {
        return Ok(());
    }
    let folder = path.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
    replace::permissions_to_write(path)
        .and_then(|_| tempfile::tempfile_in(folder))
        .map(drop)
        .with_context(|| cannot_write(path))
}

/// Refuses to let the file of `flag` replace any of `others`, each of which is a `kind`.
pub fn require_apart<'a>(
    (flag, path): (&str, Option<&Path>),
    kind: &str,
    others: impl IntoIterator<Item = &'a PathBuf>,
) -> Result<()> {
    match others.into_iter().find(|other| path.is_some_and(|path| is_same_file(path, other))) {
        Some(other) => bail!("{flag} would overwrite the {kind} {}", other.display()),
        None => Ok(()),
    }
}

/// Whether it is a pipe or a device.
pub fn is_stream(path: &Path) -> bool {
    path.exists() && !path.is_file() && !path.is_dir()
}

/// Whether two paths lead to one file, which need not exist yet.
fn is_same_file(a: &Path, b: &Path) -> bool {
    let resolved = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    resolved(a) == resolved(b)
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
