//! Threads and memory, and the error when the machine cannot give them.

use std::num::NonZeroUsize;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::host::{self, ThreadPool};

/// The machine cannot give the memory or the threads that were asked for.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ResourceError(Shortage);

#[derive(Debug, thiserror::Error)]
enum Shortage {
    #[error("this machine has no room for a hash table of {0} MB")]
    Memory(usize),
    #[error("cannot start the search threads: {0}")]
    Threads(rayon::ThreadPoolBuildError),
}

impl ResourceError {
    pub(crate) fn no_room_for(megabytes: usize) -> Self {
        Self(Shortage::Memory(megabytes))
    }
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// A pool whose stacks are deep enough for any search.
pub fn search_threads(count: usize) -> Result<ThreadPool, ResourceError> {
    debug_assert!(count > 0);
    host::thread_pool(count).map_err(|error| ResourceError(Shortage::Threads(error)))
}

/// Runs `work` on such a pool.
pub fn on_search_threads<T: Send>(
    count: usize,
    work: impl FnOnce() -> Result<T, ResourceError> + Send,
) -> Result<T, ResourceError> {
    search_threads(count)?.install(work)
}

/// Locks a mutex. A panic elsewhere is reported by its own thread, and need not be repeated.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
