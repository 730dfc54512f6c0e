//! Counts layouts, so that one can be drawn in proportion to the counts.
//!
//! A sampler is exact inside a region of the board, and ignores collisions outside that region. It
//! walks the region cell by cell, and assigns each cell to a ship or to the water. The ships that
//! are left over then take any placements outside the region. A draw in which ships collide is
//! rejected whole, since redrawing only the ship that collided would be biased.

use std::collections::HashMap;

use rand::{
    Rng,
    seq::{IndexedRandom, SliceRandom},
};

use super::DealError;
use crate::game::{Bitboard, Fleet, ShipGroup, Sight, ship_group::Footprint};

/// A point on the walk over the region: which cells and ships are still to be decided.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stage {
    /// The cells that are not yet assigned to a ship or to the water, among those that the sampler
    /// walks over. It walks over either the hits or the whole board.
    open: Bitboard,
    /// One bit for each ship that has no placement yet.
    unplaced: u32,
}

impl Stage {
    /// Returns the ships of this group that have no placement yet.
    fn unplaced_in(self, group: &ShipGroup) -> impl Iterator<Item = usize> {
        group.ships.iter().copied().filter(move |ship| self.unplaced >> ship & 1 == 1)
    }
}

/// One way to assign the first open cell.
struct Step {
    /// The ship that takes the cell, and its placement. `None` assigns the cell to the water.
    placed: Option<(usize, Footprint)>,
    next: Stage,
}

/// The counts from which fleets that agree with one sight are drawn.
pub(super) struct Sampler {
    groups: Vec<ShipGroup>,
    hits: Bitboard,
    /// The cells that any ship could lie on.
    reachable: Bitboard,
    start: Stage,
    /// For each group, the placements that lie wholly outside the region.
    outside: Vec<Vec<Footprint>>,
    /// The number of ways to finish from each stage. It is a float because it can overflow a
    /// `u128`.
    ways: HashMap<Stage, f64>,
    max_stages: usize,
}

impl Sampler {
    /// Returns a sampler whose region is only the hits. It is quick to build, but its draws can
    /// fail with a collision.
    pub fn of_hits(sight: &Sight, max_stages: usize) -> Result<Self, DealError> {
        Self::new(sight, sight.hits(), max_stages)
    }

    /// Returns a sampler whose region is the whole board. Its draws never collide, but the count
    /// stays within `max_stages` only on a board with little room.
    pub fn of_board(sight: &Sight, max_stages: usize) -> Result<Self, DealError> {
        Self::new(sight, sight.rules().grid().all(), max_stages)
    }

    fn new(sight: &Sight, region: Bitboard, max_stages: usize) -> Result<Self, DealError> {
        let groups = ShipGroup::all_of(sight);
        let placements = groups.iter().flat_map(|group| &group.placements);
        let reachable = placements.map(|placement| placement.hull).collect();
        let region = region & (reachable | sight.hits());
        let outside = |group: &ShipGroup| {
            group
                .placements
                .iter()
                .copied()
                .filter(|placement| !placement.hull.meets(region))
                .collect()
        };
        let mut sampler = Self {
            hits: sight.hits(),
            reachable,
            start: Stage { open: region, unplaced: (1 << sight.rules().ships().len()) - 1 },
            outside: groups.iter().map(outside).collect(),
            groups,
            ways: HashMap::new(),
            max_stages,
        };
        if sampler.count(sampler.start)? > 0.0 { Ok(sampler) } else { Err(DealError::Impossible) }
    }

    /// Returns how many arrangements [`Self::draw`] chooses among, with each group taken as a set.
    #[cfg(test)]
    pub fn total(&self) -> f64 {
        self.ways[&self.start]
    }

    /// Returns roughly how long a draw takes, as a multiple of a draw whose region is empty.
    pub fn cost(&self) -> usize {
        1 + 10 * self.start.open.len()
    }

