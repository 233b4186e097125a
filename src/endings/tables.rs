//! The tables of one game under one set of rules: finding their files, and looking positions up.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};
use std::time::SystemTime;
use std::{fs, io};

use foldhash::HashMap;

use super::error::{Fault, TablebaseError};
use super::layout::Layout;
use super::material::{MAX_MEN, Material};
use super::table::{Refusal, Table};
use super::value::{Entry, Value};
use crate::host;
use crate::resources::lock;
use crate::variant::{Choices, Position, Retrograde, Tactics, with_rules};

/// The tables of so many men come with Turbine, for every game and every rule option.
const BUILT_IN_MEN: u32 = 3;

/// A search goes on without the tables once they take this many bytes.
const MAX_MEMORY: usize = 512 << 20;

pub struct Tables {
    /// Stands for the game and its rules.
    pub(super) game: Position,
    pub(super) folder: Option<PathBuf>,
    /// When a file was last added to the folder or taken from it, as this was made.
    folder_changed: Option<SystemTime>,
    /// A built-in table hides the folder's.
    pub(super) uses_built_in: bool,
    /// A file is read when it is first needed.
    pub(super) slots: HashMap<Material, OnceLock<Result<Table, TablebaseError>>>,
    /// The files that have been refused, until someone is told.
    refusals: Mutex<Vec<TablebaseError>>,
}

impl Tables {
    /// The built-in tables for the game of a position, and those of a folder.
    pub fn new(game: &Position, folder: Option<PathBuf>) -> Self {
        static ALL: OnceLock<Vec<Material>> = OnceLock::new();
        let all = ALL.get_or_init(|| Material::up_to(MAX_MEN));
        let slots = all.iter().map(|&material| (material, OnceLock::new())).collect();
        let (folder_changed, refusals) = (last_change(folder.as_deref()), Mutex::default());
        Self { game: *game, folder, folder_changed, uses_built_in: true, slots, refusals }
    }

    fn memory(&self) -> usize {
        self.slots.values().filter_map(|slot| slot.get()?.as_ref().ok()).map(Table::memory).sum()
    }

    pub fn is_full(&self) -> bool {
        self.memory() > MAX_MEMORY
    }

    /// Whether a new search had better start afresh: with room to spare, and the latest files.
    pub(super) fn is_stale(&self) -> bool {
        self.memory() > MAX_MEMORY / 2 || last_change(self.folder.as_deref()) != self.folder_changed
    }

    /// What the tables say of a position of their game, if they have it.
    #[inline(always)]
    pub fn probe<G: Tactics>(&self, position: &G) -> Option<Entry> {
        if position.state().men.occupied().len() > MAX_MEN {
            return None;
        }
        self.probe_few(position)
    }

    #[inline(never)]
    fn probe_few<G: Tactics>(&self, position: &G) -> Option<Entry> {
        let state = position.state();
        if let Some(outcome) = position.decided() {
            let value = Value::of(outcome, state.turn);
            return Some(Entry { to_end: value, to_zeroing: value });
        }
        if position.has_castling_rights() {
            return None;
        }
        let (material, stronger) = Material::of(&state.men);
        let table = self.slot(material)?.as_ref().ok()?;
        table.entry(table.layout.address(position, stronger))
    }

    /// What the move that has just led to `next` is worth to its maker.
    #[inline(always)]
    pub(super) fn after_move<G: Tactics>(&self, next: &G) -> Option<Entry> {
        let entry = self.probe(next)?;
        let zeroing = if next.state().halfmoves == 0 { entry.result(0) } else { entry.to_zeroing };
        let to_zeroing = Some(zeroing.backed_up()).filter(|it| it.is_in_time(0));
        Some(Entry {
            to_end: entry.to_end.backed_up(),
            to_zeroing: to_zeroing.unwrap_or(Value::DRAW),
        })
    }

    /// What the tables say of a position, or else why they cannot.
    pub fn entry(&self, position: &Position) -> Result<Entry, TablebaseError> {
        if let Some(entry) = with_rules!(position, |it| self.probe(it)) {
            return Ok(entry);
        }
        let material = material_of(position)?;
        self.table(material)?;
        Err(self.refused(material, Refusal::Damaged("a block does not unpack")))
    }

    pub(super) fn table(&self, material: Material) -> Result<&Table, TablebaseError> {
        let slot = self.slot(material).ok_or(TablebaseError(Fault::Missing(material)))?;
        slot.as_ref().map_err(Clone::clone)
    }

    /// The files that have been refused since the last call.
    pub fn take_refusals(&self) -> Vec<TablebaseError> {
        std::mem::take(&mut lock(&self.refusals))
    }

    #[inline(always)]
    fn slot(&self, material: Material) -> Option<&Result<Table, TablebaseError>> {
        Some(self.slots.get(&material)?.get_or_init(|| {
            self.load(material).inspect_err(|error| {
                let mut refusals = lock(&self.refusals);
                refusals.extend((!error.is_missing_table()).then(|| error.clone()));
            })
        }))
    }

    #[cold]
    fn load(&self, material: Material) -> Result<Table, TablebaseError> {
        let is_built_in = self.uses_built_in && material.men() <= BUILT_IN_MEN;
        let path = is_built_in.then(|| format!("endings/{}", self.file_name(material)));
        let file = if let Some(file) = path.as_deref().and_then(host::file) {
            Cow::Borrowed(file)
        } else if self.folder.is_some() && self.path(material).exists() {
            let unreadable = |error: io::Error| Refusal::Unreadable(error.to_string());
            let bytes = fs::read(self.path(material));
            Cow::Owned(bytes.map_err(|error| self.refused(material, unreadable(error)))?)
        } else {
            return Err(TablebaseError(Fault::Missing(material)));
        };
        Table::read(file, &self.subject(material), Layout::new(material))
            .map_err(|refusal| self.refused(material, refusal))
    }

    fn refused(&self, material: Material, refusal: Refusal) -> TablebaseError {
        TablebaseError(Fault::Refused(self.path(material), refusal))
    }

    /// The game, the rule options that matter with these men, and the men.
    pub(super) fn subject(&self, material: Material) -> String {
        fn relevant<G: Retrograde>(game: &G, material: Material) -> Choices {
            G::relevant_choices(game.choices(), material.sides_with_pawns())
        }
        let choices = with_rules!(self.game, |game| relevant(game, material));
        let mut words = vec![self.game.variant().to_string()];
        for (rule, choice) in self.game.descriptor().rules.iter().zip(choices.0) {
            words.extend(
                (choice > 0).then(|| format!("{}={}", rule.name, rule.values[choice as usize])),
            );
        }
        format!("{} {material}", words.join(" "))
    }

    fn file_name(&self, material: Material) -> String {
        format!("{}.table", self.subject(material).replace(' ', "-"))
    }

    pub(super) fn path(&self, material: Material) -> PathBuf {
        self.folder.clone().unwrap_or_default().join(self.file_name(material))
    }
}

fn last_change(folder: Option<&Path>) -> Option<SystemTime> {
    folder?.metadata().ok()?.modified().ok()
}

/// The ending that an undecided position belongs to, if a table could hold it.
pub(super) fn material_of(position: &Position) -> Result<Material, TablebaseError> {
    let men = position.placement();
    if men.occupied().len() > MAX_MEN {
        Err(TablebaseError(Fault::TooManyMen(men.occupied().len())))
    } else if with_rules!(position, |it| it.has_castling_rights()) {
        Err(TablebaseError(Fault::Castling))
    } else {
        Ok(Material::of(men).0)
    }
}
