//! Random commands at random moments of searches. Each test sends 1,000 of them a round.

use std::thread::sleep;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use turbine::{Game, Position, Variant};

use crate::client::{Client, after};
use crate::common::rounds;
use crate::dice::{Rules, pick, play_at_random, position_command};

const COMMANDS: u32 = 1000;
const SESSIONS: u32 = 5;

struct Gui {
    client: Client,
    rng: StdRng,
    sent: u32,
}

impl Gui {
    fn new(client: Client, seed: u32) -> Self {
        Self { client, rng: StdRng::seed_from_u64(seed.into()), sent: 0 }
    }

    fn send(&mut self, command: &str) {
        if self.rng.random() {
            sleep(Duration::from_micros(1 << self.rng.random_range(0..12)));
        }
        self.client.send(command);
        self.sent += 1;
    }

    fn send_any(&mut self, commands: &[&'static str]) -> &'static str {
        let command = pick(&mut self.rng, commands);
        self.send(command);
        command
    }

    fn goes_on(&self) -> bool {
        self.sent < COMMANDS / SESSIONS
    }
}

#[test]
fn every_uci_search_gives_one_move_for_its_own_position() {
    for seed in 0..SESSIONS * rounds() {
        let mut gui = Gui::new(Client::uci("chess"), seed);
        let (mut game, mut searched, mut pings) =
            (Game::new(Position::start(Variant::Normal)), vec![], 0);
        gui.send("setoption name Hash value 1");
        while gui.goes_on() {
            if gui.rng.random_ratio(1, 3) {
                gui.send_any(SEARCHES);
                searched.push(*game.position());
            } else if gui.rng.random_ratio(3, 4) {
                pings += usize::from(gui.send_any(UCI_NOISE) == "isready");
            } else {
                if gui.rng.random_ratio(1, 10) {
                    let rules = Rules::random(&mut gui.rng);
                    gui.send(&rules.commands);
                    game = rules.start();
                }
                play_at_random(&mut game, &mut gui.rng);
                gui.send(&position_command(&game));
            }
        }
        let lines = gui.client.finish();
        let moves = after(&lines, "bestmove ");
        assert_eq!(
            (moves.len(), after(&lines, "readyok").len()),
            (searched.len(), pings),
            "seed {seed}"
        );
        for (position, answer) in searched.iter().zip(moves) {
            let mv = answer.split(' ').next().unwrap();
            let is_legal = position.legal_moves().iter().any(|it| it.to_string() == mv);
            assert!(
                is_legal || position.legal_moves().is_empty(),
                "seed {seed}: {mv} in {position}"
            );
        }
    }
}

const SEARCHES: &[&str] = &[
    "go",
    "go depth 3",
    "go nodes 500",
    "go movetime 2",
    "go infinite",
    "go ponder movetime 2",
    "go ponder wtime 50 btime 50",
    "go ponder",
];

const UCI_NOISE: &[&str] = &[
    "stop",
    "stop",
    "ponderhit",
    "ponderhit",
    "isready",
    "ucinewgame",
    "d",
    "setoption name Threads value 2",
    "setoption name Threads value 1",
    "setoption name Hash value 2",
    "setoption name MultiPV value 2",
    "setoption name Clear Hash",
];

const CECP_NOISE: &[&str] = &[
    "?",
    "hard",
    "hard",
    "easy",
    "post",
    "nopost",
    "time 5",
    "cores 2",
    "cores 1",
    "memory 1",
    "option MultiPV=2",
];

#[test]
fn every_cecp_search_gives_one_move_unless_it_is_called_off() {
    for seed in 0..SESSIONS * rounds() {
        let mut gui = Gui::new(Client::cecp("normal"), seed);
        let mut game = new_game(&mut gui);
        while gui.goes_on() {
            if game.outcome().is_some() || gui.rng.random_ratio(1, 10) {
                game = new_game(&mut gui);
            }
            if gui.rng.random_ratio(1, 5) {
                analyse(&mut gui, &mut game);
            } else {
                think(&mut gui, &mut game);
            }
            let board = gui.client.sync("d");
            assert_eq!(after(&board, "# FEN: "), [game.position().to_string()], "seed {seed}");
            assert!(after(&board, "move ").is_empty(), "seed {seed}: {board:?}");
        }
        new_game(&mut gui);
        gui.send("go");
        assert_eq!(after(&gui.client.finish(), "move ").len(), 1, "seed {seed}");
    }
}

fn new_game(gui: &mut Gui) -> Game {
    let variant = pick(&mut gui.rng, &Variant::all().collect::<Vec<_>>());
    gui.send(&format!("new\nvariant {variant}\nst 0.002"));
    Game::new(Position::start(variant))
}

fn make_noise(gui: &mut Gui) {
    while gui.rng.random_ratio(2, 3) {
        gui.send_any(CECP_NOISE);
    }
}

/// It may leave the engine pondering.
fn think(gui: &mut Gui, game: &mut Game) {
    gui.send("go");
    make_noise(gui);
    let ending = gui.send_any(&["post", "post", "undo", "force", "result * {}", "new"]);
    let lines = gui.client.sync("nopost");
    let moves = after(&lines, "move ");
    let is_owed = matches!(ending, "post" | "undo");
    assert!(moves.len() == 1 || moves.is_empty() && !is_owed, "after {ending}: {lines:?}");
    for mv in moves {
        game.play_text(mv).unwrap();
    }
    match ending {
        "undo" => _ = game.undo(),
        "new" => *game = new_game(gui),
        _ => {}
    }
}

fn analyse(gui: &mut Gui, game: &mut Game) {
    gui.send("analyze");
    while gui.rng.random_ratio(2, 3) {
        make_noise(gui);
        if gui.rng.random() && game.undo().is_some() {
            gui.send("undo");
        } else if let Some(mv) = play_at_random(game, &mut gui.rng) {
            gui.send(&format!("usermove {mv}"));
        }
    }
    gui.send("exit");
}
