//! The proofs that come with Turbine. Each is unpacked when a game reaches its array.

use std::collections::VecDeque;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};
use std::time::Duration;

use super::{ARRAYS, Array, Pack, Packed, Status};
use crate::game::Game;
use crate::host;
use crate::resources::lock;
use crate::solve::Proof;
use crate::variant::Variant;

/// So many stay unpacked, for games that run side by side.
const KEPT: usize = 4;
/// What unpacking may take for each line, on a slow machine.
const TIME_PER_LINE: Duration = Duration::from_micros(5);
const ORDINARY: &str = "AHAH";

/// A test shows that it is whole, and agrees with the table.
static PACK: LazyLock<Pack> = LazyLock::new(|| {
    host::file("book/arrays.proofs").and_then(|file| Pack::read(file).ok()).unwrap_or_default()
});

static ORDINARY_WIN: LazyLock<Option<Arc<Proof>>> =
    LazyLock::new(|| unpack(Array::named(ORDINARY)?));

type Slot = Arc<OnceLock<Option<Arc<Proof>>>>;

/// The latest first.
static RECENT: Mutex<VecDeque<(&str, Slot)>> = Mutex::new(VecDeque::new());

pub(super) fn load() {
    LazyLock::force(&ORDINARY_WIN);
}

/// Turbine's proof for the array of Nuclear chess that a game has passed through, if it has one.
///
/// A game that was set up in another position gets the ordinary array's, if it has met that.
///
/// ```
/// use turbine::{Color, Game, Position, Variant, nuclear_array_proof};
///
/// let mut game = Game::new(Position::start(Variant::Nuclear));
/// game.play_text("EG")?;
/// game.play_text("AD")?;
/// let proof = nuclear_array_proof(&game).unwrap();
/// assert_eq!(proof.winner(), Color::White);
/// while let Some(&(mv, _)) = proof.choices(game.position()).first() {
///     game.play(mv)?;
/// }
/// assert_eq!(game.outcome().unwrap().winner, Some(Color::White));
/// # Ok::<(), turbine::MoveError>(())
/// ```
pub fn nuclear_array_proof(game: &Game) -> Option<Arc<Proof>> {
    proof_within(game, Duration::MAX)
}

/// The same, unless unpacking it might take more than `time`. Then that starts in the background.
pub(super) fn proof_within(game: &Game, time: Duration) -> Option<Arc<Proof>> {
    if game.position().variant() != Variant::Nuclear || game.position().zero_move_due() {
        return None;
    }
    let Some(array) = array_of(game) else {
        // Any proof has the wins on the spot, so those do not count.
        let covers = |proof: &Arc<Proof>| game.positions().any(|it| proof.has_line_for(it));
        return ORDINARY_WIN.clone().filter(covers);
    };
    if array.name == ORDINARY {
        return ORDINARY_WIN.clone();
    }
    // The table is asked, since the pack may have to be fetched.
    let Status::Won { lines, .. } = ARRAYS.get(array)?.status else { return None };
    let slot = slot(array);
    if slot.get().is_none() && TIME_PER_LINE * lines as u32 > time {
        // If no thread is to be had, the search plays.
        let _ = std::thread::Builder::new().spawn(move || _ = slot.get_or_init(|| unpack(array)));
        return None;
    }
    slot.get_or_init(|| unpack(array)).clone()
}

/// The proofs of the other arrays that share a zero move with the game's.
pub(super) fn kindred_proofs(game: &Game) -> impl Iterator<Item = Proof> {
    let own = array_of(game);
    let is_kin = move |it: &Array| {
        own.is_some_and(|own| (own.white() == it.white()) != (own.black() == it.black()))
    };
    PACK.iter().filter(move |packed| is_kin(packed.array)).filter_map(Packed::unpack)
}

fn array_of(game: &Game) -> Option<&'static Array> {
    game.positions().take(3).find_map(Array::at)
}

fn unpack(array: &Array) -> Option<Arc<Proof>> {
    PACK.get(array)?.unpack().map(Arc::new)
}

fn slot(array: &'static Array) -> Slot {
    let mut recent = lock(&RECENT);
    let index = recent.iter().position(|(name, _)| *name == array.name);
    let slot = index.and_then(|index| recent.remove(index)).unwrap_or_default().1;
    recent.push_front((&array.name, Arc::clone(&slot)));
    recent.truncate(KEPT);
    slot
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pack_has_a_proof_of_the_tables_size_for_each_won_array_and_is_under_2_mb() {
        for array in Array::all() {
            let in_table = match ARRAYS.get(array).unwrap().status {
                Status::Won { lines, .. } => Some(lines),
                Status::Open(_) => None,
            };
            assert_eq!(PACK.get(array).map(|packed| packed.lines), in_table, "{}", array.name);
        }
        assert!(PACK.to_bytes().len() <= 2_000_000);
    }

    #[test]
    fn with_no_time_to_unpack_a_proof_it_is_ready_later() {
        let game = Game::new(Array::named("AEAC").unwrap().position);
        let slot = slot(Array::at(game.position()).unwrap());
        assert!(proof_within(&game, Duration::ZERO).is_none());
        assert!(slot.wait().is_some());
        assert!(proof_within(&game, Duration::ZERO).is_some());
    }
}
