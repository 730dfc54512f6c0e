//! A backup of all games and scores, which either store can export and import.

use serde::{Deserialize, Serialize};

use super::{Archive, LoadedStore, StoreError, json};
use crate::readme::{
    inbox::Inbox,
    referee::{Finished, Score, Standings, State},
};

/// Everything that a store holds except the hidden ships, which an import deals again.
#[derive(Serialize, Deserialize)]
pub struct Backup {
    pub state: State,
    pub(super) inbox: Inbox,
    pub(super) archive: Archive,
}

/// Whether an import may replace a game that is stored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overwrite {
    /// Replace the stored game only if no move would be lost.
    IfSafe,
    /// Replace the stored game even if moves would be lost.
    Always,
}

impl Backup {
    /// Parses and validates a backup file. `place` names the file in errors.
    pub fn parse(place: &str, bytes: &[u8]) -> Result<Self, StoreError> {
        let read = json::read(place, bytes).and_then(|Self { state, inbox, archive }| {
            Self::validated(place, state, &inbox, archive.sorted())
        });
        read.map_err(StoreError::into_backup_error)
    }

    /// Returns a backup of a loaded game, or `None` before the first game.
    pub async fn of(loaded: &dyn LoadedStore) -> Result<Option<Self>, StoreError> {
        let Some((state, inbox)) = loaded.state().zip(loaded.inbox()) else { return Ok(None) };
        Self::validated("the stored game", state.clone(), inbox, loaded.archive().await?).map(Some)
    }

    pub fn to_json(&self) -> String {
        json::write(self)
    }

    pub fn standings(&self) -> Standings {
        Standings::of_everyone(self.archive.players.iter().cloned())
    }

    pub fn scores(&self) -> &[Score] {
        &self.archive.players
    }

    /// Returns every finished game, in order.
    pub fn games(&self) -> &[Finished] {
        &self.archive.games
    }

    /// Returns `true` if importing this backup over the `stored` state would lose no move.
    pub(super) fn can_safely_replace(&self, stored: &State) -> bool {
        stored.moves() == 0 || *stored == self.state
    }

    /// Builds a backup, or fails if the scores and games do not agree with the state's totals.
    /// Without this check, a missing record would go unnoticed until the original was gone.
    pub(super) fn validated(
        place: &str,
        state: State,
        inbox: &Inbox,
        archive: Archive,
    ) -> Result<Self, StoreError> {
        let mut shots = state.opening.shots;
        for score in &archive.players {
            // The state's opening balance already includes those of the players.
            let opening_shots = score.opening.map_or(0, |opening| opening.shots);
            shots = shots.saturating_add(score.shots.saturating_sub(opening_shots));
        }
        let ranks = |by: fn(&Score) -> Option<u64>| archive.players.iter().filter_map(by).collect();
        if shots != state.shots
            || state.ranks != ranks(Score::ranked_hits)
            || state.duels.ranks != ranks(Score::ranked_wins)
        {
            return Err(StoreError::damaged(
                place,
                "the players' scores do not add up to the totals",
            ));
        }
        let last = state.games_finished;
        if !archive.games.iter().map(|game| game.replay).eq(1..=last) {
            return Err(StoreError::damaged(
                place,
                format!("it does not hold just the games from 1 to {last}"),
            ));
        }
        Ok(Self { state, inbox: inbox.for_a_backup(), archive })
    }
}
