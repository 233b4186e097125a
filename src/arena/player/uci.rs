//! The referee's side of UCI.

use std::collections::HashMap;
use std::fmt::Write;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::message::{Action, Message, Score, Thought};
use super::process::{Process, Silence};
use super::{Client, EngineConfig, MOST_OPTIONS, is_standard_start, name_of};
use crate::arena::clock::{Clock, TimeControl};
use crate::arena::verdict::Verdict;
use crate::engine::option_key;
use crate::game::Game;
use crate::variant::{Position, Variant};

const VARIANT_OPTION: &str = "UCI_Variant";

#[derive(Default)]
pub struct Uci {
    name: Option<String>,
    /// By `option_key`.
    options: HashMap<String, Declared>,
    /// The `position` command so far, and the number of moves in it.
    position: String,
    plies: usize,
}

/// An option as the engine declares it.
struct Declared {
    name: String,
    is_button: bool,
    is_spin: bool,
    choices: Vec<String>,
}

impl Uci {
    /// Takes in a line of the answer to `uci`, and says whether it is the last.
    pub fn hear_greeting(&mut self, line: &str) -> bool {
        match &line.split_whitespace().collect::<Vec<_>>()[..] {
            ["id", "name", name @ ..] => self.name = Some(name.join(" ")),
            ["option", "name", declaration @ ..] => self.declare(declaration),
            ["uciok"] => return true,
            _ => {}
        }
        false
    }

    fn declare(&mut self, words: &[&str]) {
        let end_of_name = words.iter().position(|&word| word == "type").unwrap_or(words.len());
        let (name, kind) = words.split_at(end_of_name);
        let choices = kind.windows(2).filter(|pair| pair[0] == "var").map(|it| it[1].to_owned());
        let (name, is_button) = (name.join(" "), kind.get(1) == Some(&"button"));
        let is_spin = kind.get(1) == Some(&"spin");
        if self.options.len() < MOST_OPTIONS {
            let declared = Declared { name, is_button, is_spin, choices: choices.collect() };
            self.options.insert(option_key(&declared.name), declared);
        }
    }
}

impl Client for Uci {
    fn greet(&mut self, process: &mut Process, timeout: Duration) -> Result<(), Silence> {
        process.send("uci");
        let deadline = Instant::now() + timeout;
        while !self.hear_greeting(&process.read(deadline)?.text) {}
        Ok(())
    }

    fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    fn choose(&mut self, process: &Process, variant: Variant, _: &EngineConfig) -> Result<()> {
        match self.options.get(&option_key(VARIANT_OPTION)) {
            Some(Declared { choices, .. }) => {
                let name = name_of(variant, choices)?;
                process.send(format!("setoption name {VARIANT_OPTION} value {name}"));
            }
            None => _ = name_of(variant, &["chess".to_owned()])?,
        }
        Ok(())
    }

    fn option(&self, name: &str, value: &str) -> Option<String> {
        let Declared { name, is_button, is_spin, .. } = self.options.get(&option_key(name))?;
        if *is_spin && value.parse::<i64>().is_err() {
            return None;
        }
        let value = if *is_button { String::new() } else { format!(" value {value}") };
        Some(format!("setoption name {name}{value}"))
    }

    fn new_game(
        &mut self,
        process: &mut Process,
        start: &Position,
        config: &EngineConfig,
    ) -> Result<(), Silence> {
        self.position = if is_standard_start(start) {
            "position startpos".to_owned()
        } else {
            format!("position fen {start}")
        };
        self.plies = 0;
        process.send("ucinewgame\nisready");
        process.expect("readyok", config.answer_timeout())
    }

    fn go(&mut self, game: &Game, clocks: &[Clock; 2], config: &EngineConfig) -> String {
        for (_, mv) in &game.history()[self.plies..] {
            let lead = if self.plies == 0 { " moves" } else { "" };
            let _ = write!(self.position, "{lead} {mv}");
            self.plies += 1;
        }
        let mut command = format!("{}\ngo", self.position);
        for (name, value) in limits(clocks, &clocks[game.position().turn().index()], config) {
            let _ = write!(command, " {name} {value}");
        }
        command
    }

    fn parse(&self, line: &str) -> Option<Message> {
        let mut words = line.split_whitespace();
        match words.next()? {
            "bestmove" => {
                Some(Message::Action(Action::Move(words.next().unwrap_or("").to_owned())))
            }
            "info" => parse_info(words).map(Message::Thought),
            _ => None,
        }
    }

    fn game_over(&self, _: &Process, _: &Verdict) -> bool {
        true
    }
}

/// The arguments of `go`.
fn limits(clocks: &[Clock; 2], own: &Clock, config: &EngineConfig) -> Vec<(&'static str, u128)> {
    // Many engines take a time of 0 for no limit.
    let millis = |time: Duration| time.as_millis().max(1);
    let mut limits = Vec::new();
    match own.control {
        TimeControl::Clock { .. } => {
            for (clock, names) in clocks.iter().zip([["wtime", "winc"], ["btime", "binc"]]) {
                // An opponent with no clock is shown as having the engine's own.
                let has_clock = matches!(clock.control, TimeControl::Clock { .. });
                let clock = if has_clock { clock } else { own };
                limits.extend(clock.left().map(|left| (names[0], millis(left))));
                if let TimeControl::Clock { increment, .. } = clock.control {
                    limits.push((names[1], increment.as_millis()));
                }
            }
        }
        TimeControl::PerMove(time) => limits.push(("movetime", millis(time))),
        TimeControl::Unlimited => {}
    }
    limits.extend(own.moves_to_go().map(|moves| ("movestogo", moves.into())));
    limits.extend(config.depth.map(|depth| ("depth", depth.get().into())));
    limits.extend(config.nodes.map(|nodes| ("nodes", nodes.get().into())));
    limits
}

/// The score of the best line, if this `info` has it.
fn parse_info<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<Thought> {
    let (mut score, mut depth) = (None, 0);
    while let Some(word) = words.next() {
        match word {
            "depth" => depth = words.next()?.parse().ok()?,
            "cp" => score = Some(Score::Centipawns(words.next()?.parse().ok()?)),
            "mate" => score = Some(Score::Mate(words.next()?.parse().ok()?)),
            "multipv" if words.next()? != "1" => return None,
            "string" | "pv" => break,
            _ => {}
        }
    }
    Some(Thought { score: score?, depth })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_best_line_gives_the_score() {
        let thought = |line: &str| parse_info(line.split(' '));
        let mate = Thought { score: Score::Mate(-3), depth: 7 };
        assert_eq!(thought("depth 7 seldepth 9 multipv 1 score mate -3 pv e2e4"), Some(mate));
        assert_eq!(mate.score.to_string(), "-M6");
        for line in ["depth 7 multipv 2 score cp 5", "string score cp 5", "depth 3", "score cp"] {
            assert_eq!(thought(line), None, "{line}");
        }
    }

    #[test]
    fn time_odds_reach_the_engine() {
        let clocks = ["40/60", "2+0.5"].map(|text| Clock::new(text.parse().unwrap(), 0));
        let game = Game::new(Position::start(Variant::Normal));
        let go = Uci::default().go(&game, &clocks, &EngineConfig::new("engine".into()));
        assert_eq!(go, "\ngo wtime 60000 winc 0 btime 2000 binc 500 movestogo 40");
    }
}
