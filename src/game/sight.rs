//! The public record of a game.

use super::{Bitboard, Cell, Rules};

/// What a shooter is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Open water.
    Miss,
    /// A ship, which is still afloat.
    Hit,
    /// The last whole cell of a ship.
    Sunk {
        /// Its index in [`Rules::ships`].
        ship: usize,
        /// Where it lay, if the rules show that.
        hull: Option<Bitboard>,
    },
}

impl Outcome {
    /// As JSON and stored files have it.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Miss => "miss",
            Self::Hit => "hit",
            Self::Sunk { .. } => "sunk",
        }
    }
}

/// A cell that was fired at, and what was there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    /// The target.
    pub cell: Cell,
    /// The answer.
    pub outcome: Outcome,
}

/// Why a shot cannot be part of a game.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShotError {
    /// The board has no such cell.
    #[error("{0} is off the board")]
    OffBoard(Cell),
    /// The cell was fired at before.
    #[error("{0} was already fired at")]
    Repeat(Cell),
    /// The game was won before this shot.
    #[error("{0} comes after the winning shot")]
    Over(Cell),
    /// The shot sinks a ship that the fleet lacks, or has already lost.
    #[error("{0} sinks a ship that is not afloat")]
    NotAfloat(Cell),
}

/// All that a shooter knows: the rules and the shots so far. It holds no hidden ship.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    rules: Rules,
    shots: Vec<Shot>,
}

impl Sight {
    /// A game with no shot yet.
    pub fn new(rules: Rules) -> Self {
        Self { rules, shots: Vec::new() }
    }

    /// The rules that the game started with.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The shots, oldest first.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// Whether the ship with this index has gone down.
    pub fn is_sunk(&self, ship: usize) -> bool {
        self.sinkings().any(|sunk| sunk == ship)
    }

    /// Whether the game is over.
    pub fn is_won(&self) -> bool {
        self.sinkings().count() == self.rules.goal()
    }

    /// Adds a shot whose outcome is known. Whether any fleet could have given that answer is for
    /// [`deal`](super::deal()) to find out.
    pub fn record(&mut self, shot: Shot) -> Result<(), ShotError> {
        let cell = shot.cell;
        if self.is_won() {
            return Err(ShotError::Over(cell));
        }
        if !self.rules.grid().contains(cell) {
            return Err(ShotError::OffBoard(cell));
        }
        if self.shots.iter().any(|earlier| earlier.cell == cell) {
            return Err(ShotError::Repeat(cell));
        }
        if let Outcome::Sunk { ship, .. } = shot.outcome
            && (ship >= self.rules.ships().len() || self.is_sunk(ship))
        {
            return Err(ShotError::NotAfloat(cell));
        }
        self.shots.push(shot);
        Ok(())
    }

    /// What was known after this many shots.
    pub(crate) fn after(&self, shots: usize) -> Self {
        Self { rules: self.rules.clone(), shots: self.shots.iter().copied().take(shots).collect() }
    }

    /// The cells that nobody has fired at.
    pub(crate) fn unfired(&self) -> Bitboard {
        self.rules.grid().all() - self.cells_where(|_| true)
    }

    /// The cells known to hold a ship, sunk or not.
    pub(crate) fn hits(&self) -> Bitboard {
        self.cells_where(|outcome| outcome != Outcome::Miss)
    }

    pub(crate) fn cells_where(&self, wanted: impl Fn(Outcome) -> bool) -> Bitboard {
        let shots = self.shots.iter().filter(|shot| wanted(shot.outcome));
        shots.map(|shot| self.rules.grid().bit(shot.cell)).collect()
    }

    fn sinkings(&self) -> impl Iterator<Item = usize> {
        self.shots.iter().filter_map(|shot| match shot.outcome {
            Outcome::Sunk { ship, .. } => Some(ship),
            Outcome::Miss | Outcome::Hit => None,
        })
    }
}
