//! The rules of one game. A game keeps the rules that it started with.

use serde::{Deserialize, Serialize};

use super::{Bitboard, Grid, Outcome};

const MAX_SHIPS: usize = 20;
/// The longest name that a ship may have, in characters.
const MAX_NAME_LENGTH: usize = 24;

/// One ship of a fleet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ship {
    name: String,
    length: u8,
}

impl Ship {
    /// Returns a ship that covers `length` cells in a line.
    pub fn new(name: impl Into<String>, length: u8) -> Self {
        Self { name: name.into(), length }
    }

    /// Returns the ship's name, which is announced when the ship sinks.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns how many cells the ship covers.
    pub fn length(&self) -> u8 {
        self.length
    }
}

/// How close two ships may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spacing {
    /// Ships may touch.
    Touching,
    /// Ships have water all round them, diagonals included.
    Apart,
}

/// What the shooter is told when a ship sinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sinking {
    /// A sinking gives the ship's name and where it lay.
    Shown,
    /// A sinking gives only the ship's name.
    Named,
}

/// The board, the fleet and what a shooter is told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked", into = "Unchecked")]
pub struct Rules {
    pub(super) grid: Grid,
    pub(super) ships: Vec<Ship>,
    pub(super) spacing: Spacing,
    pub(super) sinking: Sinking,
    pub(super) goal: usize,
}

/// Why a board, a fleet and a goal do not make valid rules.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// A side of the board is 0 or over 10.
    #[error("each side of the board must be from 1 to 10")]
    Size,
    /// There is no ship, or there are too many.
    #[error("a fleet has from 1 to {MAX_SHIPS} ships, not {0}")]
    ShipCount(usize),
    /// The ship has no length, or is longer than the board.
    #[error("the length of {0:?} must be from 1 to the board's longer side")]
    Length(String),
    /// The name is blank, too long or unprintable.
    #[error("a ship's name is 1 to {MAX_NAME_LENGTH} printable characters, not {0:?}")]
    Name(String),
    /// Two ships have this name, so a sinking could not say which it was.
    #[error("two ships are called {0:?}")]
    SameName(String),
    /// The game could never be won, or is won before it starts.
    #[error("it takes from one sinking to the whole fleet to win, not {0}")]
    Goal(usize),
}

impl Rules {
    /// Returns rules under which the whole fleet must be sunk. Fails unless the fleet has from 1 to
    /// 20 ships, each of which fits the board and has a valid name of its own.
    pub fn new(
        grid: Grid,
        ships: Vec<Ship>,
        spacing: Spacing,
        sinking: Sinking,
    ) -> Result<Self, RulesError> {
        if !(1..=MAX_SHIPS).contains(&ships.len()) {
            return Err(RulesError::ShipCount(ships.len()));
        }
        for (index, Ship { name, length }) in ships.iter().enumerate() {
            if name.trim().is_empty()
                || name.chars().count() > MAX_NAME_LENGTH
                || name.contains(char::is_control)
            {
                return Err(RulesError::Name(name.clone()));
            }
            if !(1..=grid.width().max(grid.height())).contains(length) {
                return Err(RulesError::Length(name.clone()));
            }
            if ships[..index].iter().any(|earlier| earlier.name == *name) {
                return Err(RulesError::SameName(name.clone()));
            }
        }
        Ok(Self { grid, goal: ships.len(), ships, spacing, sinking })
    }

    /// Returns these rules, changed so that sinking `goal` ships wins instead of the whole fleet.
    pub fn with_goal(self, goal: usize) -> Result<Self, RulesError> {
        if !(1..=self.ships.len()).contains(&goal) {
            return Err(RulesError::Goal(goal));
        }
        Ok(Self { goal, ..self })
    }

    /// Returns the board.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Returns the fleet's ships. Other types refer to a ship by its index in this list.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// Returns how close two ships may lie.
    pub fn spacing(&self) -> Spacing {
        self.spacing
    }

    /// Returns what the shooter is told when a ship sinks.
    pub fn sinking(&self) -> Sinking {
        self.sinking
    }

    /// Returns how many ships must be sunk to win.
    pub fn goal(&self) -> usize {
        self.goal
    }

    /// Returns the name of the ship that this outcome sinks, or `None` for a miss or a plain hit.
    pub(crate) fn name_of_sunk_ship(&self, outcome: Outcome) -> Option<&str> {
        match outcome {
            Outcome::Sunk { ship, .. } => Some(self.ships[ship].name()),
            Outcome::Miss | Outcome::Hit => None,
        }
    }

    /// Returns the cells that no other ship may use if a ship lies on `hull`: the hull itself, and
    /// any gap that the rules require around it.
    pub(crate) fn claim(&self, hull: Bitboard) -> Bitboard {
        match self.spacing {
            Spacing::Touching => hull,
            Spacing::Apart => self.grid.with_neighbours(hull),
        }
    }
}

impl Default for Rules {
    /// Returns the usual five ships on 8x8. Ships may touch, and a sunk ship is shown.
    fn default() -> Self {
        let ships =
            [("carrier", 5), ("battleship", 4), ("cruiser", 3), ("submarine", 3), ("destroyer", 2)];
        Self {
            grid: Grid::README,
            goal: ships.len(),
            ships: ships.map(|(name, length)| Ship::new(name, length)).into(),
            spacing: Spacing::Touching,
            sinking: Sinking::Shown,
        }
    }
}

/// Rules as they are stored, before they are checked.
#[derive(Serialize, Deserialize)]
struct Unchecked {
    width: u8,
    height: u8,
    fleet: Vec<Ship>,
    spacing: Spacing,
    sinking: Sinking,
    goal: usize,
}

impl TryFrom<Unchecked> for Rules {
    type Error = RulesError;

    fn try_from(rules: Unchecked) -> Result<Self, RulesError> {
        let grid = Grid::new(rules.width, rules.height).ok_or(RulesError::Size)?;
        Self::new(grid, rules.fleet, rules.spacing, rules.sinking)?.with_goal(rules.goal)
    }
}

impl From<Rules> for Unchecked {
    fn from(Rules { grid, ships, spacing, sinking, goal }: Rules) -> Self {
        Self { width: grid.width(), height: grid.height(), fleet: ships, spacing, sinking, goal }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(ships: &[(&str, u8)]) -> RulesError {
        let ships = ships.iter().map(|&(name, length)| Ship::new(name, length)).collect();
        Rules::new(Grid::README, ships, Spacing::Touching, Sinking::Shown).unwrap_err()
    }

    #[test]
    fn a_fleet_that_makes_no_sense_is_refused() {
        assert_eq!(refusal(&[]), RulesError::ShipCount(0));
        assert_eq!(refusal(&[("raft", 1); 21]), RulesError::ShipCount(21));
        assert_eq!(refusal(&[("ark", 9)]), RulesError::Length("ark".into()));
        assert_eq!(refusal(&[("ark", 0)]), RulesError::Length("ark".into()));
        assert_eq!(refusal(&[("a\nb", 2)]), RulesError::Name("a\nb".into()));
        assert_eq!(refusal(&[("ark", 2), ("ark", 3)]), RulesError::SameName("ark".into()));
    }
}
