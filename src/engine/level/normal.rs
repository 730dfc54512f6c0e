//! Probability density: each ship's placements are counted as if it were alone on the board.

use super::{open_hits::OpenHits, scores::Scores};
use crate::game::{Bitboard, Sight};

/// The factor on a placement's weight for each open hit that it covers.
const PER_HIT: f64 = 40.0;

/// The cells that `normal` likes best, all equally.
pub fn choices(sight: &Sight) -> Bitboard {
    Scores::covering(density(sight).into_iter().flatten()).best(sight.unfired())
}

/// For each ship afloat, where it could lie, with a weight.
pub fn density(sight: &Sight) -> Vec<Vec<(Bitboard, f64)>> {
    let OpenHits { open, blocked, afloat } = OpenHits::of(sight);
    let ships = afloat.iter().flat_map(|group| {
        let hulls = group
            .placements
            .iter()
            .map(|placement| placement.hull)
            .filter(|hull| !hull.meets(blocked));
        let weighted = hulls.map(|hull| (hull, PER_HIT.powi((hull & open).len() as i32)));
        vec![weighted.collect(); group.ships.len()]
    });
    ships.collect()
}
