//! `--resume`. The PGN file is all the state that a match has.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::arena::{MatchId, Standings, Tournament};
use crate::cli::{input, note};
use crate::game::{Defaults, Reader};

/// No game is longer than this many bytes.
const LONGEST_GAME: u64 = 4 << 20;
const FIRST_TAG: &[u8] = b"[Event \"";

/// Counts the games of this match that `path` holds, so that they are not played again.
pub fn recall(path: &Path, tournament: &mut Tournament, standings: &mut Standings) -> Result<()> {
    let name = path.display();
    ensure!(path.is_file(), "cannot resume from {name}, which is not an ordinary file");
    if remove_torn_game(path, tournament).with_context(|| format!("cannot repair {name}"))? {
        note("note: the last game was only partly written, so it is removed and played again");
    }
    let (mut is_ours, mut stranger) = (false, None);
    for record in Reader::new(input::open(path)?, Defaults::default()).requiring_results() {
        match record {
            Ok(record) if MatchId::of(&record).as_ref() == Some(&tournament.id) => {
                is_ours = true;
                if tournament.recall(&record) {
                    standings.add(&record);
                }
            }
            Ok(record) => stranger = Some(MatchId::of(&record)),
            Err(error) => note(format_args!("warning: {}", error.in_file(&name))),
        }
    }
    match stranger {
        Some(_) if is_ours => note(format_args!("note: {name} holds other games too")),
        Some(Some(id)) => bail!(
            "cannot resume: the match in {name} has {}. Give the settings and the version of \
             Turbine that it was started with",
            id.differences(&tournament.id)
        ),
        Some(None) => bail!("cannot resume: `turbine match` did not write the games in {name}"),
        None => {}
    }
    note(format_args!("resuming after {} games", standings.count()));
    Ok(())
}

/// Cuts off a half-written last game, as a full disk or a power cut leaves one.
fn remove_torn_game(path: &Path, tournament: &Tournament) -> io::Result<bool> {
    let mut file = File::options().read(true).write(true).open(path)?;
    let offset = file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(LONGEST_GAME)))?;
    let mut tail = Vec::new();
    file.read_to_end(&mut tail)?;
    let Some(start) = start_of_torn_game(&tail) else { return Ok(false) };
    // Somebody's own unfinished game has no result either, and must be kept.
    let torn = String::from_utf8_lossy(&tail[start..]);
    let heading = tournament.heading();
    let is_ours = if torn.lines().any(|line| !line.is_empty() && !line.starts_with('[')) {
        torn.contains(&tournament.id.to_string())
    } else {
        torn.starts_with(&heading) || heading.as_bytes().starts_with(&tail[start..])
    };
    if is_ours {
        file.set_len(offset + start as u64)?;
    }
    Ok(is_ours)
}

/// Where the last game starts, if it has no end.
fn start_of_torn_game(text: &[u8]) -> Option<usize> {
    let ends_game = |at: usize| {
        let results: [&[u8]; 4] = [b"1-0", b"0-1", b"1/2-1/2", b"*"];
        let before = text[..at].trim_ascii_end();
        before.is_empty() || results.iter().any(|result| before.ends_with(result))
    };
    let starts_game = |&at: &usize| {
        let rest = &text[at..];
        // A mere `[` could begin any tag, so it counts only after the end of a game.
        let is_tag = rest.starts_with(FIRST_TAG) || FIRST_TAG.starts_with(rest) && ends_game(at);
        is_tag && (at == 0 || text[at - 1] == b'\n')
    };
    (0..text.len()).rev().find(starts_game).filter(|_| !ends_game(text.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_torn_anywhere_is_found() {
        let game = "[Event \"A\"]\n[Site \"?\"]\n\n1. e4 {+0.10/2 0.001s} {Black resigns} 1-0\n\n";
        let text = game.repeat(2);
        for end in game.len()..=text.len() {
            let is_torn = (game.len() + 1..text.len() - 2).contains(&end);
            let start = start_of_torn_game(&text.as_bytes()[..end]);
            assert_eq!(start, is_torn.then_some(game.len()), "{end}");
        }
    }
}
