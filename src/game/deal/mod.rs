//! Draws a fleet uniformly among all the layouts that agree with a sight.

mod sampler;
#[cfg(test)]
mod tests;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use self::sampler::Sampler;
use super::{Fleet, Rules, Sight};

/// The limits of three increasing efforts to deal. Each pair is how many random draws to try, and
/// then how many stages an exact count may visit.
const EFFORTS: [(usize, usize); 3] =
    [(25_000, 25_000), (1_000_000, 250_000), (MAX_DRAWS, MAX_STAGES)];
const MAX_DRAWS: usize = 50_000_000;
const MAX_STAGES: usize = 2_000_000;

/// Why no fleet was dealt.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// There is no such layout.
    #[error("no layout of the fleet agrees with the shots")]
    Impossible,
    /// There may be layouts, but they are too rare to find.
    #[error("the board is too crowded to deal a fleet on")]
    Crowded,
}

/// Draws one of the layouts that agree with `sight`, each with the same probability.
pub fn deal(sight: &Sight, rng: &mut impl Rng) -> Result<Fleet, DealError> {
    Dealer::new(sight)?.deal(rng)
}

/// Deals many fleets for one sight, and reuses its sampler between deals.
pub(crate) struct Dealer<'a> {
    sight: &'a Sight,
    sampler: Sampler,
    efforts: &'static [(usize, usize)],
    work: usize,
}

impl<'a> Dealer<'a> {
    pub fn new(sight: &'a Sight) -> Result<Self, DealError> {
        Self::with_efforts(sight, &EFFORTS)
    }

    /// Returns a dealer that gives up sooner. Use it when somebody is waiting and no game depends
    /// on the deal.
    pub fn with_less_effort(sight: &'a Sight) -> Result<Self, DealError> {
        Self::with_efforts(sight, &EFFORTS[..2])
    }

    fn with_efforts(
        sight: &'a Sight,
        efforts: &'static [(usize, usize)],
    ) -> Result<Self, DealError> {
        let (_, stages) = efforts[efforts.len() - 1];
        Ok(Self { sight, sampler: Sampler::of_hits(sight, stages)?, efforts, work: 0 })
    }

    /// Returns the total cost of the draws, failed ones included, since the sampler was last
    /// replaced.
    pub fn work(&self) -> usize {
        self.work
    }

    /// Draws one of the layouts that agree with the sight, each with the same probability.
    pub fn deal(&mut self, rng: &mut impl Rng) -> Result<Fleet, DealError> {
        // Taking the result of whichever sampler succeeds first is still uniform. Both samplers are
        // uniform, and abandoning one says nothing about the fleet that it would have drawn.
        for &(draws, stages) in self.efforts {
            let mut tries = (0..draws).inspect(|_| self.work += self.sampler.cost());
            if let Some(fleet) = tries.find_map(|_| self.sampler.draw(rng)) {
                return Ok(fleet);
            }
            match Sampler::of_board(self.sight, stages) {
                Ok(exact) => {
                    self.sampler = exact;
                    self.work = 0;
                    return self.sampler.draw(rng).ok_or(DealError::Impossible);
                }
                Err(DealError::Crowded) => {}
                Err(error) => return Err(error),
            }
        }
        Err(DealError::Crowded)
    }
}

/// Returns `true` if, on average, the lowest effort is enough to deal a fleet on an empty board.
///
/// Averaged over games, a later position takes no more draws than the empty board. Rules that pass
/// this check therefore leave the higher efforts in reserve.
pub(crate) fn is_easy_to_deal(rules: &Rules) -> bool {
    const DEALS: usize = 8;
    let (draws, stages) = EFFORTS[0];
    let sight = Sight::new(rules.clone());
    // The seed is fixed, so that the same rules always get the same answer.
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    if let Ok(quick) = Sampler::of_hits(&sight, stages) {
        let mut fleets = (0..draws * DEALS).filter_map(|_| quick.draw(&mut rng));
        if fleets.nth(DEALS - 1).is_some() {
            return true;
        }
    }
    Sampler::of_board(&sight, stages).is_ok()
}
