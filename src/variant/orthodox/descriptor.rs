//! The facts of orthodox chess.

use crate::rules::{Descriptor, Page, WdlModel, Words};

pub static DESCRIPTOR: Descriptor = Descriptor {
    name: "normal",
    uci_name: "chess",
    aliases: &["standard", "orthodox"],
    names_in_records: &["classical", "fromposition"],
    title: Words { english: "orthodox chess", russian: "обычные шахматы" },
    summary: include_str!("summary.txt"),
    start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    rules: &[],
    captures: true,
    network: |_| Some("normal.nnue"),
    proof_network: None,
    openings: None,
    wdl: WdlModel { midpoint: [409, 86], scale: [71, 258] },
    bench: (include_str!("bench.fen"), 14),
    xboard_parent: None,
    xboard_advice: "Click a man, and then a marked square.",
    page: Page {
        pitch: Words { english: "The game you know.", russian: "Знакомая игра." },
        hint: Words {
            english: "Click or drag a man, or type a move.",
            russian: "Нажмите на фигуру, перетащите её или введите ход.",
        },
        emblem: 'n',
        colours: ["#ebebd6", "#84a07a", "#2c3c2e"],
        bombs: false,
        castling: true,
        lessons: "[]",
    },
};
