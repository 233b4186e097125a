//! Marks the mistakes in a file of games, and prints them as PGN with scores and better moves.

use std::fs::File;

use anyhow::{Context, Result};
use turbine::{Color, Engine, Limits, Nag, Reader, Settings};

fn main() -> Result<()> {
    let path = std::env::args_os().nth(1).context("name a file of games")?;
    let mut engine = Engine::new(Settings::default().own_book(false))?;
    let limits = Limits::default().nodes(20_000);
    for record in Reader::new(File::open(path).context("cannot open the file")?) {
        let mut record = record?;
        let tree = &mut record.tree;
        engine.new_game();
        for node in tree.main_line().collect::<Vec<_>>() {
            let Some((parent, mv)) = tree.parent(node).zip(tree.last_move(node)) else { continue };
            let game = tree.game(parent);
            let best = engine.analyse(&game, limits.clone()).context("no legal move")?;
            let played = engine.analyse(&game, limits.clone().only_moves([mv]));
            let played = played.context("no legal move")?;
            let [top, own] = [&best, &played].map(|report| report.best_line().score);
            let for_white = if game.position().turn() == Color::White { own } else { -own };
            tree[node].comments.push(for_white.to_string());
            let is_mistake = match top.centipawns().zip(own.centipawns()) {
                Some((top, own)) => top - own > 150,
                None => top.is_win() && !own.is_win() || own.is_loss() && !top.is_loss(),
            };
            if is_mistake && best.best_move() != mv {
                tree[node].nags.push(Nag::MISTAKE);
                tree.add_variation(parent, best.best_move())?;
            }
        }
        print!("{record}");
    }
    Ok(())
}
