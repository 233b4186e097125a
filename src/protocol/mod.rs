//! The engine's protocols. A session takes lines in and gives lines out; this file carries them.

mod cecp;
#[cfg(all(any(test, fuzzing), feature = "web", feature = "train"))]
pub mod fuzz;
mod inspect;
mod lines;
mod uci;
mod xboard;

use std::io::{self, Read, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};

use crate::engine::Engine;
use lines::Line;
pub use xboard::Launch;

/// The engine's name and version, as GUIs show it.
const NAME: &str = concat!("Turbine ", env!("CARGO_PKG_VERSION"));

/// Called from a search's thread when it has news, so that the session is polled.
type Waker = Arc<dyn Fn() + Send + Sync>;

/// One conversation with a GUI. No method waits for a search.
trait Session {
    fn receive(&mut self, line: &str);

    /// Tells the GUI of a line that could not be received.
    fn lose_line(&mut self, reason: &str);

    /// Acts on news from the search.
    fn poll(&mut self);

    /// No more lines will come: a search that would never end must be stopped.
    fn end_input(&mut self);

    /// The lines to send, which are then forgotten.
    fn take_output(&mut self) -> Vec<String>;

    fn is_over(&self) -> bool;
}

enum Event {
    Line(Line),
    EndOfInput,
    SearchNews,
}

/// Speaks UCI if the first line is `uci`, and otherwise CECP, until told to quit or input ends.
pub fn serve(
    engine: Engine,
    input: impl Read + Send + 'static,
    output: impl Write,
) -> io::Result<()> {
    let (sender, events) = mpsc::sync_channel(16);
    let waker = waker(sender.clone());
    std::thread::Builder::new().name("input".to_owned()).spawn(move || {
        let events = lines::read(input).map(Event::Line).chain([Event::EndOfInput]);
        events.into_iter().try_for_each(|event| sender.send(event))
    })?;
    let first = events.recv().unwrap_or(Event::EndOfInput);
    if matches!(&first, Event::Line(Ok(line)) if line.eq_ignore_ascii_case("uci")) {
        converse(uci::Uci::new(engine, waker), first, &events, output)
    } else {
        converse(cecp::Cecp::new(engine, waker), first, &events, output)
    }
}

/// If the queue is full the session is about to be polled anyway.
fn waker(sender: SyncSender<Event>) -> Waker {
    Arc::new(move || drop(sender.try_send(Event::SearchNews)))
}

fn converse(
    mut session: impl Session,
    first: Event,
    events: &Receiver<Event>,
    mut output: impl Write,
) -> io::Result<()> {
    for event in std::iter::once(first).chain(events) {
        match event {
            Event::Line(Ok(line)) => {
                log::debug!("< {line}");
                session.receive(&line);
            }
            Event::Line(Err(error)) => session.lose_line(&error.to_string()),
            Event::EndOfInput => session.end_input(),
            Event::SearchNews => {}
        }
        session.poll();
        let lines = session.take_output();
        let text: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
        output.write_all(text.as_bytes())?;
        output.flush()?;
        for line in lines {
            log::debug!("> {line}");
        }
        if session.is_over() {
            break;
        }
    }
    Ok(())
}

/// A number as GUIs and people send it: negative ones count as 0, and huge ones as the largest.
fn count(word: &str) -> Option<u64> {
    word.parse()
        .ok()
        .or_else(|| word.parse::<f64>().ok().filter(|it| it.is_finite()).map(|it| it as u64))
}

/// The same, for depths and numbers of moves.
fn small_count(word: &str) -> Option<u32> {
    count(word).map(|count| count.try_into().unwrap_or(u32::MAX))
}
