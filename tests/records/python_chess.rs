//! Another program reads the orthodox PGN that Turbine writes.

use assert_cmd::Command;
use rand::SeedableRng;
use rand::rngs::StdRng;
use turbine::{Position, Variant};

use crate::{random, replay};

const READER: &str = "
import sys, chess.pgn
while game := chess.pgn.read_game(sys.stdin):
    assert not game.errors
    print(*game.mainline_moves())
";

#[test]
#[ignore = "needs Python with python-chess"]
fn python_chess_reads_the_same_moves() {
    let mut random = StdRng::seed_from_u64(3);
    let start = Position::start(Variant::Normal);
    let games: Vec<String> =
        (0..40).map(|_| random::coordinates(&random::game(start, 250, &mut random))).collect();
    let annotated = |moves: &String| {
        let moves = moves.replacen(' ', " ; } h4 {\n", 1).replacen("5 ", "5 {\"h4\" ; %} ", 3);
        format!("[White \"a \\\"b\\\" {{c\"]\n{moves} *\n")
    };
    let pgn = replay("--format pgn", games.iter().map(annotated).collect::<String>()).clean();
    let mut python = Command::new("python3");
    python.args(["-c", READER]).write_stdin(pgn).assert().success().stdout(games.join("\n") + "\n");
}
