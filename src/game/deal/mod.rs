//! Drawing a fleet uniformly among all the layouts that agree with a public record.

mod census;
mod squadron;
#[cfg(test)]
mod tests;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use self::{census::Census, squadron::Squadron};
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
    let squadrons = Squadron::muster(sight);
    let quick = Census::of_hits(&squadrons, sight, MOST_STATES)?;
    // Both ways are uniform, and giving one up says nothing about the fleet that it would have
    // drawn, so taking whichever succeeds first is uniform too.
    for (draws, states) in EFFORTS {
        if let Some(fleet) = (0..draws).find_map(|_| quick.draw(rng)) {
            return Ok(fleet);
        }
        match Census::of_board(&squadrons, sight, states) {
            Ok(exact) => return exact.draw(rng).ok_or(DealError::Impossible),
            Err(DealError::Crowded) => {}
            Err(error) => return Err(error),
        }
    }
    Err(DealError::Crowded)
}

/// Whether an empty board is dealt at the lowest effort, on average.
///
/// Averaged over games, a later position takes no more draws than the empty board, so rules that
/// pass leave the higher efforts in reserve.
pub(crate) fn has_room(rules: &Rules) -> bool {
    const DEALS: usize = 8;
    let (draws, states) = EFFORTS[0];
    let sight = Sight::new(rules.clone());
    let squadrons = Squadron::muster(&sight);
    // A fixed seed, so that the same rules always get the same answer.
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let drawn = Census::of_hits(&squadrons, &sight, states).is_ok_and(|quick| {
        (0..draws * DEALS).filter_map(|_| quick.draw(&mut rng)).nth(DEALS - 1).is_some()
    });
    drawn || Census::of_board(&squadrons, &sight, states).is_ok()
}
