//! Counting the layouts of up to five ships that agree with a record.

mod berths;
mod chart;
mod free;
mod mirror;
mod position;
mod tally;

use std::collections::HashSet;

use self::{
    mirror::Mirror,
    position::Position,
    tally::{Care, Tally},
};
use crate::game::{Bitboard, Sight};

/// A number of layouts, and how many of them have a ship on each cell, by padded index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counts {
    pub layouts: u64,
    pub occupancy: [u64; Bitboard::BITS],
}

impl Counts {
    pub const NONE: Self = Self { layouts: 0, occupancy: [0; _] };

    pub fn add(&mut self, cells: Bitboard, layouts: u64) {
        cells.indices().for_each(|cell| self.occupancy[cell] += layouts);
    }
}

/// `None` if the fleet is too large.
pub fn exactly(sight: &Sight) -> Option<Counts> {
    let position = Position::new(sight)?;
    let grid = sight.rules().grid();
    let mirrors = Mirror::all_of(sight.unfired(), grid);
    // Hits prune the search better than mirrors do, but only if they are explained first.
    if mirrors.len() == 1 || !sight.hits().is_empty() {
        return Some(counts(&position, |tally| tally.add(&position)));
    }

    // Count with one ship on a berth, and reflect the answer to that berth's images.
    let (ship, berths) = position.tightest()?;
    let mut all = Counts::NONE;
    let mut done = HashSet::new();
    for berth in berths.iter() {
        let hull = berths.hull(berth);
        if done.contains(&hull) {
            continue;
        }
        let part = counts(&position, |tally| tally.add_with(&position, ship, berth));
        for mirror in mirrors.iter().filter(|mirror| done.insert(mirror.set(hull))) {
            all.layouts += part.layouts;
            for cell in grid.cells() {
                all.occupancy[grid.index(mirror.cell(cell))] += part.occupancy[grid.index(cell)];
            }
        }
    }
    Some(all)
}

/// For each ship, where it could lie, weighted by about how many layouts put it there.
/// `None` if the fleet is too large.
pub fn roughly(sight: &Sight) -> Option<Vec<Vec<(Bitboard, f64)>>> {
    let position = Position::new(sight)?;
    let mut tally = Tally::new(&position, Care::Rough);
    tally.add(&position);
    let ships = position.waiting().map(|(ship, berths)| {
        let weighted =
            berths.iter().map(|berth| (berths.hull(berth), tally.ways(ship, berth).into()));
        weighted.filter(|&(_, weight)| weight > 0.0).collect()
    });
    Some(ships.collect())
}

fn counts(position: &Position, search: impl FnOnce(&mut Tally) -> u64) -> Counts {
    let mut tally = Tally::new(position, Care::Exact);
    let mut counts = Counts { layouts: search(&mut tally), ..Counts::NONE };
    for (ship, berths) in position.waiting() {
        for berth in berths.iter() {
            counts.add(berths.hull(berth), tally.ways(ship, berth).into());
        }
    }
    counts
}
