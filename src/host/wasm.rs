//! A JavaScript worker, whose side is `wasm/engine/worker.js`. It has one thread, and fetches a
//! large file when that is first needed.
#![allow(unsafe_code)]

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::Duration;

use chrono::{DateTime, NaiveDate};
use rayon::ThreadPoolBuildError;

use crate::resources::lock;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Milliseconds on a clock that never goes back.
    safe fn now() -> f64;
    /// Milliseconds since 1970 began in the local time zone.
    safe fn local_time() -> f64;
    safe fn random() -> u64;
    /// Makes a file the next input, and gives its size. If it cannot be had, the instance ends.
    fn open(path: *const u8, length: usize) -> usize;
    /// Writes at most `length` bytes of the next input.
    fn read(buffer: *mut u8, length: usize);
    fn write(text: *const u8, length: usize);
}

/// The next input, which has this size.
pub fn receive(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    // SAFETY: the host writes only within the buffer.
    unsafe { read(bytes.as_mut_ptr(), length) };
    bytes
}

pub fn send(line: &str) {
    // SAFETY: the host only copies the text.
    unsafe { write(line.as_ptr(), line.len()) };
}

/// A file that comes with Turbine, by its path in the source.
#[expect(clippy::unnecessary_wraps)]
pub fn file(path: &str) -> Option<&'static [u8]> {
    static FETCHED: Mutex<BTreeMap<String, &[u8]>> = Mutex::new(BTreeMap::new());
    let mut fetched = lock(&FETCHED);
    // SAFETY: the host only copies the path.
    let fetch = || &*receive(unsafe { open(path.as_ptr(), path.len()) }).leak();
    Some(fetched.entry(path.to_owned()).or_insert_with(fetch))
}

pub fn today() -> NaiveDate {
    DateTime::from_timestamp_millis(local_time() as i64).unwrap_or_default().date_naive()
}

pub fn seed() -> u64 {
    random()
}

#[derive(Clone, Copy)]
pub struct Instant(f64);

impl Instant {
    pub fn now() -> Self {
        Self(now())
    }

    pub fn elapsed(self) -> Duration {
        Duration::try_from_secs_f64((now() - self.0) / 1000.0).unwrap_or_default()
    }
}

/// Works on the caller's thread, as rayon itself does here.
pub struct ThreadPool;

#[expect(clippy::unused_self)]
impl ThreadPool {
    pub fn spawn(&self, work: impl FnOnce()) {
        work();
    }

    pub fn install<T>(&self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

#[expect(clippy::unnecessary_wraps)]
pub fn thread_pool(_count: usize) -> Result<ThreadPool, ThreadPoolBuildError> {
    Ok(ThreadPool)
}
