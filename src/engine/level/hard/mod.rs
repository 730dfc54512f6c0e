//! The `hard` level, which is the strongest. It counts whole fleets, and values a shot both for its
//! chance of a hit and for how much a miss would narrow the search. The weights were tuned by
//! simulation on the `classic` rules.

mod volley;

pub use self::volley::volley;
use super::{hitting_set, normal, scores::Scores};
use crate::{
    engine::count,
    game::{Bitboard, Sight},
};

/// The exponent that gives more weight to a ship that is hard to find. A ship's weight is the
/// inverse of its best cell's chance, to this power. Such ships matter because the last ship to be
/// found sets a game's length.
const DIFFICULTY_EXPONENT: f64 = 0.6;
/// The reward for a cell in the hitting set of the shortest ship that is not yet hit.
const SHORTEST_SET_REWARD: f64 = 0.5;
/// The reward for a cell in the hitting set of any longer ship that is not yet hit.
const OTHER_SET_REWARD: f64 = 0.13;
/// The penalty for a cell whose neighbours are good shots too, since a miss there would spoil them.
const CROWDING_PENALTY: f64 = 0.29;
/// The crowding that is neither rewarded nor penalised. A cell's crowding is the mean chance of the
/// cells that share a placement with it, as a share of the best cell's chance.
const USUAL_CROWDING: f64 = 0.7;
/// The factor on the hitting set's reward and the crowding penalty when one ship is left. Planning
/// matters less then, since a lucky hit ends the search.
const LAST_SHIP_LOOKAHEAD: f64 = 0.55;
/// The most that a miss is worth to the search for other ships while a wounded ship is being
/// finished off. A hit is worth 1.
const MISS_VALUE: f64 = 0.17;

/// Returns the cells that `hard` rates best, all equally.
pub fn choices(sight: &Sight) -> Bitboard {
    let hits = sight.hits();
    let unfired = sight.unfired();
    let ships = hull_probabilities(sight);
    let chance = Scores::covering(ships.iter().flatten().copied());
    // A certain hit has to be fired at some point, and gives the most information if it is fired
    // now.
    if chance.highest(unfired) > 0.999 {
        return chance.best(unfired);
    }

    let unhit: Vec<_> = ships.iter().filter_map(|hulls| UnhitShip::new(hulls, hits)).collect();
    let lookahead = if ships.len() == 1 { LAST_SHIP_LOOKAHEAD } else { 1.0 };
    let mut scores = search_scores(&unhit, lookahead);
    let expected_unhit: f64 = unhit.iter().map(|ship| ship.chance).sum();
    let expected_wounded = ships.len() as f64 - expected_unhit;
    if expected_wounded >= 0.5 {
        let scale =
            MISS_VALUE * expected_unhit.min(1.0) / scores.highest(unfired).max(f64::EPSILON);
        for cell in unfired.indices() {
            scores[cell] = chance[cell] + (1.0 - chance[cell]) * scores[cell] * scale;
        }
    }
    scores.best(unfired)
}

/// Returns, for each ship afloat, the hulls on which it could lie, each with its probability.
fn hull_probabilities(sight: &Sight) -> Vec<Vec<(Bitboard, f64)>> {
    let mut ships = match count::roughly(sight) {
        Some(all) => (0..)
            .zip(all)
            .filter(|&(ship, _)| !sight.is_sunk(ship))
            .map(|(_, hulls)| hulls)
            .collect(),
        None => normal::density(sight),
    };
    for hulls in &mut ships {
        let total: f64 = hulls.iter().map(|(_, weight)| weight).sum();
        hulls.iter_mut().for_each(|(_, weight)| *weight /= total);
    }
    ships
}

/// Returns what each cell is worth in the search for the ships that have not been hit.
fn search_scores(ships: &[UnhitShip], lookahead: f64) -> Scores {
    let shortest = ships.iter().map(|ship| ship.length).min();
    let mut scores = Scores::all(0.0);
    for ship in ships {
        let cells: Bitboard = ship.hulls.iter().map(|&(hull, _)| hull).collect();
        let chance = Scores::covering(ship.hulls.iter().copied());
        let best = chance.highest(cells);
        let weight = (ship.chance / best).powf(DIFFICULTY_EXPONENT);

        let membership =
            hitting_set::membership(ship.hulls.iter().map(|&(hull, _)| hull), ship.length);
        let reward =
            if Some(ship.length) == shortest { SHORTEST_SET_REWARD } else { OTHER_SET_REWARD };
        let neighbours = ship.neighbour_chances(&chance);
        for cell in cells.indices() {
            let crowding = neighbours[cell] / chance[cell] / best - USUAL_CROWDING;
            let adjustment = reward * membership[cell] - CROWDING_PENALTY * crowding;
            scores[cell] += weight * chance[cell] * (lookahead * adjustment).exp();
        }
    }
    scores
}

/// A ship that may not have been hit yet.
struct UnhitShip {
    length: usize,
    /// The probability that the ship has not been hit.
    chance: f64,
    /// The placements of the ship that cover no hit, each with its probability.
    hulls: Vec<(Bitboard, f64)>,
}

impl UnhitShip {
    /// Returns a ship with only those of its placements that cover no hit, or `None` if the ship
    /// has certainly been hit.
    fn new(hulls: &[(Bitboard, f64)], hits: Bitboard) -> Option<Self> {
        let hulls: Vec<_> = hulls.iter().copied().filter(|(hull, _)| !hull.meets(hits)).collect();
        let chance = hulls.iter().map(|(_, chance)| chance).sum();
        Some(Self { length: hulls.first()?.0.len(), chance, hulls })
    }

    /// Returns, for each cell, a weighted sum over the hulls that cover the cell. Each hull adds
    /// the mean chance of its other cells.
    fn neighbour_chances(&self, chance: &Scores) -> Scores {
        let others = (self.length - 1).max(1) as f64;
        let mut sums = Scores::all(0.0);
        for &(hull, weight) in &self.hulls {
            let total: f64 = hull.indices().map(|cell| chance[cell]).sum();
            hull.indices().for_each(|cell| sums[cell] += weight * (total - chance[cell]) / others);
        }
        sums
    }
}
