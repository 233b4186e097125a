use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::{Written, arbiter};
use crate::perft::suite::Case;
use crate::variant::{Position, RuleOptions, Rules, Variant, with_rules};

fn assert_finds_no_fault<R: Rules>(position: &R) {
    for mv in position.legal_moves() {
        for text in [mv.to_string(), position.record(mv)] {
            let written: Written = text.parse().unwrap();
            let chosen = position.judge_choice(written.choice);
            let verdict = chosen.and_then(|chosen| arbiter::judge(&chosen, &written));
            assert_eq!(verdict, Ok(()), "{text} in {}", position.fen());
        }
    }
}

/// So a rule that the arbiter names is one that the generator enforces.
#[test]
fn the_arbiter_finds_no_fault_in_a_legal_move() {
    let mut rng = StdRng::seed_from_u64(1);
    for (variant, suite) in [
        (Variant::Normal, include_str!("../../../perft/normal.epd")),
        (Variant::Nuclear, include_str!("../../../perft/nuclear.epd")),
        (Variant::Dynamo, include_str!("../../../perft/dynamo.epd")),
    ] {
        for line in suite.lines() {
            let case = Case::parse(line, variant, RuleOptions::default()).unwrap().unwrap();
            let next = |it: &Position| it.legal_moves().choose(&mut rng).map(|&mv| it.after(mv));
            for position in std::iter::successors(Some(case.position), next).take(40) {
                // Zero moves have a reader of their own.
                if position.state().fullmove > 0 {
                    with_rules!(position, |rules| assert_finds_no_fault(rules));
                }
            }
        }
    }
}
