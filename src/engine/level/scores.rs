//! A number for each cell.

use std::ops::{Index, IndexMut};

use crate::game::Bitboard;

/// Scores that differ by less than this share are a tie. Mirror images differ only by rounding, and
/// must tie.
const TIE: f64 = 1e-4;

/// A number for each cell, by its padded index.
#[derive(Clone)]
pub struct Scores([f64; Bitboard::BITS]);

impl Scores {
    /// The same score for every cell.
    pub fn all(score: f64) -> Self {
        Self([score; _])
    }

    /// For each cell, the weight of the hulls that lie on it.
    pub fn covering(hulls: impl IntoIterator<Item = (Bitboard, f64)>) -> Self {
        let mut scores = Self::all(0.0);
        for (hull, weight) in hulls {
            hull.indices().for_each(|cell| scores[cell] += weight);
        }
        scores
    }

    /// The highest score among these cells, or 0 if none is higher.
    pub fn highest(&self, among: Bitboard) -> f64 {
        among.indices().map(|cell| self[cell]).fold(0.0, f64::max)
    }

    /// The cells that tie for the highest score.
    pub fn best(&self, among: Bitboard) -> Bitboard {
        let bar = self.highest(among) * (1.0 - TIE);
        among.indices().filter(|&cell| self[cell] >= bar).map(Bitboard::at).collect()
    }
}

impl Index<usize> for Scores {
    type Output = f64;

    fn index(&self, cell: usize) -> &f64 {
        &self.0[cell]
    }
}

impl IndexMut<usize> for Scores {
    fn index_mut(&mut self, cell: usize) -> &mut f64 {
        &mut self.0[cell]
    }
}
