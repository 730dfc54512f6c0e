//! The stored form of a fleet, which lists cells by name.

use serde::{Deserialize, Serialize};

use super::{Bitboard, Cell, Fleet, FleetError, Grid, Rules};

/// A fleet as it is stored: each ship's cells, in the order of the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Layout(pub Vec<Vec<Cell>>);

impl Layout {
    pub fn of(fleet: &Fleet, grid: Grid) -> Self {
        Self::of_hulls(fleet.hulls(), grid)
    }

    /// Returns the layout of these hulls, which need not be a whole fleet.
    pub fn of_hulls(hulls: &[Bitboard], grid: Grid) -> Self {
        Self(hulls.iter().map(|&hull| grid.cells_of(hull).collect()).collect())
    }

    /// Returns each ship's cells as a set, without checking them against any rules.
    pub fn hulls(&self, grid: Grid) -> Vec<Bitboard> {
        let hull_of = |cells: &Vec<Cell>| cells.iter().map(|&cell| grid.bit(cell)).collect();
        self.0.iter().map(hull_of).collect()
    }

    /// Returns the fleet that this layout describes, or an error if the layout breaks `rules`.
    pub fn to_fleet(&self, rules: &Rules) -> Result<Fleet, FleetError> {
        Fleet::new(rules, self.hulls(rules.grid()))
    }
}
