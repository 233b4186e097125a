//! Random games and rules for the tests that run long.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use turbine::{Game, Position, RuleOptions, Variant};

pub fn pick<T: Copy>(rng: &mut StdRng, choices: &[T]) -> T {
    *choices.choose(rng).unwrap()
}

pub struct Rules {
    pub variant: Variant,
    pub options: RuleOptions,
    /// The UCI commands that choose them.
    pub commands: String,
}

impl Rules {
    pub fn random(rng: &mut StdRng) -> Self {
        // Dynamo chess counts twice, for its options.
        let variant = pick(rng, &Variant::all().chain([Variant::Dynamo]).collect::<Vec<_>>());
        let mut options = RuleOptions::default();
        let mut commands = vec![format!("setoption name UCI_Variant value {variant}")];
        for name in ["EnPassant", "OwnerPromotes", "DynamoEvasions", "StationaryPull"] {
            let is_switch = name != "StationaryPull";
            let value =
                pick(rng, if is_switch { &["true", "false"] } else { &["all", "none", "leapers"] });
            options.set(name, value).unwrap();
            commands.push(format!("setoption name {name} value {value}"));
        }
        Self { variant, options, commands: commands.join("\n") }
    }

    pub fn start(&self) -> Game {
        Game::new(Position::start_with(self.variant, self.options))
    }
}

/// Plays a random move, unless the game is over.
pub fn play_at_random(game: &mut Game, rng: &mut StdRng) -> Option<String> {
    let mv = *game.position().legal_moves().choose(rng).filter(|_| game.outcome().is_none())?;
    game.play(mv).unwrap();
    Some(mv.to_string())
}

pub fn position_command(game: &Game) -> String {
    let moves: Vec<String> = game.moves().map(|mv| mv.to_string()).collect();
    format!("position fen {} moves {}", game.start(), moves.join(" "))
}
