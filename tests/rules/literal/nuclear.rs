//! Nuclear chess, literally.

use turbine::{Color, Ending, Outcome, Variant};

use super::{Board, Kind, Reference, Square, Successor, Turn, draw, san, win};

#[derive(Clone)]
pub struct Nuclear {
    pub board: Board,
    pub turn: Turn,
}

impl Nuclear {
    pub fn start() -> Self {
        let turn = Turn { color: Color::White, halfmoves: 0, fullmove: 0 };
        Self { board: Board::ordinary(), turn }
    }

    /// The swaps of unlike pieces, and `AH` for the unchanged array.
    fn zero_moves(&self) -> Vec<Successor<Self>> {
        let back_rank = |file| Square::seen_by(self.turn.color, file, 1);
        let pairs = (1..=8).flat_map(|a| (a + 1..=8).map(move |b| (back_rank(a), back_rank(b))));
        let counts = |&(a, b): &(Square, Square)| {
            self.board[a] != self.board[b] || (a.file, b.file) == (1, 8)
        };
        let swap = |(a, b): (Square, Square)| {
            let mut board = self.board.moved(a, b);
            board[a] = self.board[b];
            Successor {
                coordinates: format!("{a}{b}"),
                record: format!("{}{}", a.file_letter(), b.file_letter()).to_uppercase(),
                after: Self { board, turn: self.turn.next(true) },
            }
        };
        pairs.filter(counts).map(swap).collect()
    }

    fn chess_moves(&self) -> Vec<(Square, Square)> {
        let (board, us) = (&self.board, self.turn.color);
        let pairs = board.men_of(us).flat_map(|(from, _)| Square::all().map(move |to| (from, to)));
        let is_ours = |square| board[square].is_some_and(|man| man.color == us);
        pairs.filter(|&(from, to)| board.reaches(from, to) && !is_ours(to)).collect()
    }

    fn after(&self, from: Square, to: Square) -> Self {
        let mut board = self.board;
        let resets_clock = is_pawn(&board, from) || board[to].is_some();
        if is_pawn(&board, to) {
            board[from] = None;
            explode(&mut board, to);
        } else {
            board = board.moved(from, to);
        }
        Self { board, turn: self.turn.next(resets_clock) }
    }

    /// The endings by a lost king or an arrived pawn.
    fn decision(&self) -> Option<Outcome> {
        let sides = [Color::White, Color::Black].into_iter();
        let survivors: Vec<Color> =
            sides.clone().filter(|&color| self.board.king(color).is_some()).collect();
        match survivors[..] {
            [] => Some(draw(Ending::NuclearDraw)),
            [winner] => Some(win(winner, Ending::KingLost)),
            _ => sides
                .into_iter()
                .find(|&color| self.board.arrived_pawn(color).is_some())
                .map(|winner| win(winner, Ending::PawnArrived)),
        }
    }
}

fn is_pawn(board: &Board, square: Square) -> bool {
    board[square].is_some_and(|man| man.kind == Kind::Pawn)
}

fn explode(board: &mut Board, centre: Square) {
    board[centre] = None;
    let around = (-1..=1).flat_map(|files| (-1..=1).map(move |ranks| centre.plus((files, ranks))));
    for square in around.filter(|square| square.is_on_board()) {
        if is_pawn(board, square) {
            explode(board, square);
        } else {
            board[square] = None;
        }
    }
}

impl Reference for Nuclear {
    const VARIANT: Variant = Variant::Nuclear;

    fn fen(&self) -> String {
        self.turn.fen(&self.board, "", None)
    }

    fn successors(&self) -> Vec<Successor<Self>> {
        if self.turn.fullmove == 0 {
            return self.zero_moves();
        }
        let moves = if self.decision().is_some() { Vec::new() } else { self.chess_moves() };
        let successor = |&(from, to): &(Square, Square)| {
            let after = self.after(from, to);
            let wins = after.decision().is_some_and(|it| it.winner == Some(self.turn.color));
            let record = san(&self.board, (from, to), &moves) + if wins { "#" } else { "" };
            Successor { coordinates: format!("{from}{to}"), record, after }
        };
        moves.iter().map(successor).collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.decision().or_else(|| self.chess_moves().is_empty().then(|| draw(Ending::Stalemate)))
    }
}
