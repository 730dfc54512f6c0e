//! Works out where each ship could lie, from the sight alone.

use super::{Bitboard, Outcome, Sight};

/// One way in which a ship could lie.
#[derive(Clone, Copy)]
pub(crate) struct Footprint {
    /// The cells that the ship covers.
    pub hull: Bitboard,
    /// The cells that the ship denies to other ships.
    pub claim: Bitboard,
}

/// Ships that the sight cannot tell apart: all the ships afloat of one length, or a single sunk
/// ship.
///
/// A group's ships are dealt as a set. If they were dealt one by one, twenty one-cell ships would
/// almost never fall on twenty different cells.
#[derive(Clone)]
pub(crate) struct ShipGroup {
    /// The group's ships, as indices into the rules' ships.
    pub ships: Vec<usize>,
    pub length: u8,
    /// Where any one ship of the group could lie, if the other ships are ignored.
    pub placements: Vec<Footprint>,
}

impl ShipGroup {
    /// Returns the whole fleet in groups: first the sunk ships, and then the ships afloat, longest
    /// first.
    pub fn all_of(sight: &Sight) -> Vec<Self> {
        let rules = sight.rules();
        let hits = sight.hits();
        let mut groups = Vec::new();

        // A sunk ship covers the cell of the shot that sank it. Its other cells are earlier hits
        // that sank nothing.
        let mut plain_hits = Bitboard::EMPTY;
        for shot in sight.shots() {
            let target = rules.grid().bit(shot.cell);
            match shot.outcome {
                Outcome::Miss => {}
                Outcome::Hit => plain_hits |= target,
                Outcome::Sunk { ship, hull: seen } => {
                    groups.push(Self::new(sight, vec![ship], |hull| {
                        hull - plain_hits == target && seen.is_none_or(|seen| seen == hull)
                    }));
                }
            }
        }

        // A ship afloat has a cell that nobody has fired at.
        let closed = sight.misses() | sight.wrecks();
        let length = |ship: &usize| rules.ships()[*ship].length();
        let mut afloat: Vec<_> = (0..rules.ships().len()).filter(|&s| !sight.is_sunk(s)).collect();
        // The longest ships collide most often, so placing them first makes a bad draw fail early.
        afloat.sort_by_key(|ship| std::cmp::Reverse(length(ship)));
        for ships in afloat.chunk_by(|a, b| length(a) == length(b)) {
            let fits = |hull: Bitboard| !hull.meets(closed) && !hits.covers(hull);
            groups.push(Self::new(sight, ships.to_vec(), fits));
        }
        groups
    }

    /// Returns a group of `ships`, with the placements that `fits` accepts and the spacing allows.
    fn new(sight: &Sight, ships: Vec<usize>, fits: impl Fn(Bitboard) -> bool) -> Self {
        let rules = sight.rules();
        let hits = sight.hits();
        let length = rules.ships()[ships[0]].length();
        let hulls = rules.grid().hulls(length).into_iter().filter(|&hull| fits(hull));
        let placements = hulls
            .map(|hull| Footprint { hull, claim: rules.claim(hull) })
            // A hit in the gap around a ship would mean that another ship is too close.
            .filter(|placement| !hits.meets(placement.claim - placement.hull))
            .collect();
        Self { ships, length, placements }
    }
}
