//! Finds the hits that are left to follow up, as far as a sight shows them without counting
//! layouts.

use crate::game::{Bitboard, ShipGroup, Sight};

/// The hits that no sunk ship accounts for, with the ships that could explain them and the cells
/// that those ships cannot use.
pub struct OpenHits {
    /// Hits that may be on a ship afloat.
    pub open: Bitboard,
    /// The cells that no ship afloat can use, because a sunk ship certainly claims them.
    pub blocked: Bitboard,
    /// The ships that are not sunk.
    pub afloat: Vec<ShipGroup>,
}

impl OpenHits {
    pub fn of(sight: &Sight) -> Self {
        let (sunk, afloat): (Vec<_>, _) =
            ShipGroup::all_of(sight).into_iter().partition(|group| sight.is_sunk(group.ships[0]));
        let hits = sight.hits();
        let sunk_cells: usize = sunk.iter().map(|ship| usize::from(ship.length)).sum();
        let wrecked = if hits.len() == sunk_cells {
            hits
        } else {
            // A sunk ship that was named but not shown may have several possible placements. Only
            // the cells that they all share are certain.
            let certain_cells = |ship: &ShipGroup| {
                ship.placements.iter().fold(hits, |all, placement| all & placement.hull)
            };
            sunk.iter().map(certain_cells).collect()
        };
        Self { open: hits - wrecked, blocked: sight.rules().claim(wrecked), afloat }
    }
}
