//! The JSON form of shots and positions, which names cells and ships instead of using bits.

use serde::{Deserialize, Serialize};

use super::{Cell, Grid, Outcome, Rules, RulesError, Ship, Shot, Sight, Sinking, Spacing};

/// A position, as `battleship odds` reads it.
#[derive(Deserialize)]
pub(crate) struct PositionFile {
    width: u8,
    height: u8,
    fleet: Vec<Ship>,
    touching: Option<bool>,
    #[serde(default)]
    shots: Vec<WrittenShot>,
}

/// A shot that names its cell and its ship. It is part of the stored formats, so its keys must not
/// change.
#[derive(Serialize, Deserialize)]
pub(crate) struct WrittenShot {
    cell: Cell,
    result: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    ship: Option<String>,
    /// Where the sunk ship lay, if that was shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<Cell>>,
}

/// Why a position's rules or one of its shots is not valid.
#[derive(Debug, thiserror::Error)]
pub(crate) enum PositionFileError {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("shot {number}: {cause}")]
    Shot { number: usize, cause: String },
}

impl PositionFile {
    /// Checks the rules, replays the shots, and returns the resulting sight.
    pub fn sight(&self) -> Result<Sight, PositionFileError> {
        let grid = Grid::new(self.width, self.height).ok_or(RulesError::Size)?;
        let spacing = if self.touching == Some(false) { Spacing::Apart } else { Spacing::Touching };
        let shown = self.shots.iter().any(|shot| shot.cells.is_some());
        let sinking = if shown { Sinking::Shown } else { Sinking::Named };
        let mut sight = Sight::new(Rules::new(grid, self.fleet.clone(), spacing, sinking)?);
        for (number, shot) in (1..).zip(&self.shots) {
            shot.record_in(&mut sight)
                .map_err(|cause| PositionFileError::Shot { number, cause })?;
        }
        Ok(sight)
    }
}

impl WrittenShot {
    pub fn new(Shot { cell, outcome }: Shot, rules: &Rules) -> Self {
        let (ship, cells) = match outcome {
            Outcome::Sunk { ship, hull } => (
                Some(rules.ships()[ship].name().to_owned()),
                hull.map(|hull| rules.grid().cells_of(hull).collect()),
            ),
            Outcome::Miss | Outcome::Hit => (None, None),
        };
        Self { cell, result: outcome.word().to_owned(), ship, cells }
    }

    /// Records this shot in `sight`, or returns a message that says why it cannot be recorded.
    pub fn record_in(&self, sight: &mut Sight) -> Result<(), String> {
        let shot = self.read(sight.rules())?;
        sight.record(shot).map_err(|error| error.to_string())
    }

    /// Converts this to a [`Shot`] under `rules`, or returns a message that says why it is not
    /// valid.
    pub fn read(&self, rules: &Rules) -> Result<Shot, String> {
        let outcome = match self.result.as_str() {
            "miss" => Outcome::Miss,
            "hit" => Outcome::Hit,
            "sunk" => self.sunk_outcome(rules)?,
            _ => return Err(format!("the result of {} is not miss, hit or sunk", self.cell)),
        };
        Ok(Shot { cell: self.cell, outcome })
    }

    /// Returns the outcome of a shot whose result is `sunk`.
    fn sunk_outcome(&self, rules: &Rules) -> Result<Outcome, String> {
        let cell = self.cell;
        let grid = rules.grid();
        let is_named = |ship: &Ship| Some(ship.name()) == self.ship.as_deref();
        let Some(ship) = rules.ships().iter().position(is_named) else {
            let names: Vec<_> = rules.ships().iter().map(Ship::name).collect();
            return Err(match &self.ship {
                Some(name) => format!("{cell} sinks {name:?}, but the fleet's ships are {names:?}"),
                None => format!("{cell} sinks no ship of the fleet"),
            });
        };
        if let Some(outside) = self.cells.iter().flatten().find(|&&cell| !grid.contains(cell)) {
            return Err(format!("{cell} sinks a ship on {outside}, which is off the board"));
        }
        let hull = self.cells.as_ref().map(|cells| cells.iter().map(|&c| grid.bit(c)).collect());
        Ok(Outcome::Sunk { ship, hull })
    }
}
