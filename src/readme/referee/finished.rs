//! The record of a finished game, which includes the fleets that were hidden during play.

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
    /// The replay number: the game's position among all finished shared games and duels, from 1.
    pub replay: u32,
    pub ended: Timestamp,
    pub game: Game,
    /// The fleet that was fired at on each board, in the order of `Game::sights`.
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
        /// `true` if too few shots were fired for the win to count. The loss still counts.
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

/// A fleet of a finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revealed {
    pub ships: Layout,
    /// How many shots the computer needed to sink this fleet at level `hard`.
    pub par: usize,
}

/// A shot of a finished shared game or duel.
pub struct LoggedShot {
    /// The board that the shot is on, as an index into `Game::sights`.
    pub board: usize,
    pub by: Contender,
    pub shot: Shot,
    pub odds: Option<ShotOdds>,
}

impl Game {
    pub fn rules(&self) -> &Rules {
        self.sights()[0].rules()
    }

    /// Returns the one sight of a shared game, or the sight of each side of a duel.
    pub fn sights(&self) -> Vec<&Sight> {
        match self {
            Self::Shared(shared) => vec![shared.sight()],
            Self::Duel { duel, .. } => Side::BOTH.map(|side| duel.battle().sight(side)).into(),
        }
    }

    /// Returns every shot, oldest first.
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
