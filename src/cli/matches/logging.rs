//! `--debug` and `--log`.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use env_logger::{Builder, Target};
use log::LevelFilter;

use crate::arena::ENGINE_LOG;
use crate::cli::keys;
use crate::cli::output::{cannot_write, is_stream, require_apart};

const KEYS: &str = "file, level, engine, append, realtime and compress";

#[derive(clap::Args)]
#[command(next_help_heading = "Logging")]
pub struct LogArgs {
    /// Show every line to and from the engines; with all, also send them `debug on`
    #[arg(long, value_name = "all", num_args = 0..=1, value_parser = ["all"], hide_possible_values = true)]
    debug: Option<Vec<String>>,
    /// Keep a log: file=FILE, level=warn (forfeits), info (games) or trace, engine=true (every line
    /// to and from the engines), append=false
    #[arg(long, value_name = "KEY=VALUE", num_args = 1..)]
    log: Vec<String>,
}

impl LogArgs {
    /// Whether the engines are to be put in their debug mode.
    pub fn debugs_engines(&self) -> bool {
        self.debug.as_ref().is_some_and(|words| !words.is_empty())
    }

    /// Sets up the process's logger. Its file must be none of the `others` that the command uses.
    pub fn start<'a>(&self, others: impl IntoIterator<Item = &'a PathBuf>) -> Result<()> {
        let (mut path, mut level, mut appends) = (None, LevelFilter::Warn, true);
        let mut has_engines = self.debug.is_some();
        keys::each("--log", &keys::with_file(&self.log, KEYS, &[]), |setting| {
            match (setting.key, setting.value) {
                ("file", name) => path = Some(PathBuf::from(name)),
                ("level", "err" | "fatal") => level = LevelFilter::Error,
                ("level", "warn" | "info" | "trace") => level = setting.parse()?,
                ("level", _) => bail!("it is trace, info, warn, err or fatal"),
                ("engine", _) => has_engines |= setting.switch()?,
                ("append", _) => appends = setting.switch()?,
                // Every line is written at once.
                ("realtime", _) => _ = setting.switch()?,
                ("compress", _) => {
                    ensure!(!setting.switch()?, "logs are plain text: run gzip afterwards");
                }
                _ => return Err(setting.unknown(KEYS)),
            }
            Ok(())
        })?;
        require_apart(("--log", path.as_deref().filter(|it| !is_stream(it))), "file", others)?;
        let mut logger = Builder::from_default_env();
        if !self.log.is_empty() {
            logger.filter_level(level);
        }
        if has_engines {
            logger.filter_module(ENGINE_LOG, LevelFilter::Debug);
        }
        if let Some(path) = path {
            let mut options = File::options();
            options.create(true).write(true).append(appends).truncate(!appends);
            let file = options.open(&path).with_context(|| cannot_write(&path))?;
            logger.target(Target::Pipe(Box::new(file)));
        }
        logger.format(|out, record| {
            let time = chrono::Local::now().format("%H:%M:%S%.3f");
            writeln!(out, "{time} {:5} {}", record.level(), record.args())
        });
        Ok(logger.try_init()?)
    }
}
