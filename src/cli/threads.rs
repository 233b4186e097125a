//! The `--threads` flag of the commands that work on all cores.

use std::num::NonZeroUsize;

use anyhow::Result;

use super::note;

#[derive(clap::Args)]
pub struct ThreadArgs {
    /// Threads to work on [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl ThreadArgs {
    /// Runs `work` on a rayon pool of that size.
    pub fn install<T: Send>(&self, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
        let cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let threads = self.threads.unwrap_or(cores);
        if threads > cores {
            note(format_args!("note: --threads is lowered to {cores}, the number of cores"));
        }
        rayon::ThreadPoolBuilder::new().num_threads(threads.min(cores).get()).build()?.install(work)
    }
}
