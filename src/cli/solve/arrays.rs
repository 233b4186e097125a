//! Works through the arrays that a position's zero moves can give.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};

use super::args::Args;
use super::watch::Watch;
use crate::cli::output::{self, cannot_write};
use crate::cli::tables::note_refusals;
use crate::nuclear_book::{Array, ArrayTable, Survey};
use crate::resources::lock;
use crate::score::Score;
use crate::solve::{ProofSearch, Threads};
use crate::variant::Position;

pub fn run(args: &Args, position: &Position) -> Result<()> {
    let table = args.table.as_deref().map(read_table).transpose()?;
    if let Some(folder) = &args.proof {
        fs::create_dir_all(folder).with_context(|| cannot_write(folder))?;
    }
    args.picture.iter().try_for_each(|path| output::require_writable(path))?;
    let numbered = Array::reached_from(position).zip(0..);
    let arrays = numbered.filter(|&(_, index)| args.shard.is_none_or(|shard| shard.has(index)));
    let survey = Mutex::new(Survey::new(table.unwrap_or_default(), arrays.map(|(array, _)| array)));

    let watch = Watch::start(args.time, "{elapsed} {msg}")?;
    let endings = args.tables.endings().tables(position);
    let results = rayon::broadcast(|thread| {
        let megabytes = (args.hash as usize / thread.num_threads()).max(1);
        let solver = args.solver(position, megabytes, Threads::One);
        let solver = solver.map(|solver| solver.with_endings(Arc::clone(&endings)));
        let worked = solver.and_then(|solver| work(args, position, &survey, &watch, &solver));
        worked.inspect_err(|_| watch.stop())
    });
    drop(watch);
    note_refusals(&endings);
    results.into_iter().collect::<Result<()>>()?;

    let table = &lock(&survey).table;
    args.picture.iter().try_for_each(|path| output::replace(path, table.picture().as_bytes()))?;
    Ok(report(table, position)?)
}

/// The table so far, which is empty if there is no file yet.
pub fn read_table(path: &Path) -> Result<ArrayTable> {
    output::require_writable(path)?;
    let table = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(ArrayTable::default()),
        opened => opened.map_err(anyhow::Error::from).and_then(|file| Ok(ArrayTable::read(file)?)),
    };
    table.with_context(|| format!("cannot read {}", path.display()))
}

fn work(
    args: &Args,
    position: &Position,
    survey: &Mutex<Survey>,
    watch: &Watch,
    solver: &ProofSearch,
) -> Result<()> {
    while watch.goes_on(0) && !lock(survey).table.score(position).is_decisive() {
        let Some(job) = lock(survey).next_job() else { break };
        let Some((entry, proof)) = job.run(solver, args.method(), &|nodes| watch.goes_on(nodes))?
        else {
            break;
        };
        if let Some(proof) = proof {
            watch.note(entry);
            if let Some(folder) = &args.proof {
                let path = folder.join(format!("{}.proof", entry.array.name));
                output::replace(&path, proof.text().as_bytes())?;
            }
        }
        let mut survey = lock(survey);
        survey.record(entry);
        watch.bar.set_message(tally(&survey.table, Array::reached_from(position)));
        if let Some(path) = &args.table {
            // Another run may be using the same file.
            survey.table.absorb(&read_table(path)?);
            output::replace(path, survey.table.to_string().as_bytes())?;
        }
    }
    Ok(())
}

fn tally<'a>(table: &ArrayTable, arrays: impl Iterator<Item = &'a Array>) -> String {
    let scores: Vec<Score> = arrays.map(|array| table.score_of(array)).collect();
    let count = |test: fn(Score) -> bool| scores.iter().filter(|&&score| test(score)).count();
    let (white, black) = (count(Score::is_win), count(Score::is_loss));
    format!("White wins {white}, Black wins {black}, {} open", scores.len() - white - black)
}

fn report(table: &ArrayTable, position: &Position) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let arrays: Vec<&Array> = Array::reached_from(position).collect();
    for row in arrays.chunk_by(|a, b| a.white() == b.white()) {
        let mut replies: Vec<&Array> =
            row.iter().copied().filter(|it| !table.score_of(it).is_win()).collect();
        replies.sort_by_key(|array| table.score_of(array));
        let names: Vec<&str> = replies.iter().map(|array| array.black()).collect();
        let not_lost = if names.is_empty() { "none".to_owned() } else { names.join(" ") };
        writeln!(
            out,
            "{}: {}; replies not lost: {not_lost}",
            row[0].white(),
            tally(table, row.iter().copied())
        )?;
    }
    let result = match table.score(position) {
        score if score.is_win() => "1-0",
        score if score.is_loss() => "0-1",
        _ => "unknown:",
    };
    writeln!(out, "{result} {}", tally(table, arrays.into_iter()))
}
