//! Where the ships lie, and the outcome of a shot at them.

use super::{Bitboard, Cell, Outcome, Rules, Shot, ShotError, Sight, Sinking};

/// A legal layout of all the ships.
///
/// ```
/// use readme_battleship::game::{Fleet, Grid, Outcome, Rules, Ship, Sight, Sinking, Spacing};
///
/// //     A B C
/// //  1  . # #
/// //  2  . . .
/// let grid = Grid::new(3, 2).unwrap();
/// let rules = Rules::new(grid, vec![Ship::new("tug", 2)], Spacing::Touching, Sinking::Named)?;
/// let [a1, b1, c1] = ["A1", "B1", "C1"].map(|name| name.parse().unwrap());
/// let fleet = Fleet::new(&rules, vec![grid.bit(b1) | grid.bit(c1)])?;
///
/// let mut sight = Sight::new(rules);
/// assert_eq!(fleet.fire(&mut sight, a1)?.outcome, Outcome::Miss);
/// assert_eq!(fleet.fire(&mut sight, b1)?.outcome, Outcome::Hit);
/// assert_eq!(fleet.fire(&mut sight, c1)?.outcome, Outcome::Sunk { ship: 0, hull: None });
/// assert!(sight.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fleet {
    pub(super) hulls: Vec<Bitboard>,
}

/// Why a layout breaks the rules.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FleetError {
    /// The layout has more or fewer ships than the rules.
    #[error("the layout does not have one place for each ship")]
    Count,
    /// The named ship is not a straight line of its length.
    #[error("{0:?} is not a line of its length on the board")]
    Shape(String),
    /// The named ship overlaps an earlier one, or touches it against the rules.
    #[error("{0:?} is too close to another ship")]
    Collision(String),
}

impl Fleet {
    /// Returns a fleet with these hulls, or an error if they break the rules. The hulls are given
    /// in the order of [`Rules::ships`].
    pub fn new(rules: &Rules, hulls: Vec<Bitboard>) -> Result<Self, FleetError> {
        if hulls.len() != rules.ships().len() {
            return Err(FleetError::Count);
        }
        let mut claimed = Bitboard::EMPTY;
        for (ship, &hull) in rules.ships().iter().zip(&hulls) {
            if !rules.grid().hulls(ship.length()).contains(&hull) {
                return Err(FleetError::Shape(ship.name().to_owned()));
            }
            if claimed.meets(hull) {
                return Err(FleetError::Collision(ship.name().to_owned()));
            }
            claimed |= rules.claim(hull);
        }
        Ok(Self { hulls })
    }

    /// Returns each ship's cells, in the order of [`Rules::ships`].
    pub fn hulls(&self) -> &[Bitboard] {
        &self.hulls
    }

    /// Fires at a cell, records the shot in `sight`, and returns the shot. On an error, `sight` is
    /// unchanged.
    pub fn fire(&self, sight: &mut Sight, cell: Cell) -> Result<Shot, ShotError> {
        let target = sight.rules().grid().bit(cell);
        let struck = self.hulls.iter().enumerate().find(|(_, hull)| hull.meets(target));
        let outcome = match struck {
            None => Outcome::Miss,
            Some((ship, &hull)) if (sight.hits() | target).covers(hull) => {
                let shown = sight.rules().sinking() == Sinking::Shown;
                Outcome::Sunk { ship, hull: shown.then_some(hull) }
            }
            Some(_) => Outcome::Hit,
        };
        let shot = Shot { cell, outcome };
        sight.record(shot)?;
        Ok(shot)
    }

    /// Returns `true` if this fleet would have given the outcome of every shot in `sight`.
    pub fn explains(&self, sight: &Sight) -> bool {
        let mut replay = Sight::new(sight.rules().clone());
        sight.shots().iter().all(|&shot| self.fire(&mut replay, shot.cell) == Ok(shot))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Grid, Ship, Spacing};

    fn two_boats(spacing: Spacing) -> Rules {
        let ships = vec![Ship::new("tug", 2), Ship::new("raft", 1)];
        Rules::new(Grid::README, ships, spacing, Sinking::Shown).unwrap()
    }

    fn lay(rules: &Rules, hulls: &[&str]) -> Result<Fleet, FleetError> {
        let hull = |cells: &&str| cells.split(' ').map(|n| rules.grid().bit(cell(n))).collect();
        Fleet::new(rules, hulls.iter().map(hull).collect())
    }

    fn cell(name: &str) -> Cell {
        name.parse().unwrap()
    }

    #[test]
    fn an_illegal_layout_is_refused() {
        let (touching, apart) = (two_boats(Spacing::Touching), two_boats(Spacing::Apart));
        assert_eq!(lay(&touching, &["A1 B1"]), Err(FleetError::Count));
        assert_eq!(lay(&touching, &["H1 A2", "D4"]), Err(FleetError::Shape("tug".into())));
        assert_eq!(lay(&touching, &["A1 B1", "B1"]), Err(FleetError::Collision("raft".into())));
        assert_eq!(lay(&apart, &["A1 B1", "C2"]), Err(FleetError::Collision("raft".into())));
        assert!(lay(&touching, &["A1 B1", "C2"]).is_ok());
    }

    #[test]
    fn a_refused_shot_leaves_no_trace() {
        let rules = two_boats(Spacing::Touching);
        let fleet = lay(&rules, &["A1 B1", "D4"]).unwrap();
        let mut sight = Sight::new(rules);
        let mut fire = |name| fleet.fire(&mut sight, cell(name)).map(|shot| shot.outcome);

        assert_eq!(fire("A1"), Ok(Outcome::Hit));
        assert_eq!(fire("A1"), Err(ShotError::Repeat(cell("A1"))));
        assert_eq!(fire("I1"), Err(ShotError::OffBoard(cell("I1"))));
        assert_eq!(fire("B1"), Ok(Outcome::Sunk { ship: 0, hull: Some(fleet.hulls()[0]) }));
        assert_eq!(fire("D4"), Ok(Outcome::Sunk { ship: 1, hull: Some(fleet.hulls()[1]) }));
        assert_eq!(fire("E5"), Err(ShotError::Over(cell("E5"))));
        assert_eq!(sight.shots().len(), 3);
    }
}
