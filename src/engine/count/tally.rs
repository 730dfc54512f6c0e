//! The search that counts layouts. It explains every hit, places ships until three are left, and
//! counts the layouts of those three in closed form.

use std::array;

use super::{
    free::{self, FreeShip},
    overlap::{LANES, Lanes, Outline},
    placements::{Placements, Start},
    position::{MAX_SHIPS_COUNTED, Position},
};

/// How to count when four or five ships have no hit to explain.
#[derive(Clone, Copy)]
pub enum Precision {
    /// Place ships one at a time until three are left.
    Exact,
    /// Treat collisions as independent: thousands of times quicker, and close enough to aim by.
    Rough,
}

/// For every placement of every ship, how many of the layouts found so far use that placement.
pub struct Tally {
    precision: Precision,
    outlines: Vec<Outline>,
    /// The count for each ship and start. The other four ships have at most 180^4 layouts, which
    /// fits in a `u32`.
    ways: [[u32; 2 * LANES]; MAX_SHIPS_COUNTED],
}

impl Tally {
    pub fn new(position: &Position, precision: Precision) -> Self {
        let rules = position.rules;
        let outlines = (rules.ships().iter())
            .map(|ship| Outline::new(ship.length(), rules.grid(), rules.spacing()))
            .collect();
        Self { precision, outlines, ways: [[0; _]; _] }
    }

    /// Returns how many of the layouts found have `ship` at `start`.
    pub fn ways(&self, ship: usize, start: Start) -> u32 {
        self.ways[ship][lane(start)]
    }

    /// Counts the ways to place the ships that `position` has not placed yet, and returns that
    /// number. Each way is also added to the tally of every placement that it gives those ships.
    /// With [`Precision::Rough`], the counts may be estimates.
    pub fn add(&mut self, position: &Position) -> u64 {
        if let Some(hit) = position.most_constrained_hit() {
            let explain = |(ship, placements): (_, Placements)| {
                self.add_each(position, ship, placements.covering(hit))
            };
            return position.unplaced().map(explain).sum();
        }
        let free = |(ship, placements): (usize, _)| FreeShip::new(&self.outlines[ship], placements);
        let mut unplaced = position.unplaced();
        let first_four: [_; 4] = array::from_fn(|_| unplaced.next());
        match (first_four, self.precision) {
            ([None, ..], _) => 1,
            ([Some((_, placements)), None, ..], _) => {
                self.add_ways(position, &[Lanes::at(placements.starts)])
            }
            ([Some(a), Some(b), None, _], _) => {
                self.add_ways(position, &free::count_two(&[free(a), free(b)]))
            }
            ([Some(a), Some(b), Some(c), None], _) => {
                self.add_ways(position, &free::count_three(&[free(a), free(b), free(c)]))
            }
            (_, Precision::Exact) => position
                .most_constrained_ship()
                .map_or(0, |(ship, placements)| self.add_each(position, ship, placements)),
            (_, Precision::Rough) => {
                let ships: Vec<_> = position.unplaced().map(free).collect();
                let (layouts, ways) = free::estimate(&ships);
                for ((ship, _), ways) in position.unplaced().zip(&ways) {
                    self.ways[ship]
                        .iter_mut()
                        .zip(ways)
                        .for_each(|(sum, &ways)| *sum += ways as u32);
                }
                layouts as u64
            }
        }
    }

    /// Adds the layouts that complete a position with `ship` at `start`, and returns how many there
    /// are.
    pub fn add_with(&mut self, position: &Position, ship: usize, start: Start) -> u64 {
        let layouts = self.add(&position.after(ship, start));
        self.ways[ship][lane(start)] += layouts as u32;
        layouts
    }

    /// Adds the layouts that have `ship` on any of these placements, and returns how many there
    /// are.
    fn add_each(&mut self, position: &Position, ship: usize, placements: Placements) -> u64 {
        placements.iter().map(|start| self.add_with(position, ship, start)).sum()
    }

    /// Adds each unplaced ship's count for each of its placements. Returns the number of layouts,
    /// which is the sum of any one ship's counts.
    fn add_ways(&mut self, position: &Position, ways: &[Lanes]) -> u64 {
        for ((ship, _), ways) in position.unplaced().zip(ways) {
            for (sum, &ways) in self.ways[ship].iter_mut().zip(ways.all()) {
                *sum = sum.wrapping_add(ways.into());
            }
        }
        ways[0].all().iter().fold(0, |sum: u32, &ways| sum.wrapping_add(ways.into())).into()
    }
}

/// Returns the index of a start in a flat array of both headings' lanes.
fn lane(start: Start) -> usize {
    start.heading * LANES + start.cell
}