    /// Draws one arrangement uniformly. Returns `None` if two of its ships collide.
    pub fn draw(&self, rng: &mut impl Rng) -> Option<Fleet> {
        let mut hulls = vec![Bitboard::EMPTY; self.start.unplaced.count_ones() as usize];
        let mut claimed = Bitboard::EMPTY;
        let mut place = |ship: usize, placement: Footprint| {
            let clear = !claimed.meets(placement.hull);
            claimed |= placement.claim;
            hulls[ship] = placement.hull;
            clear.then_some(())
        };

        let mut stage = self.start;
        while !stage.open.is_empty() {
            let steps = self.steps(stage);
            let ways = |step: &Step| self.ways.get(&step.next).copied().unwrap_or_default();
            let step = steps.choose_weighted(rng, ways).ok()?;
            if let Some((ship, placement)) = step.placed {
                place(ship, placement)?;
            }
            stage = step.next;
        }
        for (group, placements) in self.groups.iter().zip(&self.outside) {
            let chosen = placements.sample(rng, stage.unplaced_in(group).count());
            for (ship, &placement) in stage.unplaced_in(group).zip(chosen) {
                place(ship, placement)?;
            }
        }

        // Shuffle each group. The walk places a group's ships in reading order, which would reveal
        // which ship is which.
        for group in &self.groups {
            let mut dealt: Vec<_> = group.ships.iter().map(|&ship| hulls[ship]).collect();
            dealt.shuffle(rng);
            for (&ship, hull) in group.ships.iter().zip(dealt) {
                hulls[ship] = hull;
            }
        }
        Some(Fleet { hulls })
    }

    /// Returns the number of ways to finish from `stage`, and caches it for the draws.
    fn count(&mut self, stage: Stage) -> Result<f64, DealError> {
        if let Some(&ways) = self.ways.get(&stage) {
            return Ok(ways);
        }
        if self.is_dead_end(stage) {
            return Ok(0.0);
        }
        if self.ways.len() >= self.max_stages {
            return Err(DealError::Crowded);
        }
        let ways = if stage.open.is_empty() {
            (self.groups.iter().zip(&self.outside))
                .map(|(group, placements)| {
                    binomial(placements.len(), stage.unplaced_in(group).count())
                })
                .product()
        } else {
            self.steps(stage).iter().map(|step| self.count(step.next)).sum::<Result<_, _>>()?
        };
        self.ways.insert(stage, ways);
        Ok(ways)
    }

    /// Returns `true` if the unplaced ships are too small to cover the open hits, or too large to
    /// fit in the cells that are left.
    fn is_dead_end(&self, stage: Stage) -> bool {
        let cells: usize = (self.groups.iter())
            .map(|group| stage.unplaced_in(group).count() * usize::from(group.length))
            .sum();
        let left = self.reachable - (self.start.open - stage.open);
        cells < (stage.open & self.hits).len() || cells > left.len()
    }

    /// Returns every way to assign the first open cell.
    fn steps(&self, stage: Stage) -> Vec<Step> {
        let cell = stage.open.first();
        let assigned = self.start.open - stage.open;
        let mut steps = Vec::new();
        if !self.hits.meets(cell) {
            steps.push(Step { placed: None, next: Stage { open: stage.open - cell, ..stage } });
        }
        for group in &self.groups {
            let Some(ship) = stage.unplaced_in(group).next() else { continue };
            let fits = |placement: &&Footprint| {
                placement.hull.meets(cell) && !placement.hull.meets(assigned)
            };
            steps.extend(group.placements.iter().filter(fits).map(|&placement| Step {
                placed: Some((ship, placement)),
                next: Stage {
                    open: stage.open - placement.claim,
                    unplaced: stage.unplaced & !(1 << ship),
                },
            }));
        }
        steps
    }
}

/// Returns the binomial coefficient: the number of ways to take `k` things of `n`.
fn binomial(n: usize, k: usize) -> f64 {
    (0..k).fold(1.0, |ways, taken| ways * n.saturating_sub(taken) as f64 / (taken + 1) as f64)
}
