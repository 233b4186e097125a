//! A child process that takes and gives lines, and can neither block the referee nor fill its memory.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::config::EngineConfig;
use super::group::ProcessGroup;
use crate::arena::StopFlag;
use crate::resources::lock;

/// The log target of the lines to and from engines.
pub const ENGINE_LOG: &str = module_path!();

/// The rest of a longer line is dropped.
const LONGEST_LINE: u64 = 16 * 1024;
/// An engine that is this many lines ahead of the referee has to wait.
const BACKLOG: usize = 256;
/// How long a process gets to exit by itself.
const EXIT_WAIT: Duration = Duration::from_millis(500);

/// A line of an engine's output, and when it was read.
pub struct Line {
    pub text: String,
    pub at: Instant,
}

/// Why no line came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoReply {
    /// The deadline has passed, or the match has been stopped.
    TimedOut,
    /// The output has ended, with the exit status if the process has too.
    Closed(Option<ExitStatus>),
}

/// A running engine. Dropping it kills it.
pub struct Process {
    child: Child,
    /// What the log calls it.
    label: String,
    input: Sender<String>,
    output: Receiver<Line>,
    written_at: Arc<Mutex<Instant>>,
    stop: StopFlag,
    _group: ProcessGroup,
}

impl Process {
    pub fn spawn(config: &EngineConfig, stop: StopFlag) -> Result<Self> {
        let (mut child, group) = ProcessGroup::spawn(&mut command(config)?)?;
        let (stdin, stdout) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (input, to_write) = mpsc::channel();
        let (lines, output) = mpsc::sync_channel(BACKLOG);
        let stamp = Arc::new(Mutex::new(Instant::now()));
        let written_at = Arc::clone(&stamp);
        let name = config.name.clone().unwrap_or_else(|| config.program_name());
        let label = format!("{name}({})", child.id());
        let process = Self { child, label, input, output, written_at, stop, _group: group };
        thread::Builder::new().spawn(move || write_all(stdin, &to_write, &stamp))?;
        thread::Builder::new().spawn(move || read_all(stdout, &lines))?;
        Ok(process)
    }

    /// Queues one or more lines. If the engine is gone, the next read says so.
    pub fn send(&self, lines: impl Into<String>) {
        let lines = lines.into() + "\n";
        for line in lines.lines() {
            log::debug!(target: ENGINE_LOG, "{} < {line}", self.label);
        }
        let _ = self.input.send(lines);
    }

    /// When the latest lines were handed to the engine.
    pub fn written_at(&self) -> Instant {
        *lock(&self.written_at)
    }

    /// The next line, if it is read by `deadline`.
    pub fn read(&mut self, deadline: Instant) -> Result<Line, NoReply> {
        while !self.stop.is_set() {
            let left = deadline.saturating_duration_since(Instant::now());
            match self.output.recv_timeout(left.min(StopFlag::POLL)) {
                Ok(line) if line.at > deadline => break,
                Ok(line) => {
                    log::debug!(target: ENGINE_LOG, "{} > {}", self.label, line.text);
                    return Ok(line);
                }
                Err(RecvTimeoutError::Timeout) if left.is_zero() => break,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(NoReply::Closed(self.await_exit()));
                }
            }
        }
        // A child of the engine can hold its output open after it has died.
        Err(self.exit_status().map_or(NoReply::TimedOut, |status| NoReply::Closed(Some(status))))
    }

    /// Skips lines up to the one that consists of the words of `answer`.
    pub fn expect(&mut self, answer: &str, timeout: Duration) -> Result<(), NoReply> {
        let deadline = Instant::now() + timeout;
        while !self.read(deadline)?.text.split_whitespace().eq(answer.split(' ')) {}
        Ok(())
    }

    /// Gives the process a moment to exit.
    pub fn await_exit(&mut self) -> Option<ExitStatus> {
        let deadline = Instant::now() + EXIT_WAIT;
        while self.exit_status().is_none() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
        self.exit_status()
    }

    fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn command(config: &EngineConfig) -> Result<Command> {
    // Platforms disagree on where a relative program is once the directory changes.
    let in_directory = config.directory.as_ref().map(|directory| directory.join(&config.program));
    let mut places = in_directory.into_iter().chain([config.program.clone()]);
    let found = places.find(|place| place.is_file() && place.components().count() > 1);
    let mut command = Command::new(found.map_or(Ok(config.program.clone()), std::path::absolute)?);
    command.args(&config.args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    if let Some(directory) = &config.directory {
        anyhow::ensure!(directory.is_dir(), "{} is not a directory", directory.display());
        command.current_dir(directory);
    }
    if let Some(path) = &config.stderr {
        let file = File::options().create(true).append(true).open(path);
        command.stderr(file.with_context(|| format!("cannot write {}", path.display()))?);
    }
    Ok(command)
}

fn write_all(
    mut stdin: ChildStdin,
    queue: &Receiver<String>,
    written_at: &Mutex<Instant>,
) -> io::Result<()> {
    queue.iter().try_for_each(|lines| {
        *lock(written_at) = Instant::now();
        stdin.write_all(lines.as_bytes())
    })
}

fn read_all(stdout: ChildStdout, lines: &SyncSender<Line>) -> io::Result<()> {
    let mut stdout = BufReader::new(stdout);
    let mut bytes = Vec::new();
    while stdout.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? > 0 {
        let at = Instant::now();
        let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned();
        if lines.send(Line { text, at }).is_err() {
            break;
        }
        if !bytes.ends_with(b"\n") {
            stdout.skip_until(b'\n')?;
        }
        bytes.clear();
    }
    Ok(())
}
