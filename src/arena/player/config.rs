//! What the user says about an engine.

use std::num::{NonZeroU32, NonZeroU64};
use std::path::PathBuf;
use std::time::Duration;

use crate::arena::clock::TimeControl;

/// The language that an engine speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Protocol {
    #[default]
    Uci,
    Cecp,
}

/// How to run an engine, and how long it may think.
#[derive(Clone, Debug)]
pub struct EngineConfig {
    /// `None` for the name that the engine gives itself.
    pub name: Option<String>,
    pub program: PathBuf,
    pub args: Vec<String>,
    pub directory: Option<PathBuf>,
    /// The file that its standard error is appended to.
    pub stderr: Option<PathBuf>,
    pub protocol: Protocol,
    /// Names and values, in the order in which they are sent.
    pub options: Vec<(String, String)>,
    pub time: TimeControl,
    pub depth: Option<NonZeroU32>,
    pub nodes: Option<NonZeroU64>,
    /// How far it may overstep its clock.
    pub margin: Duration,
    /// How long it may take over anything that no clock limits.
    pub timeout: Option<Duration>,
    /// Whether every game gets a new process.
    pub restart: bool,
}

impl EngineConfig {
    pub const DEFAULT_MARGIN: Duration = Duration::from_millis(100);

    /// An engine with no limits yet.
    pub fn new(program: PathBuf) -> Self {
        Self {
            name: None,
            program,
            args: Vec::new(),
            directory: None,
            stderr: None,
            protocol: Protocol::default(),
            options: Vec::new(),
            time: TimeControl::Unlimited,
            depth: None,
            nodes: None,
            margin: Self::DEFAULT_MARGIN,
            timeout: None,
            restart: false,
        }
    }

    /// The longest wait for it to start, or to be ready for a game.
    pub fn answer_timeout(&self) -> Duration {
        self.timeout.unwrap_or(Duration::from_secs(15))
    }

    /// The longest wait for a move when it has no clock.
    pub fn move_timeout(&self) -> Duration {
        self.timeout.unwrap_or(Duration::from_mins(1))
    }

    /// The program's name, without its folder or extension.
    pub fn program_name(&self) -> String {
        self.program.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }
}
