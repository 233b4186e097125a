//! Every word of a file ends up in the game that it belongs to.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use turbine::{Color, Game, Position, Variant};

use crate::{assert_reads, random, replay};

/// Each `@` becomes a word that only one game has.
const TITLES: &[&str] = &[
    "Club final @",
    "@ Gruppe A1",
    "Board B2, @",
    "@ - Jones, Sicilian 2.c3",
    "@: French 2.d4 d5 3.e5 c5",
    "2. Runde, @",
    "1. FC @",
    "(7) @ - Jones [B20]",
    "Иванов – @ 1:0",
    "Партия № 2, @, 1968 г.",
    "# @",
    "E4 club, @",
];
const DATES: &[&str] = &[
    "12.03.2024",
    "1985",
    "1985.",
    "2024-03-12",
    "2024.03.12",
    "1.3.24",
    "03/12/2024",
    "12. 03. 2024",
    "1. Feb 2024",
    "01.05.1968 18:30",
    "17",
];
const REMARKS: &[&str] = &[
    "A fine game by @.",
    "@ should have played Nf3.",
    "Better was 1. d4, said @.",
    "Лучше было 12. Кf3, считает @.",
    "What a finish, @!",
    "{@ agrees}",
    "(@ lost on time)",
    "; @",
    "% @",
];

struct Writer {
    random: StdRng,
    file: String,
    /// The texts of each game.
    texts: Vec<Vec<String>>,
}

impl Writer {
    /// Perhaps adds a line.
    fn line(&mut self, chance: f64, choices: &[&str]) {
        if self.random.random_bool(chance) {
            let name: String = (0..8).map(|_| self.random.random_range('k'..='w')).collect();
            let line = choices.choose(&mut self.random).unwrap().replace('@', &name);
            self.file.extend([&line, "\n"]);
            let text = line.trim_start_matches(['#', ';', '%', '{', '(', ' ']);
            self.texts.last_mut().unwrap().push(text.trim_end_matches(['}', ')']).to_owned());
        }
    }

    fn game(&mut self, game: &Game) {
        self.texts.push(Vec::new());
        self.line(0.7, TITLES);
        self.line(0.5, DATES);
        self.line(0.4, &[""]);
        let is_tagged = self.random.random_bool(0.3);
        if is_tagged {
            self.file.push_str("[White \"A\"]\n[Black\n\"B\"]\n\n");
        }
        let mut position = *game.start();
        for (ply, mv) in game.moves().enumerate() {
            if position.turn() == Color::White {
                if ply > 0 && self.random.random_bool(0.2) {
                    self.file.push('\n');
                    self.line(0.5, REMARKS);
                }
                self.file.extend([&(ply / 2 + 1).to_string(), ". "]);
            }
            self.file.extend([&position.notation(mv).unwrap(), " "]);
            position = position.play(mv).unwrap();
        }
        self.file.push_str(["*\n", "\n"].choose(&mut self.random).unwrap());
        self.line(0.5, REMARKS);
        self.line(0.2, REMARKS);
        self.file.push_str(["\n", "\n\n", "\n-----\n"].choose(&mut self.random).unwrap());
    }
}

#[test]
fn titles_dates_and_remarks_are_found_again_in_their_own_games() {
    let mut random = StdRng::seed_from_u64(5);
    let start = Position::start(Variant::Normal);
    let games: Vec<Game> =
        (0..2000).map(|_| random::game(start, random.random_range(2..16), &mut random)).collect();
    let mut writer = Writer { random, file: String::new(), texts: Vec::new() };
    for game in &games {
        writer.game(game);
    }

    let run = |format| replay(&format!("--k-is king --format {format}"), &writer.file).clean();
    let moves: Vec<String> = games.iter().map(random::coordinates).collect();
    assert_eq!(run("moves").lines().collect::<Vec<_>>(), moves);
    for (pgn, texts) in run("pgn").split("[Event").skip(1).zip(&writer.texts) {
        let pgn = pgn.replace('\n', " ");
        assert!(texts.iter().all(|text| pgn.contains(text)), "{texts:?} in {pgn}");
    }
}

