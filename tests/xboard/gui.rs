//! The real XBoard on a display of its own, worked with xdotool.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

pub use crate::common::TURBINE;

/// Only a fault waits this long.
const PATIENCE: Duration = Duration::from_mins(2);
const SQUARE: u32 = 50;
const SETTINGS: &str = "-size 49 -overrideLineGap 1 -sweepPromotions true \
    -soundProgram true -animateMoving false -autoFlipView false \
    -matchPause 100 -delayBeforeQuit 0 -ponderNextMove false -popupExitMessage false -depth 2 \
    -debug -debugfile log -savePositionFile boards -saveGameFile saved.pgn -autoDisplayTags false \
    -autoDisplayComment false";

/// What Debian's XBoard has unless it is told otherwise, whatever this user has saved.
pub const DEFAULTS: &str = "-testLegality true -testClaims true -checkMates true \
    -materialDraws true -ruleMoves 51 -repeatsToDraw 6 -showTargetSquares true";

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
    /// For the launcher's temporary files.
    scratch: TempDir,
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
    /// The same, read from the games that XBoard has saved.
    pub saved_moves: Vec<String>,
    pub pgn: String,
    pub log: String,
}

impl Gui {
    /// Starts `turbine xboard`, but under XBoard's own defaults, which are the harder case.
    pub fn start(flags: &[&str]) -> Self {
        Self::start_with(flags, DEFAULTS)
    }

    pub fn start_with(flags: &[&str], xboard_args: &str) -> Self {
        let mut launcher = Command::new(TURBINE);
        launcher.args(["xboard", "--pgnout", "games.pgn"]).args(flags).arg("--");
        Self::run(launcher, xboard_args, &[])
    }

    /// Starts XBoard itself, in a folder with these files.
    pub fn plain(xboard_args: &str, files: &[(&str, &str)]) -> Self {
        let mut xboard = Command::new("xboard");
        xboard.args(["-fcp", TURBINE, "-scp", TURBINE, "-saveSettingsOnExit", "false"]);
        xboard.args(["-firstOptions", "GameFile=games.pgn,SkillLevel=2"]);
        xboard.args(["-secondOptions", "SkillLevel=2"]).args(DEFAULTS.split_whitespace());
        xboard.env("PATH", format!("{}:/usr/games", std::env::var("PATH").unwrap()));
        Self::run(xboard, xboard_args, files)
    }

