//! The public record of a game.

use super::{Bitboard, Cell, Rules};

/// What a shooter is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The shot fell in open water.
    Miss,
    /// The shot hit a ship, which is still afloat.
    Hit,
    /// The shot hit the last undamaged cell of a ship.
    Sunk {
        /// The sunk ship's index in [`Rules::ships`].
        ship: usize,
        /// Where the sunk ship lay, if the rules show that.
        hull: Option<Bitboard>,
    },
}

impl Outcome {
    /// Returns the outcome's name in JSON and in stored files.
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
    /// The cell that was fired at.
    pub cell: Cell,
    /// What the shooter was told.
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

/// Everything that a shooter knows: the rules and the shots so far. A sight holds no hidden ship.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    rules: Rules,
    shots: Vec<Shot>,
    // The remaining fields are derived from `shots`, and cached because every move reads them many
    // times.
    misses: Bitboard,
    hits: Bitboard,
    wrecks: Bitboard,
    /// A bit for each ship, which is set once the ship is sunk.
    sunk: u32,
}

impl Sight {
    /// Returns the sight of a game with no shot yet.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            shots: Vec::new(),
            misses: Bitboard::EMPTY,
            hits: Bitboard::EMPTY,
            wrecks: Bitboard::EMPTY,
            sunk: 0,
        }
    }

    /// Returns the rules that the game started with.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Returns the shots, oldest first.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// Returns `true` if the ship with this index is sunk.
    pub fn is_sunk(&self, ship: usize) -> bool {
        ship < self.rules.ships().len() && self.sunk >> ship & 1 == 1
    }

    /// Returns `true` if enough ships are sunk to end the game.
    pub fn is_won(&self) -> bool {
        self.sunk.count_ones() as usize == self.rules.goal()
    }

    /// Adds a shot whose outcome is known. This does not check that any fleet could have given that
    /// outcome; [`deal`](super::deal()) does.
    pub fn record(&mut self, shot: Shot) -> Result<(), ShotError> {
        let cell = shot.cell;
        if self.is_won() {
            return Err(ShotError::Over(cell));
        }
        if !self.rules.grid().contains(cell) {
            return Err(ShotError::OffBoard(cell));
        }
        if (self.misses | self.hits).meets(self.rules.grid().bit(cell)) {
            return Err(ShotError::Repeat(cell));
        }
        if let Outcome::Sunk { ship, .. } = shot.outcome
            && (ship >= self.rules.ships().len() || self.is_sunk(ship))
        {
            return Err(ShotError::NotAfloat(cell));
        }
        self.push(shot);
        Ok(())
    }

    /// Returns `true` if the game is not over and some ship is hit but still afloat.
    pub(crate) fn has_a_wounded_ship(&self) -> bool {
        !self.is_won() && self.hits.len() > self.sunk_cells()
    }

    /// Returns how many cells the sunk ships covered.
    pub(crate) fn sunk_cells(&self) -> usize {
        let ships = self.rules.ships().iter().enumerate();
        let sunk = ships.filter(|&(index, _)| self.is_sunk(index));
        sunk.map(|(_, ship)| usize::from(ship.length())).sum()
    }

    /// Returns the sight as it was after this many shots.
    pub(crate) fn after(&self, shots: usize) -> Self {
        let mut earlier = Self::new(self.rules.clone());
        for &shot in self.shots.iter().take(shots) {
            earlier.push(shot);
        }
        earlier
    }

    /// Returns the cells that nobody has fired at.
    pub(crate) fn unfired(&self) -> Bitboard {
        self.rules.grid().all() - self.misses - self.hits
    }

    /// Returns the cells that were fired at and hold no ship.
    pub(crate) fn misses(&self) -> Bitboard {
        self.misses
    }

    /// Returns the cells that are known to hold a ship, sunk or not.
    pub(crate) fn hits(&self) -> Bitboard {
        self.hits
    }

    /// Returns the cells that are known to hold a sunk ship: the whole hull if the rules show it,
    /// and otherwise only the cell of the sinking shot.
    pub(crate) fn wrecks(&self) -> Bitboard {
        self.wrecks
    }

    /// Adds a shot without checking it. The caller must know that the shot is legal.
    pub(super) fn push(&mut self, shot: Shot) {
        let target = self.rules.grid().bit(shot.cell);
        match shot.outcome {
            Outcome::Miss => self.misses |= target,
            Outcome::Hit => self.hits |= target,
            Outcome::Sunk { ship, hull } => {
                self.hits |= target;
                self.wrecks |= target | hull.unwrap_or_default();
                self.sunk |= 1 << ship;
            }
        }
        self.shots.push(shot);
    }
}
