//! The scout, which searches for ships on the visitors' behalf. While no ship is wounded, the scout
//! fires until it hits one.
//!
//! ```
//! use readme_battleship::{
//!     engine::scout,
//!     game::{Rules, Sight, deal},
//! };
//!
//! let mut sight = Sight::new(Rules::default());
//! let fleet = deal(&sight, &mut rand::rng())?;
//! while let Some(cell) = scout::aim(&sight, &mut rand::rng()) {
//!     fleet.fire(&mut sight, cell)?;
//! }
//! assert!(!scout::likeliest(&sight).is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Level, Odds};
use crate::game::{Cell, Sight};

/// The most squares that [`likeliest`] returns.
const MAX_LIKELIEST: usize = 4;
/// The lowest chance of a square that [`likeliest`] returns, as a share of the best square's
/// chance.
const NEARLY_AS_LIKELY: f64 = 0.8;

/// Returns the scout's next shot. Returns `None` while a ship is wounded, while one hit could sink
/// a ship, and once the game is won.
pub fn aim(sight: &Sight, rng: &mut impl Rng) -> Option<Cell> {
    let mut ships = sight.rules().ships().iter().enumerate();
    let could_sink = ships.any(|(index, ship)| ship.length() == 1 && !sight.is_sunk(index));
    if could_sink || sight.has_a_wounded_ship() { None } else { Level::Hard.aim(sight, rng) }
}

/// Returns the few squares that are most likely to hit next, best first. The result depends on the
/// sight alone.
pub fn likeliest(sight: &Sight) -> Vec<Cell> {
    let Some(odds) = odds(sight) else { return Vec::new() };
    let mut cells = odds.ranking(sight);
    let best = cells.first().map_or(0.0, |&cell| odds.chance(cell));
    cells.retain(|&cell| odds.chance(cell) >= NEARLY_AS_LIKELY * best);
    cells.truncate(MAX_LIKELIEST);
    cells
}

/// Returns up to `count` good squares to fire at together. Unless a ship is wounded, no two are
/// neighbours, since neighbours would tend to find the same ship.
pub fn good_list(sight: &Sight, count: usize) -> Vec<Cell> {
    let Some(odds) = odds(sight) else { return Vec::new() };
    let mut list: Vec<Cell> = Vec::new();
    for cell in odds.ranking(sight) {
        let is_next_to = |other: &Cell| {
            cell.row().abs_diff(other.row()) + cell.column().abs_diff(other.column()) == 1
        };
        let is_useful = sight.has_a_wounded_ship() || !list.iter().any(is_next_to);
        if list.len() < count && is_useful {
            list.push(cell);
        }
    }
    list
}

/// Returns the sight's odds, or `None` if no fleet can be dealt. The seed is fixed, so the same
/// sight always gets the same estimate.
fn odds(sight: &Sight) -> Option<Odds> {
    Odds::of(sight, &mut Xoshiro256PlusPlus::seed_from_u64(0)).ok()
}
