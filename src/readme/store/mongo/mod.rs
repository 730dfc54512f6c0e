//! Stores the game in MongoDB.
//!
//! A save is one write to the state document, filtered by its revision, so it needs no transaction
//! and works on a standalone server. The state document holds the changed scores and finished games
//! until they have been copied to their collections. Reads apply those pending changes to what the
//! collections return.

mod collections;
mod connection;
mod database;
mod original;
mod records;
mod state_document;
mod transfer;

use std::ops::RangeInclusive;

use async_trait::async_trait;

use self::{database::Database, state_document::StateDocument, transfer::Transfer};
use super::{
    Archive, Backup, HiddenFleets, LoadedStore, OriginalGame, Overwrite, Revision,
    RunningRepository, Salvaged, Store, StoreError,
    repository::{self, LoadedFiles},
    state_file::{self, Content, Header, StateFile},
};
use crate::{
    game::Fleet,
    readme::{
        files::{Edit, Files},
        inbox::Inbox,
        referee::{Finished, Games, PlayerKey, Score, State},
    },
};

/// The name of the collection of scores in error messages.
const PLAYERS_DESCRIPTION: &str = "the MongoDB collection `players`";

pub struct MongoStore(Database);

/// A loaded game that is entirely in the database, with no transfer left to finish.
struct LoadedDocument<'a> {
    files: &'a dyn Files,
    database: &'a Database,
    document: StateDocument,
    header: Header,
    /// The number of moves at the time the README was last drawn.
    drawn: Option<u64>,
}

impl MongoStore {
    pub async fn connect(uri: &str) -> Result<Self, StoreError> {
        Database::connect(uri).await.map(Self)
    }

    /// Fails if importing `backup` would lose moves that the database holds.
    async fn check_replaceable(&self, backup: &Backup) -> Result<(), StoreError> {
        let is_safe = match self.0.load().await {
            Ok(Some(document)) => backup.can_safely_replace(&document.state),
            Ok(None) => self.0.collections.are_empty().await?,
            Err(StoreError::UnfinishedImport) => true,
            Err(StoreError::Damaged { .. }) => false,
            Err(error) => return Err(error),
        };
        if is_safe { Ok(()) } else { Err(StoreError::Occupied("the MongoDB database")) }
    }

    /// Fails if the database's game belongs to another repository. Not even a forced import may
    /// replace such a game.
    async fn check_same_repository(
        &self,
        files: &dyn Files,
        backup: &Backup,
    ) -> Result<(), StoreError> {
        let own = state_file::read(files, None).ok().and_then(|file| file.header.id);
        // A repository that has no game yet may take over the game of the repository that the
        // backup came from.
        let own = own.or(backup.inbox.repository);
        match self.0.repository().await? {
            Some(theirs) if own != Some(theirs) => Err(StoreError::AnotherGame),
            _ => Ok(()),
        }
    }

    /// Returns `true` if the files and the database are already exactly as importing `backup` would
    /// leave them. Any error gives `false`.
    async fn is_already_imported(&self, files: &dyn Files, backup: &Backup) -> bool {
        let compare = async {
            let file = state_file::read(files, None).ok()?;
            let (Some(Content::Link(link)), None) = (file.content, file.header.id) else {
                return None;
            };
            let loaded = self.load(files, None).await.ok()?;
            let is_adopted = self.0.load().await.ok()??.repository.is_some();
            let is_same = (loaded.state()?, loaded.inbox()?) == (&backup.state, &backup.inbox)
                && loaded.archive().await.ok()? == backup.archive;
            Some(
                is_same
                    && !is_adopted
                    && link.moves == backup.state.moves()
                    && loaded.hidden_fleets().is_ok(),
            )
        };
        compare.await.unwrap_or(false)
    }
}

