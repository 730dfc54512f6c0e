//! The places left to one ship, as two sets of starting cells.

use crate::game::{Bitboard, Grid, Squadron};

/// One place for a ship.
#[derive(Clone, Copy)]
pub struct Berth {
    /// 0 is across and 1 is down.
    pub heading: usize,
    /// The index of its top left cell.
    pub start: usize,
}

#[derive(Clone, Copy)]
pub struct Berths {
    grid: Grid,
    length: u8,
    /// For each heading.
    pub starts: [Bitboard; 2],
}

impl Berths {
    pub fn of(squadron: &Squadron, grid: Grid) -> Self {
        let [_, down] = grid.steps();
        let mut starts = [Bitboard::EMPTY; 2];
        for berth in &squadron.berths {
            let start = berth.hull.first();
            starts[usize::from(berth.hull.meets(start.forward(down)))] |= start;
        }
        Self { grid, length: squadron.length, starts }
    }

    pub fn length(&self) -> usize {
        self.length.into()
    }

    pub fn count(&self) -> usize {
        self.starts[0].len() + self.starts[1].len()
    }

    pub fn iter(self) -> impl Iterator<Item = Berth> {
        (0..2).flat_map(move |heading| {
            self.starts[heading].indices().map(move |start| Berth { heading, start })
        })
    }

    pub fn hull(&self, Berth { heading, start }: Berth) -> Bitboard {
        let step = self.grid.steps()[heading];
        (0..self.length()).map(|part| Bitboard::at(start + part * step)).collect()
    }

    /// Those that lie on any of these cells.
    pub fn through(self, cells: Bitboard) -> Self {
        let [across, down] = self.reaching(cells);
        Self { starts: [self.starts[0] & across, self.starts[1] & down], ..self }
    }

    /// Those that lie on none of these cells.
    pub fn clear_of(self, cells: Bitboard) -> Self {
        let [across, down] = self.reaching(cells);
        Self { starts: [self.starts[0] - across, self.starts[1] - down], ..self }
    }

    /// For each heading, the starts from which the ship would reach one of these cells.
    fn reaching(&self, cells: Bitboard) -> [Bitboard; 2] {
        let along = |step| (0..self.length()).map(|part| cells.back(part * step)).collect();
        self.grid.steps().map(along)
    }
}
