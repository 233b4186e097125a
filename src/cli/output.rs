//! Writes the files that commands make.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// Writes beside the file and then renames, so that a crash or a full disk leaves the old one whole.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    // A device or a pipe must not be renamed over.
    if path.exists() && !path.is_file() {
        return fs::write(path, bytes).with_context(|| cannot_write(path));
    }
    let draft = path.with_added_extension(format!("{}.draft", std::process::id()));
    let written = fs::File::create(&draft)
        .and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()))
        .and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written.with_context(|| cannot_write(path))
}

/// Fails now if `replace` would, so that no long job is lost at its end.
pub fn require_writable(path: &Path) -> Result<()> {
    ensure!(path != Path::new("-"), "a file must be named here, not -");
    ensure!(!path.is_dir(), "{}: it is a folder", cannot_write(path));
    if path.exists() && !path.is_file() {
        return Ok(());
    }
    let folder = path.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
    tempfile::tempfile_in(folder).map(drop).with_context(|| cannot_write(path))
}

/// Whether two paths lead to one file, which need not exist yet.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    let resolved = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    resolved(a) == resolved(b)
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
