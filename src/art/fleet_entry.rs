//! Groups identical ships, so that a large fleet can be listed briefly.

use std::fmt;

use crate::game::{Ship, Sight};

/// An entry in a list of ships: one ship, or several that the game itself numbered, such as `dot 1`
/// to `dot 20`.
pub struct FleetEntry<'a> {
    /// The name of a single ship, or the name that several ships share without their numbers.
    pub name: &'a str,
    pub count: usize,
    pub length: u8,
}

impl<'a> FleetEntry<'a> {
    pub fn afloat(sight: &'a Sight) -> Vec<Self> {
        Self::among(sight, |ship| !sight.is_sunk(ship))
    }

    pub fn sunk(sight: &'a Sight) -> Vec<Self> {
        Self::among(sight, |ship| sight.is_sunk(ship))
    }

    /// Returns the entries for the ships whose index `is_wanted` accepts.
    fn among(sight: &'a Sight, is_wanted: impl Fn(usize) -> bool) -> Vec<Self> {
        let ships = sight.rules().ships().iter().enumerate();
        let ships: Vec<_> =
            ships.filter_map(|(index, ship)| is_wanted(index).then_some(ship)).collect();
        let are_alike = |a: &&Ship, b: &&Ship| {
            a.length() == b.length()
                && a.numbered_kind().is_some()
                && a.numbered_kind() == b.numbered_kind()
        };
        let entry = |ships: &[&'a Ship]| {
            let first = ships[0];
            let name = match first.numbered_kind() {
                Some(kind) if ships.len() > 1 => kind,
                _ => first.name(),
            };
            Self { name, count: ships.len(), length: first.length() }
        };
        ships.chunk_by(are_alike).map(entry).collect()
    }
}

impl fmt::Display for FleetEntry<'_> {
    /// Writes one ship as "cruiser", and several as "19 × dot".
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.count {
            1 => f.write_str(self.name),
            count => write!(f, "{count} × {}", self.name),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Grid, Rules, Sinking, Spacing};

    #[test]
    fn only_ships_that_the_game_numbered_are_counted_together() {
        let ships =
            ["Apollo 11", "Apollo 13", "destroyer 1", "destroyer 2"].map(|name| Ship::new(name, 2));
        let rules =
            Rules::new(Grid::new(8, 8).unwrap(), ships.into(), Spacing::Touching, Sinking::Shown);
        let sight = Sight::new(rules.unwrap());
        let names: Vec<_> = FleetEntry::afloat(&sight).iter().map(FleetEntry::to_string).collect();
        assert_eq!(names, ["Apollo 11", "Apollo 13", "2 × destroyer"]);
    }
}
