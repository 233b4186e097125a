//! `--openings` and `--seed`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use crate::arena::{Book, Generator, Openings};
use crate::cli::{input, keys};
use crate::game::{Game, ReadError, Reader, Record, epd};
use crate::variant::Position;

const GENERATED_PLIES: usize = 6;
/// Few longer sequences of random moves are level, or even finish.
const MOST_GENERATED_PLIES: usize = 40;

#[derive(clap::Args)]
pub struct OpeningsArgs {
    /// Where games start: a file, or file=FILE and more [default: 6 random plies, screened]
    ///
    /// The keys are file; format (epd or pgn; by default the file's extension decides); order
    /// (sequential or random); start (the first opening to use, from 1); plies (the most to
    /// play of each game, or the number to generate: 0 plays every game from the start); and policy
    /// (round gives all the --games of a round one opening).
    #[arg(long, value_name = "KEY=VALUE", num_args = 1..)]
    openings: Vec<String>,
    /// Decides the generated openings, and order=random
    #[arg(long, alias = "srand", value_name = "N", default_value_t = 0)]
    seed: u64,
}

#[derive(Clone, Copy)]
enum Format {
    Epd,
    Pgn,
}

#[derive(Default)]
pub struct Source {
    pub file: Option<PathBuf>,
    /// Whether an opening is to last for a whole round.
    pub is_per_round: bool,
    pub seed: u64,
    format: Option<Format>,
    is_shuffled: bool,
    start: Option<NonZeroUsize>,
    plies: Option<usize>,
}

impl OpeningsArgs {
    pub fn source(&self) -> Result<Source> {
        let mut source = Source { seed: self.seed, ..Source::default() };
        let mut settings = &self.openings[..];
        if let Some((file, rest)) = settings.split_first().filter(|(it, _)| !it.contains('=')) {
            (source.file, settings) = (Some(file.into()), rest);
        }
        keys::each("--openings", settings, |setting| {
            match (setting.key, setting.value) {
                ("file", path) => source.file = Some(path.into()),
                ("format", "epd") => source.format = Some(Format::Epd),
                ("format", "pgn") => source.format = Some(Format::Pgn),
                ("format", _) => bail!("it is epd or pgn"),
                ("order", "sequential") => source.is_shuffled = false,
                ("order", "random") => source.is_shuffled = true,
                ("order", _) => bail!("it is sequential or random"),
                ("start", _) => source.start = Some(setting.count()?),
                ("plies", _) => source.plies = Some(setting.parse()?),
                ("policy", "default") => source.is_per_round = false,
                ("policy", "round" | "encounter") => source.is_per_round = true,
                ("policy", _) => bail!("it is default, encounter or round"),
                _ => return Err(setting.unknown("file, format, order, start, plies and policy")),
            }
            Ok(())
        })?;
        Ok(source)
    }
}

impl Source {
    /// The openings for games under the rules of `rules`.
    pub fn load(&self, rules: Position) -> Result<Openings> {
        let Some(path) = &self.file else { return self.generate(rules) };
        let mut book = read(path, self, rules)?;
        ensure!(!book.is_empty(), "{} has no openings", input::name(path));
        if self.is_shuffled {
            book.shuffle(self.seed);
        }
        book.skip(self.start.map_or(0, |start| start.get() - 1));
        Ok(Openings::Book(book))
    }

    fn generate(&self, rules: Position) -> Result<Openings> {
        ensure!(
            self.format.is_none() && self.start.is_none(),
            "format and start of --openings need a file; --seed varies generated openings"
        );
        let plies = self.plies.unwrap_or(GENERATED_PLIES);
        ensure!(
            plies <= MOST_GENERATED_PLIES,
            "at most {MOST_GENERATED_PLIES} plies are generated"
        );
        Ok(match NonZeroUsize::new(plies) {
            Some(plies) => Openings::Generated(Box::new(Generator::new(rules, plies, self.seed)?)),
            None => Openings::Book(Book::from_iter([Game::new(rules)])),
        })
    }
}

/// Reads a whole book, since a bad opening is better found now than hours into the match.
fn read(path: &Path, source: &Source, rules: Position) -> Result<Book> {
    let (file, name) = (input::open(path)?, input::name(path));
    let (variant, options) = (rules.variant(), rules.options());
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let by_extension =
        if extension == "epd" || extension == "fen" { Format::Epd } else { Format::Pgn };
    match source.format.unwrap_or(by_extension) {
        Format::Epd => epd::positions(file, variant, options)
            .map(|(line, position)| {
                let game =
                    position.map_err(Into::into).and_then(|it| playable(Game::new(it), rules));
                game.with_context(|| format!("{name}:{line}"))
            })
            .collect(),
        Format::Pgn => {
            let opening = |(record, number): (Result<Record, ReadError>, u64)| {
                let mut game = record.map_err(|error| anyhow!(error.in_file(&name)))?.game();
                while source.plies.is_some_and(|plies| game.moves().len() > plies) {
                    game.undo();
                }
                playable(game, rules).with_context(|| format!("{name}: game {number}"))
            };
            Reader::new(file).variant(variant).options(options).zip(1..).map(opening).collect()
        }
    }
}

fn playable(game: Game, rules: Position) -> Result<Game> {
    let (start, variant) = (game.start(), game.start().variant());
    ensure!(variant == rules.variant(), "it is for --variant {variant}, not {}", rules.variant());
    ensure!(start.options() == rules.options(), "its rule options are not those of the match");
    // A record may go on after a draw that nobody claimed, but a refereed game may not.
    let mut played = Game::new(*start);
    for mv in game.moves() {
        if played.outcome().is_some() {
            break;
        }
        played.push(mv);
    }
    match (played.outcome(), played.moves().len()) {
        (None, _) => Ok(game),
        (Some(outcome), 0) => bail!("the game is over already ({outcome})"),
        (Some(outcome), plies) => {
            bail!(
                "the game is over already after {plies} plies ({outcome}); plies=N cuts games short"
            )
        }
    }
}
