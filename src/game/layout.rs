//! A fleet by the names of its cells.

use serde::{Deserialize, Serialize};

use super::{Bitboard, Cell, Fleet, FleetError, Grid, Rules};

/// A fleet as it is stored: each ship's cells, in the order of the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Layout(pub Vec<Vec<Cell>>);

impl Layout {
    pub fn of(fleet: &Fleet, grid: Grid) -> Self {
        Self::of_hulls(fleet.hulls(), grid)
    }

    /// The same for ships that need not be a whole fleet.
    pub fn of_hulls(hulls: &[Bitboard], grid: Grid) -> Self {
        Self(hulls.iter().map(|&hull| grid.cells_of(hull).collect()).collect())
    }

    pub fn hulls(&self, grid: Grid) -> Vec<Bitboard> {
        self.0.iter().map(|cells| cells.iter().map(|&cell| grid.bit(cell)).collect()).collect()
    }

    /// The fleet that this layout describes, if it is legal under `rules`.
    pub fn to_fleet(&self, rules: &Rules) -> Result<Fleet, FleetError> {
        Fleet::new(rules, self.hulls(rules.grid()))
    }
}
