//! One engine process plays game after game, under all rules. A round has 40 games.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use sysinfo::{Pid, ProcessesToUpdate, System};
use turbine::Game;

use crate::client::{Client, the_move};
use crate::common::rounds;
use crate::dice::{Rules, play_at_random, position_command};

const MOST_MEMORY: u64 = 400 << 20;
const MOST_GROWTH: u64 = 4 << 20;

/// The engine plays both sides, with a random move now and then.
pub fn play_out(client: &mut Client, game: &mut Game, rng: &mut StdRng) {
    while game.outcome().is_none() {
        if rng.random_ratio(1, 8) {
            play_at_random(game, rng);
            continue;
        }
        let nodes = 1 << rng.random_range(0..9);
        let lines =
            client.ask(&format!("{}\ngo nodes {nodes}", position_command(game)), "bestmove");
        let played = game.play_text(the_move(&lines));
        assert!(played.is_ok(), "{lines:?} in {}", position_command(game));
    }
}

fn resident_bytes(client: &Client) -> u64 {
    let (mut system, pid) = (System::new(), Pid::from_u32(client.id()));
    system.refresh_processes(ProcessesToUpdate::Some(&[pid]), true);
    system.process(pid).unwrap().memory()
}

#[test]
fn many_games_bring_no_crash_no_illegal_move_and_no_growth() {
    let mut client = Client::uci("chess");
    client.send("setoption name Hash value 1");
    let mut play = |games: u32| {
        let mut rng = StdRng::seed_from_u64(1);
        for _ in 0..games {
            let (rules, level) = (Rules::random(&mut rng), rng.random_range(0..30).min(20));
            client.send(&format!("{}\nsetoption name Skill Level value {level}", rules.commands));
            client.send("setoption name Seed value 1\nucinewgame");
            play_out(&mut client, &mut rules.start(), &mut rng);
        }
        resident_bytes(&client)
    };
    // New games go on unpacking tables and proofs, so only those played again must add nothing.
    let games = 40 * rounds();
    let (warm, last) = (play(games), play(games.div_ceil(10).max(20)));
    println!("resident: {warm} bytes after {games} games, and {last} after playing some again");
    assert!(warm > 0 && warm < MOST_MEMORY, "{warm} bytes");
    assert!(last < warm + MOST_GROWTH, "{warm} bytes grew to {last}");
}
