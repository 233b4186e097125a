//! How many games are played, between whom, and how many at a time.

use std::num::{NonZeroU32, NonZeroUsize};
use std::time::Duration;

use anyhow::{Result, bail};

use crate::arena::{Format, Rotation, Schedule, Shard};
use crate::board::Color;
use crate::cli::note;

const PAIR: NonZeroU32 = Rotation::PAIRS.games_per_opening;

#[derive(clap::Args)]
#[command(next_help_heading = "Schedule")]
pub struct ScheduleArgs {
    /// The games between each two engines [default: 2, or with --sprt until it decides]
    #[arg(long, value_name = "N")]
    games: Option<NonZeroU32>,
    /// Play N times as many games, or N openings if --games is not given
    #[arg(long, value_name = "N")]
    rounds: Option<NonZeroU32>,
    /// Play each opening N times [default: 2]
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "2")]
    repeat: Option<NonZeroU32>,
    /// Do not swap the colours after each game
    #[arg(long)]
    noswap: bool,
    /// The engine that is named first begins with Black
    #[arg(long)]
    reverse: bool,
    /// Which engines meet
    #[arg(long, value_name = "TYPE", value_enum, default_value_t)]
    tournament: TournamentType,
    /// The engines at the head of the list that run the gauntlet
    #[arg(long, value_name = "N", default_value_t = 1)]
    seeds: usize,
    #[command(flatten)]
    pub concurrency: ConcurrencyArgs,
    /// Pause between games
    #[arg(long, value_name = "MS", default_value_t = 0)]
    wait: u32,
    /// Play only every Nth pair of games, starting with the Kth; `turbine report` adds shards up
    #[arg(long, value_name = "K/N", conflicts_with = "sprt")]
    shard: Option<Shard>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum TournamentType {
    /// Each engine meets every other
    #[default]
    // A pyramid has the same games in another order.
    #[value(name = "roundrobin", aliases = ["round-robin", "pyramid"])]
    RoundRobin,
    /// The first engine meets every other
    Gauntlet,
    #[value(hide = true)]
    Knockout,
}

impl ScheduleArgs {
    /// The games for each pairing, if they are given.
    pub fn games(&self) -> Option<NonZeroU32> {
        let round = self.games.or(self.repeat).unwrap_or(PAIR);
        self.rounds.map(|rounds| rounds.saturating_mul(round)).or(self.games)
    }

    /// With `opening_per_round`, all the games of a round have one opening.
    pub fn schedule(
        &self,
        engines: usize,
        has_sprt: bool,
        opening_per_round: bool,
    ) -> Result<Schedule> {
        let format = match self.tournament {
            TournamentType::RoundRobin => Format::RoundRobin,
            TournamentType::Gauntlet => {
                Format::Gauntlet(NonZeroUsize::new(self.seeds).unwrap_or(NonZeroUsize::MIN))
            }
            TournamentType::Knockout => bail!(
                "-tournament knockout is not supported: pairings are fixed before the first game"
            ),
        };
        let round = self.games.filter(|_| opening_per_round && self.rounds.is_some());
        let rotation = Rotation {
            games_per_opening: round.or(self.repeat).unwrap_or(PAIR),
            swaps_colors: !self.noswap,
            first_color: if self.reverse { Color::Black } else { Color::White },
        };
        let default = if has_sprt { NonZeroU32::MAX } else { rotation.games_per_opening };
        Ok(Schedule::new(engines, format, rotation, self.games().unwrap_or(default), self.shard))
    }

    pub fn wait(&self) -> Duration {
        Duration::from_millis(self.wait.into())
    }
}

#[derive(clap::Args)]
pub struct ConcurrencyArgs {
    /// The games to play at a time; 0 for one on each core, -N to leave N cores free
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    concurrency: isize,
    /// Do not warn about more games at a time than cores
    #[arg(long)]
    force_concurrency: bool,
}

impl ConcurrencyArgs {
    /// The games to play at a time.
    pub fn games(&self) -> NonZeroUsize {
        let cores = crate::resources::cores();
        let games = match self.concurrency {
            spare @ ..=0 => cores.saturating_add_signed(spare),
            games => games.unsigned_abs(),
        };
        if games > cores && !self.force_concurrency {
            note(format_args!("warning: more games at a time than this machine's {cores} cores"));
        }
        NonZeroUsize::new(games).unwrap_or(NonZeroUsize::MIN)
    }
}
