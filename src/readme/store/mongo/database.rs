//! Reads and writes the state document.

use mongodb::{
    Collection,
    bson::{self, Document, doc},
};

use super::{
    collections::Collections,
    connection::{self, ignoring_duplicates, with_timeout},
    original,
    records::{parse_format, to_document},
    state_document::{DESCRIPTION, Filling, ID, StateDocument},
};
use crate::{
    game::Fleet,
    log,
    readme::{
        inbox::Inbox,
        referee::{Games, RepositoryId},
        store::{Archive, Backup, OriginalGame, Salvaged, StoreError},
    },
};

pub struct Database {
    database: mongodb::Database,
    state: Collection<Document>,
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

    /// Returns the state document, or `None` if the database has no game. Fails if an import did
    /// not finish.
    pub async fn load(&self) -> Result<Option<StateDocument>, StoreError> {
        match self.read().await? {
            Some(document) if document.filling == Some(Filling::Import) => {
                Err(StoreError::UnfinishedImport)
            }
            document => Ok(document),
        }
    }

    /// Returns every record that is still readable, and notes the damaged ones as losses.
    pub async fn salvage(&self) -> Result<Salvaged, StoreError> {
        let mut salvaged = Salvaged::default();
        let document = salvaged.skip_if_damaged(self.read().await)?.flatten();
        self.collections.salvage_into(&mut salvaged).await?;
        if let Some(StateDocument { state, inbox, pending, .. }) = document {
            salvaged.state = Some(state);
            salvaged.inbox = inbox;
            salvaged.archive = pending.apply_to(salvaged.archive);
        }
        Ok(salvaged)
    }

    /// Returns the id of the repository that the game belongs to, even if the rest of the document
    /// is damaged. Returns `None` if there is no readable id.
    pub async fn repository(&self) -> Result<Option<RepositoryId>, StoreError> {
        let id = self.read_raw().await?.and_then(|mut document| document.remove("repository"));
        Ok(id.and_then(|id| bson::deserialize_from_bson(id).ok()))
    }

    /// Returns the original Python bot's scores, or `None` if this is not that bot's database.
    pub async fn original_game(&self) -> Result<Option<OriginalGame>, StoreError> {
        if self.read_raw().await?.is_some() {
            Ok(None)
        } else {
            original::read(&self.database).await
        }
    }

    /// Returns the state document as unparsed BSON, or `None` if there is none.
    async fn read_raw(&self) -> Result<Option<Document>, StoreError> {
        with_timeout(self.state.find_one(doc! { "_id": ID })).await
    }

    /// Parses the state document, and migrates it if its format is older. Unlike `load`, this
    /// accepts an unfinished import.
    async fn read(&self) -> Result<Option<StateDocument>, StoreError> {
        let Some(document) = self.read_raw().await? else {
            return Ok(None);
        };
        if !document.contains_key("store_id") {
            return Err(StoreError::NotOurs("state"));
        }
        let format = document.get("format").cloned();
        let format = format.and_then(|format| bson::deserialize_from_bson(format).ok());
        let format = format.ok_or_else(|| StoreError::damaged(DESCRIPTION, "it has no format"))?;
        StoreError::check_format(DESCRIPTION, format)?;
        parse_format(format, DESCRIPTION, document).map(Some)
    }

    /// Fails if the game would share a collection with another program.
    pub async fn check_is_ours(&self) -> Result<(), StoreError> {
        let count = |filter| with_timeout(self.state.count_documents(filter).limit(1));
        // Count in this order, since another run may insert the state document between the two
        // counts.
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
            return match self.load().await? {
                Some(_) => Err(StoreError::Conflict),
                None => Err(StoreError::AnotherGame),
            };
        }
        self.collections.ensure_index().await?;
        match ignoring_duplicates(self.state.insert_one(to_document(document)?)).await? {
            Some(_) => Ok(()),
            None => Err(StoreError::Conflict),
        }
    }

    /// Copies `archive` into the collections and clears the document's `filling` mark. Does nothing
    /// if the mark is already clear. It is safe to repeat.
    pub async fn finish_filling(
        &self,
        document: &mut StateDocument,
        archive: &Archive,
    ) -> Result<(), StoreError> {
        if document.filling.take().is_some() {
            self.collections.fill(archive).await?;
            let ours = doc! { "_id": ID, "store_id": &document.store_id };
            with_timeout(self.state.update_one(ours, doc! { "$set": { "filling": null } })).await?;
        }
        Ok(())
    }

    /// Writes the next revision if anything has changed, and returns the current document. Fails
    /// with `Conflict` if somebody else has saved since `loaded` was read.
    pub async fn save(
        &self,
        loaded: &StateDocument,
        repository: Option<RepositoryId>,
        games: &Games,
        inbox: &Inbox,
    ) -> Result<StateDocument, StoreError> {
        let document = match loaded.next_revision(repository, games, inbox) {
            Some(next) => {
                let replace = self.state.replace_one(loaded.revision_filter(), to_document(&next)?);
                if with_timeout(replace).await?.matched_count == 0 {
                    return Err(StoreError::Conflict);
                }
                next
            }
            None => loaded.clone(),
        };
        self.flush(&document).await;
        Ok(document)
    }

    /// Replaces the stored game with a backup, under a new store id.
    pub async fn replace(
        &self,
        Backup { state, inbox, archive }: &Backup,
        fleet: &Fleet,
    ) -> Result<StateDocument, StoreError> {
        let mut document = StateDocument {
            filling: Some(Filling::Import),
            ..StateDocument::new(state, inbox, fleet)
        };
        let replace = self.state.replace_one(doc! { "_id": ID }, to_document(&document)?);
        with_timeout(replace.upsert(true)).await?;
        self.collections.clear().await?;
        self.collections.ensure_index().await?;
        self.finish_filling(&mut document, archive).await?;
        Ok(document)
    }

    /// Copies the pending changes to the collections. A failure is only logged, because the move is
    /// already saved and the next run will do the copying.
    async fn flush(&self, document: &StateDocument) {
        if document.pending.is_empty() {
            return;
        }
        let flushed = async {
            self.collections.update(&document.pending, document.revision).await?;
            let clear = doc! { "$set": { "pending": { "players": [], "games": [] } } };
            with_timeout(self.state.update_one(document.revision_filter(), clear)).await
        };
        if let Err(error) = flushed.await {
            log::note(&format!(
                "warning: {error}. The move is saved, and the next run will file it."
            ));
        }
    }
}
