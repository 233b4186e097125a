//! Where a side could remove men, as whole sets of squares.

use super::geometry::{pushed_off_from, pushing_off};
use crate::board::{Bitboard, Color, File, Piece, Placement, Square, attacks};
use crate::variant::StationaryPull;

/// The squares on which a man would be at the mercy of one side, or of one of its men.
#[derive(Clone, Copy, Default)]
pub struct Danger {
    /// He could be pushed or pulled, if there were room.
    pub reached: Bitboard,
    /// He could be removed by a man that stays on the board.
    pub free: Bitboard,
    /// He could be pulled off by a man that goes with him.
    pub costly: Bitboard,
}

impl Danger {
    /// From all of `color`'s men, with `occupied` in their way. `visit` sees each piece's reach.
    #[inline(always)]
    pub fn from_side(
        men: &Placement,
        color: Color,
        occupied: Bitboard,
        staying: StationaryPull,
        mut visit: impl FnMut(Piece, Square, Bitboard),
    ) -> Self {
        let side = men.side(color);
        let reached = attacks::pawns(side & men.all(Piece::Pawn), color);
        let edge = Bitboard::file(File::A) | Bitboard::file(File::H) | Bitboard::nth_rank(8, color);
        let mut all = Self { reached, free: reached & edge, costly: Bitboard::EMPTY };
        let (leapers, sliders) = (staying != StationaryPull::None, staying == StationaryPull::All);
        let queen_or =
            |piece, from| if men.all(Piece::Queen).has(from) { Piece::Queen } else { piece };
        for from in side & men.all(Piece::Knight) {
            let knight = Self::leaper(from, attacks::knight(from));
            visit(Piece::Knight, from, all.add(knight, leapers));
        }
        for from in side & men.diagonal_sliders() {
            visit(
                queen_or(Piece::Bishop, from),
                from,
                all.add(Self::bishop(from, occupied), sliders),
            );
        }
        for from in side & men.straight_sliders() {
            visit(queen_or(Piece::Rook, from), from, all.add(Self::rook(from, occupied), sliders));
        }
        let from = men.king(color);
        let king = Self::leaper(from, attacks::king(from));
        // A king cannot leave the board, so it pulls off only if it may stay put.
        visit(
            Piece::King,
            from,
            all.add(Self { costly: king.costly.only_if(leapers), ..king }, true),
        );
        all
    }

    /// Takes in the danger from one more man, and returns his reach.
    #[inline(always)]
    fn add(&mut self, man: Self, may_stay: bool) -> Bitboard {
        self.reached |= man.reached;
        self.free |= man.free | man.costly.only_if(may_stay);
        self.costly |= man.costly.only_if(!may_stay);
        man.reached
    }

    /// Where a man could be removed at all.
    #[inline(always)]
    pub fn deadly(self) -> Bitboard {
        self.free | self.costly
    }

    #[inline(always)]
    pub fn leaper(from: Square, reached: Bitboard) -> Self {
        Self { reached, free: reached & pushed_off_from(from), costly: reached & pushing_off(from) }
    }

    #[inline(always)]
    pub fn bishop(from: Square, occupied: Bitboard) -> Self {
        Self::slider(from, attacks::bishop(from, occupied), attacks::diagonals(from), occupied)
    }

    #[inline(always)]
    pub fn rook(from: Square, occupied: Bitboard) -> Self {
        let lines = [Bitboard::file(from.file()), Bitboard::rank(from.rank())];
        Self::slider(from, attacks::rook(from, occupied), lines, occupied)
    }

    /// A push off needs an empty line beyond the target, and a pull off one behind the slider.
    #[inline(always)]
    fn slider(from: Square, reached: Bitboard, lines: [Bitboard; 2], occupied: Bitboard) -> Self {
        let own = Bitboard::of(from);
        let (mut open_beyond, mut open_behind) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for line in lines {
            let men = (line & occupied | own).0;
            let (first, last) = (Bitboard(men ^ (men - 1)), Bitboard(!0 << men.ilog2()));
            open_beyond |= line & (first | last);
            open_behind |=
                line & ((!first).only_if(first.meets(own)) | (!last).only_if(last.meets(own)));
        }
        let all = Self::leaper(from, reached);
        Self { reached, free: all.free & open_beyond, costly: all.costly & open_behind }
    }
}

/// By piece: the squares from which an enemy would check `color`'s king on `king`.
///
/// A man could push the king off from wherever the king, moving like him, could pull him off.
#[inline(always)]
pub fn checking_squares(king: Square, color: Color, occupied: Bitboard) -> [Bitboard; 6] {
    let pawn = attacks::pawns(king.into(), color) & pushing_off(king);
    let knight = Danger::leaper(king, attacks::knight(king)).deadly();
    let (bishop, rook) = (Danger::bishop(king, occupied), Danger::rook(king, occupied));
    let (diagonal, straight) = (bishop.deadly(), rook.deadly());
    let other_king = Danger::leaper(king, attacks::king(king)).deadly();
    [pawn, knight, diagonal, straight, diagonal | straight, other_king]
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::variant::dynamo::check::Attackers;
    use crate::variant::{Position, Variant};

    #[test]
    fn the_deadly_squares_are_those_on_which_a_king_would_be_in_check() {
        let mut rng = StdRng::seed_from_u64(1);
        let next = |it: &Position| it.legal_moves().choose(&mut rng).map(|&mv| it.after(mv));
        for position in
            std::iter::successors(Some(Position::start(Variant::Dynamo)), next).take(300)
        {
            let (men, color) = (position.men(), position.turn());
            for staying in [StationaryPull::Leapers, StationaryPull::All, StationaryPull::None] {
                let danger = Danger::from_side(men, color, men.occupied(), staying, |_, _, _| ());
                let attackers = Attackers::new(men, color, staying);
                for square in !men.side(color) {
                    let is_check = attackers.threaten(square, men.occupied() | square.into());
                    assert_eq!(danger.deadly().has(square), is_check, "{square} in {position}");
                }
            }
        }
    }
}
