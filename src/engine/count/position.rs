//! A fleet that is partly placed.

use super::placements::{Placements, Start};
use crate::game::{Bitboard, Rules, ShipGroup, Sight};

/// The largest fleet whose layouts are counted. Each extra ship would make the count take about a
/// hundred times as long.
pub const MAX_SHIPS_COUNTED: usize = 5;

/// A node of the search, in which some ships are placed and the others keep the placements that
/// still fit.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub rules: &'a Rules,
    /// Where each ship could lie, in the order of the rules. A ship that is placed has `None`.
    ships: [Option<Placements>; MAX_SHIPS_COUNTED],
    /// The hits that no placed ship explains.
    hits: Bitboard,
}

impl<'a> Position<'a> {
    /// Returns the position with no ship placed, or `None` if the fleet is too large to count.
    pub fn new(sight: &'a Sight) -> Option<Self> {
        let rules = sight.rules();
        let mut ships = [None; MAX_SHIPS_COUNTED];
        for group in ShipGroup::all_of(sight) {
            let placements = Placements::of(&group, rules.grid());
            for ship in group.ships {
                *ships.get_mut(ship)? = Some(placements);
            }
        }
        Some(Self { rules, ships, hits: sight.hits() })
    }

    /// Returns each ship that is not yet placed, as its index and its possible placements.
    pub fn unplaced(&self) -> impl Iterator<Item = (usize, Placements)> {
        self.ships.iter().enumerate().filter_map(|(ship, placements)| Some((ship, (*placements)?)))
    }

    /// Returns the unplaced ship with the fewest placements, or `None` if all are placed. That ship
    /// gives the search the fewest branches.
    pub fn most_constrained_ship(&self) -> Option<(usize, Placements)> {
        self.unplaced().min_by_key(|(_, placements)| placements.count())
    }

    /// Returns the position that results from placing `ship` at `start`.
    pub fn after(&self, ship: usize, start: Start) -> Self {
        let mut next = *self;
        let hull =
            next.ships[ship].take().map_or(Bitboard::EMPTY, |placements| placements.hull(start));
        let claim = self.rules.claim(hull);
        for placements in next.ships.iter_mut().flatten() {
            *placements = placements.avoiding(claim);
        }
        next.hits = self.hits - hull;
        next
    }

    /// Returns the unexplained hit that the fewest placements could explain, or `None` if every hit
    /// is explained.
    pub fn most_constrained_hit(&self) -> Option<Bitboard> {
        let mut hardest = (usize::MAX, None);
        for hit in self.hits.indices().map(Bitboard::from_index) {
            let ways =
                self.unplaced().map(|(_, placements)| placements.covering(hit).count()).sum();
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
