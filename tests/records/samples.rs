//! Records as people save and type them, each with its right reading in `expected.tsv`.

use crate::{assert_reads, turbine};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/records/samples");

#[test]
fn every_sample_has_its_expected_reading() {
    let table = include_str!("samples/expected.tsv");
    assert_eq!(table.lines().count(), 13);
    for row in table.lines().skip(1) {
        let [name, variant, expected] = row.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let path = format!("{FOLDER}/{name}");
        let flag = if variant == "-" { vec![] } else { vec!["--variant", variant] };
        let run = |format| {
            turbine(&[vec!["replay", &path, "--format", format], flag.clone()].concat(), "")
        };
        if let Some(cause) = expected.strip_prefix("error: ") {
            assert_eq!(run("moves").refusing(&[name, cause]), "");
            continue;
        }
        assert_eq!(run("moves").clean(), expected.replace(" | ", "\n") + "\n", "{name}");
        assert_reads(run("pgn").clean(), expected);
        // The moves alone tell the game.
        assert_reads(std::fs::read(&path).unwrap(), expected);
    }
}
