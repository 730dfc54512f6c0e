//! Counting layouts, so that one can be drawn in proportion to the counts.
//!
//! A census is exact inside a region of the board, and ignores collisions outside it. It walks the
//! region cell by cell, giving each to a ship or to the water; the ships that are left over then
//! take any berths outside. A draw that collides is thrown away whole, since redrawing only the
//! ship that collided would be biased.

use std::collections::HashMap;

use rand::{
    Rng,
    seq::{IndexedRandom, SliceRandom},
};

use super::DealError;
use crate::game::{Bitboard, Fleet, Sight, Squadron, squadron::Berth};

/// A point on the walk.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stage {
    /// The cells of the region that are not yet given away.
    open: Bitboard,
    /// One bit for each ship that has no berth yet.
    waiting: u32,
}

impl Stage {
    /// The ships of this squadron that have no berth yet.
    fn waiting_in(self, squadron: &Squadron) -> impl Iterator<Item = usize> {
        squadron.ships.iter().copied().filter(move |ship| self.waiting >> ship & 1 == 1)
    }
}

/// One way to give away the first open cell.
struct Step {
    /// `None` gives it to the water.
    placed: Option<(usize, Berth)>,
    next: Stage,
}

pub(super) struct Census {
    squadrons: Vec<Squadron>,
    hits: Bitboard,
    /// The cells that any ship could lie on.
    reachable: Bitboard,
    start: Stage,
    /// For each squadron, the berths that lie wholly outside the region.
    outside: Vec<Vec<Berth>>,
    /// The ways to finish from each stage. Floats, because counts can pass `u128`.
    ways: HashMap<Stage, f64>,
    most_stages: usize,
}

impl Census {
    /// Exact on the hits alone: quick to take, but its draws can collide.
    pub fn of_hits(sight: &Sight, most_stages: usize) -> Result<Self, DealError> {
        Self::take(sight, sight.hits(), most_stages)
    }

    /// Exact everywhere: its draws never collide, but only a tight board can be counted.
    pub fn of_board(sight: &Sight, most_stages: usize) -> Result<Self, DealError> {
        Self::take(sight, sight.rules().grid().all(), most_stages)
    }

    fn take(sight: &Sight, region: Bitboard, most_stages: usize) -> Result<Self, DealError> {
        let squadrons = Squadron::muster(sight);
        let berths = squadrons.iter().flat_map(|squadron| &squadron.berths);
        let reachable = berths.map(|berth| berth.hull).collect();
        let region = region & (reachable | sight.hits());
        let outside = |squadron: &Squadron| {
            squadron.berths.iter().copied().filter(|berth| !berth.hull.meets(region)).collect()
        };
        let mut census = Self {
            hits: sight.hits(),
            reachable,
            start: Stage { open: region, waiting: (1 << sight.rules().ships().len()) - 1 },
            outside: squadrons.iter().map(outside).collect(),
            squadrons,
            ways: HashMap::new(),
            most_stages,
        };
        if census.count(census.start)? > 0.0 { Ok(census) } else { Err(DealError::Impossible) }
    }

    /// How many arrangements [`Self::draw`] chooses among, with each squadron taken as a set.
    #[cfg(test)]
    pub fn total(&self) -> f64 {
        self.ways[&self.start]
    }

    /// About how long a draw takes, as a multiple of one with nothing to walk.
    pub fn cost(&self) -> usize {
        1 + 10 * self.start.open.len()
    }

    /// One uniformly drawn arrangement, unless two of its ships collide.
    pub fn draw(&self, rng: &mut impl Rng) -> Option<Fleet> {
        let mut hulls = vec![Bitboard::EMPTY; self.start.waiting.count_ones() as usize];
        let mut claimed = Bitboard::EMPTY;
        let mut place = |ship: usize, berth: Berth| {
            let clear = !claimed.meets(berth.hull);
            claimed |= berth.claim;
            hulls[ship] = berth.hull;
            clear.then_some(())
        };

        let mut stage = self.start;
        while !stage.open.is_empty() {
            let steps = self.steps(stage);
            let ways = |step: &Step| self.ways.get(&step.next).copied().unwrap_or_default();
            let step = steps.choose_weighted(rng, ways).ok()?;
            if let Some((ship, berth)) = step.placed {
                place(ship, berth)?;
            }
            stage = step.next;
        }
        for (squadron, berths) in self.squadrons.iter().zip(&self.outside) {
            let chosen = berths.sample(rng, stage.waiting_in(squadron).count());
            for (ship, &berth) in stage.waiting_in(squadron).zip(chosen) {
                place(ship, berth)?;
            }
        }

        // The walk hands out a squadron's berths in reading order, which would give its ships away.
        for squadron in &self.squadrons {
            let mut dealt: Vec<_> = squadron.ships.iter().map(|&ship| hulls[ship]).collect();
            dealt.shuffle(rng);
            for (&ship, hull) in squadron.ships.iter().zip(dealt) {
                hulls[ship] = hull;
            }
        }
        Some(Fleet { hulls })
    }

    fn count(&mut self, stage: Stage) -> Result<f64, DealError> {
        if let Some(&ways) = self.ways.get(&stage) {
            return Ok(ways);
        }
        if self.is_dead_end(stage) {
            return Ok(0.0);
        }
        if self.ways.len() >= self.most_stages {
            return Err(DealError::Crowded);
        }
        let ways = if stage.open.is_empty() {
            (self.squadrons.iter().zip(&self.outside))
                .map(|(squadron, berths)| choose(berths.len(), stage.waiting_in(squadron).count()))
                .product()
        } else {
            self.steps(stage).iter().map(|step| self.count(step.next)).sum::<Result<_, _>>()?
        };
        self.ways.insert(stage, ways);
        Ok(ways)
    }

    /// Whether the waiting ships are too few for the open hits, or too many for the cells left.
    fn is_dead_end(&self, stage: Stage) -> bool {
        let cells: usize = (self.squadrons.iter())
            .map(|squadron| stage.waiting_in(squadron).count() * usize::from(squadron.length))
            .sum();
        let left = self.reachable - (self.start.open - stage.open);
        cells < (stage.open & self.hits).len() || cells > left.len()
    }

    fn steps(&self, stage: Stage) -> Vec<Step> {
        let cell = stage.open.first();
        let given_away = self.start.open - stage.open;
        let mut steps = Vec::new();
        if !self.hits.meets(cell) {
            steps.push(Step { placed: None, next: Stage { open: stage.open - cell, ..stage } });
        }
        for squadron in &self.squadrons {
            let Some(ship) = stage.waiting_in(squadron).next() else { continue };
            let fits = |berth: &&Berth| berth.hull.meets(cell) && !berth.hull.meets(given_away);
            steps.extend(squadron.berths.iter().filter(fits).map(|&berth| Step {
                placed: Some((ship, berth)),
                next: Stage {
                    open: stage.open - berth.claim,
                    waiting: stage.waiting & !(1 << ship),
                },
            }));
        }
        steps
    }
}

/// The number of ways to take `k` things of `n`.
fn choose(n: usize, k: usize) -> f64 {
    (0..k).fold(1.0, |ways, taken| ways * n.saturating_sub(taken) as f64 / (taken + 1) as f64)
}
