//! Counting overlaps for all of a ship's placements at once.
//!
//! Two boxes of cells overlap in a box or not at all, and in any box the cells, less the edges
//! between them, plus the corners between those, come to 1. So count how many ships cover each
//! cell, edge and corner: the same signed sum under one placement is then the number of ships
//! that it overlaps.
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

/// A sum for every mark, which is a cell, an edge or a corner. The slack at the end lets lanes be
/// laid at any offset; the lanes that run over into another layer are those of starts that no ship
/// has.
pub struct OverlapSums([u16; 4 * LAYER + LANES]);

/// For each heading, the marks that a ship covers in [`OverlapSums`], as offsets from its start.
pub struct Outline([Marks; 2]);

/// The offsets of one heading's marks: cells and corners are added, and edges are subtracted.
struct Marks {
    cells_and_corners: Vec<usize>,
    edges: Vec<usize>,
}

/// The bits of every byte, one to a lane.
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
    /// Lanes that hold 1 at each of these starts, and 0 elsewhere.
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

    /// The sum of all lanes, which wraps if it does not fit in 16 bits.
    pub fn sum(&self) -> u16 {
        self.all().iter().fold(0, |sum, &lane| sum.wrapping_add(lane))
    }
}

impl OverlapSums {
    pub const EMPTY: Self = Self([0; _]);

    /// For each mark, minus the number of pairs of boxes, one from `a` and one from `b`, that share
    /// it.
    pub fn less_pairs(a: &Self, b: &Self) -> Self {
        Self(array::from_fn(|mark| a.0[mark].wrapping_mul(b.0[mark]).wrapping_neg()))
    }
}

impl Outline {
    pub fn new(length: u8, grid: Grid, spacing: Spacing) -> Self {
        // Ships that are each grown a cell right and down overlap just when they would touch.
        let grown = usize::from(spacing == Spacing::Apart);
        let (long, short) = (usize::from(length) + grown, 1 + grown);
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

    /// Adds each placement's weight to everything that it covers.
    pub fn scatter(&self, weights: &Lanes, sums: &mut OverlapSums) {
        for (marks, weights) in self.0.iter().zip(&weights.0) {
            for &offset in marks.cells_and_corners.iter().chain(&marks.edges) {
                combine(&mut sums.0[offset..][..LANES], weights, u16::wrapping_add);
            }
        }
    }

    /// For each start, the total weight of the boxes in `sums` that a ship there would overlap.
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
