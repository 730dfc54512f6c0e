//! The placements left to one ship, as two sets of starting cells.

use crate::game::{Bitboard, Grid, ShipGroup};

/// One placement of a ship whose length is known: where it starts, and which way it runs.
#[derive(Clone, Copy)]
pub struct Start {
    /// The way that the ship runs: 0 is across and 1 is down.
    pub heading: usize,
    /// The padded index of the ship's top left cell.
    pub cell: usize,
}

/// A set of placements of one ship.
#[derive(Clone, Copy)]
pub struct Placements {
    grid: Grid,
    length: u8,
    /// For each heading, the cells on which a placement starts.
    pub starts: [Bitboard; 2],
}

impl Placements {
    pub fn of(group: &ShipGroup, grid: Grid) -> Self {
        let [_, down] = grid.steps();
        let mut starts = [Bitboard::EMPTY; 2];
        for placement in &group.placements {
            let start = placement.hull.first();
            starts[usize::from(placement.hull.meets(start.shifted_higher(down)))] |= start;
        }
        Self { grid, length: group.length, starts }
    }

    pub fn length(&self) -> usize {
        self.length.into()
    }

    pub fn count(&self) -> usize {
        self.starts[0].len() + self.starts[1].len()
    }

    pub fn iter(self) -> impl Iterator<Item = Start> {
        (0..2).flat_map(move |heading| {
            self.starts[heading].indices().map(move |cell| Start { heading, cell })
        })
    }

    /// Returns the cells that the ship covers from this start.
    pub fn hull(&self, Start { heading, cell }: Start) -> Bitboard {
        let step = self.grid.steps()[heading];
        (0..self.length()).map(|part| Bitboard::from_index(cell + part * step)).collect()
    }

    /// Returns the placements that cover any of these cells.
    pub fn covering(self, cells: Bitboard) -> Self {
        let [across, down] = self.starts_reaching(cells);
        Self { starts: [self.starts[0] & across, self.starts[1] & down], ..self }
    }

    /// Returns the placements that cover none of these cells.
    pub fn avoiding(self, cells: Bitboard) -> Self {
        let [across, down] = self.starts_reaching(cells);
        Self { starts: [self.starts[0] - across, self.starts[1] - down], ..self }
    }

    /// Returns, for each heading, the starts from which the ship would cover one of these cells.
    fn starts_reaching(&self, cells: Bitboard) -> [Bitboard; 2] {
        let along =
            |step| (0..self.length()).map(|part| cells.shifted_lower(part * step)).collect();
        self.grid.steps().map(along)
    }
}
