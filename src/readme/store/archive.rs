//! The scores and finished games, which are stored beside the state and grow as the game ages.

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

/// The changes that one save, or several saves in a row, make to the archive.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Changes {
    /// The new and updated records. They replace older versions, after the forgettings are applied.
    #[serde(flatten)]
    pub records: Archive,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub forgettings: Vec<Forgetting>,
}

impl Archive {
    /// Returns the archive with the scores sorted by player key and the games by replay number. If
    /// a player or a game appears twice, the later record is kept.
    pub fn sorted(self) -> Self {
        let players: BTreeMap<_, _> =
            self.players.into_iter().map(|score| (score.player.key(), score)).collect();
        let games: BTreeMap<_, _> =
            self.games.into_iter().map(|game| (game.replay, game)).collect();
        Self { players: players.into_values().collect(), games: games.into_values().collect() }
    }
}

impl Changes {
    /// Returns the changes that were made to `games` since it was loaded.
    pub fn of(games: &Games) -> Self {
        let players = games.standings.changed().cloned().collect();
        Self {
            records: Archive { players, games: games.finished.clone() },
            forgettings: games.forgettings.clone(),
        }
    }

    /// Returns the replay numbers of the stored games that include a player whom these changes
    /// forget. Returns `None` if any game might include one, because a request from format 2 does
    /// not list its games.
    pub fn replays_with_forgotten_players(&self) -> Option<BTreeSet<u32>> {
        let mut replays = BTreeSet::new();
        for forgetting in &self.forgettings {
            replays.extend(forgetting.replays.as_ref()?);
        }
        Some(replays)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Applies these changes to an archive, or to a part of one, and returns the sorted result.
    pub fn apply_to(&self, mut archive: Archive) -> Archive {
        for forgetting in &self.forgettings {
            for score in &mut archive.players {
                forgetting.apply(score);
            }
            forgetting.apply_to_games(&mut archive.games);
        }
        archive.players.extend_from_slice(&self.records.players);
        archive.games.extend_from_slice(&self.records.games);
        archive.sorted()
    }

    /// Applies these changes to stored scores, and returns the result, including any new scores.
    pub fn apply_to_scores(&self, players: Vec<Score>) -> Vec<Score> {
        self.apply_to(Archive { players, games: Vec::new() }).players
    }

    /// Applies these changes to stored games, and returns the stored and new games whose numbers
    /// are in `replays`.
    pub fn apply_to_stored_games(
        &self,
        games: Vec<Finished>,
        replays: &RangeInclusive<u32>,
    ) -> Vec<Finished> {
        let mut games = self.apply_to(Archive { players: Vec::new(), games }).games;
        games.retain(|game| replays.contains(&game.replay));
        games
    }

    /// Returns the combined effect of these changes followed by `newer`.
    pub fn followed_by(&self, newer: Self) -> Self {
        let records = newer.apply_to(self.records.clone());
        Self { records, forgettings: [self.forgettings.clone(), newer.forgettings].concat() }
    }
}
