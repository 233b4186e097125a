//! The facts of Dynamo chess.

use super::options::{Options, RULES};
use crate::rules::{Descriptor, Page, WdlModel, Words};

pub static DESCRIPTOR: Descriptor = Descriptor {
    name: "dynamo",
    uci_name: "dynamo",
    aliases: &[],
    names_in_records: &["динамо"],
    title: Words { english: "Dynamo chess", russian: "динамо-шахматы" },
    summary: include_str!("summary.txt"),
    start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    rules: RULES,
    captures: false,
    network: |it| Some(if Options::from(it).dynamo_evasions { EVASIONS_NETWORK } else { NETWORK }),
    proof_network: None,
    openings: Some(include_str!("../../../book/dynamo.pgn")),
    wdl: WdlModel { midpoint: [521, 78], scale: [101, 189] },
    bench: (include_str!("bench.fen"), 12),
    xboard_parent: Some("bughouse"),
    xboard_advice: "\
        To push or pull, click your man, then a cyan target, then where your man ends:\n\
        yellow to move, green to stay, red to leave the board with the target,\n\
        white to stay and pull the target off.",
    page: Page {
        pitch: Words {
            english: "No captures: push and pull men off the board.",
            russian: "Взятий нет: фигуры сталкивают и утягивают с доски.",
        },
        hint: Words {
            english: "Choose a man, then a ringed man of either colour to push or pull. Men leave \
                only over the edge, and a king that could be sent there is in check. Mate wins.",
            russian: "Выберите свою фигуру, затем любую в кольце: её можно толкнуть или притянуть. \
                Фигуры уходят только за край доски, и такая угроза королю — это шах. Цель — мат.",
        },
        emblem: 'R',
        colours: ["#e0e7ec", "#7f9db5", "#27364a"],
        bombs: false,
        castling: true,
        lessons: include_str!("lessons.json"),
    },
};

const NETWORK: &str = "dynamo.nnue";
/// No other option changes the game enough to need its own: checks are far easier to answer.
const EVASIONS_NETWORK: &str = "dynamo-evasions.nnue";
