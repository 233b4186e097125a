//! `turbine perft`, as scripts use it.

struct Run {
    status: i32,
    out: String,
    err: String,
}

/// Runs in the package's folder. Arguments are split at spaces, and `_` is a space within one.
fn perft(arguments: &str, input: &str) -> Run {
    let words: Vec<_> = arguments.split_whitespace().map(|it| it.replace('_', " ")).collect();
    let words: Vec<_> = ["perft"].into_iter().chain(words.iter().map(String::as_str)).collect();
    let (status, out, err) = crate::common::run(env!("CARGO_MANIFEST_DIR").as_ref(), &words, input);
    Run { status, out, err }
}

#[track_caller]
fn assert_counts(arguments: &str, leaves: u64) {
    let Run { status, out, err } = perft(arguments, "");
    assert_eq!((status, out), (0, format!("Nodes searched: {leaves}\n")), "{arguments}: {err}");
}

#[test]
fn counts_the_position_that_the_flags_name() {
    assert_counts("0", 1);
    assert_counts("2", 676);
    assert_counts("3 --variant Chess", 8902);
    assert_counts("3 --moves --_AH", 8902);
    assert_counts("2 --variant dynamo --rule StationaryPull=all", 5910);
    assert_counts("2 --fen 8/8/5k2/4p3/4K3/8/8/8_w_-_-_0_1", 58);
    assert_counts("2 --fen 8/8/5k2/4p3/4K3/8/8/8_w_-_-_0_1 --moves Kxe5", 0);
}

#[test]
fn threads_and_hash_do_not_change_a_count() {
    let with_bans = "5 --variant dynamo --fen 8/6k1/8/3r4/3R4/8/6K1/8_w_-_-_1_2_d6d5/d5d4";
    for flags in ["--threads 1", "--threads 2", "--hash 1", "--hash 8 --threads 1"] {
        assert_counts(&format!("{with_bans} {flags}"), 2_924_637);
        assert_counts(&format!("5 {flags}"), 5_897_160);
    }
}

#[test]
fn divide_lists_each_first_move() {
    let out = perft("2 --variant dynamo --divide", "").out;
    let lines: Vec<&str> = out.lines().collect();
    assert_eq!(lines.last(), Some(&"Nodes searched: 4341"));
    assert!(lines.contains(&"d1e2/e2f3: 58"), "{out}");
    let counts = lines[..66].iter().map(|line| line.split_once(": ").unwrap().1);
    assert_eq!(counts.map(|count| count.parse::<u64>().unwrap()).sum::<u64>(), 4341);
}

#[test]
fn a_suite_takes_its_game_from_its_name() {
    for game in ["normal", "nuclear", "dynamo", "freedynamo"] {
        let run = perft(&format!("--suite perft/{game}.epd --max-nodes 100000 --hash 1"), "");
        assert_eq!((run.status, run.out.as_str()), (0, ""), "{}", run.err);
    }
}

#[test]
fn each_mismatch_gets_a_line_and_fails_the_suite() {
    let suite = "# kings\n\n8/8/8/3kK3/8/8/8/8 w - - 0 1 ;D1 8 ;D2 57 ;D3 417 ;id \"near\"\n";
    let run = perft("--suite - --variant nuclear", suite);
    assert_eq!(run.status, 1);
    assert_eq!(run.out, "near: depth 2: 56, expected 57\nnear: depth 3: 416, expected 417\n");
    assert_eq!(perft("--suite - --variant nuclear --max-nodes 10", suite).status, 0);
}

#[test]
fn bad_input_is_named() {
    let suite = "--suite - --variant nuclear";
    for (arguments, input, cause) in [
        ("", "", "DEPTH"),
        ("deep", "", "deep"),
        ("4000000000", "", "depth"),
        ("1 --variant atomic", "", "unknown variant"),
        ("1 --fen 8/8", "", "bad FEN"),
        ("1 --moves EG_FG_e5", "", "e5"),
        ("1 --variant dynamo --rule Castling=no", "", "unknown rule"),
        ("1 --variant dynamo --rule EnPassant=maybe", "", "maybe"),
        ("1 --variant dynamo --rule EnPassant", "", "NAME=VALUE"),
        ("1 --rule EnPassant=true", "", "no rule options"),
        ("1 --threads 0", "", "--threads"),
        ("--suite perft/missing-nuclear.epd", "", "cannot read"),
        ("--suite -", "", "--variant"),
        (suite, "", "no count"),
        (suite, "\n8/8 w ;D1 1", ":2"),
        (suite, "8/8/8/3kK3/8/8/8/8 w ;D1 eight", "D1 eight"),
    ] {
        let run = perft(arguments, input);
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{arguments}");
        assert!(run.err.contains(cause), "{arguments}: {}", run.err);
    }
}

/// The numbers of the table's last row.
fn stats(arguments: &str) -> Vec<u64> {
    let out = perft(&format!("{arguments} --stats"), "").out;
    let row = out.lines().nth_back(1).unwrap().split_whitespace();
    let row: Vec<u64> = row.map(|cell| cell.parse().unwrap()).collect();
    assert!(out.ends_with(&perft(arguments, "").out), "{out}");
    row
}

#[test]
fn the_orthodox_breakdown_is_that_of_the_chess_programming_wiki() {
    assert_eq!(stats("5 --variant normal"), [5, 4_865_609, 82_719, 258, 0, 0, 27_351, 6, 0, 347]);
    let kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R_w_KQkq";
    assert_eq!(
        stats(&format!("4 --variant normal --fen {kiwipete}")),
        [4, 4_085_603, 757_163, 1929, 128_013, 15_172, 25_523, 42, 6, 43]
    );
}

#[test]
fn the_other_games_have_their_own_kinds_of_move() {
    // Rxa6 blows up the black king by a chain, Kxg2 its own, dxc8 takes the king, and d8 arrives.
    let row = stats("1 --fen 2k5/1p1P4/p7/8/8/8/6p1/R6K_w");
    assert_eq!(row[2..], [3, 2, 1, 1, 3, 1, 0]);
    // The pawn takes en passant, going to a6 or staying.
    let row = stats("1 --variant dynamo --rule EnPassant=true --fen 7k/8/8/pP6/8/8/8/K7_w_-_a6");
    assert_eq!(row[2..], [0, 0, 2, 0, 2, 0, 0, 0, 0]);
}

#[test]
fn another_engine_is_compared_with() {
    let against = |arguments: &str| {
        let command = format!("'{}'", crate::common::TURBINE);
        let mut turbine = assert_cmd::Command::new(crate::common::TURBINE);
        turbine.args(["perft", "--against", &command]).args(arguments.split(' ')).assert()
    };
    against("3").success().stdout("The engine agrees.\nNodes searched: 13416\n");
    against("2 --variant dynamo --rule StationaryPull=all")
        .success()
        .stdout("The engine agrees.\nNodes searched: 5910\n");
    let Run { status, err, .. } = perft("2 --against no-such-engine", "");
    assert!(status == 2 && err.contains("cannot compare with \"no-such-engine\""), "{err}");
}

#[test]
fn the_default_game_is_named() {
    assert!(perft("1", "").err.starts_with("Nuclear chess (the default"));
    assert!(!perft("1 --variant nuclear", "").err.contains("default"));
}
