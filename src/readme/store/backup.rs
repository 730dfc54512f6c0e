//! All games and scores, out of or into either store.

use serde::{Deserialize, Serialize};

use super::{
    Archive, Loaded, Store, StoreError, json,
    repository::{self, Content},
};
use crate::{
    game::Fleet,
    readme::{
        files::{Edit, Files},
        referee::{Finished, Score, Standings, State},
    },
};

/// Everything but the hidden ships, which an import deals again.
#[derive(Serialize, Deserialize)]
pub struct Backup {
    pub state: State,
    archive: Archive,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overwrite {
    /// Only where that loses no move.
    IfSafe,
    Always,
}

impl Backup {
    pub fn parse(place: &str, bytes: &[u8]) -> Result<Self, StoreError> {
        let Self { state, archive } = json::read(place, bytes)?;
        Self::checked(place, state, Archive::default().with(archive))
    }

    pub fn to_json(&self) -> String {
        json::write(self)
    }

    pub fn standings(&self) -> Standings {
        self.archive.players.iter().cloned().collect()
    }

    /// Every finished game, in order.
    pub fn games(&self) -> &[Finished] {
        &self.archive.games
    }

    /// A backup with a piece missing would hide the loss until the original was gone.
    fn checked(place: &str, state: State, archive: Archive) -> Result<Self, StoreError> {
        let shots =
            archive.players.iter().fold(0, |sum: u64, score| sum.saturating_add(score.shots));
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
        Ok(Self { state, archive })
    }
}

impl Loaded<'_> {
    /// `None` before the first game.
    pub async fn export(&self) -> Result<Option<Backup>, StoreError> {
        let Some(state) = self.state() else { return Ok(None) };
        Backup::checked("the stored game", state.clone(), self.archive().await?).map(Some)
    }
}

impl Store {
    /// Puts a backup in the place of the stored game, and gives the edits to commit.
    ///
    /// The result names no repository, so the next run adopts it wherever it has been put.
    pub async fn import(
        &self,
        files: &dyn Files,
        backup: &Backup,
        fleet: &Fleet,
        overwrite: Overwrite,
    ) -> Result<Vec<Edit>, StoreError> {
        let Backup { state, archive } = backup;
        if overwrite == Overwrite::IfSafe {
            self.check_nothing_is_lost(files, state).await?;
        }
        Ok(match &self.database {
            Some(database) => {
                repository::link(None, database.replace(state, fleet, archive).await?.link())
            }
            None => repository::replace(None, state, archive),
        })
    }

    async fn check_nothing_is_lost(
        &self,
        files: &dyn Files,
        incoming: &State,
    ) -> Result<(), StoreError> {
        let is_expendable = |state: &State| state.moves() == 0 || state == incoming;
        let repository_is_safe =
            match repository::read(files).map(|file| file.map(|file| file.content)) {
                Ok(None) => true,
                Ok(Some(Content::Game(game))) => is_expendable(&game.state),
                // Even if the database is wiped, players were told of this many moves.
                Ok(Some(Content::Link(link))) if self.database.is_some() => {
                    link.moves <= incoming.moves()
                }
                // Without a URI the database is left as it is, but the README would part from it.
                Ok(Some(Content::Link(link))) => [0, incoming.moves()].contains(&link.moves),
                Err(StoreError::Damaged { .. }) => false,
                Err(error) => return Err(error),
            };
        if !repository_is_safe {
            return Err(StoreError::Occupied("this repository"));
        }
        let Some(database) = &self.database else { return Ok(()) };
        let database_is_safe = match database.load().await {
            Ok(Some(document)) => is_expendable(&document.state),
            Ok(None) => database.is_empty().await?,
            Err(StoreError::UnfinishedImport) => true,
            Err(StoreError::Damaged { .. }) => false,
            Err(error) => return Err(error),
        };
        if database_is_safe { Ok(()) } else { Err(StoreError::Occupied("the MongoDB database")) }
    }
}
