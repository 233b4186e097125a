//! Time controls, and one side's clock in a game, as the referee and the engine both keep it.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

/// A year. Anything longer is a mistake, and the bound keeps sums of times from overflowing.
const LONGEST: Duration = Duration::from_hours(365 * 24);

/// How a player's time is limited.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TimeControl {
    /// `time` for every `moves` moves or for the whole game, and `increment` after each move.
    Sessions {
        moves: Option<NonZeroU32>,
        time: Duration,
        increment: Duration,
    },
    PerMove(Duration),
    #[default]
    Unlimited,
}

/// Reads a number of seconds, or `MINUTES:SECONDS`.
pub fn parse_seconds(text: &str) -> Result<Duration> {
    let part = |text: &str| {
        let time = Duration::try_from_secs_f64(text.trim().parse().ok()?).ok()?;
        (time <= LONGEST).then_some(time)
    };
    let (minutes, seconds) = text.split_once(':').unwrap_or(("0", text));
    let seconds = seconds.strip_suffix('s').unwrap_or(seconds);
    let time = part(minutes).zip(part(seconds)).map(|(minutes, seconds)| minutes * 60 + seconds);
    time.with_context(|| format!("{text:?} is not a time: give a number of seconds"))
}

/// Reads `[MOVES/]TIME[+INCREMENT]`, or `inf`.
impl FromStr for TimeControl {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        if matches!(text, "inf" | "infinite" | "-") {
            return Ok(Self::Unlimited);
        }
        ensure!(!text.starts_with("hg"), "neither protocol can tell an engine of an hourglass");
        let (moves, rest) = text.split_once('/').unwrap_or(("0", text));
        let moves = if matches!(moves, "inf" | "infinite") { "0" } else { moves };
        let moves = moves.parse().with_context(|| format!("{moves:?} is not a number of moves"))?;
        let (time, increment) = rest.split_once('+').unwrap_or((rest, "0"));
        let (time, increment) = (parse_seconds(time)?, parse_seconds(increment)?);
        ensure!(!(time + increment).is_zero(), "that leaves no time to play");
        Ok(Self::Sessions { moves: NonZeroU32::new(moves), time, increment })
    }
}

/// As in PGN's `TimeControl` tag.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Dividing once gives the shortest decimal, which adding the fraction does not.
        let seconds = |time: Duration| time.as_micros() as f64 / 1e6;
        match *self {
            Self::Sessions { moves, time, increment } => {
                if let Some(moves) = moves {
                    write!(f, "{moves}/")?;
                }
                write!(f, "{}", seconds(time))?;
                if increment.is_zero() { Ok(()) } else { write!(f, "+{}", seconds(increment)) }
            }
            Self::PerMove(time) => write!(f, "{}/move", seconds(time)),
            Self::Unlimited => f.write_str("-"),
        }
    }
}

/// One side's time in a game.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    pub control: TimeControl,
    pub remaining: Duration,
    /// Since the time control began.
    pub moves_made: u32,
}

impl Clock {
    /// A full clock, for a side that has `moves_made` towards its first session.
    pub fn new(control: TimeControl, moves_made: u32) -> Self {
        let remaining = match control {
            TimeControl::Sessions { time, increment, .. } if time.is_zero() => increment,
            TimeControl::Sessions { time, .. } | TimeControl::PerMove(time) => time,
            TimeControl::Unlimited => Duration::ZERO,
        };
        Self { control, remaining, moves_made }
    }

    /// The most that the next move may take.
    pub fn left(&self) -> Option<Duration> {
        (self.control != TimeControl::Unlimited).then_some(self.remaining)
    }

    /// The moves to make, the next one included, before more time is added.
    pub fn moves_to_go(&self) -> Option<u32> {
        match self.control {
            TimeControl::Sessions { moves: Some(moves), .. } => {
                Some(moves.get() - self.moves_made % moves)
            }
            _ => None,
        }
    }

    /// Charges a move. An overstep is forgiven, since judging it is for the referee.
    pub fn charge(&mut self, spent: Duration) {
        if let TimeControl::Sessions { time, increment, .. } = self.control {
            let refill = if self.moves_to_go() == Some(1) { time } else { Duration::ZERO };
            self.remaining =
                self.remaining.saturating_sub(spent).saturating_add(increment + refill);
        }
        self.moves_made += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_controls_read_back() {
        let cases = [
            ("40/60", "40/60"),
            ("1:30+0.1", "90+0.1"),
            ("0/1.14", "1.14"),
            ("inf", "-"),
            ("inf/10s+0.1s", "10+0.1"),
        ];
        for (text, tag) in cases {
            assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), tag);
        }
        for bad in ["", "0", "0+0", "-1", "1+", "x/1", "1e300", "NaN", "1+inf", "1:2:3"] {
            assert!(bad.parse::<TimeControl>().is_err(), "{bad}");
        }
    }

    #[test]
    fn a_session_counts_the_opening_and_refills() {
        let mut clock = Clock::new("3/10+1".parse().unwrap(), 1);
        let mut after = |seconds| {
            clock.charge(Duration::from_secs(seconds));
            (clock.left().unwrap().as_secs(), clock.moves_to_go().unwrap())
        };
        assert_eq!([after(4), after(2), after(99)], [(7, 1), (16, 3), (1, 2)]);
    }
}
