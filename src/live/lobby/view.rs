//! A live game, as one person may see it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    engine::Level,
    game::{Battle, Bitboard, Ship, Side},
};

#[derive(Clone, Debug)]
pub struct View {
    pub sides: [Contender; 2],
    /// `None` for somebody who watches.
    pub you: Option<Side>,
    pub phase: Phase,
    pub battle: Arc<Battle>,
    /// For each side, those of its misses that were close calls.
    pub close_calls: [Bitboard; 2],
    /// Each side's own ships, in the order of the rules. Empty where they are hidden.
    pub ships: [Vec<Bitboard>; 2],
    pub is_ranked: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contender {
    Person(String),
    Computer(Level),
    /// The hidden fleet of a game played alone.
    Nobody,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Placing { ready: [bool; 2] },
    Firing,
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// The winner.
    Won(Side),
    /// The loser, here and in the next.
    Resigned(Side),
    Forfeited(Side),
    /// Before the first shot, or by the server's closing. Nobody wins.
    CalledOff,
}

impl View {
    pub fn is_solo(&self) -> bool {
        self.sides[1] == Contender::Nobody
    }

    /// The ship that is the viewer's to place now. A shuffled fleet counts as not yet placed.
    pub fn next_ship(&self) -> Option<&Ship> {
        let (you, ships) = (self.you?.index(), self.battle.rules().ships());
        let is_placing = matches!(self.phase, Phase::Placing { ready } if !ready[you]);
        is_placing.then(|| &ships[self.ships[you].len() % ships.len()])
    }

    /// As it stood after this many shots.
    pub fn after(&self, shots: usize) -> Self {
        let phase = if shots < self.battle.shots().len() { Phase::Firing } else { self.phase };
        Self { battle: Arc::new(self.battle.after(shots)), phase, ..self.clone() }
    }
}

impl Ending {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Won(side) => Some(side),
            Self::Resigned(side) | Self::Forfeited(side) => Some(side.other()),
            Self::CalledOff => None,
        }
    }
}
