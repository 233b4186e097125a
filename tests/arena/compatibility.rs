//! Command lines written for fastchess and cutechess-cli.

use crate::support::{Folder, assert_has, tags};

const MATCH: &str = "match -variant standard -engine name=A puppet=log:log -engine name=B puppet= \
                     -each depth=1 -maxmoves 2";

fn first_moves(folder: &Folder) -> Vec<String> {
    let moves = folder.turbine("replay g.pgn --format moves").out;
    moves.lines().map(|line| line[..4].to_owned()).collect()
}

#[test]
fn flags_for_what_is_done_anyway_are_accepted() {
    let run = Folder::new().turbine(&format!(
        "{MATCH} -games 2 -rounds 2 -repeat -recover -autosaveinterval 0 -bookmode ram -srand 3 \
         -force-concurrency -concurrency -1 -output format=cutechess -report penta=true -wait 1 \
         -ratinginterval 2 -scoreinterval 0 -outcomeinterval 0 -tournament round-robin -seeds 1 \
         -startup-ms 90000 -ucinewgame-ms 90000 -ping-ms 90000 -resign movecount=9 -randomseed \
         -draw movenumber=0 movecount=0 score=0 -each restart=auto tscale=2 tc=inf/100s+1s"
    ));
    assert_has(&run.out, "Score of A vs B: 0 - 0 - 4");
    assert_has(&run.err, "Score of A vs B: 0 - 0 - 2");
    assert_has(&run.err, "-output has no effect");
    assert_has(&run.err, "-randomseed has no effect");
}

#[test]
fn the_rest_are_refused_by_name() {
    let flags = [
        "-tb /syzygy",
        "-tbpieces 5",
        "-tbignore50",
        "-tbadjudicate DRAW",
        "-config file=config.json stats=false",
        "-use-affinity",
        "-compliance engine",
        "-check-mate-pvs",
        "-show-latency",
        "-strict",
        "-testEnv",
        "-engines",
        "-tournament knockout",
    ];
    let folder = Folder::new();
    for flag in flags {
        let run = folder.refuses(&format!("{MATCH} {flag}"), "is not supported: ");
        assert_has(&run.err, flag.split(' ').next().unwrap());
    }
    let settings = [
        ("-each ponder", "own time"),
        ("-each trust", "every claim"),
        ("-each book=book.bin", "Polyglot"),
        ("-each tc=hg60", "hourglass"),
        ("-sprt elo0=0 elo1=5 model=bayesian", "BayesElo"),
        ("-log file=log compress=true", "plain text"),
        ("-pgnout file=g.pgn colour=true", "no key \"colour\""),
        ("-pgnout g.pgn -epdout g.pgn", "would overwrite the games"),
        ("-openings b.pgn -pgnout b.pgn append=false", "would overwrite the openings"),
    ];
    for (setting, reason) in settings {
        folder.refuses(&format!("{MATCH} {setting}"), reason);
    }
}

#[test]
fn the_first_line_names_the_game() {
    let run = Folder::new().turbine("match -each depth=1 option.Nothing=1 -maxmoves 1");
    assert!(run.err.starts_with("Match in Nuclear chess (the default"), "{}", run.err);
}

#[test]
fn colours_and_openings_rotate_as_asked() {
    let cases = [
        ("-games 4", "ABAB", "aabb"),
        ("-games 4 -noswap", "AAAA", "aabb"),
        ("-games 4 -reverse", "BABA", "aabb"),
        ("-games 2 -noswap -reverse", "BB", "aa"),
        ("-rounds 3 -repeat 1", "ABA", "abc"),
        ("-games 4 -repeat 3", "ABAB", "aaab"),
        ("-games 3 -rounds 2 -openings policy=round", "ABABAB", "aaabbb"),
    ];
    for (flags, whites, files) in cases {
        let folder = Folder::new();
        folder.write("book.pgn", "1. a3 *\n\n1. b3 *\n\n1. c3 *");
        let arguments = format!("{MATCH} -openings file=book.pgn -pgnout g.pgn {flags}");
        let run = folder.turbine(&arguments);
        assert_eq!(tags(&folder.read("g.pgn"), "White").concat(), whites, "{flags}");
        assert_eq!(first_moves(&folder).iter().map(|mv| &mv[..1]).collect::<String>(), files);
        assert_eq!(folder.turbine("report g.pgn").out, run.out);
        assert_eq!(folder.turbine(&format!("{arguments} -resume")).out, run.out);
    }
}

#[test]
fn an_sprt_decides_without_pairs() {
    let run = Folder::new().turbine(
        "match -variant normal -engine puppet= -engine puppet=score:-900 -each depth=1 -noswap \
         -resign score=500 -openings plies=0 -games 999 -sprt elo0=0 elo1=150 model=logistic",
    );
    assert_has(&run.out, "H1 was accepted");
    assert!(!run.err.contains("game 100 "));
}

