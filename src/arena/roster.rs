//! The engines of a match, with the processes that are waiting for a game.

use std::sync::Mutex;
use std::thread;

use anyhow::{Context, Result, ensure};

use super::identity::fingerprint;
use super::player::{EngineConfig, Player, Spin};
use super::{StopFlag, printable};
use crate::resources::lock;
use crate::variant::Position;

/// An engine that has shown that it starts.
pub struct Entrant {
    /// No two are the same.
    pub name: String,
    pub config: EngineConfig,
    /// Why options were left unset, each reading on from "it has".
    pub refused_options: Vec<String>,
    pub spins: Vec<Spin>,
    own_name: String,
    idle: Mutex<Vec<Player>>,
}

impl Entrant {
    pub fn is_turbine(&self) -> bool {
        self.own_name.starts_with("Turbine ")
    }
}

pub struct Roster {
    pub entrants: Vec<Entrant>,
    /// The start of the game, under the match's rule options.
    pub rules: Position,
    pub stop: StopFlag,
}

impl Roster {
    /// Starts every engine once, so that a mistake shows before the first game.
    pub fn new(configs: Vec<EngineConfig>, rules: Position, stop: StopFlag) -> Result<Self> {
        let mut entrants: Vec<Entrant> = Vec::new();
        for config in configs {
            let mut player = Player::start(&config, &rules, stop.clone())
                .with_context(|| format!("cannot use the engine {}", config.program.display()))?;
            let own_name = player.own_name();
            let wanted = printable(config.name.as_ref().unwrap_or(&own_name));
            let mut name = wanted.clone();
            for number in 2.. {
                if entrants.iter().all(|other| other.name != name) {
                    break;
                }
                name = format!("{wanted} ({number})");
            }
            let refused_options = std::mem::take(&mut player.refused_options);
            let (spins, idle) = (player.spins(), Mutex::new(vec![player]));
            entrants.push(Entrant { name, config, refused_options, spins, own_name, idle });
        }
        Ok(Self { entrants, rules, stop })
    }

    /// Refuses a starting position that an engine would take for another, and be blamed for it.
    pub(super) fn require_set_up(&self, start: &Position) -> Result<()> {
        for Entrant { name, idle, .. } in &self.entrants {
            ensure!(
                lock(idle).iter().all(|player| player.can_set_up(start)),
                "{name} has no `setboard`, and `edit` cannot give it the rights of the opening \
                 {start}: leave that one out, or give the openings as moves"
            );
        }
        Ok(())
    }

    /// A waiting process of an engine, or else a new one.
    pub(super) fn take(&self, engine: usize) -> Result<Player> {
        let Entrant { config, idle, .. } = &self.entrants[engine];
        let waiting = lock(idle).pop();
        waiting.map_or_else(|| Player::start(config, &self.rules, self.stop.clone()), Ok)
    }

    pub(super) fn put_back(&self, engine: usize, player: Player) {
        lock(&self.entrants[engine].idle).push(player);
    }

    /// Leaves out paths, which differ between machines.
    pub(super) fn fingerprint(&self) -> u32 {
        fingerprint(self.entrants.iter().map(|Entrant { name, own_name, config, .. }| {
            let EngineConfig { args, protocol, options, time, depth, nodes, margin, .. } = config;
            let program = config.program_name();
            // Stored games have these hashes, so a later setting counts only where it is used.
            let mut line = format!(
                "{name} {own_name} {program} {args:?} {protocol:?} {options:?} \
                 {time} {depth:?} {nodes:?} {margin:?}"
            );
            line.extend(config.init.iter().map(|text| format!(" {text:?}")));
            line + if config.white_pov { " whitepov" } else { "" }
        }))
    }
}

impl Drop for Roster {
    fn drop(&mut self) {
        let waiting = self.entrants.iter().flat_map(|it| std::mem::take(&mut *lock(&it.idle)));
        // All at once, since each may use up its time to exit. Failing that, it is killed.
        thread::scope(|scope| {
            for player in waiting {
                let _ = thread::Builder::new().spawn_scoped(scope, || player.quit());
            }
        });
    }
}
