//! The hits that are left to follow up, as far as a sight shows them without counting layouts.

use crate::game::{Bitboard, ShipGroup, Sight};

/// The hits that no sunk ship accounts for, with the ships and the room left to explain them.
pub struct OpenHits {
    /// Hits that may be on a ship afloat.
    pub open: Bitboard,
    /// The cells that the sunk ships surely deny to the others.
    pub blocked: Bitboard,
    /// The ships that are not sunk.
    pub afloat: Vec<ShipGroup>,
}

impl OpenHits {
    pub fn of(sight: &Sight) -> Self {
        let (sunk, afloat): (Vec<_>, _) =
            ShipGroup::all_of(sight).into_iter().partition(|group| sight.is_sunk(group.ships[0]));
        let hits = sight.hits();
        let wrecked =
            if hits.len() == sunk.iter().map(|ship| usize::from(ship.length)).sum::<usize>() {
                hits
            } else {
                // A ship that was only named may have had more than one place.
                let surely = |ship: &ShipGroup| {
                    ship.placements.iter().fold(hits, |all, placement| all & placement.hull)
                };
                sunk.iter().map(surely).collect()
            };
        Self { open: hits - wrecked, blocked: sight.rules().claim(wrecked), afloat }
    }
}
