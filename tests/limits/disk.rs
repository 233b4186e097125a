//! A write that fails is reported, and leaves what was there before.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use tempfile::tempdir;

use crate::shell;

/// No file may grow past 4 KB, as if the disk were full.
const FULL: &str = "-f 4";
const ROOMY: &str = "-f unlimited";

fn files(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> =
        entries.map(|path| (path.display().to_string(), fs::read(path).unwrap())).collect();
    files.sort();
    files
}

#[track_caller]
fn assert_fails_and_changes_nothing(folder: &Path, script: &str, name: &str) {
    let before = files(folder);
    let (status, output) = shell(folder, FULL, script);
    assert!(status == 2 && output.contains(&format!("{name}: File too large")), "{output}");
    assert!(files(folder) == before, "{script} has changed the files");
}

#[test]
fn an_old_proof_record_or_picture_stays_whole() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("old"), "precious").unwrap();
    let from = concat!("--from '", env!("CARGO_MANIFEST_DIR"), "/book/AHAH.proof'");
    for flags in [format!("{from} --proof"), format!("{from} --pgn"), "--time 0 --picture".into()] {
        assert_fails_and_changes_nothing(
            folder.path(),
            &format!("turbine solve {flags} old"),
            "old",
        );
    }
}

#[test]
fn a_match_keeps_its_whole_games_and_goes_on_once_there_is_room() {
    let folder = tempdir().unwrap();
    let script =
        "turbine match --each nodes=50 --games 8 --maxmoves 10 --pgnout games.pgn --resume";
    assert_eq!(shell(folder.path(), FULL, script).0, 2);
    let (status, output) = shell(folder.path(), ROOMY, "turbine report games.pgn");
    assert!(status == 0 && !output.contains("cut off"), "{output}");
    assert_fails_and_changes_nothing(
        folder.path(),
        &format!("{script} --concurrency 1"),
        "games.pgn",
    );
    let (status, output) = shell(folder.path(), ROOMY, script);
    assert!(status == 0 && output.contains("] 8\n"), "{output}");
}

#[test]
fn a_game_that_cannot_be_saved_is_printed() {
    let folder = tempdir().unwrap();
    let old = "; a comment\n".repeat(340);
    fs::write(folder.path().join("games.pgn"), &old).unwrap();
    let script = r"printf 'e4\nsave games.pgn\n' | turbine play --variant normal --level 0";
    let output = shell(folder.path(), FULL, script).1;
    assert!(output.contains("File too large") && output.contains("not saved"), "{output}");
    assert_eq!(fs::read_to_string(folder.path().join("games.pgn")).unwrap(), old);
}

#[cfg(feature = "train")]
#[test]
fn training_data_and_networks_stay_whole() {
    let folder = tempdir().unwrap();
    let selfplay = "turbine selfplay --nodes 50 --threads 1 --out data --games";
    assert_eq!(shell(folder.path(), ROOMY, &format!("{selfplay} 6")).0, 0);
    let room = format!("-f {}", fs::metadata(folder.path().join("data")).unwrap().len() / 1024 + 1);
    assert_eq!(shell(folder.path(), &room, &format!("{selfplay} 20")).0, 2);
    // With no game to add, it would still drop a torn one.
    let before = files(folder.path());
    assert_eq!(shell(folder.path(), ROOMY, &format!("{selfplay} 6")).0, 0);
    assert!(files(folder.path()) == before);

    fs::write(folder.path().join("net"), "precious").unwrap();
    assert_fails_and_changes_nothing(
        folder.path(),
        "turbine train data --out net",
        "net.checkpoint",
    );
}

#[test]
fn a_path_or_an_output_that_cannot_be_written_is_reported() {
    let folder = tempdir().unwrap();
    for (script, cause) in [
        ("turbine solve --moves 'AH AH' --proof absent/a", "cannot write absent/a"),
        ("turbine match --games 2 --pgnout absent/a", "cannot write absent/a"),
        ("turbine solve --table .", "it is a folder"),
        ("turbine perft 1 > /dev/full", "No space left"),
        ("turbine man > /dev/full", "No space left"),
        ("echo e4 | turbine replay - > /dev/full", "No space left"),
    ] {
        let (status, output) = shell(folder.path(), ROOMY, script);
        assert!(status == 2 && output.contains(cause), "{script}: {output}");
    }
}

#[test]
fn a_replaced_file_keeps_its_links_and_permissions() {
    let folder = tempdir().unwrap();
    let (link, file) = (folder.path().join("link"), folder.path().join("file"));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    assert_eq!(shell(folder.path(), ROOMY, "turbine solve --moves 'AE DF' --proof link").0, 0);
    assert!(link.is_symlink() && fs::read_to_string(&file).unwrap().starts_with("1-0 "));
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
}
