//! The real XBoard on a display of its own, started by `turbine xboard` and worked with xdotool.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// Only a fault waits this long.
const PATIENCE: Duration = Duration::from_mins(2);
const SQUARE: u32 = 50;
const SETTINGS: &str = "-size 49 -overrideLineGap 1 -sweepPromotions true \
    -soundProgram true -animateMoving false -autoFlipView false \
    -matchPause 100 -delayBeforeQuit 0 -ponderNextMove false -popupExitMessage false -depth 2 \
    -debug -debugfile log -savePositionFile boards";

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Gui {
    launcher: Running,
    /// XBoard and its engines end when their display does.
    _server: Running,
    display: String,
    folder: TempDir,
    user_settings: Option<Vec<u8>>,
    /// How much of XBoard's log has been waited for.
    seen: usize,
}

/// What is left of a run, with a line for each game.
pub struct Ending {
    /// The men and the side to move, as XBoard had them.
    pub shown: Vec<String>,
    /// The same, from the recorded moves.
    pub truth: Vec<String>,
    pub moves: Vec<String>,
    pub pgn: String,
    pub log: String,
}

impl Gui {
    pub fn start(flags: &[&str]) -> Self {
        Self::start_with(flags, &[])
    }

    pub fn start_with(flags: &[&str], xboard_args: &[&str]) -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-screen", "0", "800x700x24", "-nolisten", "tcp"]);
        server.arg("-noreset").stderr(Stdio::null());
        let mut server = Running(server.stdout(Stdio::piped()).spawn().expect("Xvfb is needed"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        let display = format!(":{}", number.expect("Xvfb names its display").unwrap());

        let folder =
            tempfile::Builder::new().prefix("it's a \"folder\", {really} ").tempdir().unwrap();
        let user_settings = user_settings();
        let mut launcher = Command::new(env!("CARGO_BIN_EXE_turbine"));
        launcher.args(["xboard", "--pgnout", "games.pgn"]).args(flags);
        launcher.arg("--").args(SETTINGS.split(' ')).args(xboard_args);
        launcher.current_dir(&folder).env("DISPLAY", &display);
        let launcher = Running(launcher.stderr(Stdio::null()).spawn().unwrap());
        Self { launcher, _server: server, display, folder, user_settings, seen: 0 }
    }

    /// Waits until XBoard has logged `text`, later than the last thing waited for.
    pub fn expect(&mut self, text: &str) {
        let found = self.until(text, |gui| gui.read("log").get(gui.seen..)?.find(text));
        self.seen += found + text.len();
    }

    /// Clicks on the squares of a move in turn.
    pub fn click(&mut self, squares: &str) {
        let (earlier, last) = squares.rsplit_once(' ').unwrap();
        for square in earlier.split(' ') {
            self.pick(square);
        }
        self.point_at(last);
        self.xdotool("click 1");
    }

    /// Puts a pawn down on its last rank, and pulls back to the next piece before letting go.
    pub fn sweep(&mut self, from: &str, to: &str) {
        self.pick(from);
        self.point_at(to);
        self.xdotool("mousedown 1");
        self.expect("choice");
        self.xdotool("mousemove_relative 0 30");
        self.xdotool("mouseup 1");
    }

    /// Clicks on a man or a target, and waits until the marks have come.
    fn pick(&mut self, square: &str) {
        self.point_at(square);
        self.xdotool("click 1");
        self.expect(&format!("lift {square}"));
        self.expect("highlight");
    }

    fn point_at(&self, square: &str) {
        let geometry =
            self.xdotool("search --sync --onlyvisible --class xboard getwindowgeometry --shell");
        let value = |name: &str| -> u32 {
            geometry.lines().find_map(|line| line.strip_prefix(name)?.parse().ok()).unwrap()
        };
        // The height of the menus depends on the fonts, so measure from the bottom.
        let (left, bottom) = (value("X="), value("Y=") + value("HEIGHT="));
        let [file, rank] = [(0, b'a'), (1, b'1')]
            .map(|(at, first)| u32::from(square.as_bytes()[at] - first) * SQUARE + SQUARE / 2);
        self.xdotool(&format!("mousemove {} {}", left + file, bottom - rank));
    }

    /// Presses a key with the pointer on the board, which gives that the focus, and waits for the
    /// end of what it sets off.
    pub fn press(&mut self, key: &str, effect: &str) {
        self.point_at("a1");
        self.xdotool(&format!("key {key}"));
        self.expect(effect);
    }

    /// Types into the dialog of a question.
    pub fn answer(&mut self, text: &str) {
        self.expect("askuser");
        self.xdotool("search --sync --onlyvisible --name query mousemove --window %1 20 20");
        self.xdotool(&format!("key {text} Return"));
    }

    fn xdotool(&self, command: &str) -> String {
        let mut xdotool = Command::new("xdotool");
        xdotool.args(command.split(' ')).env("DISPLAY", &self.display);
        let output = xdotool.output().expect("xdotool is needed");
        assert!(output.status.success(), "xdotool {command}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Closes the window in mid-game.
    pub fn close(mut self) -> Ending {
        self.press("ctrl+q", "quit");
        self.finish()
    }

    /// Waits for XBoard to exit.
    pub fn finish(mut self) -> Ending {
        let status = self.until("the exit", |gui| gui.launcher.0.try_wait().unwrap());
        assert!(status.success(), "{status}\n{}", self.read("log"));
        assert!(user_settings() == self.user_settings, "the user's settings were written");
        let boards = |fens: &str| {
            let fens = fens.lines().filter(|line| line.matches('/').count() >= 7);
            fens.map(|fen| fen.split(' ').take(2).collect::<Vec<_>>().join(" ")).collect()
        };
        let [mut shown, truth]: [Vec<_>; 2] =
            [boards(&self.read("boards")), boards(&self.replay("fen"))];
        // XBoard saves the board of a finished game once more as it exits.
        if shown.len() > truth.len() && matches!(&shown[..], [.., a, b] if a == b) {
            shown.pop();
        }
        Ending {
            shown,
            truth,
            moves: self.replay("moves").lines().map(str::to_owned).collect(),
            pgn: self.read("games.pgn"),
            log: self.read("log"),
        }
    }

    fn replay(&self, format: &str) -> String {
        let mut replay = assert_cmd::Command::new(env!("CARGO_BIN_EXE_turbine"));
        replay.args(["replay", "games.pgn", "--format", format]).current_dir(&self.folder);
        String::from_utf8(replay.assert().success().get_output().stdout.clone()).unwrap()
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.folder.path().join(name)).unwrap_or_default()).into()
    }

    fn until<T>(&mut self, what: &str, mut poll: impl FnMut(&mut Self) -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            let has_exited = self.launcher.0.try_wait().unwrap().is_some();
            if let Some(found) = poll(self) {
                return found;
            }
            assert!(
                !has_exited && start.elapsed() < PATIENCE,
                "waited in vain for {what} (is XBoard installed?)\n{}",
                self.read("log")
            );
            sleep(Duration::from_millis(20));
        }
    }
}

fn user_settings() -> Option<Vec<u8>> {
    fs::read(std::env::home_dir()?.join(".xboardrc")).ok()
}
