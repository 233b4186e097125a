//! Plays the games of a schedule, several at a time.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::identity::fingerprint;
use super::player::Player;
use super::referee::{self, Played};
use super::scoresheet::{self, CommentStyle};
use super::verdict::{Fault, Verdict};
use super::{Adjudication, MatchId, Openings, Roster, Rotation, Round, Schedule};
use crate::board::Color;
use crate::game::{Game, GameResult, Record, Tags, today};
use crate::resources::lock;

/// A match between two engines or more, ready to be played.
pub struct Tournament {
    pub roster: Roster,
    pub schedule: Schedule,
    pub id: MatchId,
    pub comment_style: CommentStyle,
    /// The pause between two games on a board.
    pub wait: Duration,
    openings: Mutex<Openings>,
    adjudication: Adjudication,
    /// The tags that every game gets.
    tags: Tags,
    /// The games that an earlier run has finished.
    done: HashSet<Round>,
    /// The pairs before it are not played.
    first_pair: u64,
}

impl Tournament {
    pub fn new(
        roster: Roster,
        schedule: Schedule,
        mut openings: Openings,
        adjudication: Adjudication,
        mut tags: Tags,
    ) -> Result<Self> {
        let (rules, pairings) = (&roster.rules, schedule.pairings());
        // Stored matches are known by this text.
        let options =
            rules.options().changed().map(|(rule, it)| format!("({}, {it:?})", rule.name));
        let options = options.collect::<Vec<_>>().join(", ");
        let mut terms = format!("{} [{options}] {adjudication:?} {pairings:?}", rules.variant());
        if schedule.rotation != Rotation::PAIRS {
            let Rotation { games_per_opening, swaps_colors, first_color } = schedule.rotation;
            terms = format!("{terms} {games_per_opening} {swaps_colors} {first_color}");
        }
        if let Openings::Book(book) = &openings {
            book.starts().try_for_each(|start| roster.require_set_up(start))?;
        }
        let id =
            MatchId::new([fingerprint([terms]), roster.fingerprint(), openings.fingerprint()?]);
        tags.set(MatchId::TAG, id.to_string());
        let (openings, done) = (Mutex::new(openings), HashSet::new());
        let (comment_style, wait, first_pair) = Default::default();
        Ok(Self {
            roster,
            schedule,
            id,
            comment_style,
            wait,
            openings,
            adjudication,
            tags,
            done,
            first_pair,
        })
    }

    /// The lines with which each of its games starts in PGN, up to the date.
    pub fn heading(&self) -> String {
        let record =
            Record { tags: self.tags.clone(), ..Record::new(&Game::new(self.roster.rules)) };
        record.to_string().split_inclusive('\n').take(2).collect()
    }

    /// Takes a game from an earlier run of this match as played. Returns whether that is news.
    pub fn recall(&mut self, record: &Record) -> bool {
        let Some(round) = Round::of(record) else { return false };
        if record.result == GameResult::Unfinished {
            return false;
        }
        lock(&self.openings).recall(self.schedule.opening(round), &record.game());
        self.schedule.has(round) && self.done.insert(round)
    }

    /// Takes the first pairs as played, where an earlier run has left no record of them.
    pub fn skip_pairs(&mut self, pairs: u64) {
        self.first_pair = pairs;
        lock(&self.openings).skip(self.schedule.opening(Round { pair: pairs, is_return: false }));
    }

    /// The number of different openings, if the first `games` games have needed more.
    pub fn opening_shortage(&self, games: u64) -> Option<u64> {
        let last = self.schedule.rounds().take(games as usize).last()?;
        lock(&self.openings).count().filter(|&count| count <= self.schedule.opening(last))
    }

    /// Plays the games that are left, and hands each to `finished` as it ends, until the match is
    /// stopped or something fails.
    pub fn run(
        &self,
        concurrency: NonZeroUsize,
        finished: impl FnMut(&Record) -> Result<()> + Send,
    ) -> Result<()> {
        self.run_with(concurrency, |_, _| Vec::new(), finished)
    }

