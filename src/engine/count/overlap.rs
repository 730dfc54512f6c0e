//! Counts overlaps for all of a ship's placements at once.
//!
//! Two rectangles of cells overlap in a rectangle or not at all. In any rectangle, the number of
//! cells, minus the edges between cells, plus the corners between edges, is 1 (the Euler
//! characteristic). So this module counts how many ships cover each cell, edge and corner. The same
//! signed sum under one placement is then the number of ships that the placement overlaps.
//!
//! The loops here are plain so that the compiler turns them into vector instructions. Sums wrap,
//! which is harmless, since every final count fits: two ships have at most 180 x 180 layouts.

use std::array;

use crate::game::{Bitboard, Grid, Spacing};

/// How many starts each heading has room for: one vector lane for each bit of a board.
pub const LANES: usize = Bitboard::BITS;

/// The length of each of the four layers of [`OverlapSums`]: cells, edges across, edges down and
/// corners.
const LAYER: usize = 128;

/// A number for every start, for each heading.
#[derive(Clone)]
pub struct Lanes(pub [[u16; LANES]; 2]);

/// A sum for every mark, which is a cell, an edge or a corner. The padding at the end lets a whole
/// row of lanes start at any offset. The lanes that then run over into another layer belong to
/// starts that no ship has.
pub struct OverlapSums([u16; 4 * LAYER + LANES]);

/// For each heading, the marks that a ship covers in [`OverlapSums`], as offsets from its start.
pub struct Outline([Marks; 2]);

/// The offsets of one heading's marks: cells and corners are added, and edges are subtracted.
struct Marks {
    cells_and_corners: Vec<usize>,
    edges: Vec<usize>,
}

/// A lookup table that spreads a byte's eight bits over eight lanes.
static SPREAD: [[u16; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (byte, bit) = (entry / 8, entry % 8);
        table[byte][bit] = (byte >> bit & 1) as u16;
        entry += 1;
    }
    table
};

impl Lanes {
    /// Returns lanes that hold 1 at each of these starts, and 0 elsewhere.
    pub fn at(starts: [Bitboard; 2]) -> Self {
        let mut lanes = Self([[0; LANES]; 2]);
        for (lanes, starts) in lanes.0.iter_mut().zip(starts) {
            for (eight, byte) in lanes.as_chunks_mut().0.iter_mut().zip(starts.bytes()) {
                *eight = SPREAD[usize::from(byte)];
            }
        }
        lanes
    }

    pub fn all(&self) -> &[u16] {
        self.0.as_flattened()
    }

    pub fn all_mut(&mut self) -> &mut [u16] {
        self.0.as_flattened_mut()
    }

    /// Returns the sum of all lanes, which wraps if it does not fit in 16 bits.
    pub fn sum(&self) -> u16 {
        self.all().iter().fold(0, |sum, &lane| sum.wrapping_add(lane))
    }
}

impl OverlapSums {
    pub const EMPTY: Self = Self([0; _]);

    /// Returns, for each mark, the negated number of pairs of rectangles, one from `a` and one from
    /// `b`, that share the mark.
    pub fn negated_product(a: &Self, b: &Self) -> Self {
        Self(array::from_fn(|mark| a.0[mark].wrapping_mul(b.0[mark]).wrapping_neg()))
    }
}

impl Outline {
    pub fn new(length: u8, grid: Grid, spacing: Spacing) -> Self {
        // If ships must keep apart, grow each by one cell to the right and down. Grown ships
        // overlap exactly when the real ships would touch.
        let grown = usize::from(spacing == Spacing::Apart);
        let long = usize::from(length) + grown;
        let short = 1 + grown;
        let [right, down] = grid.steps();
        let marks = |layer: usize, width: usize, height: usize| {
            let row = move |y| (0..width).map(move |x| layer * LAYER + x * right + y * down);
            (0..height).flat_map(row)
        };
        Self([(long, short), (short, long)].map(|(w, h)| Marks {
            cells_and_corners: marks(0, w, h).chain(marks(3, w - 1, h - 1)).collect(),
            edges: marks(1, w - 1, h).chain(marks(2, w, h - 1)).collect(),
        }))
    }

    /// Adds each placement's weight to the sum of every mark that the placement covers.
    pub fn scatter(&self, weights: &Lanes, sums: &mut OverlapSums) {
        for (marks, weights) in self.0.iter().zip(&weights.0) {
            for &offset in marks.cells_and_corners.iter().chain(&marks.edges) {
                combine(&mut sums.0[offset..][..LANES], weights, u16::wrapping_add);
            }
        }
    }

    /// Returns, for each start, the total weight of the rectangles in `sums` that a ship at that
    /// start would overlap.
    pub fn gather(&self, sums: &OverlapSums) -> Lanes {
        let mut overlaps = Lanes([[0; LANES]; 2]);
        for (marks, overlaps) in self.0.iter().zip(&mut overlaps.0) {
            for &offset in &marks.cells_and_corners {
                combine(overlaps, &sums.0[offset..][..LANES], u16::wrapping_add);
            }
            for &offset in &marks.edges {
                combine(overlaps, &sums.0[offset..][..LANES], u16::wrapping_sub);
            }
        }
        overlaps
    }
}

/// Sets each lane of `into` to `with(into, from)`.
#[inline]
pub fn combine(into: &mut [u16], from: &[u16], with: impl Fn(u16, u16) -> u16) {
    for (into, &from) in into.iter_mut().zip(from) {
        *into = with(*into, from);
    }
}
