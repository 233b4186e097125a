//! Game records, read and written through `turbine replay`.

#[path = "../common/mod.rs"]
mod common;
mod encodings;
mod faults;
mod limits;
mod peers;
mod prose;
mod random;
mod round_trips;
mod samples;
mod spellings;
mod variations;
mod writing;

use std::path::Path;

#[derive(Debug)]
struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

fn turbine(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let (status, out, err) = common::run(Path::new("."), args, input);
    Run { status: Some(status), out, err }
}

fn replay(flags: &str, file: impl AsRef<[u8]>) -> Run {
    turbine(&["replay", "-"].into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>(), file)
}

impl Run {
    /// The output of a run that had nothing to complain of.
    #[track_caller]
    fn clean(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (Some(0), ""));
        self.out
    }

    /// The output of a run that refused something, and named these causes.
    #[track_caller]
    fn refusing(self, causes: &[&str]) -> String {
        assert_eq!(self.status, Some(2), "{causes:?}: {self:?}");
        assert!(causes.iter().all(|cause| self.err.contains(cause)), "{causes:?}: {self:?}");
        self.out
    }
}

/// Asserts a file's games, given in coordinates and parted by ` | `.
#[track_caller]
fn assert_reads(file: impl AsRef<[u8]>, games: &str) {
    let run = replay("--format moves", &file);
    let read = run.out.lines().collect::<Vec<_>>().join(" | ");
    let file = String::from_utf8_lossy(file.as_ref());
    assert_eq!((read.as_str(), run.err.as_str(), run.status), (games, "", Some(0)), "{file}");
}