    /// The same, where `options` has the names and values to set before a game, by pair and engine.
    pub fn run_with(
        &self,
        concurrency: NonZeroUsize,
        options: impl Fn(u64, usize) -> Vec<(String, String)> + Sync,
        finished: impl FnMut(&Record) -> Result<()> + Send,
    ) -> Result<()> {
        let is_left = |round: &Round| round.pair >= self.first_pair && !self.done.contains(round);
        let (rounds, finished) =
            (Mutex::new(self.schedule.rounds().filter(is_left)), Mutex::new(finished));
        let (next, stop) = (|| lock(&rounds).next(), &self.roster.stop);
        let play_all = || {
            let mut due = Instant::now();
            while let Some(round) = next() {
                stop.sleep_until(due);
                if stop.is_set() {
                    break;
                }
                let record = self.play(round, &options);
                due = Instant::now() + self.wait;
                let mut finished = lock(&finished);
                // Checked after a game has ended, this keeps out every game that the stop cut short.
                if !stop.is_set() {
                    record.and_then(|record| finished(&record)).inspect_err(|_| stop.set())?;
                }
            }
            Ok(())
        };
        thread::scope(|scope| {
            let mut boards = Vec::new();
            for _ in 0..self.schedule.len().min(concurrency.get() as u64) {
                let board = thread::Builder::new().spawn_scoped(scope, play_all);
                boards.push(
                    board.inspect_err(|_| stop.set()).context("cannot start another thread")?,
                );
            }
            boards.into_iter().try_for_each(|it| it.join().unwrap_or_else(|it| resume_unwind(it)))
        })
    }

    fn play(
        &self,
        round: Round,
        options: impl Fn(u64, usize) -> Vec<(String, String)>,
    ) -> Result<Record> {
        debug_assert!(self.schedule.has(round) && !self.done.contains(&round));
        let opening = lock(&self.openings).get(self.schedule.opening(round))?;
        let engines = self.schedule.engines(round);
        let mut tags = self.tags.clone();
        tags.set("Date", today());
        tags.set("Round", round.to_string());
        let first_engine = self.schedule.rotation.first_engine(round);
        if first_engine != Rotation::PAIRS.first_engine(round) {
            tags.set(Round::FIRST_ENGINE_TAG, first_engine.to_string());
        }
        let seat = |engine| {
            let (options, mut player) = (options(round.pair, engine), self.roster.take(engine)?);
            options.iter().try_for_each(|(name, value)| player.set(name, value))?;
            Ok(player)
        };
        let played = match engines.map(seat) {
            [Ok(white), Ok(black)] => self.referee([white, black], engines, opening),
            [Err(error), Ok(_)] => walkover(Color::White, error, opening)?,
            [Ok(_), Err(error)] => walkover(Color::Black, error, opening)?,
            [Err(error), Err(_)] => return Err(error.context("neither engine can be restarted")),
        };
        let entrants = engines.map(|engine| &self.roster.entrants[engine]);
        Ok(scoresheet::record(played, tags, entrants, &self.comment_style.fields))
    }

    fn referee(&self, mut players: [Player; 2], engines: [usize; 2], opening: Game) -> Played {
        let played =
            referee::play(&mut players, opening, &self.adjudication, &self.comment_style.patterns);
        for ((color, engine), player) in Color::ALL.into_iter().zip(engines).zip(players) {
            // An engine that has misbehaved could be in any state, so it is killed.
            let is_sound = played.verdict.offender() != Some(color);
            if is_sound && let Some(player) = player.game_over(&played.verdict) {
                self.roster.put_back(engine, player);
            }
        }
        played
    }
}

/// The game that an engine loses by not starting. If the machine is to blame, as when it has run
/// out of processes, the match stops instead.
fn walkover(loser: Color, error: anyhow::Error, game: Game) -> Result<Played> {
    if error.is::<std::io::Error>() {
        return Err(error.context("cannot start an engine"));
    }
    let verdict = Verdict::Forfeit(loser, Fault::NoRestart(format!("{error:#}")));
    Ok(Played { game, reports: Vec::new(), verdict })
}
