//! Where the game is kept: one interface, with the repository and MongoDB behind it.
//!
//! Loading never writes. Saving gives edits for the commit that redraws the README. For the
//! repository those edits are the game itself, and the push is the check that nobody else saved
//! first. For MongoDB they are only the link that ties the repository to its database.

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

pub use self::{
    archive::{Archive, Changes},
    backup::{Backup, Overwrite},
    error::StoreError,
    recovery::{Export, OriginalGame, Remains, audit, export},
    repository::{RepositoryStore, likely_paths},
    revision::Revision,
    state_file::{GAMES, PATH as STATE_PATH, PLAYERS, has_a_game},
    version::{Found, Version},
};
use crate::{
    game::Fleet,
    readme::{
        files::{Edit, Files},
        inbox::Inbox,
        referee::{DuelFleets, Finished, Games, PlayerKey, RepositoryId, Score, Standings, State},
    },
};

/// The version of every file and document that is written. Earlier ones are migrated as they are read.
const FORMAT: u64 = 4;

/// The repository that is running.
pub struct RunningRepository<'a> {
    pub id: RepositoryId,
    /// Its `OWNER/NAME`.
    pub name: String,
    /// Whether the README's board leads to it. Before format 3, only the board had the name.
    pub is_on_the_board: Box<BoardCheck<'a>>,
}

type BoardCheck<'a> = dyn Fn(&dyn Files) -> bool + 'a;

/// A place that keeps one game.
#[async_trait(?Send)]
pub trait Store {
    /// Finds the game that belongs to these files. Files that were copied from another repository
    /// than `here` count for nothing.
    async fn load<'a>(
        &'a self,
        files: &'a dyn Files,
        here: Option<&RunningRepository<'_>>,
    ) -> Result<Box<dyn Loaded + 'a>, StoreError>;

    /// Puts a backup in the place of the stored game, and gives the edits to commit. The result
    /// names no repository, so the next run adopts it wherever it has been put.
    async fn import(
        &self,
        files: &dyn Files,
        backup: &Backup,
        fleet: &Fleet,
        overwrite: Overwrite,
    ) -> Result<Vec<Edit>, StoreError>;

    /// Reads whatever can be read of a game that cannot be loaded.
    async fn remains(&self, files: &dyn Files) -> Result<Remains, StoreError>;

    /// Reads the original Python bot's scores, if this is its database.
    async fn original_game(&self) -> Result<Option<OriginalGame>, StoreError> {
        Ok(None)
    }
}

/// A game as its store found it. Scores and finished games are read only when they are asked for.
#[async_trait(?Send)]
pub trait Loaded {
    /// The state, or `None` before the first game.
    fn state(&self) -> Option<&State>;

    /// The inbox, or `None` before the first game.
    fn inbox(&self) -> Option<&Inbox>;

    /// How many moves there had been when the README was last drawn; `None` if it never was.
    fn drawn(&self) -> Option<u64>;

    /// The hidden ships, which only a private store keeps.
    fn hidden_fleets(&self) -> Result<HiddenFleets, StoreError> {
        Ok(HiddenFleets::default())
    }

    /// The scores of the leaders, and of those of these players who have one. Of two scores for one
    /// player, the later is the newer.
    async fn scores(&self, players: &[PlayerKey]) -> Result<Vec<Score>, StoreError>;

    /// Every score.
    async fn all_scores(&self) -> Result<Vec<Score>, StoreError>;

    /// Those of these replays' games that have finished, in order.
    async fn games(&self, replays: RangeInclusive<u32>) -> Result<Vec<Finished>, StoreError>;

    /// Says that many finished games are about to be read, a few at a time.
    fn prefetch_games(&self) -> Result<(), StoreError> {
        Ok(())
    }

    /// Every score and every finished game, unchecked.
    async fn archive(&self) -> Result<Archive, StoreError>;

    /// Saves what has changed since loading, and returns the edits to commit. `state.json` gets the new
    /// revision, or with `None` keeps its own.
    async fn save(
        &self,
        games: &Games,
        inbox: &Inbox,
        revision: Option<Revision>,
    ) -> Result<Vec<Edit>, StoreError>;

    /// The standings of the leaders and of these players.
    async fn standings(&self, players: &[PlayerKey]) -> Result<Standings, StoreError> {
        Ok(Standings::loaded_for(players, self.scores(players).await?))
    }
}

/// The fleets of the games under way. Any that are missing have to be dealt again.
#[derive(Default)]
pub struct HiddenFleets {
    pub shared: Option<Fleet>,
    pub duels: DuelFleets,
}

/// MongoDB if there is a URI, and otherwise the repository.
pub async fn open(mongodb_uri: Option<&str>) -> Result<Box<dyn Store>, StoreError> {
    Ok(match mongodb_uri {
        Some(uri) => Box::new(mongo::MongoStore::connect(uri).await?),
        None => Box::new(RepositoryStore),
    })
}
