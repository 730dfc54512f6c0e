//! A fleet by the names of its cells.

use serde::{Deserialize, Serialize};

use super::{Cell, Fleet, FleetError, Grid, Rules};

/// A fleet as it is stored: each ship's cells, in the order of the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Layout(pub Vec<Vec<Cell>>);

impl Layout {
    pub fn of(fleet: &Fleet, grid: Grid) -> Self {
        Self(fleet.hulls().iter().map(|&hull| grid.cells_of(hull).collect()).collect())
    }

    /// The fleet that this layout describes, if it is legal under `rules`.
    pub fn to_fleet(&self, rules: &Rules) -> Result<Fleet, FleetError> {
        let hull = |cells: &Vec<Cell>| cells.iter().map(|&cell| rules.grid().bit(cell)).collect();
        Fleet::new(rules, self.0.iter().map(hull).collect())
    }
}
