//! `--resume`. The PGN file is all the state that a match has.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::arena::{MatchId, Standings, Tournament};
use crate::cli::{input, note};
use crate::game::{GameResult, Reader};

/// No game is longer than this many bytes.
const LONGEST_GAME: u64 = 4 << 20;
const FIRST_TAG: &[u8] = b"[Event \"";

/// Counts the games of this match that `path` holds, so that they are not played again.
pub fn recall(path: &Path, tournament: &mut Tournament, standings: &mut Standings) -> Result<()> {
    let name = path.display();
    ensure!(path.is_file(), "cannot resume from {name}, which is not an ordinary file");
    let mut is_repaired = false;
    while remove_torn_game(path, tournament).with_context(|| format!("cannot repair {name}"))? {
        is_repaired = true;
    }
    if is_repaired {
        note("note: the last game was only partly written, so it is removed and played again");
    }
    let (mut is_ours, mut stranger) = (false, None);
    for record in Reader::new(input::open(path)?).requiring_results() {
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
    let end = end_of_whole_games(&tail, &tournament.heading(), &tournament.id.to_string());
    if end < tail.len() {
        file.set_len(offset + end as u64)?;
    }
    Ok(end < tail.len())
}

/// How much of a file's end to keep. The games of this match start with `heading` and hold `id`.
fn end_of_whole_games(tail: &[u8], heading: &str, id: &str) -> usize {
    // A power cut leaves zeros for the blocks that did not reach the disk. Later blocks may have.
    let (written, rest) = tail.split_at(start_of_zeros(tail).unwrap_or(tail.len()));
    let remnant = String::from_utf8_lossy(rest);
    let remnant = remnant.trim_matches('\0');
    // Somebody's own unfinished game has no result either, and must be kept.
    let is_ours = |&start: &usize| {
        let torn = String::from_utf8_lossy(&written[start..]);
        let mut words = torn
            .lines()
            .filter(|it| !it.starts_with('['))
            .flat_map(str::split_whitespace)
            .peekable();
        if words.peek().is_some() {
            // So must a whole game, after which somebody has added a note.
            torn.contains(id) && !words.any(|word| GameResult::SIGNS.contains(&word))
        } else {
            torn.starts_with(heading) || heading.as_bytes().starts_with(&written[start..])
        }
    };
    let is_rest_ours = if remnant.is_empty() {
        written.is_empty() || String::from_utf8_lossy(written).contains(id)
    } else {
        remnant.contains(id)
    };
    let otherwise = if is_rest_ours { written.len() } else { tail.len() };
    start_of_torn_game(written).filter(is_ours).unwrap_or(otherwise)
}

/// Where a run of zero bytes starts, if no game starts after it.
fn start_of_zeros(text: &[u8]) -> Option<usize> {
    let end = text.iter().rposition(|&byte| byte == 0)? + 1;
    let start = text[..end].iter().rposition(|&byte| byte != 0).map_or(0, |at| at + 1);
    // In UTF-16, every other byte is a zero.
    let is_wide = text[start.saturating_sub(2)..start].contains(&0);
    let has_game = text[end..].windows(FIRST_TAG.len()).any(|it| it == FIRST_TAG);
    (!is_wide && !has_game).then_some(start)
}

/// Where the last game starts, if it has no end.
fn start_of_torn_game(text: &[u8]) -> Option<usize> {
    let ends_game = |at: usize| {
        let before = text[..at].trim_ascii_end();
        before.is_empty()
            || GameResult::SIGNS.iter().any(|result| before.ends_with(result.as_bytes()))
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
    fn zeros_go_with_the_game_that_they_tore() {
        let heading = "[Event \"A\"]\n";
        let game = format!("{heading}[MatchId \"7-7\"]\n\n1. e4 1-0\n\n");
        let kept = |text: &[u8]| end_of_whole_games(text, heading, "7-7");
        for written in 0..game.len() - 2 {
            for remnant in ["", &game[heading.len()..]] {
                let text = format!("{game}{}\0\0\0{remnant}", &game[..written]);
                assert_eq!(kept(text.as_bytes()), game.len(), "{text:?}");
            }
        }
        let wide: Vec<_> = game.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(kept(&wide), wide.len());
        let later = format!("{heading}\0\0\0\n{game}");
        assert_eq!(kept(later.as_bytes()), later.len());
    }

    #[test]
    fn notes_and_foreign_files_are_not_cut() {
        let game = "[Event \"A\"]\n[MatchId \"7-7\"]\n\n1. e4 1-0";
        for text in [format!("{game}\n\n{{Mine}}\n"), format!("{game} ; mine"), "tar\0\0\0".into()]
        {
            assert_eq!(end_of_whole_games(text.as_bytes(), "[Event \"A\"]\n", "7-7"), text.len());
        }
    }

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
