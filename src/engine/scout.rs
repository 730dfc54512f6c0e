//! The scout, which does the search for a crowd: while no ship is wounded, it fires until it hits one.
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

/// The most squares that are pointed out.
const MAX_LIKELIEST: usize = 4;
/// The least chance of such a square, as a share of the best square's.
const NEARLY_AS_LIKELY: f64 = 0.8;

/// The scout's next shot. There is none while a ship is wounded, or while one hit could sink a ship.
pub fn aim(sight: &Sight, rng: &mut impl Rng) -> Option<Cell> {
    let mut ships = sight.rules().ships().iter().enumerate();
    let could_sink = ships.any(|(index, ship)| ship.length() == 1 && !sight.is_sunk(index));
    if could_sink || sight.has_a_wounded_ship() { None } else { Level::Hard.aim(sight, rng) }
}

/// The few squares that are most likely to hit next, best first. They depend on the sight alone.
pub fn likeliest(sight: &Sight) -> Vec<Cell> {
    let Some(odds) = odds(sight) else { return Vec::new() };
    let mut cells = odds.ranking(sight);
    let best = cells.first().map_or(0.0, |&cell| odds.chance(cell));
    cells.retain(|&cell| odds.chance(cell) >= NEARLY_AS_LIKELY * best);
    cells.truncate(MAX_LIKELIEST);
    cells
}

/// A good list of up to this many squares. In a search no two are neighbours, as one ship would lie under both.
pub fn good_list(sight: &Sight, count: usize) -> Vec<Cell> {
    let mut list: Vec<Cell> = Vec::new();
    for cell in odds(sight).map(|odds| odds.ranking(sight)).unwrap_or_default() {
        let is_next_to = |other: &Cell| {
            cell.row().abs_diff(other.row()) + cell.column().abs_diff(other.column()) == 1
        };
        if list.len() < count && (sight.has_a_wounded_ship() || !list.iter().any(is_next_to)) {
            list.push(cell);
        }
    }
    list
}

fn odds(sight: &Sight) -> Option<Odds> {
    Odds::of(sight, &mut Xoshiro256PlusPlus::seed_from_u64(0)).ok()
}
