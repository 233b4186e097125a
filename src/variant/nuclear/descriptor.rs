//! The facts of Nuclear chess.

use crate::rules::{Descriptor, Page, WdlModel, Words};

pub static DESCRIPTOR: Descriptor = Descriptor {
    name: "nuclear",
    uci_name: "nuclear",
    aliases: &[],
    names_in_records: &["ядерные", "nuklear"],
    title: Words { english: "Nuclear chess", russian: "ядерные шахматы" },
    summary: include_str!("summary.txt"),
    start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 0",
    rules: &[],
    captures: true,
    network: |_| Some("nuclear.nnue"),
    proof_network: Some("nuclear-proofs.nnue"),
    openings: None,
    wdl: WdlModel { midpoint: [389, 214], scale: [48, 180] },
    bench: (include_str!("bench.fen"), 14),
    xboard_parent: Some("asean"),
    xboard_advice: "\
        For the zero move, click two pieces of your back rank (the rooks, to change nothing).\n\
        A black dot marks a capture that would blow up your own king.",
    page: Page {
        pitch: Words {
            english: "Pawns are bombs, and set each other off.",
            russian: "Пешки — это бомбы, и они взрывают друг друга.",
        },
        hint: Words {
            english: "Capturing a pawn blows up all around it, and other pawns pass the blast on. \
                There is no check. Remove the enemy king, or get a pawn to the last rank.",
            russian: "Взятая пешка взрывает всё вокруг, а соседние пешки передают взрыв дальше. \
                Шахов нет. Уничтожьте чужого короля или доведите пешку до последней горизонтали.",
        },
        emblem: 'p',
        colours: ["#f0dfc0", "#bb8b62", "#45342a"],
        bombs: true,
        castling: false,
        lessons: include_str!("lessons.json"),
    },
};
