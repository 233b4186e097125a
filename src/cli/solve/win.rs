//! Proves one position.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};

use super::args::Args;
use super::watch::Watch;
use crate::cli::tables::note_refusals;
use crate::cli::verify::{self, ProofFile};
use crate::cli::{input, note, output};
use crate::game::{Game, GameResult, Record};
use crate::nuclear_proof;
use crate::solve::{Proof, Threads};

pub fn run(args: &Args, game: Game) -> Result<()> {
    let given = args.from.as_deref().map(load).transpose()?;
    let game = given.as_ref().map_or(game, |proof| Game::new(proof.start));
    let from_book = |_: &Proof| note("The book has a proof; --no-book searches anew.");
    let given = given.or_else(|| args.method().known(&game).inspect(from_book));
    ensure!(
        args.proof.is_none() || nuclear_proof::covers(game.position()),
        "proof files are for Nuclear chess; --pgn writes a proof of any game"
    );
    args.proof.iter().chain(&args.pgn).try_for_each(|path| output::require_writable(path))?;
    if let Some(outcome) = game.outcome().filter(|outcome| outcome.winner.is_none()) {
        return Ok(writeln!(
            io::stdout(),
            "unknown: nobody can win a game that is over ({outcome})"
        )?);
    }

    let watch = Watch::start(args.time, "{elapsed} {human_pos} nodes")?;
    let endings = args.tables.endings().tables(game.position());
    let solver = args.solver(game.position(), args.hash as usize, Threads::Pool)?;
    let solver = solver.with_endings(Arc::clone(&endings));
    let keep_going = &|nodes| watch.goes_on(nodes);
    let (mut best, mut next) =
        (None, given.or_else(|| args.method().search(&solver, &game, keep_going)));
    while let Some(proof) = next {
        let (seconds, nodes) = (watch.elapsed().as_secs_f64(), solver.nodes());
        watch.note(format_args!("{} after {seconds:.2} s and {nodes} nodes", proof.extent()));
        save(args, &proof)?;
        next = args.shorten.then(|| solver.shorten(&game, &proof, keep_going)).flatten();
        best = Some(proof);
    }
    drop(watch);
    note_refusals(&endings);

    let mut out = io::stdout();
    let Some(proof) = best else {
        return Ok(writeln!(out, "unknown: no win was proved in {} nodes", solver.nodes())?);
    };
    writeln!(out, "{}", Record::new(&proof.main_line()).movetext())?;
    Ok(writeln!(out, "{} {}", GameResult::Win(proof.winner), proof.extent())?)
}

fn load(path: &Path) -> Result<Proof> {
    match verify::read_any(path)? {
        ProofFile::Text(claim) => verify::checked(&claim, path),
        ProofFile::Pack(_) => bail!("--from takes one proof, and {} is a pack", input::name(path)),
    }
}

fn save(args: &Args, proof: &Proof) -> Result<()> {
    if let Some(path) = &args.proof {
        output::replace(path, proof.text().as_bytes())?;
    }
    args.pgn
        .iter()
        .try_for_each(|path| output::replace(path, proof.record().to_string().as_bytes()))
}
