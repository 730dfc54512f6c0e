//! Positions for the tests.

use serde::Deserialize;

use super::{Cell, Grid, PositionFile, Rules, Ship, Sight, Sinking, Spacing};

/// A position with its exact counts.
#[derive(Deserialize)]
pub struct Case {
    pub name: String,
    pub layouts: u64,
    occupancy: Vec<Vec<u64>>,
    #[serde(flatten)]
    record: PositionFile,
}

impl Case {
    pub fn all() -> Vec<Self> {
        serde_json::from_str(include_str!("../../tests/cases/odds.json")).unwrap()
    }

    pub fn sight(&self) -> Sight {
        self.record.sight().unwrap()
    }

    pub fn occupancy(&self, cell: Cell) -> u64 {
        self.occupancy[usize::from(cell.row())][usize::from(cell.column())]
    }
}

/// Returns ships of these lengths, named by their index.
pub fn fleet(lengths: &[u8]) -> Vec<Ship> {
    (0..)
        .zip(lengths)
        .map(|(index, &length): (u8, _)| Ship::new(index.to_string(), length))
        .collect()
}

/// Returns the rules of a square board with ships of these lengths.
pub fn rules(side: u8, lengths: &[u8], spacing: Spacing, sinking: Sinking) -> Rules {
    Rules::new(Grid::new(side, side).unwrap(), fleet(lengths), spacing, sinking).unwrap()
}
