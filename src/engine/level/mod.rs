//! The computer's three levels.

mod easy;
mod hard;
mod hitting_set;
mod normal;
mod open_hits;
mod scores;
#[cfg(test)]
mod tests;

use std::fmt;

use rand::{Rng, seq::IteratorRandom};
use serde::{Deserialize, Serialize};

use crate::game::{Cell, Fleet, Rules, Sight};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Fires anywhere, and follows up a hit
    Easy,
    /// Fires where most ships could lie, each counted alone
    Normal,
    /// Counts whole fleets, and plans its search
    Hard,
}

impl Level {
    /// The next shot, drawn at random among equally good ones. `None` once the game is won.
    pub fn aim(self, sight: &Sight, rng: &mut impl Rng) -> Option<Cell> {
        if sight.is_won() {
            return None;
        }
        let choices = match self {
            Self::Easy => easy::choices(sight),
            Self::Normal => normal::choices(sight),
            Self::Hard => hard::choices(sight),
        };
        sight.rules().grid().cells_of(choices).choose(rng)
    }

    /// How many shots this level takes to win against `fleet`.
    pub(crate) fn shots_to_win(self, rules: &Rules, fleet: &Fleet, rng: &mut impl Rng) -> usize {
        let mut sight = Sight::new(rules.clone());
        while self.aim(&sight, rng).is_some_and(|cell| fleet.fire(&mut sight, cell).is_ok()) {}
        sight.shots().len()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        })
    }
}
