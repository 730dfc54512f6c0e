//! What is stored beside the state, and grows with age.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use serde::{Deserialize, Serialize};

use crate::readme::referee::{Finished, Forgetting, Games, Score};

/// Scores and finished games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Archive {
    pub players: Vec<Score>,
    pub games: Vec<Finished>,
}

/// What one save, or several in a row, change in the archive.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Changes {
    /// The new records. They take the place of any older ones, after the forgettings.
    #[serde(flatten)]
    pub records: Archive,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub forgettings: Vec<Forgetting>,
}

impl Archive {
    /// The scores by key, and the games by number. Of two records for one, the later stands.
    pub fn sorted(self) -> Self {
        let players: BTreeMap<_, _> =
            self.players.into_iter().map(|score| (score.player.key(), score)).collect();
        let games: BTreeMap<_, _> =
            self.games.into_iter().map(|game| (game.replay, game)).collect();
        Self { players: players.into_values().collect(), games: games.into_values().collect() }
    }
}

impl Changes {
    /// What has changed since the games were loaded.
    pub fn of(games: &Games) -> Self {
        let players = games.standings.changed().cloned().collect();
        Self {
            records: Archive { players, games: games.finished.clone() },
            forgettings: games.forgettings.clone(),
        }
    }

    /// The stored games that the forgettings change, or `None` if that is not known.
    pub fn forgotten_in(&self) -> Option<BTreeSet<u32>> {
        let lists = self.forgettings.iter().map(|forgetting| forgetting.replays.clone());
        Some(lists.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// An archive, or a part of one, with these changes made. It is sorted.
    pub fn over(&self, mut archive: Archive) -> Archive {
        for forgetting in &self.forgettings {
            archive.players.iter_mut().for_each(|score| _ = forgetting.apply(score));
            forgetting.apply_to_games(&mut archive.games);
        }
        archive.players.extend_from_slice(&self.records.players);
        archive.games.extend_from_slice(&self.records.games);
        archive.sorted()
    }

    /// These stored scores as they now stand, and the new ones.
    pub fn over_scores(&self, players: Vec<Score>) -> Vec<Score> {
        self.over(Archive { players, games: Vec::new() }).players
    }

    /// These stored games as they now stand, and the new ones, within these replays.
    pub fn over_games(&self, games: Vec<Finished>, replays: &RangeInclusive<u32>) -> Vec<Finished> {
        let mut games = self.over(Archive { players: Vec::new(), games }).games;
        games.retain(|game| replays.contains(&game.replay));
        games
    }

    /// These changes, and then newer ones.
    pub fn then(&self, newer: Self) -> Self {
        let records = newer.over(self.records.clone());
        Self { records, forgettings: [self.forgettings.clone(), newer.forgettings].concat() }
    }
}
