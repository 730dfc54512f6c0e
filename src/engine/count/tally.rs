//! The search: explain every hit, lay ships until three are left, and count those in closed form.

use std::array;

use super::{
    berths::{Berth, Berths},
    chart::{LANES, Lanes, Outline},
    free::{self, FreeShip},
    position::{MOST_SHIPS, Position},
};

/// What to do when four or five ships have no hit to explain.
#[derive(Clone, Copy)]
pub enum Care {
    Exact,
    /// Thousands of times quicker, and close enough to aim by.
    Rough,
}

/// For every berth of every ship, the layouts found that use it.
pub struct Tally {
    care: Care,
    outlines: Vec<Outline>,
    /// The other four ships have at most 180^4 layouts, which fits.
    ways: [[u32; 2 * LANES]; MOST_SHIPS],
}

impl Tally {
    pub fn new(position: &Position, care: Care) -> Self {
        let rules = position.rules;
        let outlines = (rules.ships().iter())
            .map(|ship| Outline::new(ship.length(), rules.grid(), rules.spacing()))
            .collect();
        Self { care, outlines, ways: [[0; _]; _] }
    }

    pub fn ways(&self, ship: usize, berth: Berth) -> u32 {
        self.ways[ship][lane(berth)]
    }

    /// Adds the layouts that complete a position, and says how many there are.
    pub fn add(&mut self, position: &Position) -> u64 {
        if let Some(hit) = position.hardest_hit() {
            let explain =
                |(ship, berths): (_, Berths)| self.add_each(position, ship, berths.through(hit));
            return position.waiting().map(explain).sum();
        }
        let free = |(ship, berths): (usize, _)| FreeShip::new(&self.outlines[ship], berths);
        let mut waiting = position.waiting();
        let first_four: [_; 4] = array::from_fn(|_| waiting.next());
        match (first_four, self.care) {
            ([None, ..], _) => 1,
            ([Some((_, berths)), None, ..], _) => self.enter(position, &[Lanes::at(berths.starts)]),
            ([Some(a), Some(b), None, _], _) => {
                self.enter(position, &free::two(&[free(a), free(b)]))
            }
            ([Some(a), Some(b), Some(c), None], _) => {
                self.enter(position, &free::three(&[free(a), free(b), free(c)]))
            }
            (_, Care::Exact) => position
                .tightest()
                .map_or(0, |(ship, berths)| self.add_each(position, ship, berths)),
            (_, Care::Rough) => {
                let ships: Vec<_> = position.waiting().map(free).collect();
                let (layouts, ways) = free::roughly(&ships);
                for ((ship, _), ways) in position.waiting().zip(&ways) {
                    self.ways[ship]
                        .iter_mut()
                        .zip(ways)
                        .for_each(|(sum, &ways)| *sum += ways as u32);
                }
                layouts as u64
            }
        }
    }

    /// The same, for the layouts with this ship on this berth.
    pub fn add_with(&mut self, position: &Position, ship: usize, berth: Berth) -> u64 {
        let layouts = self.add(&position.after(ship, berth));
        self.ways[ship][lane(berth)] += layouts as u32;
        layouts
    }

    fn add_each(&mut self, position: &Position, ship: usize, berths: Berths) -> u64 {
        berths.iter().map(|berth| self.add_with(position, ship, berth)).sum()
    }

    /// Enters the ways of the waiting ships, any one of which adds up to all their layouts.
    fn enter(&mut self, position: &Position, ways: &[Lanes]) -> u64 {
        for ((ship, _), ways) in position.waiting().zip(ways) {
            for (sum, &ways) in self.ways[ship].iter_mut().zip(ways.all()) {
                *sum = sum.wrapping_add(ways.into());
            }
        }
        ways[0].all().iter().fold(0, |sum: u32, &ways| sum.wrapping_add(ways.into())).into()
    }
}

fn lane(berth: Berth) -> usize {
    berth.heading * LANES + berth.start
}
