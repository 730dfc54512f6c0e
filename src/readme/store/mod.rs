//! The one storage seam: load what a batch needs, and save its changes against what was loaded.
//!
//! Either way a save gives edits for the commit that redraws the README. For the repository they
//! are the game itself, and the push is the check that nobody else saved first. For MongoDB they
//! are only the note that ties the repository to its database.

mod archive;
mod backup;
mod error;
mod json;
mod mongo;
mod repository;

pub use backup::{Backup, Overwrite};
pub use error::StoreError;

use self::{
    archive::Archive,
    mongo::{Database, StateDocument},
    repository::Content,
};
use crate::{
    game::Fleet,
    readme::{
        files::{Edit, Files},
        referee::{DuelFleets, Finished, Games, PlayerKey, RepositoryId, Score, Standings, State},
    },
};

/// The version of every stored file and document.
const FORMAT: u64 = 1;

pub struct Store {
    /// `None` keeps the game in the repository.
    database: Option<Database>,
}

/// The game as it was found.
pub struct Loaded<'a> {
    store: &'a Store,
    files: &'a dyn Files,
    repository: Option<RepositoryId>,
    source: Source<'a>,
    /// How many moves the README was drawn after.
    drawn: Option<u64>,
}

enum Source<'a> {
    Nothing,
    Repository(Box<repository::Game>),
    Database(&'a Database, Box<StateDocument>),
}

impl Store {
    pub const REPOSITORY: Self = Self { database: None };

    /// MongoDB if there is a URI, and otherwise the repository.
    pub async fn open(mongodb_uri: Option<&str>) -> Result<Self, StoreError> {
        let database = match mongodb_uri {
            Some(uri) => Some(Database::connect(uri).await?),
            None => None,
        };
        Ok(Self { database })
    }

    /// Finds the game of these files. `here` is the repository that is running, where that is known:
    /// files that name another were copied from it, and count for nothing.
    pub async fn load<'a>(
        &'a self,
        files: &'a dyn Files,
        here: Option<RepositoryId>,
    ) -> Result<Loaded<'a>, StoreError> {
        let file = repository::read(files)?.filter(|file| !differ(file.repository, here));
        let repository = here.or(file.as_ref().and_then(|file| file.repository));
        let content = file.map(|file| file.content);
        let drawn = content.as_ref().map(Content::moves);

        let stored = match &self.database {
            Some(database) => database.load().await?.map(|document| (database, document)),
            None => None,
        };
        let source = match (content, stored) {
            (None, None) => Source::Nothing,
            (Some(Content::Game(game)), None) => Source::Repository(game),
            (Some(Content::Link(_)), None) if self.database.is_some() => {
                return Err(StoreError::Wiped);
            }
            (Some(Content::Link(_)), None) => return Err(StoreError::NeedsDatabase),
            (content, Some((database, mut document))) => {
                document.check_is_for(repository, content.as_ref())?;
                if let Some(Content::Game(_)) = content {
                    database.finish_filling(&mut document, || repository::archive(files)).await?;
                }
                Source::Database(database, Box::new(document))
            }
        };
        Ok(Loaded { store: self, files, repository, source, drawn })
    }
}

impl Loaded<'_> {
    /// `None` before the first game.
    pub fn state(&self) -> Option<&State> {
        match &self.source {
            Source::Nothing => None,
            Source::Repository(game) => Some(&game.state),
            Source::Database(_, document) => Some(&document.state),
        }
    }

    /// The hidden ships, from a store that is private enough to keep them.
    pub fn fleet(&self) -> Result<Option<Fleet>, StoreError> {
        match &self.source {
            Source::Database(_, document) => document.fleet().map(Some),
            Source::Nothing | Source::Repository(_) => Ok(None),
        }
    }

    /// The same for the duels.
    pub fn duel_fleets(&self) -> Result<DuelFleets, StoreError> {
        match &self.source {
            Source::Database(_, document) => document.duel_fleets(),
            Source::Nothing | Source::Repository(_) => Ok(DuelFleets::new()),
        }
    }

    /// The finished games from this replay number on, in order.
    pub async fn games_from(&self, first: u32) -> Result<Vec<Finished>, StoreError> {
        match &self.source {
            Source::Nothing => Ok(Vec::new()),
            Source::Repository(game) => {
                repository::games(self.files, first..=game.state.games_finished)
            }
            Source::Database(database, document) => database.games_from(document, first).await,
        }
    }

    /// Every score and every finished game, unchecked.
    pub async fn archive(&self) -> Result<Archive, StoreError> {
        match &self.source {
            Source::Nothing => Ok(Archive::default()),
            Source::Repository(_) => Ok(Archive::default().with(repository::archive(self.files)?)),
            Source::Database(database, document) => database.archive(document).await,
        }
    }

    /// How many moves there had been when the README was last drawn; `None` if it never was.
    pub fn drawn(&self) -> Option<u64> {
        self.drawn
    }

    /// The scores of the leaders and of these players.
    pub async fn standings(&self, players: &[PlayerKey]) -> Result<Standings, StoreError> {
        let scores: Vec<Score> = match &self.source {
            Source::Nothing => Vec::new(),
            Source::Repository(game) => game.scores(self.files, players)?,
            Source::Database(database, document) => database.scores(document, players).await?,
        };
        Ok(scores.into_iter().collect())
    }

    /// Saves what has changed since loading, and gives the edits to commit.
    pub async fn save(&self, games: &Games) -> Result<Vec<Edit>, StoreError> {
        let document = match (&self.source, &self.store.database) {
            (Source::Nothing, None) => {
                return Ok(repository::replace(
                    self.repository,
                    &games.state,
                    &Archive::changes(games),
                ));
            }
            (Source::Repository(_), None) => {
                return repository::save(self.files, self.repository, games);
            }
            (Source::Nothing, Some(database)) => {
                database.create(self.repository, games, None).await?
            }
            (Source::Repository(game), Some(database)) => {
                let carried = (game.fingerprint.clone(), repository::archive(self.files)?);
                database.create(self.repository, games, Some(carried)).await?
            }
            (Source::Database(database, document), _) => {
                database.save(document, self.repository, games).await?
            }
        };
        Ok(repository::link(self.repository, document.link()))
    }
}

/// Whether these are known to be two repositories.
fn differ(a: Option<RepositoryId>, b: Option<RepositoryId>) -> bool {
    a.zip(b).is_some_and(|(a, b)| a != b)
}
