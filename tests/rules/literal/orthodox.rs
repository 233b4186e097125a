//! Orthodox chess, by cozy-chess.

use cozy_chess::util::{display_san_move, display_uci_move};
use cozy_chess::{BitBoard, Board, CastleRights, File, Move, Piece};
use turbine::{Color, Ending, Outcome, Variant};

use super::{Reference, Successor, draw, win};

#[derive(Clone, Default)]
pub struct Orthodox {
    board: Board,
    /// The clock of cozy-chess stops at 100.
    halfmoves: u32,
}

impl Orthodox {
    /// `None` also for a position that no game can reach, such as one with nine pawns a side.
    pub fn from_fen(fen: &str) -> Option<Self> {
        let board: Board = fen.parse().ok()?;
        let kings_touch = cozy_chess::get_king_moves(board.king(board.side_to_move()))
            .has(board.king(!board.side_to_move()));
        let castles_as_in_chess960 = cozy_chess::Color::ALL.into_iter().any(|color| {
            *board.castle_rights(color) != CastleRights::EMPTY
                && board.king(color).file() != File::E
        });
        (!kings_touch && !castles_as_in_chess960)
            .then(|| Self { halfmoves: board.halfmove_clock().into(), board })
    }

    fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.board.generate_moves(|of_one_man| {
            moves.extend(of_one_man);
            false
        });
        moves
    }

    fn can_take_en_passant(&self) -> bool {
        let takes = |mv: Move| {
            self.board.piece_on(mv.from) == Some(Piece::Pawn)
                && mv.from.file() != mv.to.file()
                && self.board.piece_on(mv.to).is_none()
        };
        self.board.en_passant().is_some() && self.moves().into_iter().any(takes)
    }

    fn lacks_material(&self) -> bool {
        let others = self.board.occupied() - self.board.pieces(Piece::King);
        let only = |piece| others == self.board.pieces(piece);
        let on_one_colour =
            others.is_subset(BitBoard::DARK_SQUARES) || others.is_subset(BitBoard::LIGHT_SQUARES);
        only(Piece::Knight) && others.len() == 1 || only(Piece::Bishop) && on_one_colour
    }
}

impl Reference for Orthodox {
    const VARIANT: Variant = Variant::Normal;

    fn fen(&self) -> String {
        let (fen, halfmoves) = (self.board.to_string(), self.halfmoves.to_string());
        let mut fields: Vec<&str> = fen.split(' ').collect();
        if !self.can_take_en_passant() {
            fields[3] = "-";
        }
        fields[4] = &halfmoves;
        fields.join(" ")
    }

    fn successors(&self) -> Vec<Successor<Self>> {
        let successor = |mv: Move| {
            let mut board = self.board.clone();
            board.play(mv);
            let halfmoves = if board.halfmove_clock() == 0 { 0 } else { self.halfmoves + 1 };
            Successor {
                coordinates: display_uci_move(&self.board, mv).to_string(),
                record: display_san_move(&self.board, mv).to_string(),
                after: Self { board, halfmoves },
            }
        };
        self.moves().into_iter().map(successor).collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        let idle = [Color::Black, Color::White][self.board.side_to_move() as usize];
        match (self.moves().is_empty(), self.board.checkers().is_empty()) {
            (true, false) => Some(win(idle, Ending::Checkmate)),
            (true, true) => Some(draw(Ending::Stalemate)),
            (false, _) => self.lacks_material().then(|| draw(Ending::InsufficientMaterial)),
        }
    }
}
