//! Proofs: finding, saving and verifying them.

use std::fs;
use std::path::Path;

use tempfile::tempdir;

use super::{ORDINARY_PROOF, last_line, solve, turbine};

fn verify(proof: impl AsRef<[u8]>) -> (i32, String) {
    let (status, output, errors) = turbine(Path::new("."), &["verify", "-"], proof.as_ref());
    (status, output + &errors)
}

fn assert_fails(proof: &str, reason: &str, position: &str) {
    let (status, output) = verify(proof);
    assert!(status == 1 && output.contains(reason) && output.contains(position), "{output}");
}

#[test]
fn the_ordinary_array_is_a_win_for_white() {
    let (status, output) = verify(ORDINARY_PROOF);
    assert_eq!(status, 0);
    assert!(output.starts_with("1-0 rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1\n"));
    let from_notepad = format!("\u{feff}# A remark\n\n{ORDINARY_PROOF}").replace('\n', " \r\n");
    let utf16: Vec<u8> = from_notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(verify(utf16), (0, output));
}

#[test]
fn a_missing_line_a_wrong_move_and_a_false_result_are_refused_by_position() {
    let lines: Vec<&str> = ORDINARY_PROOF.lines().collect();
    for line in lines[1..].iter().step_by(lines.len() / 8) {
        let position = line.rsplit_once(' ').unwrap().0;
        assert_fails(&ORDINARY_PROOF.replace(line, ""), "no line", position);
        let illegal = ORDINARY_PROOF.replace(line, &format!("{position} a1h8"));
        assert_fails(&illegal, "cannot be played", position);
    }
    assert_fails(&ORDINARY_PROOF.replacen("e2e4", "a2a3", 1), "no line", "/P7/1PPPPPPP/RNBQKBNR w");
    assert_fails(&ORDINARY_PROOF.replacen("1-0", "0-1", 1), "no line", "RNBQKBNR b");
    let draw = "1-0 8/8/5k2/4p3/4K3/8/8/8 w - - 0 1\n8/8/5k2/4p3/4K3/8/8/8 w e4e5";
    assert_fails(draw, "Nuclear draw", "8/8/8/8/8/8/8/8 b");
}

#[test]
fn a_cycle_and_the_50_move_rule_are_refused() {
    // Black's king can only shuffle between a8 and b8, or step into a rook's rank.
    let cycle = "1-0 k7/7R/8/8/8/8/2R5/7K w - - 0 1
        k7/7R/8/8/8/8/2R5/7K w h1g1
        1k6/7R/8/8/8/8/2R5/6K1 w g1h1";
    assert_fails(cycle, "repeats", "k7/7R/8/8/8/8/2R5/7K w");
    let win =
        |clock| format!("1-0 k7/7R/8/8/8/8/2R5/7K w - - {clock} 70\nk7/7R/8/8/8/8/2R5/7K w c2b2");
    assert_eq!(verify(win(97)).0, 0);
    assert_fails(&win(98), "50-move", "/7K w");
}

#[test]
fn a_file_that_is_no_proof_is_bad_input() {
    let head = "1-0 k7/7R/8/8/8/8/2R5/7K w - - 0 1\n";
    let board = "k7/7R/8/8/8/8/2R5/7K";
    for (text, reason) in [
        (String::new(), "it holds no proof"),
        ("1/2-1/2 k7/8/8/8/8/8/8/7K w".to_owned(), "line 1: a proof starts with 1-0 or 0-1"),
        ("1-0 rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 0".to_owned(), "zero moves"),
        (format!("{head}{board} c2b2"), "line 2: a board, w or b, and a move"),
        (format!("{head}k7/8 w c2b2"), "line 2: the board needs 8 ranks"),
        (format!("{head}{board} w c2b2\n{board} w c2c8"), "line 3: line 2 gives another move"),
    ] {
        let (status, output) = verify(text);
        assert!(status == 2 && output.contains(reason), "{output}");
    }
}

#[test]
fn a_solved_position_gives_a_proof_that_holds_and_a_record_that_replays() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    for (moves, result) in [("AE DF", "1-0"), ("AH AH f3 e5 g4", "0-1")] {
        let output =
            solve(folder, &["--moves", moves, "--proof", "proof", "--pgn", "pgn", "--no-book"]);
        assert!(last_line(&output).starts_with(result), "{output}");
        let (status, verdict) = verify(fs::read(folder.join("proof")).unwrap());
        assert!(status == 0 && verdict.contains(&last_line(&output)[4..]), "{verdict}");
        let (status, replayed, _) = turbine(folder, &["replay", "pgn"], b"");
        assert!(status == 0 && replayed.contains(&format!("{result} {{")), "{replayed}");
    }
}