#[test]
fn pgnout_takes_the_words_of_both_runners() {
    let folder = Folder::new();
    folder.write("book.pgn", "1. e4 d5 2. exd5 Nf6 *");
    let pgn = |name: &str, words: &str| {
        folder.turbine(&format!(
            "{MATCH} -games 1 -openings book.pgn -event Two words -pgnout {words}"
        ));
        folder.turbine(&format!("report -sprt elo0=0 elo1=5 {name}"));
        folder.read(name)
    };
    assert_has(&pgn("a=b.pgn", "a=b.pgn min fi"), "1. e4 d5 2. exd5 Nf6 3. a3");
    assert_has(&pgn("g.pgn", "notation=lan file=g.pgn min=true"), "2. e4xd5 Ng8f6 3. a2a3");
    let replaced = pgn("g.pgn", "file=g.pgn append=false notation=uci match_line=^info.d");
    assert_eq!(tags(&replaced, "Event"), ["Two words"]);
    assert_has(&replaced, "2... g8f6 {book}");
    assert_has(&replaced, "s, line=\"info depth 1 score cp 0\"}");
}

#[test]
fn every_notation_reads_back_with_its_figures() {
    for variant in ["normal", "nuclear", "dynamo"] {
        let folder = Folder::new();
        let moves = ["san", "lan", "uci"].map(|notation| {
            folder.turbine(&format!(
                "match -variant {variant} -each nodes=200 tc=900 -games 2 -epdout file=g.epd append=false \
                 -pgnout file=g.pgn append=false notation={notation} nodes=true pv=true timeleft=true"
            ));
            folder.turbine("replay g.pgn --format moves").out
        });
        assert!(moves[0] == moves[1] && moves[0] == moves[2], "{moves:#?}");
        assert_eq!(folder.read("g.epd"), folder.turbine("replay g.pgn --format fen").out);
        for figure in ["s, tl=", "s, n=", ", pv=\""] {
            assert_has(&folder.read("g.pgn"), figure);
        }
    }
}

#[test]
fn a_log_harms_neither_the_openings_nor_the_games() {
    let folder = Folder::new();
    folder.turbine(&format!("{MATCH} -pgnout g.pgn"));
    let games = folder.read("g.pgn");
    for flags in ["-pgnout g.pgn", "-openings g.pgn"] {
        folder
            .refuses(&format!("{MATCH} {flags} -log g.pgn append=false"), "--log would overwrite");
        assert_eq!(folder.read("g.pgn"), games);
    }
}

#[test]
fn the_engines_lines_are_shown_or_logged() {
    let folder = Folder::new();
    let run = folder.turbine(&format!("{MATCH} -each initstr=one\\ntwo -debug all"));
    assert_has(&run.err, "> uciok");
    assert!(folder.read("log").starts_with("one\ntwo\nuci\ndebug on\n"));
    let run = folder.turbine(&format!("{MATCH} -log file=all.log level=info engine=true"));
    assert_has(&folder.read("all.log"), "> uciok");
    assert_has(&folder.read("all.log"), "Finished game 2");
    assert!(!run.err.contains("uciok"));
}

#[test]
fn an_engine_may_come_from_engines_json() {
    let folder = Folder::new();
    let command = format!(
        "\"{}\" {}",
        std::env::current_exe().unwrap().display(),
        crate::puppet::arguments("log:log,score:40").join(" ")
    );
    let options = serde_json::json!([{"name": "Hash", "type": "spin", "value": 4, "default": 1}]);
    let engines = serde_json::json!([
        {"name": "Kept", "command": command, "protocol": "uci", "whitepov": true, "options": options}
    ]);
    folder.write("engines.json", engines.to_string());
    let run = folder.turbine("match -each conf=Kept depth=1 -maxmoves 1 -games 1 -pgnout g.pgn");
    assert_has(&run.out, "Score of Kept vs Kept (2)");
    assert_has(&folder.read("log"), "setoption name Hash value 4");
    assert_has(&folder.read("g.pgn"), "{+0.40/1");
    assert_has(&folder.read("g.pgn"), "{-0.40/1");
    folder.refuses("match -engine conf=Lost", "has no such engine");
}

#[test]
fn quick_stands_for_its_flags() {
    let folder = Folder::new();
    folder.write("book.epd", "4k3/7p/8/8/8/8/8/R3K3 w - -");
    let turbine = crate::support::TURBINE.replace(' ', "~");
    folder.turbine(&format!(
        "match -variant normal -quick cmd={turbine} cmd={turbine} book=book.epd -rounds 1 \
         -concurrency 1 -each depth=1 -maxmoves 1 -pgnout g.pgn -crc32 pgn=true"
    ));
    assert_eq!(tags(&folder.read("g.pgn"), "FEN").len(), 2);
}
