//! Laying one's own ships.

use serde::Deserialize;

use crate::game::{Bitboard, Cell, Rules};

/// Where a ship starts, and which way it runs from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Placement {
    pub cell: Cell,
    pub down: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlacementError {
    Edge {
        ship: String,
    },
    Overlap {
        ship: String,
        other: String,
    },
    /// The rules want water between ships.
    Touch {
        ship: String,
        other: String,
    },
    /// More or fewer ships than the fleet has.
    Count {
        ships: usize,
    },
}

impl Placement {
    /// The cells of the next ship of the fleet, after those that are laid.
    pub fn hull_after(self, laid: &[Bitboard], rules: &Rules) -> Result<Bitboard, PlacementError> {
        let (ships, grid) = (rules.ships(), rules.grid());
        let next = ships.get(laid.len()).ok_or(PlacementError::Count { ships: ships.len() })?;
        let ship = next.name().to_owned();

        let (right, down) = if self.down { (0, 1) } else { (1, 0) };
        let part =
            |part| Cell::new(self.cell.column() + part * right, self.cell.row() + part * down);
        let hull: Bitboard =
            (0..next.length()).filter_map(part).map(|cell| grid.bit(cell)).collect();
        if hull.len() < next.length().into() {
            return Err(PlacementError::Edge { ship });
        }
        let first_on =
            |cells| Some(ships[laid.iter().position(|hull| hull.meets(cells))?].name().to_owned());
        match (first_on(hull), first_on(rules.claim(hull))) {
            (Some(other), _) => Err(PlacementError::Overlap { ship, other }),
            (None, Some(other)) => Err(PlacementError::Touch { ship, other }),
            (None, None) => Ok(hull),
        }
    }

    /// The cells of every ship, in the order of the rules.
    pub fn lay_all(placements: &[Self], rules: &Rules) -> Result<Vec<Bitboard>, PlacementError> {
        let mut laid = Vec::new();
        for placement in placements {
            laid.push(placement.hull_after(&laid, rules)?);
        }
        let ships = rules.ships().len();
        if laid.len() == ships { Ok(laid) } else { Err(PlacementError::Count { ships }) }
    }
}
