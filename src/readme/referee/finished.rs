//! A game that is over, whose ships are no longer a secret.

use std::ops::Not;

use jiff::Timestamp;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Contender, Duel, SharedGame, ShotOdds};
use crate::{
    engine::Level,
    game::{Fleet, Layout, Rules, Shot, Side, Sight},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    /// The game's place among all finished games, shared or not, from 1.
    pub replay: u32,
    pub ended: Timestamp,
    pub game: Game,
    /// The fleet that was behind each of the game's sights.
    pub fleets: Vec<Revealed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Game {
    /// A shared game that was won or restarted.
    Shared(SharedGame),
    Duel {
        duel: Box<Duel>,
        winner: Side,
        ending: Ending,
        /// Whether the duel had too little play for the win to count. The loss counts all the same.
        #[serde(default, skip_serializing_if = "Not::not")]
        is_win_unranked: bool,
    },
}

/// How a duel was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Sunk,
    Resigned,
    Lapsed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revealed {
    pub ships: Layout,
    /// The shots that the computer needed for this fleet, at `hard`.
    pub par: usize,
}

/// A shot of either kind of game.
pub struct LoggedShot {
    /// Which of the game's sights the shot is on.
    pub board: usize,
    pub by: Contender,
    pub shot: Shot,
    pub odds: Option<ShotOdds>,
}

impl Game {
    pub fn rules(&self) -> &Rules {
        self.sights()[0].rules()
    }

    /// The shared board, or that of each side of a duel.
    pub fn sights(&self) -> Vec<&Sight> {
        match self {
            Self::Shared(shared) => vec![shared.sight()],
            Self::Duel { duel, .. } => Side::BOTH.map(|side| duel.battle().sight(side)).into(),
        }
    }

    /// Every shot, oldest first.
    pub fn logged_shots(&self) -> Vec<LoggedShot> {
        match self {
            Self::Shared(shared) => (shared.moves())
                .map(|played| {
                    let by = Contender::Person(played.player.clone());
                    LoggedShot { board: 0, by, shot: played.shot, odds: played.odds }
                })
                .collect(),
            Self::Duel { duel, .. } => (duel.moves())
                .map(|(side, shot, odds)| LoggedShot {
                    board: side.index(),
                    by: duel.contender(side).clone(),
                    shot,
                    odds,
                })
                .collect(),
        }
    }
}

impl std::fmt::Display for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Shared(shared) => write!(f, "Game {}", shared.number()),
            Self::Duel { duel, .. } => write!(f, "Duel {}", duel.number),
        }
    }
}

impl Revealed {
    pub(super) fn new(fleet: &Fleet, rules: &Rules, rng: &mut impl Rng) -> Self {
        Self {
            ships: Layout::of(fleet, rules.grid()),
            par: Level::Hard.shots_to_win(rules, fleet, rng),
        }
    }
}
