//! The referee's side of CECP.

mod features;

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::message::{Action, Message, Score, Thought};
use super::process::{Process, Silence};
use super::{Client, EngineConfig, MOST_OPTIONS, is_standard_start, name_of};
use crate::arena::clock::{Clock, TimeControl};
use crate::arena::verdict::Verdict;
use crate::board::Color;
use crate::engine::option_key;
use crate::game::Game;
use crate::variant::{Position, Variant, parse_switch};
use features::Features;

/// An engine that sends no `done` in this time has no more features to send.
const FEATURE_WAIT: Duration = Duration::from_secs(2);
/// A win in n moves scores this plus n.
const MATE: i32 = 100_000;

#[derive(Default)]
pub struct Cecp {
    features: Features,
    /// The engine's name for the game.
    variant: String,
    pings: u32,
    /// The plies that the engine knows, the one that it is thinking about included. While there are
    /// none, it is in force mode.
    plies: usize,
    /// The moves that it was last sent.
    sent: Vec<String>,
}

impl Cecp {
    /// Takes in a line of the answer to `protover`, and returns the answers to its features.
    pub fn hear_greeting(&mut self, line: &str) -> Vec<String> {
        // Some engines leave a prompt in front of their first line.
        self.features.read(line.split_once("feature ").map_or("", |(_, features)| features))
    }

    fn user_move(&self, mv: &str) -> String {
        if self.features.has("usermove") { format!("usermove {mv}") } else { mv.to_owned() }
    }

    /// The commands that set up a position.
    fn set_up(&self, start: &Position) -> Vec<String> {
        if self.features.has("setboard") {
            return vec![format!("setboard {start}")];
        }
        // `edit` keeps the side to move, so a dummy move has to change that first.
        let dummy = (start.turn() == Color::Black).then(|| self.user_move("a2a3"));
        let mut commands: Vec<_> = dummy.into_iter().chain(["edit".into(), "#".into()]).collect();
        for (color, end) in [(Color::White, "c"), (Color::Black, ".")] {
            let men = start.men().side(color).into_iter();
            let placing =
                |square| Some(format!("{}{square}", start.men().piece_at(square)?.letter()));
            commands.extend(men.filter_map(placing).chain([end.to_owned()]));
        }
        commands
    }
}

impl Client for Cecp {
    fn greet(&mut self, process: &mut Process, timeout: Duration) -> Result<(), Silence> {
        process.send("xboard\nprotover 2");
        let started = Instant::now();
        let mut answered = 0;
        loop {
            let done = self.features.switch("done");
            let wait = if done.is_some() { timeout } else { timeout.min(FEATURE_WAIT) };
            let line = match process.read(started + wait) {
                Err(Silence::TimedOut) if done.is_none() => return Ok(()),
                line => line?,
            };
            for answer in self.hear_greeting(&line.text).into_iter().take(MOST_OPTIONS - answered) {
                process.send(answer);
                answered += 1;
            }
            if self.features.has("done") {
                return Ok(());
            }
        }
    }

    fn name(&self) -> Option<&str> {
        self.features.name.as_deref()
    }

    fn choose(&mut self, _: &Process, variant: Variant, config: &EngineConfig) -> Result<()> {
        let offered = self.features.variants.take().unwrap_or_else(|| vec!["normal".to_owned()]);
        name_of(variant, &offered)?.clone_into(&mut self.variant);
        if config.nodes.is_some() {
            ensure!(config.time == TimeControl::Unlimited, "CECP cannot limit both nodes and time");
            ensure!(self.features.has("nps"), "it cannot count nodes: give depth, st or tc");
        }
        Ok(())
    }

    fn option(&self, name: &str, value: &str) -> Option<String> {
        let name = option_key(name);
        let Some((name, kind)) = self.features.options.get(&name) else {
            return match name.as_str() {
                "hash" | "memory" if self.features.has("memory") => Some(format!("memory {value}")),
                "threads" | "cores" if self.features.has("smp") => Some(format!("cores {value}")),
                _ => None,
            };
        };
        Some(match (kind.as_str(), parse_switch(value)) {
            ("-button" | "-save" | "-reset", _) => format!("option {name}"),
            ("-spin", _) if value.parse::<i64>().is_err() => return None,
            ("-check", Some(on)) => format!("option {name}={}", u8::from(on)),
            _ => format!("option {name}={value}"),
        })
    }