#[test]
fn a_best_first_search_proves_a_win_for_either_side() {
    let folder = tempdir().unwrap();
    for (moves, result) in [("AE DF e4 a6", "1-0"), ("DF AE a3", "0-1")] {
        let output = solve(folder.path(), &["--moves", moves, "--best-first", "--proof", "proof"]);
        assert!(last_line(&output).starts_with(result), "{output}");
        assert_eq!(verify(fs::read(folder.path().join("proof")).unwrap()).0, 0);
    }
}

#[test]
fn an_ending_is_won_in_the_tables_moves_by_a_proof_that_needs_no_table() {
    let folder = tempdir().unwrap();
    let flags = ["--fen", "8/8/8/8/4k3/8/Q7/K7 w", "--proof", "proof", "--endings", "."];
    assert!(last_line(&solve(folder.path(), &flags)).starts_with("1-0 White wins within 9 moves"));
    let (status, verdict) = verify(fs::read(folder.path().join("proof")).unwrap());
    assert!(status == 0 && verdict.contains("within 9 moves"), "{verdict}");
}

#[test]
fn a_table_in_the_folder_ends_a_hopeless_search_and_a_damaged_one_is_named() {
    let folder = tempdir().unwrap();
    let (path, table) = (
        folder.path().join("nuclear-KNKN.table"),
        include_bytes!("../formats/2/nuclear-KNKN.table"),
    );
    let flags = ["--fen", "8/8/2n2k2/8/8/2N2K2/8/8 w", "--endings", "."];
    fs::write(&path, table).unwrap();
    assert_eq!(last_line(&solve(folder.path(), &flags)), "unknown: no win was proved in 0 nodes");
    fs::write(&path, &table[..100]).unwrap();
    let flags = [&["solve", "--hash", "8", "--time", "1"], &flags[..]].concat();
    let (status, _, notes) = turbine(folder.path(), &flags, b"");
    assert!(status == 0 && notes.contains("nuclear-KNKN.table"), "{notes}");
}

#[test]
fn the_written_proof_is_that_of_the_proof_file() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("proof"), ORDINARY_PROOF).unwrap();
    solve(folder.path(), &["--from", "proof", "--pgn", "pgn"]);
    let written = fs::read_to_string(folder.path().join("pgn")).unwrap();
    assert_eq!(written, include_str!("../../book/AHAH.pgn"));
}

#[test]
fn a_search_that_runs_out_says_unknown_and_writes_nothing() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("proof"), "kept").unwrap();
    for fen in ["k7/8/8/8/8/8/8/7K w", "k7/8/8/8/8/8/8/7K w - - 99 80", "8/8/8/8/8/8/8/8 w"] {
        let output = solve(folder.path(), &["--fen", fen, "--time", "0.2", "--proof", "proof"]);
        assert!(last_line(&output).starts_with("unknown"), "{output}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("proof")).unwrap(), "kept");
}

#[test]
fn flags_that_do_not_fit_are_refused_before_the_search() {
    for (arguments, reason) in [
        (["--variant", "dynamo", "--proof", "proof"], "proof files are for Nuclear chess"),
        (["--moves", "AH AH", "--proof", "no/such/folder"], "cannot write no/such/folder"),
        (["--moves", "AH AH", "--table", "table"], "zero move still to be made"),
        (["--moves", "AH AH", "--proof", "-"], "a file must be named"),
        (["--from", "proof", "--pgn", "./proof"], "would overwrite the proof"),
        (["--table", "table", "--picture", "table"], "would overwrite the table"),
        (["--network", "net", "--proof", "net"], "would overwrite the network"),
        (["--moves", "AH", "--pgn", "pgn"], "for one array"),
        (["--moves", "AH AH", "--time", "soon"], "a number of seconds"),
    ] {
        let (status, _, errors) =
            turbine(Path::new("."), &[&["solve"], &arguments[..]].concat(), b"");
        assert!(status == 2 && errors.contains(reason), "{errors}");
    }
}
