//! A live game, as one person may see it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    engine::Level,
    game::{Battle, Bitboard, Ship, Side, Turns},
};

/// A game as one viewer may see it, without the ships that are hidden from them.
#[derive(Clone, Debug)]
pub struct View {
    pub sides: [Contender; 2],
    /// The viewer's side, or `None` for a spectator.
    pub you: Option<Side>,
    pub phase: Phase,
    pub battle: Arc<Battle>,
    pub turns: Turns,
    /// Whether the rules report close calls.
    pub tells_close_calls: bool,
    /// The misses of each side that were close calls, which means that they were beside a ship.
    pub close_calls: [Bitboard; 2],
    /// Each side's own ships, in the order of the rules. A side's list is empty if its ships are
    /// hidden from the viewer.
    pub ships: [Vec<Bitboard>; 2],
    /// Whether the result counts towards the players' records.
    pub is_ranked: bool,
}

/// Who plays one side of a game. Its serde form is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contender {
    Person(String),
    Computer(Level),
    /// Nobody plays this side, which is the hidden fleet of a solo game.
    Nobody,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Placing { ready: [bool; 2] },
    Firing,
    Over(Ending),
}

/// How a game ended. Its serde form is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// This side won by sinking enough ships.
    Won(Side),
    /// This side lost by resigning.
    Resigned(Side),
    /// This side lost by not reconnecting in time.
    Forfeited(Side),
    /// This side lost by running over the turn limit.
    TimedOut(Side),
    /// This side resigned before play had begun, so nobody won.
    ResignedEarly(Side),
    /// This side left before play had begun and did not come back, so nobody won.
    ForfeitedEarly(Side),
    /// Nobody came back after a restart. In formats 1 and 2, it meant that the server shut down.
    CalledOff,
}

impl View {
    pub fn is_solo(&self) -> bool {
        self.sides[1] == Contender::Nobody
    }

    /// Returns the ship that the viewer has to place now, if any. A shuffled fleet counts as not
    /// yet placed.
    pub fn next_ship(&self) -> Option<&Ship> {
        let you = self.you?.index();
        let ships = self.battle.rules().ships();
        let is_placing = matches!(self.phase, Phase::Placing { ready } if !ready[you]);
        is_placing.then(|| &ships[self.ships[you].len() % ships.len()])
    }

    /// Returns the game as it stood after this many shots.
    pub fn after(&self, shots: usize) -> Self {
        let phase = if shots < self.battle.shots().len() { Phase::Firing } else { self.phase };
        Self { battle: Arc::new(self.battle.after(shots)), phase, ..self.clone() }
    }
}

impl Contender {
    /// Returns the player's name, or `None` if no person plays this side.
    pub fn person(&self) -> Option<&str> {
        match self {
            Self::Person(name) => Some(name),
            Self::Computer(_) | Self::Nobody => None,
        }
    }
}

impl Ending {
    /// Returns the side that won, or `None` if the game was called off.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Won(side) => Some(side),
            Self::Resigned(side) | Self::Forfeited(side) | Self::TimedOut(side) => {
                Some(side.other())
            }
            Self::ResignedEarly(_) | Self::ForfeitedEarly(_) | Self::CalledOff => None,
        }
    }

    /// Returns the equivalent ending for a game in which play has not begun, which has no winner.
    pub(super) fn early(self) -> Self {
        match self {
            Self::Resigned(side) => Self::ResignedEarly(side),
            Self::Forfeited(side) => Self::ForfeitedEarly(side),
            _ => Self::CalledOff,
        }
    }
}
