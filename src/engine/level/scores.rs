//! A number for each cell.

use std::ops::{Index, IndexMut};

use crate::game::Bitboard;

/// The relative difference below which two scores tie. The scores of cells that are mirror images
/// differ only by rounding, and must tie.
const TIE: f64 = 1e-4;

/// A number for each cell, by its padded index.
#[derive(Clone)]
pub struct Scores([f64; Bitboard::BITS]);

impl Scores {
    /// Returns the same score for every cell.
    pub fn all(score: f64) -> Self {
        Self([score; _])
    }

    /// Returns, for each cell, the total weight of the hulls that cover it.
    pub fn covering(hulls: impl IntoIterator<Item = (Bitboard, f64)>) -> Self {
        let mut scores = Self::all(0.0);
        for (hull, weight) in hulls {
            hull.indices().for_each(|cell| scores[cell] += weight);
        }
        scores
    }

    /// Returns the highest score among these cells, or 0 if no score is above 0.
    pub fn highest(&self, among: Bitboard) -> f64 {
        among.indices().map(|cell| self[cell]).fold(0.0, f64::max)
    }

    /// Returns the cells of `among` that tie for the highest score.
    pub fn best(&self, among: Bitboard) -> Bitboard {
        let threshold = self.highest(among) * (1.0 - TIE);
        among.indices().filter(|&cell| self[cell] >= threshold).map(Bitboard::from_index).collect()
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
