//! The facts of Free Dynamo chess.

use crate::rules::{Descriptor, Page, WdlModel, Words};

pub static DESCRIPTOR: Descriptor = Descriptor {
    name: "freedynamo",
    uci_name: "freedynamo",
    aliases: &["free dynamo", "free-dynamo"],
    names_in_records: &["свободныединамо", "свободноединамо", "freiesdynamo"],
    title: Words {
        english: "Free Dynamo chess", russian: "свободные динамо-шахматы"
    },
    summary: include_str!("summary.txt"),
    start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    rules: &[],
    captures: false,
    network: |_| Some("freedynamo.nnue"),
    proof_network: None,
    openings: None,
    wdl: WdlModel { midpoint: [311, 6], scale: [96, 371] },
    bench: (include_str!("bench.fen"), 10),
    xboard_parent: Some("bughouse"),
    xboard_advice: "\
        To push or pull, click your man, then a cyan target, then a cyan square for where the\n\
        target ends, then where your man ends: yellow to move, green to stay.\n\
        A red mark, or a cyan one beside the line, stands for leaving the board.",
    page: Page {
        pitch: Words {
            english: "Dynamo as it is played online: push and pull any distance.",
            russian: "Динамо, как в него играют в сети: толкайте и тяните на любое расстояние.",
        },
        hint: Words {
            english: "Choose a man, then a ringed man of either colour, then where each of them \
                ends. A king that could be sent over the edge is in check. Mate wins.",
            russian: "Выберите свою фигуру, затем любую в кольце, а затем — где каждая из них \
                остановится. Угроза отправить короля за край доски — это шах. Цель — мат.",
        },
        emblem: 'Q',
        colours: ["#ebe5f0", "#a293b9", "#392f4b"],
        bombs: false,
        castling: true,
        lessons: include_str!("lessons.json"),
    },
};
