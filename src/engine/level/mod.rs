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

use crate::game::{Bitboard, Cell, Fleet, Rules, Sight};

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
    /// Returns the next shot, drawn at random among equally good ones, or `None` once the game is
    /// won.
    pub fn aim(self, sight: &Sight, rng: &mut impl Rng) -> Option<Cell> {
        if sight.is_won() {
            return None;
        }
        let choices = match self {
            Self::Easy => easy::choices(sight, Bitboard::EMPTY),
            Self::Normal => normal::choices(sight),
            Self::Hard => hard::choices(sight),
        };
        sight.rules().grid().cells_of(choices).choose(rng)
    }

    /// Returns a volley: `count` different cells that have not been fired at, in the order to fire
    /// them. All the cells are chosen before any result is known.
    ///
    /// The volley is shorter only if fewer cells are left, and is empty once the game is won. A
    /// volley of one is the shot that [`aim`](Self::aim) returns.
    ///
    /// ```
    /// use readme_battleship::{
    ///     engine::Level,
    ///     game::{Rules, Sight, deal},
    /// };
    ///
    /// let mut sight = Sight::new(Rules::default());
    /// let fleet = deal(&sight, &mut rand::rng())?;
    /// for cell in Level::Hard.volley(&sight, 5, &mut rand::rng()) {
    ///     fleet.fire(&mut sight, cell)?;
    /// }
    /// assert_eq!(sight.shots().len(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn volley(self, sight: &Sight, count: usize, rng: &mut impl Rng) -> Vec<Cell> {
        if count == 0 || sight.is_won() {
            return Vec::new();
        }
        if count == 1 {
            return self.aim(sight, rng).into_iter().collect();
        }
        match self {
            Self::Easy => build_volley(sight, count, rng, |chosen| easy::choices(sight, chosen)),
            Self::Normal => normal::volley(sight, count, rng),
            Self::Hard => hard::volley(sight, count, rng),
        }
    }

    /// Returns how many shots this level takes to win against `fleet`.
    pub(crate) fn shots_to_win(self, rules: &Rules, fleet: &Fleet, rng: &mut impl Rng) -> usize {
        self.shots_to_win_in_volleys(1, rules, fleet, rng)
    }

    /// Returns how many shots this level takes to win against `fleet`, if it chooses `count` shots
    /// at a time. The last volley stops at the winning shot.
    pub(crate) fn shots_to_win_in_volleys(
        self,
        count: usize,
        rules: &Rules,
        fleet: &Fleet,
        rng: &mut impl Rng,
    ) -> usize {
        let mut sight = Sight::new(rules.clone());
        loop {
            let cells = self.volley(&sight, count, rng);
            if cells.is_empty() {
                return sight.shots().len();
            }
            for cell in cells {
                if fleet.fire(&mut sight, cell).is_err() {
                    return sight.shots().len();
                }
            }
        }
    }
}

/// Builds a volley of up to `count` cells, one cell at a time.
///
/// `choices` is given the cells chosen so far, and returns the best of the other unfired cells. The
/// next cell is drawn from that set, or from all the remaining cells if the set is empty.
fn build_volley(
    sight: &Sight,
    count: usize,
    rng: &mut impl Rng,
    mut choices: impl FnMut(Bitboard) -> Bitboard,
) -> Vec<Cell> {
    let grid = sight.rules().grid();
    let mut chosen = Bitboard::EMPTY;
    let mut volley = Vec::new();
    while volley.len() < count {
        let best = choices(chosen);
        let candidates = if best.is_empty() { sight.unfired() - chosen } else { best };
        let Some(cell) = grid.cells_of(candidates).choose(rng) else { break };
        chosen |= grid.bit(cell);
        volley.push(cell);
    }
    volley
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
