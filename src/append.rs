//! Adds to the end of a file: all of an addition, or none of it.

use std::fs::File;
use std::io::{self, Write};

/// Writes what `bytes` gives, to a file that is open for appending. After a failure, as on a full
/// disk, the file is as it was, so that what is added later does not follow half a record.
pub fn whole(mut file: &File, bytes: impl FnOnce() -> io::Result<Vec<u8>>) -> io::Result<()> {
    // The lock keeps another writer's addition from being cut off with ours. Pipes and some network
    // file systems have none, and on Windows it would keep readers out.
    let is_locked = cfg!(unix) && file.lock().is_ok();
    let written = file.metadata().and_then(|before| {
        file.write_all(&bytes()?).inspect_err(|_| _ = file.set_len(before.len()))
    });
    if is_locked {
        file.unlock()?;
    }
    written
}