/// The `Event` and the movetext of each game.
#[track_caller]
fn assert_keeps(file: &str, games: &[(&str, &str)]) {
    let pgn = replay("--format pgn", file).clean();
    let events = pgn.lines().filter_map(|it| it.strip_prefix("[Event \"")?.strip_suffix("\"]"));
    let movetexts = pgn.lines().filter(|line| !line.is_empty() && !line.starts_with('['));
    assert_eq!(events.zip(movetexts).collect::<Vec<_>>(), games, "{file}");
}

#[test]
fn text_between_two_games_goes_to_the_nearer_or_the_likelier() {
    for (between, remark, title) in [
        ("\nwell played\n\n", "{well played} ", "?"),
        ("\n\nGame 2\n", "", "Game 2"),
        ("\nGame 2\n", "", "Game 2"),
        ("\nWell played.\n", "{Well played.} ", "?"),
        ("\nWell played.\nGame 2\n", "{Well played.} ", "Game 2"),
        ("\n\nWell played.\n\nGame 2\n\n", "{Well played.} ", "Game 2"),
        (" 1985\n", "{1985} ", "?"),
        (" after 12. Nf3\n", "{after 12. Nf3} ", "?"),
        ("\n12. Nf3 was better\n\n", "{12. Nf3 was better} ", "?"),
        ("\nSmith - Jones: ", "", "Smith - Jones:"),
        ("\n\nA1\n", "", "A1"),
        ("\n\nA1 - B2\n", "", "A1 - B2"),
        ("\n--\nJohn\n\n", "{-- John} ", "?"),
        ("\n\nQueen's pawn 1.d4 d5 2.c4\n", "", "Queen's pawn 1.d4 d5 2.c4"),
        ("\n\n1. d4 openings\n", "", "1. d4 openings"),
    ] {
        let first = format!("1. e4 e5 {remark}1-0");
        assert_keeps(
            &format!("1. e4 e5 1-0{between}1. d4 d5 0-1\n\nThe end"),
            &[("?", &first), (title, "1. d4 d5 {The end} 0-1")],
        );
    }
}

#[test]
fn no_number_or_repeated_tag_is_dropped() {
    assert_keeps("1. e4 e5 17 2. d4 1985", &[("?", "1. e4 e5 {17} 2. d4 {1985} *")]);
    assert_keeps("[Site \"A\"] [Site \"B\"] 1. e4", &[("?", "{Site: A} 1. e4 *")]);
    assert_reads("1\ne4\ne5\n2\nd4", "e2e4 e7e5 d2d4");
}

#[test]
fn a_tag_may_run_over_lines() {
    for tag in
        ["[\nEvent\n\n\"Club final\"\n]", "[Event \"Club\nfinal\"]", "[Event\t\"Club final\"\n]"]
    {
        assert_keeps(&format!("{tag}\n[Site\n\"x\"] 1. e4"), &[("Club final", "1. e4 *")]);
    }
}

#[test]
fn a_double_forfeit_is_not_castling() {
    let opening = "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7";
    for (moves, plies) in [("", 0), (opening, 6), (&format!("{opening} 4. 0-0 0-0"), 8)] {
        let run = replay("--format moves", format!("[Result \"0-0\"]\n\n{moves} 0-0\n"));
        assert_eq!((run.status, run.out.split_whitespace().count()), (Some(0), plies), "{run:?}");
        assert!(run.err.contains("input:1: game 1: the Result tag says 0-0"), "{run:?}");
    }
    assert!(replay("--format pgn", "[Result \"+/-\"]\n\n+/-").out.ends_with("\n{+/-} *\n\n"));
    assert_keeps("1. e4 e5 0:0\n1. d4 +:-", &[("?", "1. e4 e5 {0:0} *"), ("?", "1. d4 {+:-} *")]);
}

