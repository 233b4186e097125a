//! Endgame tables, generic over the game: the exact value of every position with few men.

mod build;
mod census;
mod error;
#[cfg(all(any(test, fuzzing), feature = "web", feature = "train"))]
pub mod fuzz;
mod layout;
mod material;
mod play;
mod retrograde;
mod table;
mod tables;
#[cfg(test)]
mod tests;
mod value;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

pub use build::Stage;
pub use census::Census;
pub use error::TablebaseError;
pub use material::{MAX_MEN, Material};
pub use tables::Tables;
pub use value::Verdict;

use crate::resources::lock;
use crate::variant::{Position, Retrograde, with_rules};

/// Endgame tables for any of the games. Those of three men are built in; those of four and five
/// are built into a folder.
///
/// ```
/// use turbine::{Tablebase, Position, RuleOptions, Variant, Verdict};
///
/// let fen = "8/8/5Q2/8/8/8/2kK4/8 w";
/// let position = Position::from_fen(Variant::Dynamo, fen, RuleOptions::default())?;
/// assert!(matches!(Tablebase::default().probe(&position)?, Verdict::Win(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Tablebase {
    folder: Option<PathBuf>,
    ignores_built_in: bool,
    opened: Mutex<Vec<Arc<Tables>>>,
}

impl Tablebase {
    /// The built-in tables and those of a folder, which need not exist yet.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self::new(Some(folder.into()))
    }

    pub(crate) fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, ..Self::default() }
    }

    /// With only the folder's tables, so that the built-in ones can be made anew.
    pub(crate) fn without_built_in(self) -> Self {
        Self { ignores_built_in: true, ..Self::new(self.folder) }
    }

    /// Where the `turbine` command keeps tables unless told otherwise: `turbine/endings` in the
    /// user's cache folder.
    pub fn usual_folder() -> Option<PathBuf> {
        cfg_select! {
            target_family = "wasm" => None,
            _ => {
                use etcetera::BaseStrategy;
                let system = etcetera::base_strategy::choose_native_strategy().ok()?;
                Some(system.cache_dir().join("turbine").join("endings"))
            }
        }
    }

    pub(crate) fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// Looks a position up. The 50-move rule and repetition are ignored.
    ///
    /// # Errors
    /// If it has more than five men or a castling right, or its table is missing or damaged.
    pub fn probe(&self, position: &Position) -> Result<Verdict, TablebaseError> {
        Ok(self.tables(position).entry(position)?.to_end.verdict())
    }

    /// Builds a position's table and the smaller ones that it needs, where they are missing, on
    /// rayon's current pool. Each is kept as soon as it is done.
    ///
    /// # Errors
    /// If no table can hold the position, a file is damaged, or the folder cannot be written.
    pub fn build(&self, position: &Position) -> Result<(), TablebaseError> {
        self.build_with_progress(position, &|_, _| ())
    }

    pub(crate) fn build_with_progress(
        &self,
        position: &Position,
        progress: &dyn Fn(Material, Stage),
    ) -> Result<(), TablebaseError> {
        match self.probe(position) {
            Err(error) if error.is_missing_table() => {
                self.build_ending(position, tables::material_of(position)?, false, progress)
            }
            probed => probed.map(drop),
        }
    }

    /// Builds what is missing for an ending of a position's game; if `anew`, its own table anyway.
    pub(crate) fn build_ending(
        &self,
        game: &Position,
        ending: Material,
        anew: bool,
        progress: &dyn Fn(Material, Stage),
    ) -> Result<(), TablebaseError> {
        fn promotes<G: Retrograde>(_: &G) -> bool {
            G::PROMOTES
        }
        for material in ending.with_descendants(with_rules!(game, |it| promotes(it))) {
            if anew && material == ending || self.lacks(game, material)? {
                self.close();
                build::build(&self.open(game), material, &|stage| progress(material, stage))?;
            }
        }
        self.close();
        Ok(())
    }

    /// A file that is refused is an error, and is not built over.
    fn lacks(&self, game: &Position, material: Material) -> Result<bool, TablebaseError> {
        match self.open(game).table(material) {
            Err(error) if error.is_missing_table() => Ok(true),
            found => found.map(|_| false),
        }
    }

    fn open(&self, game: &Position) -> Tables {
        let mut tables = Tables::new(game, self.folder.clone());
        tables.uses_built_in = !self.ignores_built_in;
        tables
    }

    /// Closes the tables that are large, or whose folder has changed.
    pub(crate) fn refresh(&self) {
        self.opened().retain(|tables| !tables.is_stale());
    }

    /// Frees the tables' memory. The folder is looked at anew.
    pub(crate) fn close(&self) {
        self.opened().clear();
    }

    /// Those for the game and the rules of a position.
    pub(crate) fn tables(&self, game: &Position) -> Arc<Tables> {
        let rules = |it: &Position| (it.variant(), it.choices());
        let mut opened = self.opened();
        let found = opened.iter().find(|tables| rules(&tables.game) == rules(game)).cloned();
        found.unwrap_or_else(|| Arc::clone(opened.push_mut(Arc::new(self.open(game)))))
    }

    fn opened(&self) -> MutexGuard<'_, Vec<Arc<Tables>>> {
        lock(&self.opened)
    }
}

impl fmt::Debug for Tablebase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tablebase").field("folder", &self.folder).finish_non_exhaustive()
    }
}
