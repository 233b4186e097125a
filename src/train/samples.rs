//! The file of training data.
//!
//! It is a line of text, `turbine samples 1 VARIANT RULES [proofs] SETTINGS`, and then games in any
//! order. A game is its number (u32), White's half points (u8) and its count of samples (u16); a sample is a
//! placement (32 bytes), the side to move (u8) and that side's score (i16). All are little-endian.

use std::fmt;
use std::fs::{File, OpenOptions};
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use nohash_hasher::IntSet;

use crate::append;
use crate::board::{Color, Placement};
use crate::eval::Purpose;
use crate::score::Score;
use crate::variant::{Position, Rule, RuleOptions};

const MAGIC: &str = "turbine samples 1";
const GAME_BYTES: usize = 7;
const SAMPLE_BYTES: usize = 35;

/// What samples teach. It is displayed as in their file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Subject {
    /// Stands for the game and its rules.
    pub start: Position,
    pub purpose: Purpose,
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.start.variant())?;
        for (rule, value) in self.start.options().changed() {
            write!(f, " {}={value}", rule.name)?;
        }
        f.write_str(self.purpose.suffix())
    }
}

/// A quiet position, and what a search made of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sample {
    pub men: Placement,
    pub turn: Color,
    pub score: Score,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlayedGame {
    pub number: u32,
    pub winner: Option<Color>,
    pub samples: Vec<Sample>,
}

const WINNER_BY_HALF_POINTS: [Option<Color>; 3] = [Some(Color::Black), None, Some(Color::White)];

impl PlayedGame {
    fn to_bytes(&self) -> Vec<u8> {
        let half_points = WINNER_BY_HALF_POINTS.iter().position(|&it| it == self.winner);
        let mut bytes = self.number.to_le_bytes().to_vec();
        bytes.push(half_points.unwrap_or(1) as u8);
        bytes.extend((self.samples.len() as u16).to_le_bytes());
        for sample in &self.samples {
            bytes.extend(sample.men.to_bytes());
            bytes.push(sample.turn as u8);
            bytes.extend((sample.score.0 as i16).to_le_bytes());
        }
        bytes
    }

    /// The next game, unless the file ends before or within it.
    fn read(reader: &mut impl Read) -> Result<Option<Self>> {
        let Some(head) = read_whole::<GAME_BYTES>(reader)? else { return Ok(None) };
        let [number @ .., half_points, low, high] = head;
        let winner =
            *WINNER_BY_HALF_POINTS.get(usize::from(half_points)).context("it is damaged")?;
        let mut samples = Vec::new();
        for _ in 0..u16::from_le_bytes([low, high]) {
            let Some([men @ .., turn, low, high]) = read_whole::<SAMPLE_BYTES>(reader)? else {
                return Ok(None);
            };
            let turn = *Color::ALL.get(usize::from(turn)).context("it is damaged")?;
            let score = Score(i16::from_le_bytes([low, high]).into());
            samples.push(Sample { men: Placement::from_bytes(men), turn, score });
        }
        Ok(Some(Self { number: u32::from_le_bytes(number), winner, samples }))
    }
}

fn read_whole<const N: usize>(reader: &mut impl Read) -> io::Result<Option<[u8; N]>> {
    let mut bytes = [0; N];
    match reader.read_exact(&mut bytes) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(None),
        result => result.map(|()| Some(bytes)),
    }
}

/// Hands each whole game of a file to `visit`, and returns the first line and its subject.
fn scan(file: impl Read, mut visit: impl FnMut(PlayedGame)) -> Result<(String, Subject)> {
    let mut reader = BufReader::new(file);
    let mut header = Vec::new();
    reader.by_ref().take(200).read_until(b'\n', &mut header)?;
    let header = String::from_utf8_lossy(&header).into_owned();
    let mut words = header.strip_prefix(MAGIC).unwrap_or_default().split_whitespace();
    let variant = words.next().context("it is not Turbine's training data")?.parse()?;
    let mut options = RuleOptions::default();
    let is_rule = |word: &&str| word.split('=').next().and_then(Rule::named).is_some();
    words.filter(is_rule).try_for_each(|word| options.assign(word))?;
    while let Some(game) = PlayedGame::read(&mut reader)? {
        visit(game);
    }
    let purpose =
        if header.contains(Purpose::Proofs.suffix()) { Purpose::Proofs } else { Purpose::Play };
    Ok((header, Subject { start: Position::start_with(variant, options), purpose }))
}

/// The subject of a file's games, and the whole ones in the order of their numbers.
pub fn games_in(file: impl Read) -> Result<(Subject, Vec<PlayedGame>)> {
    let mut games = Vec::new();
    let (_, subject) = scan(file, |game| games.push(game))?;
    games.sort_by_key(|game| game.number);
    Ok((subject, games))
}

/// A file that games are being added to.
pub struct SampleFile(File);

impl SampleFile {
    /// Opens or creates it, and returns the numbers of the games that it has. A game that was cut
    /// off by a crash is dropped.
    pub fn resume(path: &Path, subject: Subject, settings: &str) -> Result<(Self, IntSet<u32>)> {
        let file =
            OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path)?;
        let header = format!("{MAGIC} {subject} {settings}\n");
        let (mut numbers, mut length) = (IntSet::default(), header.len());
        if file.metadata()?.len() == 0 {
            append::whole(&file, || Ok(header.into_bytes()))?;
        } else {
            let (found, _) = scan(&file, |game| {
                numbers.insert(game.number);
                length += GAME_BYTES + SAMPLE_BYTES * game.samples.len();
            })?;
            ensure!(found == header, "it was made with other settings: {}", found.trim());
            file.set_len(length as u64)?;
        }
        Ok((Self(OpenOptions::new().append(true).open(path)?), numbers))
    }

    pub fn append(&mut self, game: &PlayedGame) -> io::Result<()> {
        append::whole(&self.0, || Ok(game.to_bytes()))
    }
}