#[async_trait(?Send)]
impl Store for MongoStore {
    async fn load<'a>(
        &'a self,
        files: &'a dyn Files,
        here: Option<&RunningRepository<'_>>,
    ) -> Result<Box<dyn LoadedStore + 'a>, StoreError> {
        let file = state_file::read(files, here)?;
        let database = &self.0;
        let document = database.load().await?;
        if let Some(document) = &document {
            document.check_matches(&file)?;
        }
        let StateFile { header, content, .. } = file;
        let drawn = content.as_ref().map(Content::moves);
        let transfer = |game, interrupted| Transfer {
            from: LoadedFiles { files, header: header.clone(), game },
            to: database,
            interrupted,
        };
        Ok(match (content, document) {
            (Some(Content::Link(_)), None) => return Err(StoreError::Wiped),
            (None, None) => Box::new(transfer(None, None)),
            (Some(Content::Game(game)), None) => Box::new(transfer(Some(game), None)),
            (Some(Content::Game(game)), Some(interrupted)) if interrupted.filling.is_some() => {
                Box::new(transfer(Some(game), Some(interrupted)))
            }
            (_, Some(document)) => {
                Box::new(LoadedDocument { files, database, document, header, drawn })
            }
        })
    }

    async fn import(
        &self,
        files: &dyn Files,
        backup: &Backup,
        fleet: &Fleet,
        overwrite: Overwrite,
    ) -> Result<Vec<Edit>, StoreError> {
        self.0.check_is_ours().await?;
        self.check_same_repository(files, backup).await?;
        if self.is_already_imported(files, backup).await {
            return Ok(Vec::new());
        }
        if overwrite == Overwrite::IfSafe {
            // Even if the database was wiped, players have seen as many moves as the link counts.
            repository::check_replaceable(files, backup, |link| {
                link.moves <= backup.state.moves()
            })?;
            self.check_replaceable(backup).await?;
        }
        let document = self.0.replace(backup, fleet).await?;
        state_file::link(files, &Header::for_import(files), document.link())
    }

    async fn salvage(&self, _: &dyn Files) -> Result<Salvaged, StoreError> {
        self.0.salvage().await
    }

    async fn original_game(&self) -> Result<Option<OriginalGame>, StoreError> {
        self.0.original_game().await
    }
}

impl LoadedDocument<'_> {
    /// Fails if the `players` collection lacks the latest change to a score, as when it was
    /// restored from an older dump. The check is skipped while changes are pending.
    async fn check_scores_are_current(&self) -> Result<(), StoreError> {
        let StateDocument { latest_score, pending, .. } = &self.document;
        if pending.is_empty()
            && let Some(latest) = latest_score
            && !self.database.collections.has_score_version(latest).await?
        {
            return Err(StoreError::damaged(
                PLAYERS_DESCRIPTION,
                "it is an older copy than the game",
            ));
        }
        Ok(())
    }
}

#[async_trait(?Send)]
impl LoadedStore for LoadedDocument<'_> {
    fn state(&self) -> Option<&State> {
        Some(&self.document.state)
    }

    fn inbox(&self) -> Option<&Inbox> {
        Some(&self.document.inbox)
    }

    fn moves_when_drawn(&self) -> Option<u64> {
        self.drawn
    }

    fn hidden_fleets(&self) -> Result<HiddenFleets, StoreError> {
        self.document.hidden_fleets()
    }

    async fn scores(&self, players: &[PlayerKey]) -> Result<Vec<Score>, StoreError> {
        let mut scores = self.database.collections.leaders().await?;
        scores.extend(self.database.collections.scores(players).await?);
        let scores = self.document.pending.apply_to_scores(scores);
        self.check_scores_are_current().await?;
        if !self.document.state.ranks.has_all_leaders_in(&scores) {
            return Err(StoreError::damaged(
                PLAYERS_DESCRIPTION,
                "a score is missing, or has been lowered",
            ));
        }
        Ok(scores)
    }

    async fn all_scores(&self) -> Result<Vec<Score>, StoreError> {
        Ok(self.document.pending.apply_to_scores(self.database.collections.all_scores().await?))
    }

    async fn games(&self, replays: RangeInclusive<u32>) -> Result<Vec<Finished>, StoreError> {
        let replays = *replays.start()..=self.document.state.games_finished.min(*replays.end());
        let stored = self.database.collections.games(replays.clone()).await?;
        let games = self.document.pending.apply_to_stored_games(stored, &replays);
        if !games.iter().map(|game| game.replay).eq(replays) {
            return Err(StoreError::damaged("the MongoDB collection `games`", "a game is missing"));
        }
        Ok(games)
    }

    async fn archive(&self) -> Result<Archive, StoreError> {
        self.check_scores_are_current().await?;
        Ok(self.document.pending.apply_to(self.database.collections.all().await?))
    }

    async fn save(
        &self,
        games: &Games,
        inbox: &Inbox,
        revision: Option<Revision>,
    ) -> Result<Vec<Edit>, StoreError> {
        let saved = self.database.save(&self.document, self.header.id, games, inbox).await?;
        state_file::link(self.files, &self.header.with_revision(revision), saved.link())
    }
}
