//! The chance that a shot had of hitting, given what its player could know.

use std::ops::Not;

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::{engine::Odds, game::Sight};

/// The sampling noise, in standard errors. The highest of a hundred estimates of the same chance
/// can be this far from the others, so a smaller gap to the best cell is ignored.
const NOISE_IN_STANDARD_ERRORS: f64 = 5.0;
/// The largest standard error at which an estimate is still reported.
const MAX_STANDARD_ERROR: f64 = 0.06;

/// A shot's chance of a hit, in thousandths. Only a certain miss is 0, and only a certain hit is
/// 1000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShotOdds {
    pub chance: u16,
    /// The chance of the best cell that there was to choose.
    pub best: u16,
    /// `true` if the chances are estimated and not exact.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub estimate: bool,
}

impl ShotOdds {
    pub const CERTAIN: u16 = 1000;

    /// Returns the odds that the sight's latest shot had before it was fired. Returns `None` if the
    /// board is too crowded for a good estimate, because that must not stop a move.
    pub(super) fn of_latest_shot(sight: &Sight, rng: &mut impl Rng) -> Option<Self> {
        let (shot, earlier) = sight.shots().split_last()?;
        let before = sight.after(earlier.len());
        let odds = Odds::of(&before, rng)
            .ok()
            .filter(|odds| odds.standard_error() <= MAX_STANDARD_ERROR)?;
        let estimate = !odds.is_exact();
        let thousandths = |cell| {
            let rounded = (odds.chance(cell) * f64::from(Self::CERTAIN)).round() as u16;
            let is_certain = !estimate && [0, odds.layouts()].contains(&odds.occupancy(cell));
            if is_certain { rounded } else { rounded.clamp(1, Self::CERTAIN - 1) }
        };
        let chance = thousandths(shot.cell);
        let best = thousandths(*odds.ranking(&before).first()?);
        let noise = NOISE_IN_STANDARD_ERRORS * odds.standard_error() * f64::from(Self::CERTAIN);
        let best = if f64::from(best - chance) <= noise { chance } else { best };
        Some(Self { chance, best, estimate })
    }
}
