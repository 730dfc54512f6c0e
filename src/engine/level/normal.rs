//! The `normal` level, which fires by probability density: each ship's placements are counted as if
//! the ship were alone on the board.

use rand::Rng;

use super::{build_volley, open_hits::OpenHits, scores::Scores};
use crate::game::{Bitboard, Cell, Sight};

/// The factor on a placement's weight for each open hit that it covers.
const PER_HIT: f64 = 40.0;

/// Returns the cells that `normal` rates best, all equally.
pub fn choices(sight: &Sight) -> Bitboard {
    Scores::covering(density(sight).into_iter().flatten()).best(sight.unfired())
}

/// Returns a volley of up to `count` cells. Each is the best cell, assuming that the cells before
/// it have their likelier results.
pub fn volley(sight: &Sight, count: usize, rng: &mut impl Rng) -> Vec<Cell> {
    let mut ships = density(sight);
    let mut assumed = Bitboard::EMPTY;
    build_volley(sight, count, rng, |chosen| {
        assume_likelier_result(&mut ships, chosen - assumed);
        assumed = chosen;
        Scores::covering(ships.iter().flatten().copied()).best(sight.unfired() - chosen)
    })
}

/// Reweights the placements as if a shot at `target` had had its likelier result. A hit is the
/// likelier result if the placements on `target` have over half of the total weight.
fn assume_likelier_result(ships: &mut [Vec<(Bitboard, f64)>], target: Bitboard) {
    let all = || ships.iter().flatten();
    let on_target: f64 =
        all().filter(|(hull, _)| hull.meets(target)).map(|(_, weight)| weight).sum();
    let is_hit = 2.0 * on_target > all().map(|(_, weight)| weight).sum();
    for hulls in ships {
        hulls.retain(|(hull, _)| is_hit || !hull.meets(target));
        let on_target = hulls.iter_mut().filter(|(hull, _)| hull.meets(target));
        on_target.for_each(|(_, weight)| *weight *= PER_HIT);
    }
}

/// Returns, for each ship afloat, the hulls on which it could lie, each with a weight.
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
