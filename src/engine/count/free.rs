//! Counts the layouts of free ships. A ship is free if it has no hit to explain, and need only keep
//! clear of the other ships.
//!
//! Each function returns, for every placement of a ship, how many layouts of the other ships are
//! compatible with that placement.

use super::{
    overlap::{LANES, Lanes, Outline, OverlapSums, combine},
    placements::Placements,
};

/// A ship that has no hit to explain, prepared for counting overlaps.
pub struct FreeShip<'a> {
    outline: &'a Outline,
    /// 1 for each of the ship's placements, and 0 elsewhere.
    placements: Lanes,
    count: u16,
    /// How many of the ship's placements cover each cell, edge and corner.
    cover: OverlapSums,
}

impl<'a> FreeShip<'a> {
    pub fn new(outline: &'a Outline, placements: Placements) -> Self {
        let placements = Lanes::at(placements.starts);
        let mut ship =
            Self { outline, count: placements.sum(), placements, cover: OverlapSums::EMPTY };
        outline.scatter(&ship.placements, &mut ship.cover);
        ship
    }

    /// Returns, for each placement of this ship, how many placements of `other` it collides with.
    /// The counts are indexed by heading and starting cell, and are 0 where this ship cannot lie.
    fn collisions(&self, other: &Self) -> Lanes {
        self.masked(self.outline.gather(&other.cover))
    }

    /// Returns `lanes` with 0 in every lane that is not a placement of this ship.
    fn masked(&self, mut lanes: Lanes) -> Lanes {
        combine(lanes.all_mut(), self.placements.all(), u16::wrapping_mul);
        lanes
    }
}

/// Returns, for each placement of each of two ships, how many placements of the other ship are
/// compatible with it.
pub fn count_two([a, b]: &[FreeShip; 2]) -> [Lanes; 2] {
    [(a, b), (b, a)].map(|(ship, other)| {
        let mut ways = ship.collisions(other);
        combine(ways.all_mut(), ship.placements.all(), |blocked, placement| {
            placement * other.count - blocked
        });
        ways
    })
}

/// Returns, for each placement of each of three ships, how many layouts of the other two are
/// compatible with it.
///
/// The count is by inclusion and exclusion. With ship C placed, take the pairs of A and B that both
/// miss C. Remove all the pairs that collide with each other. Put back the colliding pairs in which
/// A meets C, and those in which B does. Then remove once more the pairs in which both do, which
/// can be counted because rectangles that overlap in pairs all share a rectangle.
pub fn count_three(ships: &[FreeShip; 3]) -> [Lanes; 3] {
    let turns = [(0, 1, 2), (1, 2, 0), (2, 0, 1)];
    let with_next = turns.map(|(ship, next, _)| ships[ship].collisions(&ships[next]));
    let with_last = turns.map(|(ship, _, last)| ships[ship].collisions(&ships[last]));
    turns.map(|(c, a, b)| {
        let mut sums = OverlapSums::negated_product(&ships[a].cover, &ships[b].cover);
        ships[a].outline.scatter(&with_next[a], &mut sums);
        ships[b].outline.scatter(&with_last[b], &mut sums);
        let mut ways = ships[c].outline.gather(&sums);

        let colliding = with_next[a].sum();
        let blocked = with_next[c].all().iter().zip(with_last[c].all());
        for (ways, (&of_a, &of_b)) in ways.all_mut().iter_mut().zip(blocked) {
            let clear =
                ships[a].count.wrapping_sub(of_a).wrapping_mul(ships[b].count.wrapping_sub(of_b));
            *ways = ways.wrapping_add(clear).wrapping_sub(colliding);
        }
        ships[c].masked(ways)
    })
}

/// Estimates the number of layouts of any number of ships, in total and for each placement of each
/// ship. The estimate treats collisions between different pairs of ships as independent.
pub fn estimate(ships: &[FreeShip]) -> (f32, Vec<[f32; 2 * LANES]>) {
    let mut layouts: f32 = ships.iter().map(|ship| f32::from(ship.count)).product();
    let mut weights = Vec::new();
    for (index, ship) in ships.iter().enumerate() {
        let mut ways = std::array::from_fn(|placement| f32::from(ship.placements.all()[placement]));
        for (other_index, other) in ships.iter().enumerate().filter(|&(other, _)| other != index) {
            let collisions = ship.collisions(other);
            for (ways, &blocked) in ways.iter_mut().zip(collisions.all()) {
                *ways *= f32::from(other.count - blocked);
            }
            if index < other_index {
                let pairs = (ship.count * other.count).max(1);
                layouts *= 1.0 - f32::from(collisions.sum()) / f32::from(pairs);
            }
        }
        weights.push(ways);
    }
    for ways in &mut weights {
        let scale = layouts / ways.iter().sum::<f32>().max(1.0);
        ways.iter_mut().for_each(|ways| *ways *= scale);
    }
    (layouts, weights)
}
