//! What can be read off a record without counting layouts.

use crate::game::{Bitboard, Sight, Squadron};

pub struct Leads {
    /// Hits that may be on a ship afloat.
    pub open: Bitboard,
    /// The cells that the sunk ships surely deny to the others.
    pub wrecks: Bitboard,
    pub afloat: Vec<Squadron>,
}

impl Leads {
    pub fn of(sight: &Sight) -> Self {
        let (sunk, afloat): (Vec<_>, _) = Squadron::muster(sight)
            .into_iter()
            .partition(|squadron| sight.is_sunk(squadron.ships[0]));
        let hits = sight.hits();
        let wrecked =
            if hits.len() == sunk.iter().map(|ship| usize::from(ship.length)).sum::<usize>() {
                hits
            } else {
                // A ship that was only named may have had more than one place.
                let surely =
                    |ship: &Squadron| ship.berths.iter().fold(hits, |all, berth| all & berth.hull);
                sunk.iter().map(surely).collect()
            };
        Self { open: hits - wrecked, wrecks: sight.rules().claim(wrecked), afloat }
    }
}
