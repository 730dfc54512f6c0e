//! Checks that ships fit where a player puts them.

use serde::{Deserialize, Serialize};

use super::{Bitboard, Cell, Rules};

/// Where a ship starts, and which way it runs from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Placement {
    pub cell: Cell,
    /// Whether the ship runs down from `cell`. Otherwise it runs to the right.
    pub down: bool,
}

/// Why a ship, or a whole fleet, cannot be placed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PlacementError {
    /// The ship would run over the edge of the board.
    Edge {
        ship: String,
    },
    Overlap {
        ship: String,
        other: String,
    },
    /// The ship would touch another, and the rules require water between ships.
    Touch {
        ship: String,
        other: String,
    },
    /// Too many or too few ships were given for a fleet of `ships`.
    Count {
        ships: usize,
    },
}

impl Placement {
    /// Returns the cells that the fleet's next ship would cover with this placement. `placed` holds
    /// the hulls of the ships that are already placed.
    pub fn next_hull(self, placed: &[Bitboard], rules: &Rules) -> Result<Bitboard, PlacementError> {
        let ships = rules.ships();
        let grid = rules.grid();
        let next = ships.get(placed.len()).ok_or(PlacementError::Count { ships: ships.len() })?;
        let ship = next.name().to_owned();

        let (right, down) = if self.down { (0, 1) } else { (1, 0) };
        let part =
            |part| Cell::new(self.cell.column() + part * right, self.cell.row() + part * down);
        let hull: Bitboard =
            (0..next.length()).filter_map(part).map(|cell| grid.bit(cell)).collect();
        if hull.len() < next.length().into() {
            return Err(PlacementError::Edge { ship });
        }
        let first_ship_on = |cells| {
            let index = placed.iter().position(|hull| hull.meets(cells))?;
            Some(ships[index].name().to_owned())
        };
        if let Some(other) = first_ship_on(hull) {
            return Err(PlacementError::Overlap { ship, other });
        }
        if let Some(other) = first_ship_on(rules.claim(hull)) {
            return Err(PlacementError::Touch { ship, other });
        }
        Ok(hull)
    }

    /// Returns the cells of every ship, given a placement for each in the order of the rules.
    pub fn place_all(placements: &[Self], rules: &Rules) -> Result<Vec<Bitboard>, PlacementError> {
        let mut placed = Vec::new();
        for placement in placements {
            placed.push(placement.next_hull(&placed, rules)?);
        }
        let ships = rules.ships().len();
        if placed.len() == ships { Ok(placed) } else { Err(PlacementError::Count { ships }) }
    }
}
