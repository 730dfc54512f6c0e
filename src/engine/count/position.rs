//! A fleet that is partly laid.

use super::berths::{Berth, Berths};
use crate::game::{Bitboard, Rules, Sight, Squadron};

/// Each ship more would take about a hundred times as long to count.
pub const MOST_SHIPS: usize = 5;

#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub rules: &'a Rules,
    /// Where each ship that is not yet laid could lie, in the order of the rules.
    ships: [Option<Berths>; MOST_SHIPS],
    /// The hits that no laid ship explains.
    hits: Bitboard,
}

impl<'a> Position<'a> {
    /// With no ship laid, or `None` if the fleet is too large to count.
    pub fn new(sight: &'a Sight) -> Option<Self> {
        let rules = sight.rules();
        let mut ships = [None; MOST_SHIPS];
        for squadron in Squadron::muster(sight) {
            let berths = Berths::of(&squadron, rules.grid());
            for ship in squadron.ships {
                *ships.get_mut(ship)? = Some(berths);
            }
        }
        Some(Self { rules, ships, hits: sight.hits() })
    }

    /// The ships that are not yet laid.
    pub fn waiting(&self) -> impl Iterator<Item = (usize, Berths)> {
        self.ships.iter().enumerate().filter_map(|(ship, berths)| Some((ship, (*berths)?)))
    }

    /// The waiting ship with the fewest berths, which makes the fewest branches.
    pub fn tightest(&self) -> Option<(usize, Berths)> {
        self.waiting().min_by_key(|(_, berths)| berths.count())
    }

    /// With one more ship laid.
    pub fn after(&self, ship: usize, berth: Berth) -> Self {
        let mut next = *self;
        let hull = next.ships[ship].take().map_or(Bitboard::EMPTY, |berths| berths.hull(berth));
        let claim = self.rules.claim(hull);
        for berths in next.ships.iter_mut().flatten() {
            *berths = berths.clear_of(claim);
        }
        next.hits = self.hits - hull;
        next
    }

    /// The unexplained hit that the fewest berths could explain.
    pub fn hardest_hit(&self) -> Option<Bitboard> {
        let mut hardest = (usize::MAX, None);
        for hit in self.hits.indices().map(Bitboard::at) {
            let ways = self.waiting().map(|(_, berths)| berths.through(hit).count()).sum();
            if ways <= 1 {
                return Some(hit);
            }
            if ways < hardest.0 {
                hardest = (ways, Some(hit));
            }
        }
        hardest.1
    }
}
