//! A scripted engine, for UCI and CECP. So that the tests need nothing but Rust, it is this test
//! program itself, started again with a `script:` argument.
//!
//! A script is a list of `WORD` or `WORD:VALUE`, with commas between:
//!
//! | Word | Meaning |
//! |---|---|
//! | `score:N` | The score that it reports. |
//! | `log:FILE` | Appends every command to `FILE`, in its working directory. |
//! | `nopings`, `nosetboard` | CECP features that it lacks. |
//! | `allvariants` | Over CECP, it lists no variants. |
//! | `aim:N` | Has the spin options `Tune Aim`, `TuneIdle` and `Bare`, and with each move its score falls by the first one's distance from N. |
//! | `add:TEXT` | Prints `TEXT` before each move. |
//! | `say:TEXT` | Instead of its second move of a game, prints `TEXT`. |
//! | `crash`, `hang`, `flood`, `babble`, `slow:MS` | Instead of its second move, or before it. |
//! | `once:FILE` | Misbehaves only if `FILE` does not exist, and creates it. |
//! | `hold:FILE` | Locks `FILE`, makes the file `held`, and never answers. |
//! | `cling:FILE` | Starts a child that locks `FILE` and never exits, and never exits itself. |

use std::fs::File;
use std::io::{self, BufRead, Write};
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use turbine::{Color, Game, Position, RuleOptions, Variant};

/// The arguments that make this program run `script`.
pub fn arguments(script: &str) -> Vec<String> {
    let arguments = ["puppet::plays", "--exact", "--nocapture", "--quiet"].map(str::to_owned);
    arguments.into_iter().chain([format!("script:{script}")]).collect()
}

/// Is the engine when given a script, and otherwise checks it.
#[test]
fn plays() {
    if let Some(script) =
        std::env::args().find_map(|it| it.strip_prefix("script:").map(String::from))
    {
        let _ = Puppet::new(&script).run(io::stdin().lock(), &mut io::stdout());
        std::process::exit(0);
    }
    let mut output = Vec::new();
    let input = "position startpos moves e2e4\ngo\n";
    Puppet::new("score:7").run(input.as_bytes(), &mut output).unwrap();
    assert_eq!(String::from_utf8(output).unwrap(), "info depth 1 score cp 7\nbestmove a7a5\n");
}

struct Puppet<'a> {
    script: &'a str,
    variant: Variant,
    game: Game,
    moves_made: u32,
    aim: i32,
    is_cecp: bool,
    is_forced: bool,
    /// During `edit`, its lines so far.
    placed: Option<Vec<String>>,
}

impl<'a> Puppet<'a> {
    fn new(script: &'a str) -> Self {
        let (variant, game) = (Variant::Normal, Game::new(Position::start(Variant::Normal)));
        Self {
            script,
            variant,
            game,
            moves_made: 0,
            aim: 50,
            is_cecp: false,
            is_forced: false,
            placed: None,
        }
    }

