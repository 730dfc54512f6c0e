//! Drawing a fleet uniformly among all the layouts that agree with a public record.

mod census;
#[cfg(test)]
mod tests;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use self::census::Census;
use super::{Fleet, Rules, Sight};

/// Draws to try, and then states to search, at each of three rising efforts.
const EFFORTS: [(usize, usize); 3] =
    [(25_000, 25_000), (1_000_000, 250_000), (MOST_DRAWS, MOST_STATES)];
const MOST_DRAWS: usize = 50_000_000;
const MOST_STATES: usize = 2_000_000;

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

/// The deal, with its preparation kept for the next one.
pub(crate) struct Dealer<'a> {
    sight: &'a Sight,
    census: Census,
    efforts: &'static [(usize, usize)],
    work: usize,
}

impl<'a> Dealer<'a> {
    pub fn new(sight: &'a Sight) -> Result<Self, DealError> {
        Self::with(sight, &EFFORTS)
    }

    /// One that gives up sooner, for when somebody is waiting and no game depends on it.
    pub fn hasty(sight: &'a Sight) -> Result<Self, DealError> {
        Self::with(sight, &EFFORTS[..2])
    }

    fn with(sight: &'a Sight, efforts: &'static [(usize, usize)]) -> Result<Self, DealError> {
        let (_, states) = efforts[efforts.len() - 1];
        Ok(Self { sight, census: Census::of_hits(sight, states)?, efforts, work: 0 })
    }

    /// The cost of every fleet drawn, kept or not, since the way of drawing was last changed.
    pub fn work(&self) -> usize {
        self.work
    }

    pub fn deal(&mut self, rng: &mut impl Rng) -> Result<Fleet, DealError> {
        // Both ways are uniform, and giving one up says nothing about the fleet that it would have
        // drawn, so taking whichever succeeds first is uniform too.
        for &(draws, states) in self.efforts {
            let mut tries = (0..draws).inspect(|_| self.work += self.census.cost());
            if let Some(fleet) = tries.find_map(|_| self.census.draw(rng)) {
                return Ok(fleet);
            }
            match Census::of_board(self.sight, states) {
                Ok(exact) => {
                    (self.census, self.work) = (exact, 0);
                    return self.census.draw(rng).ok_or(DealError::Impossible);
                }
                Err(DealError::Crowded) => {}
                Err(error) => return Err(error),
            }
        }
        Err(DealError::Crowded)
    }
}

/// Whether an empty board is dealt at the lowest effort, on average.
///
/// Averaged over games, a later position takes no more draws than the empty board, so rules that
/// pass leave the higher efforts in reserve.
pub(crate) fn has_room(rules: &Rules) -> bool {
    const DEALS: usize = 8;
    let (draws, states) = EFFORTS[0];
    let sight = Sight::new(rules.clone());
    // A fixed seed, so that the same rules always get the same answer.
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let drawn = Census::of_hits(&sight, states).is_ok_and(|quick| {
        (0..draws * DEALS).filter_map(|_| quick.draw(&mut rng)).nth(DEALS - 1).is_some()
    });
    drawn || Census::of_board(&sight, states).is_ok()
}
