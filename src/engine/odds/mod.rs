//! How likely each cell is to hold a ship.

#[cfg(test)]
mod tests;

use rand::Rng;

use super::count::{self, Counts};
use crate::game::{Cell, DealError, Dealer, Grid, Sight};

/// The deals that an estimate wants: enough for a standard error of half a percentage point.
const DEALS: u64 = 10_000;
/// The work after which an estimate on a crowded board settles for the deals that it has: about a
/// tenth of a second.
const USUAL_WORK: usize = 400_000;
/// The limit on work where the odds are all that is wanted: about three seconds.
const MORE_WORK: usize = 30 * USUAL_WORK;

/// The layouts that agree with a record, in all and for each cell. There is at least one.
///
/// Ships are told apart, so swapping two of one length makes another layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds {
    grid: Grid,
    counts: Counts,
    exact: bool,
}

impl Odds {
    /// Counts every layout of a fleet of up to five ships, and estimates from deals for more.
    pub fn of(sight: &Sight, rng: &mut impl Rng) -> Result<Self, DealError> {
        Self::within(USUAL_WORK, sight, rng)
    }

    /// Counts or estimates as [`Self::of`] does, but spends thirty times the work on a crowded
    /// board before it settles for fewer deals.
    pub(crate) fn with_more_work(sight: &Sight, rng: &mut impl Rng) -> Result<Self, DealError> {
        Self::within(MORE_WORK, sight, rng)
    }

    fn within(max_work: usize, sight: &Sight, rng: &mut impl Rng) -> Result<Self, DealError> {
        match count::exactly(sight) {
            Some(Counts { layouts: 0, .. }) => Err(DealError::Impossible),
            Some(counts) => Ok(Self { grid: sight.rules().grid(), counts, exact: true }),
            None => Self::dealt(sight, Dealer::with_less_effort(sight)?, rng, |deals, work| {
                deals == DEALS || work >= max_work
            }),
        }
    }

    /// Counts this many fleets, or one at least, from the deal that games use, and reports each.
    pub(crate) fn sample(
        sight: &Sight,
        size: u64,
        rng: &mut impl Rng,
        on_deal: impl Fn(),
    ) -> Result<Self, DealError> {
        // The real deal would search for a long time before it gave up.
        check(sight, rng)?;
        Self::dealt(sight, Dealer::new(sight)?, rng, |deals, _| {
            on_deal();
            deals >= size
        })
    }

    /// Counts deals until `enough` accepts their number and the work that they took.
    fn dealt(
        sight: &Sight,
        mut dealer: Dealer,
        rng: &mut impl Rng,
        enough: impl Fn(u64, usize) -> bool,
    ) -> Result<Self, DealError> {
        let mut counts = Counts::NONE;
        while counts.layouts == 0 || !enough(counts.layouts, dealer.work()) {
            counts.add(dealer.deal(rng)?.hulls().iter().copied().collect(), 1);
            counts.layouts += 1;
        }
        Ok(Self { grid: sight.rules().grid(), counts, exact: false })
    }

    /// Whether every layout was counted. If not, the counts are of deals.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// How many layouts were counted.
    pub fn layouts(&self) -> u64 {
        self.counts.layouts
    }

    /// How many of the counted layouts have a ship on this cell.
    pub fn occupancy(&self, cell: Cell) -> u64 {
        if self.grid.contains(cell) { self.counts.occupancy[self.grid.index(cell)] } else { 0 }
    }

    /// The probability that a ship is on this cell.
    pub fn chance(&self, cell: Cell) -> f64 {
        self.occupancy(cell) as f64 / self.layouts() as f64
    }

    /// The largest that a chance's standard error can be. 0 if it is exact.
    pub(crate) fn standard_error(&self) -> f64 {
        if self.exact { 0.0 } else { 0.5 / (self.layouts() as f64).sqrt() }
    }

    /// The cells that are left to fire at, likeliest first.
    pub(crate) fn ranking(&self, sight: &Sight) -> Vec<Cell> {
        let mut cells: Vec<_> = self.grid.cells_of(sight.unfired()).collect();
        cells.sort_by_key(|&cell| std::cmp::Reverse(self.occupancy(cell)));
        cells
    }
}

/// For a record that no layout explains, the number, from 1, of the first shot that contradicts
/// those before it. It is 0 if the fleet does not even fit the board.
pub fn first_contradiction(sight: &Sight, rng: &mut impl Rng) -> usize {
    let lengths: Vec<_> = (0..sight.shots().len()).collect();
    // A shot only ever rules layouts out, so a binary search will do.
    lengths.partition_point(|&shots| check(&sight.after(shots), rng) != Err(DealError::Impossible))
}

/// Whether any layout agrees with `sight`.
fn check(sight: &Sight, rng: &mut impl Rng) -> Result<(), DealError> {
    match count::exactly(sight) {
        Some(Counts { layouts: 0, .. }) => Err(DealError::Impossible),
        Some(_) => Ok(()),
        None => Dealer::with_less_effort(sight)?.deal(rng).map(drop),
    }
}
