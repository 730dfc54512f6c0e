//! Measuring a level over many games.

use std::collections::BTreeMap;

use rand::{SeedableRng, rngs::ChaCha8Rng};
use rayon::prelude::*;

use super::Level;
use crate::game::{DealError, Rules, Sight, deal};

/// Games of one level against uniformly dealt fleets. The seed decides every one of them.
pub struct Simulation {
    pub rules: Rules,
    pub level: Level,
    /// How many cells are chosen at a time, from 1.
    pub volley: usize,
    pub seed: u64,
}

/// How many games took each number of shots, or of moves. The counts are whole numbers, so they
/// add up the same in any order.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Histogram(BTreeMap<usize, u64>);

impl Simulation {
    /// Plays on every thread of rayon's pool, and calls `played` after each game.
    pub fn run(&self, games: u64, played: impl Fn() + Sync) -> Result<Histogram, DealError> {
        (0..games)
            .into_par_iter()
            .map(|game| self.play(game).inspect(|_| played()))
            .map(|shots| Ok(Histogram([(shots?, 1)].into())))
            .try_reduce(Histogram::default, |mut all, more| {
                more.iter().for_each(|(shots, games)| *all.0.entry(shots).or_default() += games);
                Ok(all)
            })
    }

    fn play(&self, game: u64) -> Result<usize, DealError> {
        // Each game has a stream of its own, so threads change nothing, and its fleet is dealt
        // first, so every level meets the same fleets.
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(game);
        let fleet = deal(&Sight::new(self.rules.clone()), &mut rng)?;
        Ok(self.level.shots_to_win_in_volleys(self.volley, &self.rules, &fleet, &mut rng))
    }
}

impl Histogram {
    /// Each length of game with its number of games, shortest games first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (usize, u64)> {
        self.0.iter().map(|(&shots, &games)| (shots, games))
    }

    /// These games measured in moves, where a move fires `volley` shots and only a game's last
    /// move can fire fewer.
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
        self.total(|shots| shots) / self.games() as f64
    }

    /// The standard error of the mean. One game shows no spread, and gives 0.
    pub fn standard_error(&self) -> f64 {
        let (games, mean) = (self.games() as f64, self.mean());
        (self.total(|shots| (shots - mean).powi(2)) / (games - 1.0).max(1.0) / games).sqrt()
    }

    pub fn median(&self) -> f64 {
        let games = self.games();
        f64::midpoint(self.nth(games.saturating_sub(1) / 2), self.nth(games / 2))
    }

    /// The sum, over all games, of a function of the game's length.
    fn total(&self, of: impl Fn(f64) -> f64) -> f64 {
        self.iter().map(|(shots, games)| of(shots as f64) * games as f64).sum()
    }

    /// The length of the game at this place, from 0, when the games are sorted by length.
    fn nth(&self, place: u64) -> f64 {
        let mut seen = 0;
        let found = self.iter().find(|(_, games)| {
            seen += games;
            seen > place
        });
        found.map_or(0.0, |(shots, _)| shots as f64)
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