    fn run(mut launcher: Command, xboard_args: &str, files: &[(&str, &str)]) -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-screen", "0", "800x700x24", "-nolisten", "tcp"]);
        server.arg("-noreset").stderr(Stdio::null());
        let mut server = Running(server.stdout(Stdio::piped()).spawn().expect("Xvfb is needed"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        let display = format!(":{}", number.expect("Xvfb names its display").unwrap());

        let folder =
            tempfile::Builder::new().prefix("it's a \"folder\", {really} ").tempdir().unwrap();
        let user_settings = user_settings();
        let scratch = tempfile::tempdir().unwrap();
        for (name, text) in files {
            fs::write(folder.path().join(name), text).unwrap();
        }
        launcher.args(SETTINGS.split_whitespace()).args(xboard_args.split_whitespace());
        launcher.current_dir(&folder).env("DISPLAY", &display).env("TMPDIR", scratch.path());
        let launcher = Running(launcher.stderr(Stdio::null()).spawn().unwrap());
        Self { launcher, _server: server, display, folder, scratch, user_settings, seen: 0 }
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
    pub fn pick(&mut self, square: &str) {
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

    /// Drags a man, as one does where there are no dots.
    pub fn drag(&mut self, from: &str, to: &str) {
        self.point_at(from);
        self.xdotool("mousedown 1");
        self.expect(&format!("lift {from}"));
        self.point_at(to);
        self.xdotool("mouseup 1");
    }

    /// Types into the move box.
    pub fn type_move(&mut self, text: &str) {
        self.point_at("a1");
        self.xdotool(&format!("type {}", &text[..1]));
        self.xdotool("search --sync --onlyvisible --name Type mousemove --window %1 20 20");
        self.xdotool(&format!("type {}", &text[1..]));
        self.xdotool("key Return");
    }

    /// The men and the side to move, as XBoard has them now.
    pub fn copy_position(&mut self) -> String {
        self.press("ctrl+shift+c", "write FEN");
        let mut xsel = Command::new("xsel");
        let output =
            xsel.arg("-bo").env("DISPLAY", &self.display).output().expect("xsel is needed");
        men_and_turn(&String::from_utf8_lossy(&output.stdout))
    }

    /// Ends the launcher from outside.
    pub fn terminate(mut self) -> Ending {
        let id = self.launcher.0.id().to_string();
        assert!(Command::new("kill").arg(id).status().unwrap().success());
        self.until("the game", |gui| gui.read("games.pgn").ends_with("*\n\n").then_some(()));
        self.finish()
    }

    /// Types into the dialog of a question.
    pub fn answer(&mut self, text: &str) {
        self.expect("askuser");
        self.xdotool("search --sync --onlyvisible --name query mousemove --window %1 20 20");
        self.xdotool(&format!("type {text}"));
        self.xdotool("key Return");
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
        self.press("ctrl+q", "");
        self.finish()
    }

    /// Waits for XBoard to exit.
    pub fn finish(mut self) -> Ending {
        let status = self.until("the exit", |gui| gui.launcher.0.try_wait().unwrap());
        assert!(status.success(), "{status}\n{}", self.read("log"));
        let mut files = fs::read_dir(&self.scratch).unwrap().map(|it| it.unwrap().file_name());
        assert!(!files.any(|it| it.to_string_lossy().starts_with("turbine-")), "a file is left");
        assert!(user_settings() == self.user_settings, "the user's settings were written");
        let boards = |fens: &str| {
            let fens = fens.lines().filter(|line| line.matches('/').count() >= 7);
            fens.map(men_and_turn).collect()
        };
        let [mut shown, truth]: [Vec<_>; 2] =
            [boards(&self.read("boards")), boards(&self.replay("games.pgn", "fen"))];
        // XBoard saves the board of a finished game once more as it exits.
        if shown.len() > truth.len() && matches!(&shown[..], [.., a, b] if a == b) {
            shown.pop();
        }
        let moves = |file| self.replay(file, "moves").lines().map(str::to_owned).collect();
        Ending {
            shown,
            truth,
            moves: moves("games.pgn"),
            saved_moves: moves("saved.pgn"),
            pgn: self.read("games.pgn"),
            log: self.read("log"),
        }
    }

    fn replay(&self, file: &str, format: &str) -> String {
        if self.read(file).is_empty() {
            return String::new();
        }
        let mut replay = assert_cmd::Command::new(TURBINE);
        replay.args(["replay", file, "--format", format]).current_dir(&self.folder);
        String::from_utf8(replay.assert().success().get_output().stdout.clone()).unwrap()
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.folder.path().join(name)).unwrap_or_default()).into()
    }

    fn until<T>(&mut self, what: &str, mut poll: impl FnMut(&mut Self) -> Option<T>) -> T {
        let mut last_news = (0, Instant::now());
        loop {
            // A match may take long, but it keeps adding games.
            let length = self.read("games.pgn").len();
            if length != last_news.0 {
                last_news = (length, Instant::now());
            }
            let has_exited = self.launcher.0.try_wait().unwrap().is_some();
            if let Some(found) = poll(self) {
                return found;
            }
            assert!(
                !has_exited && last_news.1.elapsed() < PATIENCE,
                "waited in vain for {what} (is XBoard installed?)\n{}",
                self.read("log")
            );
            sleep(Duration::from_millis(20));
        }
    }
}

/// A side with no men is never given the move.
pub fn men_and_turn(fen: &str) -> String {
    let mut fields = fen.split([' ', '[']).filter(|&it| it != "-]");
    let (men, turn) = (fields.next().unwrap(), fields.next().unwrap());
    let has_both = men.contains(char::is_uppercase) && men.contains(char::is_lowercase);
    format!("{men} {}", if has_both { turn } else { "-" })
}

fn user_settings() -> Option<Vec<u8>> {
    fs::read(std::env::home_dir()?.join(".xboardrc")).ok()
}