    fn told(&self, word: &str) -> Option<&'a str> {
        let mut steps = self.script.split(',').map(|it| it.split_once(':').unwrap_or((it, "")));
        steps.find(|&(name, _)| name == word).map(|(_, value)| value)
    }

    fn run(&mut self, input: impl BufRead, out: &mut impl Write) -> io::Result<()> {
        if let Some(path) = self.told("hold") {
            let file = File::create(path)?;
            file.lock_shared()?;
            File::create("held")?;
            hang();
        }
        if let Some(path) = self.told("cling") {
            let mut child = Command::new(std::env::current_exe()?);
            child.args(arguments(&format!("hold:{path}"))).spawn()?;
            crate::support::wait_until(|| std::path::Path::new("held").exists());
        }
        for line in input.lines() {
            let line = line?;
            if let Some(path) = self.told("log") {
                let mut log = File::options().append(true).create(true).open(path)?;
                log.write_all(format!("{line}\n").as_bytes())?;
            }
            if line == "quit" {
                break;
            }
            self.obey(&line, out)?;
        }
        if self.told("cling").is_some() {
            hang();
        }
        Ok(())
    }

    fn obey(&mut self, line: &str, out: &mut impl Write) -> io::Result<()> {
        let (command, rest) = line.split_once(' ').unwrap_or((line, ""));
        if self.placed.is_some() {
            self.edit(line);
            return Ok(());
        }
        match command {
            "uci" => self.send_options(out)?,
            "protover" => self.send_features(out)?,
            "isready" => writeln!(out, "readyok")?,
            "ping" => writeln!(out, "pong {rest}")?,
            "setoption" | "option" => {
                let aim =
                    rest.strip_prefix("name Tune Aim value ").or(rest.strip_prefix("Tune Aim="));
                self.aim = aim.map_or(self.aim, |it| it.parse().unwrap());
                let variant = rest.strip_prefix("name UCI_Variant value ");
                self.variant = variant.map_or(self.variant, |name| name.parse().unwrap());
            }
            "ucinewgame" | "new" => {
                self.moves_made = 0;
                self.set_up("startpos");
            }
            "position" | "setboard" => self.set_up(rest.trim_start_matches("fen ")),
            "variant" => {
                self.variant = rest.parse().unwrap();
                self.set_up("startpos");
            }
            "edit" => self.placed = Some(Vec::new()),
            "force" => self.is_forced = true,
            "usermove" | "go" => {
                if command == "go" {
                    self.is_forced = false;
                } else {
                    self.game.play_text(rest).unwrap();
                }
                if !self.is_forced {
                    self.take_turn(out)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn send_options(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "id name Puppet\noption name Hash type spin default 1 min 1 max 9")?;
        writeln!(out, "option name UCI_Variant type combo var chess var nuclear var dynamo")?;
        if self.told("aim").is_some() {
            writeln!(out, "option name Tune Aim type spin default 50 min 0 max 200")?;
            writeln!(out, "option name TuneIdle type spin default 0 min -5 max 5")?;
            writeln!(out, "option name Bare type spin")?;
        }
        writeln!(out, "uciok")
    }

    fn send_features(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.is_cecp = true;
        let [ping, setboard] =
            ["nopings", "nosetboard"].map(|it| u8::from(self.told(it).is_none()));
        writeln!(out, "feature myname=\"Puppet\" usermove=1 memory=1 highlight=1")?;
        if self.told("allvariants").is_none() {
            writeln!(out, "feature variants=\"normal\"")?;
        }
        if self.told("aim").is_some() {
            writeln!(out, "feature option=\"Tune Aim -spin 50 0 200\"")?;
        }
        writeln!(out, "feature ping={ping} setboard={setboard} done=1")
    }

    fn edit(&mut self, line: &str) {
        let Some(lines) = self.placed.take_if(|_| line == ".") else {
            return self.placed.get_or_insert_default().push(line.to_owned());
        };
        let (mut board, mut is_black) = ([[b'1'; 8]; 8], false);
        for line in lines {
            is_black ^= line == "c";
            if let &[man, file, rank] = line.as_bytes() {
                let man = if is_black { man.to_ascii_lowercase() } else { man };
                board[usize::from(b'8' - rank)][usize::from(file - b'a')] = man;
            }
        }
        let ranks = String::from_utf8(board.join(&b'/')).unwrap();
        let side = if self.game.position().turn() == Color::White { 'w' } else { 'b' };
        self.set_up(&format!("{ranks} {side} KQkq -"));
    }

    fn set_up(&mut self, text: &str) {
        let (fen, moves) = text.split_once(" moves ").unwrap_or((text, ""));
        self.game = Game::new(match fen {
            "startpos" => Position::start(self.variant),
            _ => Position::from_fen(self.variant, fen, RuleOptions::default()).unwrap(),
        });
        for text in moves.split_whitespace() {
            self.game.play_text(text).unwrap();
        }
    }

    /// Plays the first move in the alphabet.
    fn take_turn(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.moves_made += 1;
        if self.moves_made == 2 && self.told("once").is_none_or(|it| File::create_new(it).is_ok()) {
            if let Some(text) = self.told("say") {
                return writeln!(out, "{text}");
            }
            self.misbehave(out)?;
        }
        let mv =
            self.game.position().legal_moves().into_iter().min_by_key(ToString::to_string).unwrap();
        self.game.play(mv).unwrap();
        let miss = self.told("aim").map(|aim| self.aim.abs_diff(aim.parse().unwrap()));
        let by_aim = miss.map(|miss| (-i64::from(miss * self.moves_made)).to_string());
        let score = self.told("score").or(by_aim.as_deref()).unwrap_or("0");
        let added = self.told("add").map(|text| format!("{text}\n")).unwrap_or_default();
        if self.is_cecp {
            writeln!(out, "1 {score} 0 1 {mv}\n{added}move {mv}")
        } else {
            writeln!(out, "info depth 1 score cp {score}\n{added}bestmove {mv}")
        }
    }

    fn misbehave(&self, out: &mut impl Write) -> io::Result<()> {
        if self.told("crash").is_some() {
            std::process::exit(3);
        }
        if self.told("hang").is_some() {
            hang();
        }
        while self.told("flood").is_some() {
            out.write_all("info depth 1 score cp 0\n".repeat(1000).as_bytes())?;
        }
        if self.told("babble").is_some() {
            // One line of 200 MB that is not even text.
            let noise = vec![0xff; 1_000_000];
            (0..200).try_for_each(|_| out.write_all(&noise))?;
            writeln!(out)?;
        }
        sleep(Duration::from_millis(self.told("slow").map_or(0, |it| it.parse().unwrap())));
        Ok(())
    }
}

/// Stops answering. The limit is for the day when the referee fails to kill it.
fn hang() -> ! {
    sleep(Duration::from_mins(5));
    std::process::exit(4)
}
