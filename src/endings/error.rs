//! Why an ending cannot be looked up.

use std::path::PathBuf;

use super::material::{MAX_MEN, Material};
use super::table::Refusal;

/// Why there is no verdict on a position, or no table for it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct TablebaseError(pub(super) Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("the position has {0} men, and the tables go up to {MAX_MEN}")]
    TooManyMen(u32),
    #[error("the tables know no castling rights: write - for them in the FEN")]
    Castling,
    #[error("the table of {0} has not been built")]
    Missing(Material),
    #[error("{} is refused, since {}. Delete it, and it can be built again", .0.display(), .1)]
    Refused(PathBuf, Refusal),
    #[error("the table of {0} needs a folder to be kept in")]
    NoFolder(Material),
    #[error("this machine has no room to build the table of {0}")]
    NoRoom(Material),
    #[error("cannot write {}: {}", .0.display(), .1)]
    Unwritable(PathBuf, String),
}

impl TablebaseError {
    /// Whether all that is wrong is that a table has yet to be built.
    pub(super) fn is_missing_table(&self) -> bool {
        matches!(self.0, Fault::Missing(_))
    }

    /// Whether a table's file is there, but cannot be used.
    pub fn is_refused_file(&self) -> bool {
        matches!(self.0, Fault::Refused(..))
    }
}
