//! `--pgnout` and `--epdout`.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use regex_lite::Regex;

use super::notation::Notation;
use crate::append;
use crate::arena::{CommentField, CommentStyle, MatchId, Round};
use crate::cli::keys::{self, Setting};
use crate::cli::note;
use crate::cli::output::{cannot_write, is_stream, require_apart};
use crate::game::{Record, Tags, text};

const PGN_KEYS: &str = "file, append, notation, min, match_line, nodes, seldepth, nps, hashfull, \
                        tbhits, pv, timeleft and latency";
const EPD_KEYS: &str = "file and append";

#[derive(clap::Args)]
#[command(next_help_heading = "Files")]
pub struct FilesArgs {
    /// Append each game to a file as it ends: FILE, or file=FILE and more
    ///
    /// append=false empties the file first. notation is san, lan or uci. min=true leaves out
    /// comments. nodes, seldepth, nps, hashfull, tbhits, pv, timeleft and latency, each =true, add
    /// to a move's comment, and `match_line=REGEX` adds the engine's lines that match.
    #[arg(long, value_name = "FILE", num_args = 0..)]
    pgnout: Option<Vec<String>>,
    /// Append each game's last position to a file: FILE, or file=FILE and append=false
    #[arg(long, value_name = "FILE", num_args = 0..)]
    epdout: Option<Vec<String>>,
    /// With pgn=true, give the checksum of --pgnout at the end
    #[arg(long, value_name = "KEY=VALUE", num_args = 1.., requires = "pgnout")]
    crc32: Vec<String>,
}

/// Where a match's games go, and in what form.
#[derive(Default)]
pub struct Files {
    pub pgn: Option<Output>,
    epd: Option<Output>,
    notation: Notation,
    is_minimal: bool,
    has_checksum: bool,
    pub comment_style: CommentStyle,
}

pub struct Output {
    pub path: PathBuf,
    appends: bool,
}

impl FilesArgs {
    /// Reads the settings. `book` is the file of openings, which must come to no harm.
    pub fn files(&self, book: Option<&Path>, must_name_pgn: bool) -> Result<Files> {
        let mut files = Files::default();
        if let Some(words) = &self.pgnout {
            let words = keys::with_file(words, PGN_KEYS, &["min", "fi"]);
            let is_named = words.iter().any(|word| word.starts_with("file="));
            ensure!(is_named || !must_name_pgn, "--resume needs the name of the --pgnout file");
            files.pgn = Some(Output::new("pgn", &words, |setting| files.set(setting))?);
        }
        if let Some(words) = &self.epdout {
            let words = keys::with_file(words, EPD_KEYS, &[]);
            files.epd = Some(Output::new("epd", &words, |it| Err(it.unknown(EPD_KEYS)))?);
        }
        keys::each("--crc32", &self.crc32, |setting| {
            ensure!(setting.key == "pgn", "the only key is pgn");
            files.has_checksum = setting.switch()?;
            Ok(())
        })?;
        let [pgn, epd] = [&files.pgn, &files.epd].map(|it| it.as_ref().map(|it| &it.path));
        let book = book.map(Path::to_owned);
        let emptied = files.pgn.as_ref().filter(|it| !it.appends).map(|it| it.path.as_path());
        require_apart(("--pgnout", emptied), "openings", &book)?;
        require_apart(("--epdout", epd.map(PathBuf::as_path)), "openings", &book)?;
        require_apart(
            ("--epdout", epd.filter(|it| !is_stream(it)).map(PathBuf::as_path)),
            "games",
            pgn,
        )?;
        Ok(files)
    }
}

