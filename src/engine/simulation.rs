//! Measures a level's strength over many games.

use std::collections::BTreeMap;

use rand::{SeedableRng, rngs::ChaCha8Rng};
use rayon::prelude::*;

use super::Level;
use crate::game::{DealError, Rules, Sight, deal};

/// The settings for games of one level against uniformly dealt fleets. The seed determines every
/// game.
pub struct Simulation {
    pub rules: Rules,
    pub level: Level,
    /// How many cells are chosen at a time, from 1.
    pub volley: usize,
    pub seed: u64,
}

/// How many games took each number of shots, or of moves. The counts are integers, so their sums do
/// not depend on the order in which threads finish.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Histogram(BTreeMap<usize, u64>);

impl Simulation {
    /// Plays `games` games on rayon's thread pool, and returns their lengths in shots. Calls
    /// `on_game` after each game.
    pub fn run(&self, games: u64, on_game: impl Fn() + Sync) -> Result<Histogram, DealError> {
        (0..games)
            .into_par_iter()
            .map(|game| self.play(game).inspect(|_| on_game()))
            .map(|shots| Ok(Histogram([(shots?, 1)].into())))
            .try_reduce(Histogram::default, |mut all, more| {
                for (shots, games) in more.iter() {
                    *all.0.entry(shots).or_default() += games;
                }
                Ok(all)
            })
    }

    /// Plays the game with this number, and returns how many shots it took.
    fn play(&self, game: u64) -> Result<usize, DealError> {
        // Each game has a random stream of its own, so the number of threads does not affect the
        // result. The fleet is dealt first, so every level meets the same fleets.
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(game);
        let fleet = deal(&Sight::new(self.rules.clone()), &mut rng)?;
        Ok(self.level.shots_to_win_in_volleys(self.volley, &self.rules, &fleet, &mut rng))
    }
}

impl Histogram {
    /// Returns each length of game with its number of games, shortest games first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (usize, u64)> {
        self.0.iter().map(|(&shots, &games)| (shots, games))
    }

    /// Returns the same games measured in moves. A move fires `volley` shots, and only a game's
    /// last move can fire fewer.
    pub fn in_moves(&self, volley: usize) -> Self {
        let mut moves = BTreeMap::new();
        for (shots, games) in self.iter() {
            *moves.entry(shots.div_ceil(volley)).or_default() += games;
        }
        Self(moves)
    }

    pub fn games(&self) -> u64 {
        self.0.values().sum()
    }

    pub fn mean(&self) -> f64 {
        self.sum_over_games(|shots| shots) / self.games() as f64
    }

    /// Returns the standard error of the mean, which is 0 for a single game.
    pub fn standard_error(&self) -> f64 {
        let games = self.games() as f64;
        let mean = self.mean();
        let squared_deviations = self.sum_over_games(|shots| (shots - mean).powi(2));
        let variance = squared_deviations / (games - 1.0).max(1.0);
        (variance / games).sqrt()
    }

    pub fn median(&self) -> f64 {
        let games = self.games();
        f64::midpoint(self.nth_shortest(games.saturating_sub(1) / 2), self.nth_shortest(games / 2))
    }

    /// Returns the sum, over all games, of a function of the game's length.
    fn sum_over_games(&self, of: impl Fn(f64) -> f64) -> f64 {
        self.iter().map(|(shots, games)| of(shots as f64) * games as f64).sum()
    }

    /// Returns the length of the game at this index when the games are sorted by length, or 0 if
    /// there is no such game.
    fn nth_shortest(&self, index: u64) -> f64 {
        let mut seen = 0;
        for (shots, games) in self.iter() {
            seen += games;
            if seen > index {
                return shots as f64;
            }
        }
        0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_statistics_are_the_textbook_ones() {
        // 2, 4, 4, 4, 5, 5, 7 and 9: the squares about the mean add up to 32.
        let histogram = Histogram([(2, 1), (4, 3), (5, 2), (7, 1), (9, 1)].into());
        assert_eq!((histogram.games(), histogram.mean(), histogram.median()), (8, 5.0, 4.5));
        assert_eq!(histogram.standard_error(), (32.0_f64 / 7.0 / 8.0).sqrt());

        let one = Histogram([(17, 1)].into());
        assert_eq!((one.median(), one.standard_error()), (17.0, 0.0));
    }

    #[test]
    fn a_last_volley_that_is_cut_short_is_a_whole_move() {
        let shots = Histogram([(9, 1), (10, 2), (11, 4)].into());
        assert_eq!(shots.in_moves(5), Histogram([(2, 3), (3, 4)].into()));
        assert_eq!(shots.in_moves(1), shots);
    }
}
