//! Reading and writing the state document.

use mongodb::{
    Collection,
    bson::{self, Document, doc},
};

use super::{
    collections::Collections,
    connection::{self, ignoring_duplicates, parse, timed},
    original,
    state_document::{Filling, ID, PLACE, StateDocument},
};
use crate::{
    game::Fleet,
    log,
    readme::{
        inbox::Inbox,
        referee::{Games, RepositoryId},
        store::{Archive, Backup, FORMAT, OriginalGame, Remains, StoreError, migration},
    },
};

pub struct Database {
    database: mongodb::Database,
    state: Collection<StateDocument>,
    pub collections: Collections,
}

impl Database {
    pub async fn connect(uri: &str) -> Result<Self, StoreError> {
        let database = connection::open(uri).await?;
        Ok(Self {
            state: database.collection("state"),
            collections: Collections::of(&database),
            database,
        })
    }

    /// The state document, or `None` if the database has no game.
    pub async fn load(&self) -> Result<Option<StateDocument>, StoreError> {
        match self.read().await? {
            Some(document) if document.filling == Some(Filling::Import) => {
                Err(StoreError::UnfinishedImport)
            }
            document => Ok(document),
        }
    }

    /// All of the game that can be read, whatever is wrong with the rest.
    pub async fn remains(&self) -> Result<Remains, StoreError> {
        let mut remains = Remains::default();
        let document = remains.keep(self.read().await)?.flatten();
        self.collections.add_readable(&mut remains).await?;
        if let Some(StateDocument { state, inbox, pending, .. }) = document {
            (remains.state, remains.inbox) = (Some(state), inbox);
            remains.archive = pending.over(remains.archive);
        }
        Ok(remains)
    }

    /// The repository that the game belongs to, even if the rest of the document is damaged.
    pub async fn repository(&self) -> Result<Option<RepositoryId>, StoreError> {
        let id = self.raw().await?.and_then(|mut document| document.remove("repository"));
        Ok(id.and_then(|id| bson::deserialize_from_bson(id).ok()))
    }

    pub async fn original_game(&self) -> Result<Option<OriginalGame>, StoreError> {
        if self.raw().await?.is_some() { Ok(None) } else { original::read(&self.database).await }
    }

    async fn raw(&self) -> Result<Option<Document>, StoreError> {
        timed(self.state.clone_with_type().find_one(doc! { "_id": ID })).await
    }

    async fn read(&self) -> Result<Option<StateDocument>, StoreError> {
        let Some(document) = self.raw().await? else {
            return Ok(None);
        };
        if !document.contains_key("store_id") {
            return Err(StoreError::NotOurs("state"));
        }
        let format = document
            .get("format")
            .cloned()
            .and_then(|format| bson::deserialize_from_bson(format).ok());
        let format = format.ok_or_else(|| StoreError::damaged(PLACE, "it has no format"))?;
        StoreError::check_format(PLACE, format)?;
        let document: StateDocument = match format {
            FORMAT => parse(PLACE, document)?,
            _ => (serde_json::to_value(document)
                .and_then(|stored| migration::read(format, stored)))
            .map_err(|error| StoreError::damaged(PLACE, error))?,
        };
        Ok(Some(document))
    }

    /// Refuses a database in which the game would share a collection with another program.
    pub async fn check_is_ours(&self) -> Result<(), StoreError> {
        let count = |filter| timed(self.state.count_documents(filter).limit(1));
        // In this order, since another run may insert the game's document in between.
        if count(doc! {}).await? > 0
            && count(doc! { "_id": ID, "store_id": { "$exists": true } }).await? == 0
        {
            return Err(StoreError::NotOurs("state"));
        }
        self.collections.check_are_ours().await
    }

    /// Inserts the first state document into an empty database.
    pub async fn create(&self, document: &StateDocument) -> Result<(), StoreError> {
        self.check_is_ours().await?;
        if !self.collections.are_empty().await? {
            // Either another run has just got here first, or another game has left its scores.
            return Err(self
                .load()
                .await?
                .map_or(StoreError::AnotherGame, |_| StoreError::Conflict));
        }
        self.collections.index().await?;
        ignoring_duplicates(self.state.insert_one(document))
            .await?
            .map(drop)
            .ok_or(StoreError::Conflict)
    }

    /// Copies the archive in, unless that is known to be done. Repeating it does no harm.
    pub async fn finish_filling(
        &self,
        document: &mut StateDocument,
        archive: &Archive,
    ) -> Result<(), StoreError> {
        if document.filling.take().is_some() {
            self.collections.fill(archive).await?;
            let ours = doc! { "_id": ID, "store_id": &document.store_id };
            timed(self.state.update_one(ours, doc! { "$set": { "filling": null } })).await?;
        }
        Ok(())
    }

    /// Writes the next revision, unless somebody else has since `loaded` was read.
    pub async fn save(
        &self,
        loaded: &StateDocument,
        repository: Option<RepositoryId>,
        games: &Games,
        inbox: &Inbox,
    ) -> Result<StateDocument, StoreError> {
        let document = match loaded.after(repository, games, inbox) {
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

    /// Puts a game in the place of the one that is there, under a new store id.
    pub async fn replace(
        &self,
        Backup { state, inbox, archive }: &Backup,
        fleet: &Fleet,
    ) -> Result<StateDocument, StoreError> {
        let mut document = StateDocument {
            filling: Some(Filling::Import),
            ..StateDocument::new(state, inbox, fleet)
        };
        timed(self.state.replace_one(doc! { "_id": ID }, &document).upsert(true)).await?;
        self.collections.clear().await?;
        self.collections.index().await?;
        self.finish_filling(&mut document, archive).await?;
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
