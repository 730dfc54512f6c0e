//! Stores the game, in the repository or in MongoDB, behind one interface.
//!
//! Loading never writes. Saving returns edits for the commit that redraws the README. With the
//! repository store, the edits hold the game itself, and the push checks that nobody else saved
//! first. With MongoDB, the edits hold only the link that ties the repository to its database.

mod archive;
mod backup;
mod error;
mod json;
mod migration;
mod mongo;
mod recovery;
mod repository;
mod revision;
mod state_file;
mod version;

use std::ops::RangeInclusive;

use async_trait::async_trait;

pub(crate) use self::{
    archive::{Archive, Changes},
    backup::{Backup, Overwrite},
    error::StoreError,
    recovery::{Export, OriginalGame, Salvaged, audit, export},
    repository::{RepositoryStore, likely_paths},
    revision::Revision,
    state_file::{GAMES, PATH as STATE_PATH, PLAYERS, has_a_game},
    version::{SavedGame, Version},
};
use crate::{
    game::Fleet,
    readme::{
        files::{Edit, Files},
        inbox::Inbox,
        referee::{DuelFleets, Finished, Games, PlayerKey, RepositoryId, Score, Standings, State},
    },
};

/// The format version of every file and document that is written. Earlier formats are migrated as
/// they are read.
const FORMAT: u64 = 4;

/// The repository in which the bot is running.
pub struct RunningRepository<'a> {
    pub id: RepositoryId,
    /// The repository's `OWNER/NAME`.
    pub name: String,
    /// Returns `true` if the board in the README links to this repository. Before format 3, the
    /// repository's name was recorded only in the board's links.
    pub is_linked_from_board: Box<BoardCheck<'a>>,
}

type BoardCheck<'a> = dyn Fn(&dyn Files) -> bool + 'a;

/// A storage backend that holds one game.
#[async_trait(?Send)]
pub trait Store {
    /// Loads the game that belongs to `files`. Game files that were copied from a repository other
    /// than `here` are ignored.
    async fn load<'a>(
        &'a self,
        files: &'a dyn Files,
        here: Option<&RunningRepository<'_>>,
    ) -> Result<Box<dyn LoadedStore + 'a>, StoreError>;

    /// Replaces the stored game with a backup, and returns the edits to commit. The imported game
    /// names no repository, so the next run adopts it in whichever repository it is.
    async fn import(
        &self,
        files: &dyn Files,
        backup: &Backup,
        fleet: &Fleet,
        overwrite: Overwrite,
    ) -> Result<Vec<Edit>, StoreError>;

    /// Returns the records that are still readable in a game that fails to load.
    async fn salvage(&self, files: &dyn Files) -> Result<Salvaged, StoreError>;

    /// Returns the original Python bot's scores, or `None` if this store is not that bot's
    /// database.
    async fn original_game(&self) -> Result<Option<OriginalGame>, StoreError> {
        Ok(None)
    }
}

/// A game that was loaded from a store. Scores and finished games are read only on demand.
#[async_trait(?Send)]
pub trait LoadedStore {
    /// Returns the state, or `None` before the first game.
    fn state(&self) -> Option<&State>;

    /// Returns the inbox, or `None` before the first game.
    fn inbox(&self) -> Option<&Inbox>;

    /// Returns the number of moves at the time the README was last drawn, or `None` if it was never
    /// drawn.
    fn moves_when_drawn(&self) -> Option<u64>;

    /// Returns the hidden ships. Only a private store keeps them, so the default is empty.
    fn hidden_fleets(&self) -> Result<HiddenFleets, StoreError> {
        Ok(HiddenFleets::default())
    }

    /// Returns the scores of the leaders, and of each of `players` who has a score. If a player
    /// appears twice, the later score is the newer.
    async fn scores(&self, players: &[PlayerKey]) -> Result<Vec<Score>, StoreError>;

    /// Returns every score.
    async fn all_scores(&self) -> Result<Vec<Score>, StoreError>;

    /// Returns the finished games whose replay numbers are in `replays`, in order.
    async fn games(&self, replays: RangeInclusive<u32>) -> Result<Vec<Finished>, StoreError>;

    /// Lets the store download all finished games at once. Call it before reading many games a few
    /// at a time.
    fn prefetch_games(&self) -> Result<(), StoreError> {
        Ok(())
    }

    /// Returns every score and every finished game, without checking them against the state.
    async fn archive(&self) -> Result<Archive, StoreError>;

    /// Saves what has changed since loading, and returns the edits to commit. `state.json` gets
    /// `revision`, or keeps its current revision if `revision` is `None`.
    async fn save(
        &self,
        games: &Games,
        inbox: &Inbox,
        revision: Option<Revision>,
    ) -> Result<Vec<Edit>, StoreError>;

    /// Returns the standings of the leaders and of `players`.
    async fn standings(&self, players: &[PlayerKey]) -> Result<Standings, StoreError> {
        Ok(Standings::loaded_for(players, self.scores(players).await?))
    }
}

/// The fleets of the games in progress. A missing fleet has to be dealt again.
#[derive(Default)]
pub struct HiddenFleets {
    pub shared: Option<Fleet>,
    pub duels: DuelFleets,
}

/// Returns the MongoDB store if there is a URI, and otherwise the repository store.
pub(crate) async fn open(mongodb_uri: Option<&str>) -> Result<Box<dyn Store>, StoreError> {
    Ok(match mongodb_uri {
        Some(uri) => Box::new(mongo::MongoStore::connect(uri).await?),
        None => Box::new(RepositoryStore),
    })
}
