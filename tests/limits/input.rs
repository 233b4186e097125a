//! Past each limit comes a refusal that names it, within 400 MB and 20 seconds of processor time.

use std::path::Path;

#[track_caller]
fn assert_says(script: &str, status: i32, words: &str) {
    let (found, output) = crate::shell(Path::new("."), "-v 400000 -t 20", script);
    assert!(found == status && output.contains(words), "{script} gave {found}: {output:.500}");
}

#[test]
fn a_line_that_never_ends_is_refused_by_every_reader() {
    for command in [
        "replay -",
        "report -",
        "verify -",
        "perft --variant dynamo --suite - --threads 1",
        "match --games 2 --openings /dev/stdin",
    ] {
        assert_says(&format!("yes | tr -d '\\n' | turbine {command}"), 2, "longer than 64 MB");
    }
    assert_says("turbine solve --table /dev/zero --threads 1", 2, "longer than 64 MB");
    assert_says("turbine play < /dev/zero", 2, "a line is at most 1048576 bytes");
    assert_says(
        "turbine solve --moves 'AH AH' --network /dev/zero --threads 1",
        2,
        "not a Turbine network",
    );
}

#[test]
fn the_engine_passes_over_a_long_line_and_goes_on() {
    let script = "(echo uci; head -c 20000000 /dev/zero; echo; echo isready) | turbine";
    assert_says(script, 0, "a line of over 4 MB was ignored\nreadyok");
}

#[test]
fn too_much_memory_is_refused() {
    for command in ["perft 1", "solve --moves 'AH AH'", "solve --mate 1"] {
        assert_says(
            &format!("turbine {command} --threads 1 --hash 1000"),
            2,
            "no room for a hash table of 1000 MB",
        );
    }
    let script =
        r"printf 'uci\nsetoption name Hash value 1000\ngo depth 1\n' | turbine | cut -c -50";
    assert_says(script, 0, "no room for a hash ta\ninfo depth 1");
}

#[test]
fn depths_and_threads_are_bounded() {
    assert_says("turbine perft 65 --threads 1", 2, "the depth is at most 64");
    assert_says("turbine solve --mate 101", 2, "1..=100");
    assert_says(r"printf 'uci\nsetoption name Hash value 0\n' | turbine", 0, "Hash is from 1 to");
    let bare_kings = r"printf 'uci\nposition fen k7/8/8/8/8/8/8/7K w\ngo depth 4000000000\n'";
    assert_says(&format!("{bare_kings} | turbine | tail -n 2"), 0, "info depth 100 ");
    // A machine may have more cores than the cap has room for stacks.
    let (status, output) = crate::shell(Path::new("."), "-t 20", "turbine perft 1 --threads 99999");
    assert!(status == 0 && output.contains("--threads is lowered to"), "{output}");
}

#[test]
fn a_game_longer_than_any_of_xboards_is_followed_without_repairs() {
    let moves = r"yes 'Nf3 Nf6 Ng1 Ng8' | head -n 10000 | tr ' ' '\n'";
    let start = r"printf 'option RepairBoard=on\nvariant dynamo\nforce\n'";
    let script = format!("({start}; {moves}; echo d) | turbine | grep -e past -e FEN");
    assert_says(
        &script,
        0,
        "not repaired past 2000 plies.\n# FEN: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 40000 20001",
    );
}
