//! All games and scores, out of or into either store.

use serde::{Deserialize, Serialize};

use super::{Archive, Loaded, StoreError, json};
use crate::readme::{
    inbox::Inbox,
    referee::{Finished, Score, Standings, State},
};

/// Everything but the hidden ships, which an import deals again.
#[derive(Serialize, Deserialize)]
pub struct Backup {
    pub state: State,
    pub(super) inbox: Inbox,
    pub(super) archive: Archive,
}

/// Whether an import may replace a game that is stored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overwrite {
    /// Replace it only where that loses no move.
    IfSafe,
    Always,
}

impl Backup {
    pub fn parse(place: &str, bytes: &[u8]) -> Result<Self, StoreError> {
        let read = json::read(place, bytes).and_then(|Self { state, inbox, archive }| {
            Self::checked(place, state, &inbox, archive.sorted())
        });
        read.map_err(StoreError::in_a_backup)
    }

    /// All of a stored game, or `None` before the first game.
    pub async fn of(loaded: &dyn Loaded) -> Result<Option<Self>, StoreError> {
        let Some((state, inbox)) = loaded.state().zip(loaded.inbox()) else { return Ok(None) };
        Self::checked("the stored game", state.clone(), inbox, loaded.archive().await?).map(Some)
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

    /// Every finished game, in order.
    pub fn games(&self) -> &[Finished] {
        &self.archive.games
    }

    /// Whether importing this over a stored state would lose no move.
    pub(super) fn loses_nothing_of(&self, stored: &State) -> bool {
        stored.moves() == 0 || *stored == self.state
    }

    /// Checks that the parts agree. A backup with a piece missing would hide the loss until the original was gone.
    pub(super) fn checked(
        place: &str,
        state: State,
        inbox: &Inbox,
        archive: Archive,
    ) -> Result<Self, StoreError> {
        let shots = archive.players.iter().fold(state.opening.shots, |sum, score| {
            sum.saturating_add(
                score.shots.saturating_sub(score.opening.map_or(0, |opening| opening.shots)),
            )
        });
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
