//! `turbine solve` on the arrays of Nuclear chess, and their table.

use std::fs;

use tempfile::tempdir;

use super::{TABLE, last_line, solve, turbine};

/// A table in which White's AE beats every reply, but for those that are left out.
fn table_without(replies: &[&str]) -> String {
    let names = TABLE.lines().filter(|line| line.starts_with("AE")).map(|line| &line[..4]);
    let kept = names.filter(|name| !replies.contains(&&name[2..]));
    kept.fold("turbine arrays 1\n".to_owned(), |table, name| table + name + " 1-0 9 99 999\n")
}

#[test]
fn a_run_goes_on_from_its_table_and_shards_join() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    // AD and DF are the third and the sixteenth reply.
    for (shard, file) in [("1/2", "odd"), ("2/2", "even")] {
        fs::write(folder.join(file), table_without(&["AD", "DF"])).unwrap();
        let output = solve(
            folder,
            &["--moves", "AE", "--shard", shard, "--table", file, "--proof", "proofs", "--no-book"],
        );
        assert_eq!(last_line(&output), "unknown: White wins 25, Black wins 0, 1 open");
    }
    let read = |file| fs::read_to_string(folder.join(file)).unwrap();
    fs::write(folder.join("joined"), read("odd") + &read("even")).unwrap();
    let output = solve(folder, &["--table", "joined"]);
    assert!(output.contains("AE: White wins 26, Black wins 0, 0 open; replies not lost: none"));
    assert!(last_line(&output).starts_with("1-0"), "{output}");
    for proof in ["proofs/AEAD.proof", "proofs/AEDF.proof"] {
        assert_eq!(turbine(folder, &["verify", proof], b"").0, 0);
    }
}

#[test]
fn a_file_that_is_no_table_is_refused_and_kept() {
    let folder = tempdir().unwrap();
    for (text, reason) in [
        ("[Event \"?\"]\n", "it is not a table of arrays"),
        ("turbine arrays 1\nAEZZ 1-0 9 99 999\n", "line 2: \"AEZZ 1-0 9 99 999\" is no array"),
        (
            "turbine arrays 1\nAHAH 1-0 9 9 9\nAHAH 0-1 9 9 9\n",
            "line 3: an earlier line gives AHAH",
        ),
    ] {
        fs::write(folder.path().join("table"), text).unwrap();
        let (status, _, errors) = turbine(folder.path(), &["solve", "--table", "table"], b"");
        assert!(status == 2 && errors.contains(reason), "{errors}");
        assert_eq!(fs::read_to_string(folder.path().join("table")).unwrap(), text);
    }
}

#[test]
fn the_quick_wins_of_the_table_can_be_proved_again() {
    let folder = tempdir().unwrap();
    let rows = TABLE.lines().map(|line| line.split(' ').collect::<Vec<_>>());
    let quick = rows.filter(|row| row[1] == "1-0" && row[4].parse::<u64>().unwrap() < 100_000);
    let sample: Vec<_> = quick.step_by(10).collect();
    assert!(sample.len() >= 5);
    for row in sample {
        let moves = format!("{} {}", &row[0][..2], &row[0][2..]);
        assert!(
            last_line(&solve(folder.path(), &["--moves", &moves, "--threads", "1", "--no-book"]))
                .starts_with("1-0")
        );
    }
}