    fn new_game(
        &mut self,
        process: &mut Process,
        start: &Position,
        config: &EngineConfig,
    ) -> Result<(), Silence> {
        let mut commands = vec!["new".to_owned()];
        commands.extend((self.variant != "normal").then(|| format!("variant {}", self.variant)));
        commands.extend(["force", "easy", "post"].map(str::to_owned));
        if !is_standard_start(start) {
            commands.extend(self.set_up(start));
        }
        commands.extend(limits(config));
        process.send(commands.join("\n"));
        self.plies = 0;
        if !self.features.has("ping") {
            return Ok(());
        }
        self.pings += 1;
        process.send(format!("ping {}", self.pings));
        process.expect(&format!("pong {}", self.pings), config.answer_timeout())
    }

    fn go(&mut self, game: &Game, clocks: &[Clock; 2], _: &EngineConfig) -> String {
        let turn = game.position().turn();
        let mut commands = Vec::new();
        if let Some(own) = clocks[turn.index()].left()
            && self.features.switch("time") != Some(false)
        {
            let other = clocks[(!turn).index()].left().unwrap_or(own);
            let [own, other] = [own, other].map(|time| (time.as_millis() / 10).max(1));
            commands.push(format!("time {own}\notim {other}"));
        }
        self.sent = game.history()[self.plies..].iter().map(|(_, mv)| mv.to_string()).collect();
        commands.extend(self.sent.iter().map(|mv| self.user_move(mv)));
        commands.extend((self.plies == 0).then(|| "go".to_owned()));
        self.plies = game.history().len() + 1;
        commands.join("\n")
    }

    fn parse(&self, line: &str) -> Option<Message> {
        let words: Vec<_> = line.split_whitespace().collect();
        Some(Message::Action(match words[..] {
            ["move", mv, ..] | [_, "...", mv] => Action::Move(mv.to_owned()),
            ["resign", ..] => Action::Resign,
            ["1-0", ..] => Action::Claim(Some(Color::White)),
            ["0-1", ..] => Action::Claim(Some(Color::Black)),
            ["1/2-1/2", ..] => Action::Claim(None),
            // Old engines answer unknown commands in the same way.
            ["Illegal" | "illegal", ..] => {
                Action::Refuse(self.sent.iter().find(|mv| line.contains(*mv))?.clone())
            }
            [depth, score, _, _, ..] => return parse_thought(depth, score).map(Message::Thought),
            _ => return None,
        }))
    }

    fn game_over(&self, process: &Process, verdict: &Verdict) -> bool {
        process.send(format!("result {} {{{verdict}}}\nforce", verdict.result()));
        // Without `ping`, its last words could be taken for the next game's.
        self.features.has("ping") && self.features.switch("reuse") != Some(false)
    }
}

/// The commands that limit an engine's thinking for a game.
fn limits(config: &EngineConfig) -> impl Iterator<Item = String> {
    let time = match (config.time, config.nodes) {
        (TimeControl::Clock { moves, time, increment }, _) => {
            // `time` gives the fraction before each move.
            let seconds = time.as_millis().div_ceil(1000).max(1);
            let (moves, increment) = (moves.map_or(0, u32::from), increment.as_secs_f64());
            format!("level {moves} {}:{:02} {increment}", seconds / 60, seconds % 60)
        }
        (TimeControl::PerMove(time), _) => format!("st {}", time.as_secs_f64()),
        // One second of a clock that runs on nodes.
        (TimeControl::Unlimited, Some(nodes)) => format!("st 1\nnps {nodes}"),
        (TimeControl::Unlimited, None) => format!("st {}", config.move_timeout().as_secs().max(1)),
    };
    [time].into_iter().chain(config.depth.map(|depth| format!("sd {depth}")))
}

fn parse_thought(depth: &str, score: &str) -> Option<Thought> {
    let depth = depth.trim_end_matches(['.', '&', '+', '-']).parse().ok()?;
    let score = match score.parse::<i32>().ok()? {
        score if score.saturating_abs() >= MATE => Score::Mate(score - MATE * score.signum()),
        score => Score::Centipawns(score),
    };
    Some(Thought { score, depth })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_told_apart() {
        let client = Cecp { sent: vec!["e2e4".to_owned()], ..Cecp::default() };
        let action = |action| Some(Message::Action(action));
        let thought = |score| Some(Message::Thought(Thought { score, depth: 9 }));
        let cases = [
            ("move O-O", action(Action::Move("O-O".to_owned()))),
            ("12. ... e7e5", action(Action::Move("e7e5".to_owned()))),
            ("1/2-1/2 {Draw by repetition}", action(Action::Claim(None))),
            ("Illegal move (in check): e2e4", action(Action::Refuse("e2e4".to_owned()))),
            ("Illegal move: easy", None),
            ("9 -31 12 4000 e4 e5", thought(Score::Centipawns(-31))),
            ("9. -100004 12 4000", thought(Score::Mate(-4))),
            ("# move e2e4", None),
            ("offer draw", None),
        ];
        for (line, message) in cases {
            assert_eq!(client.parse(line), message, "{line}");
        }
    }
}