#[test]
fn a_result_below_two_names_is_a_game_unless_their_moves_follow() {
    let (forfeit, played) = (("A - B", "{0-0} *"), ("C - D", "1. e4 e5 1-0"));
    for gap in ["\n", "\n\n"] {
        let (first, second) = ("A - B\n0-0", "C - D\n1. e4 e5 1-0");
        assert_keeps(&[first, second].join(gap), &[forfeit, played]);
        assert_keeps(&[second, first, first].join(gap), &[played, forfeit, forfeit]);
        assert_keeps(&["A - B\n0:1", second].join(gap), &[("A - B", "0-1"), played]);
        assert_keeps(&["A - B\n+:-", second].join(gap), &[("A - B", "{+:-} *"), played]);
    }
    for file in ["A - B 1-0 (forfeit)", "A - B\n1-0 forfeit"] {
        let (file, won) =
            (format!("{file}\nC - D\n1. e4 e5 1-0\n{file}"), ("A - B", "{forfeit} 1-0"));
        assert_keeps(&file, &[won, played, won]);
    }
    let open = ("?", "1. e4 e5 *");
    assert_keeps("1. e4 e5\n\nAnn - Bob\n0-0", &[open, ("Ann - Bob", "{0-0} *")]);
    assert_keeps("1. e4 e5\nAnn - Bob\n1-0", &[("?", "1. e4 e5 {Ann - Bob} 1-0")]);
    assert_keeps("1. e4 e5 1-0\n[Result \"1-0\"]", &[("?", "1. e4 e5 1-0")]);
    assert_keeps("1. c4 e5 adjourned", &[("?", "1. c4 e5 {adjourned} *")]);
    assert_keeps("1. c4 e5 draw agreed", &[("?", "1. c4 e5 {draw agreed} 1/2-1/2")]);
    assert_keeps("C - D\n1-0\nRiga\n\n1. e4 e5 1-0", &[("C - D", "{1-0 Riga} 1. e4 e5 1-0")]);
}

#[test]
fn a_tag_below_a_result_is_that_games_unless_moves_follow() {
    let annotators = |file: &str| {
        let games = turbine::Reader::new(file.as_bytes()).map(Result::unwrap);
        games.map(|it| it.tags.get("Annotator").unwrap_or("-").to_owned()).collect::<String>()
    };
    for gap in [" ", "\n", "\n\n"] {
        let game = format!("[Event \"E\"]\n\n1. e4 1-0{gap}[Annotator \"A\"]\n[ECO \"B00\"]\n");
        assert_eq!(annotators(&game), "A");
        assert_eq!(annotators(&format!("{game}[Event \"F\"]\n1. d4 *")), "A-");
        assert_eq!(annotators(&format!("{game}\n[White \"W\"]\n1. d4 *")), "A-");
        assert_eq!(annotators(&format!("{game}\n1. d4 *")), "-A");
    }
}

#[test]
fn a_bare_fen_starts_a_game() {
    let fen = "7k/8/5K2/8/8/8/8/R7 w - - 0 1";
    for file in ["@\n1. Kg6 Kg8", "Study\nFEN: @\n\nKg6 Kg8", "position fen @ moves f6g6 h8g8"] {
        assert_reads(file.replace('@', fen), "f6g6 h8g8");
    }
    for line in ["@ moves Kg6 Kg8    ", "\"@ 1. Kg6 Kg8\"", "@ 1. Крg6 Крg8 "] {
        assert_reads(line.replace('@', fen), "f6g6 h8g8");
    }
    let list = format!("Endings\n{fen}\n{fen} id \"x\";\n");
    assert_eq!(replay("--format fen", list).clean(), format!("{fen}\n{fen}\n"));
    assert_reads(format!("1. e4 e5\n{fen}\n2. d4 *\n{fen}"), "e2e4 e7e5 d2d4");
}
