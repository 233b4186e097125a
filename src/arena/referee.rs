//! Plays one game between two engines. The referee alone knows the rules and the clocks.

use std::time::Duration;

use super::adjudication::Adjudication;
use super::clock::Clock;
use super::player::{Action, Player, Reply, Silence, Thought};
use super::printable;
use super::verdict::{Fault, Verdict};
use crate::board::Color;
use crate::game::Game;
use crate::variant::Move;

/// What is kept of an engine's move besides the move.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub thought: Option<Thought>,
    pub time: Duration,
}

/// A game that has been played out.
pub struct Played {
    pub game: Game,
    /// One for each move after the opening.
    pub turns: Vec<Turn>,
    pub verdict: Verdict,
}

/// Plays on from the end of an opening. `players` has White first.
pub fn play(players: &mut [Player; 2], mut game: Game, adjudication: &Adjudication) -> Played {
    let mut turns = Vec::new();
    let verdict = match get_ready(players, &game) {
        Ok(()) => play_out(players, &mut game, &mut turns, adjudication),
        Err(verdict) => verdict,
    };
    Played { game, turns, verdict }
}

fn get_ready(players: &mut [Player; 2], game: &Game) -> Result<(), Verdict> {
    Color::ALL.into_iter().zip(players).try_for_each(|(color, player)| {
        let forfeit = |silence| Verdict::Forfeit(color, fault_of(silence, Fault::Hang));
        player.new_game(game.start()).map_err(forfeit)
    })
}

fn play_out(
    players: &mut [Player; 2],
    game: &mut Game,
    turns: &mut Vec<Turn>,
    adjudication: &Adjudication,
) -> Verdict {
    let mut clocks = Color::ALL.map(|color| {
        let opening_moves = game.history().iter().filter(|(before, _)| before.turn() == color);
        Clock::new(players[color.index()].config().time, opening_moves.count() as u32)
    });
    loop {
        let by_rules = game.outcome().map(Verdict::Rules);
        if let Some(verdict) = by_rules.or_else(|| adjudication.judge(game, turns)) {
            return verdict;
        }
        let side = game.position().turn().index();
        match take_turn(&mut players[side], game, &clocks) {
            Ok((mv, turn)) => {
                clocks[side].charge(turn.time);
                game.push(mv);
                turns.push(turn);
            }
            Err(verdict) => return verdict,
        }
    }
}

/// Gets a legal move in time from the side to move, or else the reason why it loses.
fn take_turn(
    player: &mut Player,
    game: &Game,
    clocks: &[Clock; 2],
) -> Result<(Move, Turn), Verdict> {
    let color = game.position().turn();
    let left = clocks[color.index()].left();
    let forfeit = |fault| Verdict::Forfeit(color, fault);
    let no_move = if left.is_some() { Fault::Flag(None) } else { Fault::Hang };
    let Reply { action, thought, time } =
        player.think(game, clocks).map_err(|silence| forfeit(fault_of(silence, no_move)))?;
    if let Some(left) = left.filter(|&left| time > left + player.config().margin) {
        return Err(forfeit(Fault::Flag(Some(time.saturating_sub(left)))));
    }
    // The game is not over, or the engine would not have been asked: every claim is false.
    let claim = match action {
        Action::Move(text) => {
            let illegal = |reason| forfeit(Fault::IllegalMove { text: printable(&text), reason });
            let mv = game.position().parse_move(&text).map_err(|it| illegal(it.to_string()))?;
            return Ok((mv, Turn { thought, time }));
        }
        Action::Resign => return Err(Verdict::Resigned(color)),
        Action::Claim(Some(winner)) if winner != color => return Err(Verdict::Resigned(color)),
        Action::Claim(Some(_)) => "that it has won".to_owned(),
        Action::Claim(None) => "that the game is drawn".to_owned(),
        Action::Refuse(mv) => format!("that {mv} is illegal"),
    };
    Err(forfeit(Fault::FalseClaim(claim)))
}

fn fault_of(silence: Silence, timed_out: Fault) -> Fault {
    match silence {
        Silence::TimedOut => timed_out,
        Silence::Closed(status) => Fault::Crash(status),
    }
}
