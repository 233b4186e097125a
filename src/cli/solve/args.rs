//! The flags of `turbine solve`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use crate::arena::Shard;
use crate::cli::output::require_apart;
use crate::cli::position::PositionArgs;
use crate::cli::tables::TablesArgs;
use crate::cli::threads::ThreadArgs;
use crate::engine::load_network;
use crate::game::clock::parse_seconds;
use crate::nuclear_book::Method;
use crate::solve::{ProofSearch, Stipulation, Threads};
use crate::variant::Position;

const PROOF_FLAGS: [&str; 9] =
    ["proof", "pgn", "shorten", "from", "table", "shard", "picture", "best_first", "network"];

/// Prove a forced win, or solve a problem
///
/// It looks for a win for either side, until the time is up or Ctrl-C is pressed. With Nuclear zero
/// moves still to be made, it works through the arrays that they can give. An array that is
/// proved already gets the book's proof.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  turbine solve --moves \"AH AH\" --proof ordinary.proof --pgn ordinary.pgn
  turbine solve --table arrays.txt --time 600
  turbine solve --variant dynamo --fen \"4r3/1pp4p/5p1b/3k4/6K1/P7/2P5/5q2 b\" --mate 2
  turbine solve --variant dynamo --fen \"White Kg8 Pf7 Black Ka7 Bf8 Pc4\" --stipulation h#2
  turbine solve --variant dynamo --file problems.epd --time 60 --json")]
#[command(group = clap::ArgGroup::new("problem")
    .args(["mate", "stipulation", "file"])
    .multiple(true)
    .conflicts_with_all(PROOF_FLAGS))]
#[expect(clippy::struct_excessive_bools, reason = "they are flags")]
pub struct Args {
    #[command(flatten)]
    pub(super) position: PositionArgs,
    /// Solve a problem: find every first move that wins within N moves
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=100))]
    pub(super) mate: Option<u8>,
    /// Solve a problem in full: #N, h#N, h#N.5, s#N, ser-#N, ser-h#N or ser-s#N
    #[arg(long, value_name = "S", conflicts_with = "mate")]
    pub(super) stipulation: Option<Stipulation>,
    /// Solve each problem of an EPD file, or of standard input for -
    #[arg(long, value_name = "FILE", conflicts_with_all = ["fen", "moves"])]
    pub(super) file: Option<PathBuf>,
    /// Print each problem's solution as a line of JSON
    #[arg(long, requires = "problem")]
    pub(super) json: bool,
    /// Give up after this long; in a file, on each problem [default: never]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub(super) time: Option<Duration>,
    /// Write a Nuclear proof to FILE; for arrays, a file each into the folder FILE
    #[arg(long, value_name = "FILE")]
    pub(super) proof: Option<PathBuf>,
    /// Write the proof as PGN with variations
    #[arg(long, value_name = "FILE")]
    pub(super) pgn: Option<PathBuf>,
    /// Go on looking for shorter wins
    #[arg(long)]
    pub(super) shorten: bool,
    /// Take the position and its proof from FILE, to shorten or export it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["variant", "rules", "fen", "moves"])]
    pub(super) from: Option<PathBuf>,
    /// Search even for an array whose proof comes with Turbine
    #[arg(long)]
    no_book: bool,
    /// Search best first, for a large proof: on one thread for a position, in twice the memory
    #[arg(long)]
    best_first: bool,
    /// For arrays: keep the results in FILE, and go on from those that it has
    #[arg(long, value_name = "FILE")]
    pub(super) table: Option<PathBuf>,
    /// For arrays: take only every Nth, starting with the Kth
    #[arg(long, value_name = "K/N")]
    pub(super) shard: Option<Shard>,
    /// For arrays: draw the results as SVG
    #[arg(long, value_name = "FILE")]
    pub(super) picture: Option<PathBuf>,
    /// A network to guess the work of proofs [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    #[command(flatten)]
    pub(super) tables: TablesArgs,
    #[command(flatten)]
    pub(super) threads: ThreadArgs,
    /// Megabytes for the positions that it remembers
    #[arg(long, value_name = "MB", default_value_t = 128, value_parser = clap::value_parser!(u32).range(1..))]
    pub(super) hash: u32,
}

impl Args {
    pub(super) fn method(&self) -> Method {
        // Whoever names a network wants to see it search.
        let uses_book = !self.no_book && self.network.is_none();
        Method { uses_book, is_best_first: self.best_first }
    }

    pub(super) fn require_files_apart(&self) -> Result<()> {
        let pgn = ("--pgn", self.pgn.as_deref());
        let picture = ("--picture", self.picture.as_deref());
        require_apart(pgn, "proof", self.proof.iter().chain(&self.from))?;
        require_apart(picture, "table", &self.table)?;
        let outputs = [pgn, picture, ("--proof", self.proof.as_deref())];
        outputs.into_iter().try_for_each(|output| require_apart(output, "network", &self.network))
    }

    pub(super) fn solver(
        &self,
        start: &Position,
        megabytes: usize,
        threads: Threads,
    ) -> Result<ProofSearch> {
        let network =
            self.network.as_deref().map(|path| load_network(path, start.variant())).transpose()?;
        Ok(ProofSearch::new(start, megabytes, threads)?.guided_by(network))
    }
}
