//! How likely each cell is to hold a ship.

#[cfg(test)]
mod tests;

use rand::Rng;

use super::count::{self, Counts};
use crate::game::{Cell, DealError, Dealer, Grid, Sight};

/// How many deals an estimate aims for: enough for a standard error of half a percentage point.
const DEALS: u64 = 10_000;
/// The usual limit on an estimate's work, which is about a tenth of a second. On a crowded board,
/// an estimate stops here and uses the deals that it has.
const USUAL_WORK: usize = 400_000;
/// The limit on an estimate's work when the user asked only for the odds: about three seconds.
const MORE_WORK: usize = 30 * USUAL_WORK;

/// The number of layouts that agree with a sight, in total and with a ship on each cell. There is
/// at least one layout.
///
/// Ships are distinct, so swapping two of the same length makes another layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds {
    grid: Grid,
    counts: Counts,
    exact: bool,
}

impl Odds {
    /// Returns the odds for a sight. They are exact for a fleet of up to five ships, and estimated
    /// from random deals for a larger fleet.
    pub fn of(sight: &Sight, rng: &mut impl Rng) -> Result<Self, DealError> {
        Self::with_work_limit(USUAL_WORK, sight, rng)
    }

    /// Returns the odds as [`Self::of`] does, but allows thirty times the work for an estimate on a
    /// crowded board.
    pub(crate) fn with_more_work(sight: &Sight, rng: &mut impl Rng) -> Result<Self, DealError> {
        Self::with_work_limit(MORE_WORK, sight, rng)
    }

    fn with_work_limit(
        max_work: usize,
        sight: &Sight,
        rng: &mut impl Rng,
    ) -> Result<Self, DealError> {
        match count::exactly(sight) {
            Some(Counts { layouts: 0, .. }) => Err(DealError::Impossible),
            Some(counts) => Ok(Self { grid: sight.rules().grid(), counts, exact: true }),
            None => {
                Self::from_deals(sight, Dealer::with_less_effort(sight)?, rng, |deals, work| {
                    deals == DEALS || work >= max_work
                })
            }
        }
    }

    /// Returns odds that are estimated from `size` fleets, or from one if `size` is 0. The fleets
    /// come from the same deal that games use, and `on_deal` is called after each.
    pub(crate) fn sample(
        sight: &Sight,
        size: u64,
        rng: &mut impl Rng,
        on_deal: impl Fn(),
    ) -> Result<Self, DealError> {
        // Check first, because the full deal would search for a long time before it gave up.
        check_possible(sight, rng)?;
        Self::from_deals(sight, Dealer::new(sight)?, rng, |deals, _| {
            on_deal();
            deals >= size
        })
    }

    /// Returns odds that are estimated by dealing fleets until `is_enough` returns `true`.
    /// `is_enough` is given the number of deals so far, and the work that they took.
    fn from_deals(
        sight: &Sight,
        mut dealer: Dealer,
        rng: &mut impl Rng,
        is_enough: impl Fn(u64, usize) -> bool,
    ) -> Result<Self, DealError> {
        let mut counts = Counts::NONE;
        while counts.layouts == 0 || !is_enough(counts.layouts, dealer.work()) {
            let fleet = dealer.deal(rng)?;
            counts.add(fleet.hulls().iter().copied().collect(), 1);
            counts.layouts += 1;
        }
        Ok(Self { grid: sight.rules().grid(), counts, exact: false })
    }

    /// Returns `true` if every layout was counted, and `false` if the counts are of random deals.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// Returns how many layouts were counted.
    pub fn layouts(&self) -> u64 {
        self.counts.layouts
    }

    /// Returns how many of the counted layouts have a ship on this cell.
    pub fn occupancy(&self, cell: Cell) -> u64 {
        if self.grid.contains(cell) { self.counts.occupancy[self.grid.index(cell)] } else { 0 }
    }

    /// Returns the probability that a ship is on this cell.
    pub fn chance(&self, cell: Cell) -> f64 {
        self.occupancy(cell) as f64 / self.layouts() as f64
    }

    /// Returns an upper bound on the standard error of any cell's chance, or 0 if the odds are
    /// exact.
    pub(crate) fn standard_error(&self) -> f64 {
        if self.exact { 0.0 } else { 0.5 / (self.layouts() as f64).sqrt() }
    }

    /// Returns the cells that are left to fire at, likeliest first.
    pub(crate) fn ranking(&self, sight: &Sight) -> Vec<Cell> {
        let mut cells: Vec<_> = self.grid.cells_of(sight.unfired()).collect();
        cells.sort_by_key(|&cell| std::cmp::Reverse(self.occupancy(cell)));
        cells
    }
}

/// Returns the number, from 1, of the first shot that contradicts the shots before it, or 0 if the
/// fleet does not even fit the board. `sight` must be one that no layout agrees with.
pub fn first_contradiction(sight: &Sight, rng: &mut impl Rng) -> usize {
    let lengths: Vec<_> = (0..sight.shots().len()).collect();
    // A shot only ever rules layouts out, so a binary search will do.
    lengths.partition_point(|&shots| {
        check_possible(&sight.after(shots), rng) != Err(DealError::Impossible)
    })
}

/// Returns `Ok` if some layout agrees with `sight`.
fn check_possible(sight: &Sight, rng: &mut impl Rng) -> Result<(), DealError> {
    match count::exactly(sight) {
        Some(Counts { layouts: 0, .. }) => Err(DealError::Impossible),
        Some(_) => Ok(()),
        None => Dealer::with_less_effort(sight)?.deal(rng).map(drop),
    }
}
