//! How `hard` chooses a volley, as a set.
//!
//! Each cell is chosen for what it adds to the cells before it, whatever their results will be. A
//! cell's score is the sum of three terms: its chance of a hit, which has a weight of 1; its value
//! in the search for ships that the volley has not yet met; and the information that it would add
//! to the volley's.
//!
//! The weights were tuned by simulation, with volleys of five on the `readme` rules. There, the
//! search term saves about a quarter of a move, and the information term about a tenth.

use std::collections::BTreeMap;

use rand::Rng;

use super::{Scores, UnhitShip, hull_probabilities, search_scores};
use crate::{
    engine::level::build_volley,
    game::{Bitboard, Cell, Sight},
};

/// The weight of a cell's value in the search for the ships that have not been hit.
const SEARCH_WEIGHT: f64 = 1.3;
/// The factor on the hitting set's reward and the crowding penalty. For a single shot it is 1.
const LOOKAHEAD: f64 = 1.5;
/// The worth, in hits, of one bit of information about where one ship lies.
const HITS_PER_BIT: f64 = 0.6;

/// Returns a volley of up to `count` cells that go well together, with the likeliest hit first.
pub fn volley(sight: &Sight, count: usize, rng: &mut impl Rng) -> Vec<Cell> {
    let ships = hull_probabilities(sight);
    let chance = Scores::covering(ships.iter().flatten().copied());
    let mut cells = build_volley(sight, count, rng, |chosen| {
        let free = sight.unfired() - chosen;
        // A placement that meets a chosen cell will be found, so the search is for the others.
        let found = sight.hits() | chosen;
        let unhit: Vec<_> = ships.iter().filter_map(|hulls| UnhitShip::new(hulls, found)).collect();
        let search = search_scores(&unhit, LOOKAHEAD);
        let bits = information(&ships, chosen, free);

        let mut scores = chance.clone();
        for cell in free.indices() {
            scores[cell] += SEARCH_WEIGHT * search[cell] + HITS_PER_BIT * bits[cell];
        }
        scores.best(free)
    });
    // Fire the likeliest hit first. The order decides a close duel, and under some turn rules a hit
    // keeps the turn.
    let chance_of = |cell: &Cell| chance[sight.rules().grid().index(*cell)];
    cells.sort_by(|a, b| chance_of(b).total_cmp(&chance_of(a)));
    cells
}

/// Returns, for each `free` cell, the bits of information that its result would add to the results
/// of the `chosen` cells.
///
/// Each ship is taken alone, and the bits are summed. The chosen cells sort a ship's placements
/// into classes, within which every placement gives the same results. The more evenly a cell splits
/// those classes, the more information it gives.
fn information(ships: &[Vec<(Bitboard, f64)>], chosen: Bitboard, free: Bitboard) -> Scores {
    let mut bits = Scores::all(0.0);
    for hulls in ships {
        // A hash map's random order would change the rounding, and so the games that a seed gives.
        let mut classes: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for &(hull, chance) in hulls {
            classes.entry((hull & chosen).bytes()).or_default().push((hull & free, chance));
        }
        for class in classes.into_values() {
            let total: f64 = class.iter().map(|(_, chance)| chance).sum();
            let cells: Bitboard = class.iter().map(|&(cells, _)| cells).collect();
            let covering = Scores::covering(class);
            cells.indices().for_each(|cell| bits[cell] += total * entropy(covering[cell] / total));
        }
    }
    bits
}

/// Returns the entropy, in bits, of an answer that is yes with this probability.
fn entropy(yes: f64) -> f64 {
    [yes, 1.0 - yes].into_iter().filter(|&p| p > 0.0).map(|p| -p * p.log2()).sum()
}
