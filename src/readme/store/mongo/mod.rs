//! The game in MongoDB.
//!
//! A save is one write to one document, filtered by its revision, so it needs no transaction and
//! works on a standalone server. That document carries the changed scores and finished games until
//! they have been copied to their collections, and reads lay them over what the collections say.

mod collections;
mod connection;
mod state_document;

use mongodb::{
    Collection,
    bson::{self, Document, doc},
};

pub use self::state_document::StateDocument;
use self::{
    collections::Collections,
    connection::{ignoring_duplicates, timed},
    state_document::{Filling, ID, PLACE, duel_layouts},
};
use super::{Archive, StoreError};
use crate::{
    game::Fleet,
    log,
    readme::referee::{Finished, Games, PlayerKey, RepositoryId, Score, State},
};

pub struct Database {
    state: Collection<StateDocument>,
    collections: Collections,
}

impl Database {
    pub async fn connect(uri: &str) -> Result<Self, StoreError> {
        let database = connection::open(uri).await?;
        Ok(Self { state: database.collection("state"), collections: Collections::of(&database) })
    }

    pub async fn load(&self) -> Result<Option<StateDocument>, StoreError> {
        let raw = self.state.clone_with_type::<Document>();
        let Some(document) = timed(raw.find_one(doc! { "_id": ID })).await? else {
            return Ok(None);
        };
        let format = document
            .get("format")
            .cloned()
            .and_then(|format| bson::deserialize_from_bson(format).ok());
        StoreError::check_format(
            PLACE,
            format.ok_or_else(|| StoreError::damaged(PLACE, "it has no format"))?,
        )?;
        let document: StateDocument = bson::deserialize_from_document(document)
            .map_err(|error| StoreError::damaged(PLACE, error))?;
        if document.filling == Some(Filling::Import) {
            return Err(StoreError::UnfinishedImport);
        }
        Ok(Some(document))
    }

    /// The scores of the leaders and of these players.
    pub async fn scores(
        &self,
        document: &StateDocument,
        players: &[PlayerKey],
    ) -> Result<Vec<Score>, StoreError> {
        let mut scores = self.collections.leaders().await?;
        scores.extend(self.collections.scores(players).await?);
        scores.extend(document.pending.players.iter().cloned());
        if scores.is_empty() && document.state.shots > 0 {
            return Err(StoreError::damaged(
                "the MongoDB collection `players`",
                "it is empty, though shots were fired",
            ));
        }
        Ok(scores)
    }

    /// In order, from this replay number on.
    pub async fn games_from(
        &self,
        document: &StateDocument,
        first: u32,
    ) -> Result<Vec<Finished>, StoreError> {
        let replays = first..=document.state.games_finished;
        let filed =
            Archive { games: self.collections.games(replays.clone()).await?, ..Archive::default() };
        let mut games = filed.with(document.pending.clone()).games;
        games.retain(|game| game.replay >= first);
        if !games.iter().map(|game| game.replay).eq(replays) {
            return Err(StoreError::damaged("the MongoDB collection `games`", "a game is missing"));
        }
        Ok(games)
    }

    pub async fn archive(&self, document: &StateDocument) -> Result<Archive, StoreError> {
        Ok(self.collections.all().await?.with(document.pending.clone()))
    }

    /// Whether there is no score and no finished game.
    pub async fn is_empty(&self) -> Result<bool, StoreError> {
        self.collections.are_empty().await
    }

    /// Starts the game in an empty database. `carried` is the fingerprint and the archive of a game
    /// that has been kept in the repository until now.
    pub async fn create(
        &self,
        repository: Option<RepositoryId>,
        games: &Games,
        carried: Option<(String, Archive)>,
    ) -> Result<StateDocument, StoreError> {
        if !self.is_empty().await? {
            // Either another run has just got here first, or the collections are somebody else's.
            return Err(self
                .load()
                .await?
                .map_or(StoreError::AnotherGame, |_| StoreError::Conflict));
        }
        self.collections.index().await?;
        let (carried_from, archive) = carried.unzip();
        let mut document = StateDocument {
            repository,
            filling: archive.is_some().then_some(Filling::Repository),
            carried_from,
            duel_fleets: duel_layouts(games),
            pending: Archive::changes(games),
            ..StateDocument::new(&games.state, &games.fleet)
        };
        ignoring_duplicates(self.state.insert_one(&document)).await?.ok_or(StoreError::Conflict)?;
        self.finish_filling(&mut document, || Ok(archive.unwrap_or_default())).await?;
        self.flush(&document).await;
        Ok(document)
    }

    /// Copies the archive in, unless that is known to be done. Repeating it does no harm.
    pub async fn finish_filling(
        &self,
        document: &mut StateDocument,
        archive: impl FnOnce() -> Result<Archive, StoreError>,
    ) -> Result<(), StoreError> {
        if document.filling.take().is_some() {
            self.collections.fill(&archive()?).await?;
            let ours = doc! { "_id": ID, "store_id": &document.store_id };
            timed(self.state.update_one(ours, doc! { "$set": { "filling": null } })).await?;
        }
        Ok(())
    }

    pub async fn save(
        &self,
        loaded: &StateDocument,
        repository: Option<RepositoryId>,
        games: &Games,
    ) -> Result<StateDocument, StoreError> {
        let document = match loaded.after(repository, games) {
            Some(next) => {
                if timed(self.state.replace_one(loaded.unchanged(), &next)).await?.matched_count
                    == 0
                {
                    return Err(StoreError::Conflict);
                }
                next
            }
            None => loaded.clone(),
        };
        self.flush(&document).await;
        Ok(document)
    }

    /// Puts a game in the place of whatever is there, under a new store id.
    pub async fn replace(
        &self,
        state: &State,
        fleet: &Fleet,
        archive: &Archive,
    ) -> Result<StateDocument, StoreError> {
        let mut document =
            StateDocument { filling: Some(Filling::Import), ..StateDocument::new(state, fleet) };
        timed(self.state.replace_one(doc! { "_id": ID }, &document).upsert(true)).await?;
        self.collections.clear().await?;
        self.collections.index().await?;
        self.finish_filling(&mut document, || Ok(archive.clone())).await?;
        Ok(document)
    }

    /// Copies what is pending to the collections. The move is saved already, so a failure here
    /// only leaves the copying to the next run.
    async fn flush(&self, document: &StateDocument) {
        if document.pending.is_empty() {
            return;
        }
        let flushed = async {
            self.collections.update(&document.pending, document.revision).await?;
            let clear = doc! { "$set": { "pending": { "players": [], "games": [] } } };
            timed(self.state.update_one(document.unchanged(), clear)).await
        };
        if let Err(error) = flushed.await {
            log::note(&format!(
                "warning: {error}. The move is saved, and the next run will file it."
            ));
        }
    }
}
