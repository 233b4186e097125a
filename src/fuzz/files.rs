//! The files that users bring.

use super::rules::split;
use crate::checksum;
use crate::eval::{Evaluation, Features, HIDDEN, Network, Purpose};
use crate::game::{Game, Language, Nag, Reader, Tree, epd};
use crate::notation::Russian;
use crate::nuclear_book::{ArrayTable, Pack};
use crate::nuclear_proof::{self, Claim};
use crate::perft::suite::Case;
use crate::solve::Proof;
use crate::solve::problem::file::{Defaults, problems};
use crate::solve::problem::{Detail, solve};
use crate::variant::{Move, with_rules};

/// A game that is read is written as PGN that gives the same game, with all its variations.
pub fn record(data: &[u8]) {
    for record in Reader::new(data) {
        match record {
            Ok(record) => {
                let pgn = record.to_string();
                let again: Vec<_> = Reader::new(pgn.as_bytes()).collect();
                let [Ok(again)] = &again[..] else { panic!("{again:?} from {pgn}") };
                assert_eq!((again.game(), again.result), (record.game(), record.result), "{pgn}");
                assert_eq!(outline(&again.tree), outline(&record.tree), "{pgn}");
            }
            Err(error) => assert_ne!(error.to_string(), error.russian()),
        }
    }
}

/// Each node's move, marks and number of variations, from which the tree's shape follows.
fn outline(tree: &Tree) -> Vec<(Option<Move>, &[Nag], usize)> {
    let (mut outline, mut open) = (Vec::new(), vec![tree.root()]);
    while let Some(node) = open.pop() {
        // A mark before the first move is not standard, and may be read back as prose.
        let nags = if node == tree.root() { &[] } else { &tree[node].nags[..] };
        outline.push((tree.last_move(node), nags, tree.variations(node).count()));
        open.extend(tree.variations(node));
    }
    outline
}

/// As openings, and as a perft suite.
pub fn epd(data: &[u8]) {
    let Some((start, file)) = split(data) else { return };
    for (_, position) in epd::positions(file, start.variant(), start.options()) {
        assert!(position.map_or(true, |it| it.variant() == start.variant()));
    }
    for line in epd::entries(file).filter_map(|(_, line)| line.ok()) {
        let _ = Case::parse(&line, start.variant(), start.options()).map_err(|it| it.to_string());
    }
}

/// As a file of problems. Each is searched a little, and its solution written.
pub fn problem(data: &[u8]) {
    let Some((start, file)) = split(data) else { return };
    let defaults =
        Defaults { variant: start.variant(), options: start.options(), stipulation: None };
    for (_, read) in problems(file, defaults).take(4) {
        let Ok(read) = read.map_err(|it| it.to_string()) else { continue };
        let _ = (read.claimed_keys(), read.line());
        assert_eq!(read.stipulation.to_string().parse(), Ok(read.stipulation));
        let (game, task) = (Game::new(read.position), (read.stipulation, Detail::Full));
        let solution = solve(&game, task, 0, &|_, _| (), &|nodes| nodes == 0).unwrap();
        assert!(solution.keys().all(|key| read.position.play(key).is_ok()));
        assert!(solution.json(Language::English).contains("keys:"));
    }
}

/// As a proof, on which the solver and the verifier must agree, and as a table of arrays.
pub fn proof(data: &[u8]) {
    if let Ok(claim) = Claim::read(data) {
        let proof = Proof::claimed(&claim);
        assert!(proof.is_some() || nuclear_proof::check(&claim).is_err());
        // Only the verifier follows a line where a win on the spot makes it needless.
        if let Some(proof) = proof {
            nuclear_proof::check(&Claim::read(proof.text().as_bytes()).unwrap()).unwrap();
            assert!(!proof.record().to_string().is_empty());
        }
    }
    if let Ok(table) = ArrayTable::read(data) {
        let written = table.to_string();
        assert_eq!(ArrayTable::read(written.as_bytes()).unwrap().picture(), table.picture());
    }
}

/// As a pack of proofs. No fuzzer would find a checksum, so one is added.
pub fn pack(data: &[u8]) {
    let _ = Pack::read(data);
    let file = checksum::append(data.to_vec());
    let Ok(pack) = Pack::read(&file) else { return };
    assert_eq!(Pack::read(&pack.to_bytes()).unwrap().iter().len(), pack.iter().len());
    for packed in pack.iter() {
        assert_eq!(packed.unpack().is_some(), packed.verify().is_ok());
    }
}

/// As a network and as training data. No fuzzer would find a checksum, so bytes without a
/// header are repeated to give the weights of a whole file.
pub fn network(data: &[u8]) {
    let _ = Network::from_bytes(data);
    let _ = crate::train::games_in(data);
    let Some((start, bytes)) = split(data).filter(|_| !data.starts_with(b"turbine")) else {
        return;
    };
    let weights = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).cycle();
    let file = Network::file(
        start.variant(),
        Purpose::Play,
        weights.take((Features::COUNT + 3) * HIDDEN + 1),
    );
    if let Ok(network) = Network::from_bytes(&file) {
        with_rules!(start, |position| Evaluation::new(Some(&network)).score(position, 0));
    }
}