impl Files {
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.pgn.iter().chain(&self.epd).map(|it| &it.path)
    }

    fn set(&mut self, setting: Setting) -> Result<()> {
        match setting.key {
            "notation" => {
                let named = Notation::from_str(setting.value, true).ok();
                self.notation = named.context("it is san, lan or uci")?;
            }
            "min" => self.is_minimal = setting.switch()?,
            // Only finished games are ever written.
            "fi" => {}
            "match_line" => self.comment_style.patterns.push(Regex::new(setting.value)?),
            key => {
                let field =
                    CommentField::from_str(key, false).map_err(|_| setting.unknown(PGN_KEYS))?;
                self.comment_style.fields.remove(&field);
                self.comment_style.fields.extend(setting.switch()?.then_some(field));
            }
        }
        Ok(())
    }

    /// Finds out before the first game that the files can be written, and empties those that are
    /// to be. A match that is resumed keeps what they hold.
    pub fn open(&self, is_resumed: bool) -> Result<()> {
        // Opening and closing a named pipe would end its reader's input.
        let outputs = self.pgn.iter().chain(&self.epd).filter(|it| !is_stream(&it.path));
        for Output { path, .. } in outputs.clone() {
            open(path).with_context(|| cannot_write(path))?;
        }
        for Output { path, .. } in outputs.filter(|it| !it.appends && !is_resumed) {
            File::create(path).with_context(|| cannot_write(path))?;
        }
        Ok(())
    }

    pub fn write(&self, record: &Record) -> Result<()> {
        if let Some(Output { path, .. }) = &self.pgn {
            let minimal = self.is_minimal.then(|| minimal(record));
            append(path, &self.notation.pgn(minimal.as_ref().unwrap_or(record)), text::addition)?;
        }
        if let Some(Output { path, .. }) = &self.epd {
            append(path, &format!("{}\n", record.game().position()), |_, line| Ok(line.into()))?;
        }
        Ok(())
    }

    pub fn show_checksum(&self) -> Result<()> {
        if let Some(Output { path, .. }) = self.pgn.as_ref().filter(|_| self.has_checksum) {
            ensure!(path.is_file(), "--crc32 cannot read {} back", path.display());
            let unread = || format!("cannot read {}", path.display());
            let checksum = crc32fast::hash(&std::fs::read(path).with_context(unread)?);
            note(format_args!("CRC32 of {}: {checksum:08x}", path.display()));
        }
        Ok(())
    }
}

impl Output {
    /// Reads the keys that both flags have, and hands the rest to `other`.
    fn new(
        extension: &str,
        words: &[String],
        mut other: impl FnMut(Setting) -> Result<()>,
    ) -> Result<Self> {
        let (flag, mut path, mut appends) = (format!("--{extension}out"), None, true);
        keys::each(&flag, words, |setting| {
            match setting.key {
                "file" => path = Some(PathBuf::from(setting.value)),
                "append" => appends = setting.switch()?,
                _ => other(setting)?,
            }
            Ok(())
        })?;
        let path = path.unwrap_or_else(|| {
            let name =
                format!("turbine_{}.{extension}", chrono::Local::now().format("%Y%m%d_%H%M%S"));
            note(format_args!("note: {flag} names no file, so it writes {name}"));
            name.into()
        });
        Ok(Self { path, appends })
    }
}

fn open(path: &Path) -> io::Result<File> {
    File::options().append(true).create(true).open(path)
}

/// Adds all of `text` or none, in the bytes that `encode` gives for that file.
fn append(path: &Path, text: &str, encode: fn(&Path, &str) -> io::Result<Vec<u8>>) -> Result<()> {
    let written = open(path).and_then(|file| append::whole(&file, || encode(path, text)));
    written.with_context(|| cannot_write(path))
}

/// A game without comments, and with only the tags that PGN, `--resume` and `report` need.
fn minimal(record: &Record) -> Record {
    let roster = ["Event", "Site", "Date", "Round", "White", "Black"];
    let mut tags = Tags::default();
    for name in roster.into_iter().chain([MatchId::TAG, Round::FIRST_ENGINE_TAG, "Termination"]) {
        record.tags.get(name).into_iter().for_each(|value| tags.set(name, value));
    }
    Record { tags, result: record.result, ..Record::new(&record.game()) }
}
