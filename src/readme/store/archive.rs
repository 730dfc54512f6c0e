//! What is stored beside the state, and grows with age.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::readme::referee::{Finished, Games, Score};

/// Scores and finished games: all of them, or those that one save changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Archive {
    pub players: Vec<Score>,
    pub games: Vec<Finished>,
}

impl Archive {
    /// What has changed since the games were loaded.
    pub fn changes(games: &Games) -> Self {
        Self {
            players: games.standings.changed().cloned().collect(),
            games: games.finished.clone(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.players.is_empty() && self.games.is_empty()
    }

    /// The scores by key, and the games by number.
    pub fn sorted(self) -> Self {
        Self::default().with(self)
    }

    /// This archive and a newer one together, sorted, with the newer record wherever both have one.
    pub fn with(self, newer: Self) -> Self {
        let players = self.players.into_iter().chain(newer.players);
        let players: BTreeMap<_, _> = players.map(|score| (score.player.key(), score)).collect();
        let games = self.games.into_iter().chain(newer.games);
        let games: BTreeMap<_, _> = games.map(|game| (game.replay, game)).collect();
        Self { players: players.into_values().collect(), games: games.into_values().collect() }
    }
}
