//! Counts the layouts of up to five ships that agree with a sight.

mod free;
mod overlap;
mod placements;
mod position;
mod symmetry;
mod tally;

use std::collections::HashSet;

use self::{
    position::Position,
    symmetry::Symmetry,
    tally::{Precision, Tally},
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

    /// Adds `layouts` to the occupancy of each of these cells, but not to the total.
    pub fn add(&mut self, cells: Bitboard, layouts: u64) {
        cells.indices().for_each(|cell| self.occupancy[cell] += layouts);
    }
}

/// Counts the layouts that agree with `sight`. Returns `None` if the fleet has over five ships.
pub fn exactly(sight: &Sight) -> Option<Counts> {
    let position = Position::new(sight)?;
    let grid = sight.rules().grid();
    let symmetries = Symmetry::all_of(sight.unfired(), grid);
    // Hits prune the search better than symmetries do, but only if they are explained first.
    if symmetries.len() == 1 || !sight.hits().is_empty() {
        return Some(count_by_cell(&position, |tally| tally.add(&position)));
    }

    // Count with one ship placed, and copy the counts to each mirror image of that placement.
    let (ship, placements) = position.most_constrained_ship()?;
    let mut all = Counts::NONE;
    let mut done = HashSet::new();
    for start in placements.iter() {
        let hull = placements.hull(start);
        if done.contains(&hull) {
            continue;
        }
        let part = count_by_cell(&position, |tally| tally.add_with(&position, ship, start));
        for symmetry in symmetries.iter().filter(|symmetry| done.insert(symmetry.map_set(hull))) {
            all.layouts += part.layouts;
            for cell in grid.cells() {
                all.occupancy[grid.index(symmetry.map_cell(cell))] +=
                    part.occupancy[grid.index(cell)];
            }
        }
    }
    Some(all)
}

/// Returns, for each ship, the hulls on which it could lie, each weighted by an estimate of how
/// many layouts use it. Returns `None` if the fleet has over five ships.
pub fn roughly(sight: &Sight) -> Option<Vec<Vec<(Bitboard, f64)>>> {
    let position = Position::new(sight)?;
    let mut tally = Tally::new(&position, Precision::Rough);
    tally.add(&position);
    let ships = position.unplaced().map(|(ship, placements)| {
        let weighted =
            placements.iter().map(|start| (placements.hull(start), tally.ways(ship, start).into()));
        weighted.filter(|&(_, weight)| weight > 0.0).collect()
    });
    Some(ships.collect())
}

/// Runs an exact search, and turns its counts for each placement into counts for each cell.
fn count_by_cell(position: &Position, search: impl FnOnce(&mut Tally) -> u64) -> Counts {
    let mut tally = Tally::new(position, Precision::Exact);
    let mut counts = Counts { layouts: search(&mut tally), ..Counts::NONE };
    for (ship, placements) in position.unplaced() {
        for start in placements.iter() {
            counts.add(placements.hull(start), tally.ways(ship, start).into());
        }
    }
    counts
}
