//! Transfers a game from the repository into MongoDB. The first save with a URI does this.
//!
//! The transfer takes three steps, and a run can die after any of them:
//!
//! 1. The state document is inserted, marked as filling, with the fingerprint of `state.json`.
//! 2. The scores and finished games are copied to their collections, and the mark is cleared.
//! 3. A commit replaces the repository's files with the link to the database.
//!
//! Until step 2 is done the collections may be incomplete, so the files are read instead. The files
//! cannot have changed meanwhile, or their fingerprint would not match. A game that starts in
//! MongoDB goes through the same steps, with nothing to copy.

use std::ops::RangeInclusive;

use async_trait::async_trait;

use super::{
    Database, StateDocument,
    state_document::{Filling, duel_layouts},
};
use crate::readme::{
    files::Edit,
    inbox::Inbox,
    referee::{Finished, Games, PlayerKey, Score, State},
    store::{
        Archive, Changes, HiddenFleets, LoadedStore, Revision, StoreError, repository::LoadedFiles,
        state_file,
    },
};

/// A game that is read from the repository's files, and will be saved to MongoDB.
pub struct Transfer<'a> {
    pub from: LoadedFiles<'a>,
    pub to: &'a Database,
    /// The state document of an earlier run that died between steps 1 and 2, with that run's moves.
    pub interrupted: Option<StateDocument>,
}

impl Transfer<'_> {
    /// Inserts a state document for the current state of `games`, and returns it. This is step 1.
    async fn begin(&self, games: &Games, inbox: &Inbox) -> Result<StateDocument, StoreError> {
        let carried_from = self.from.game.as_ref().map(|game| game.fingerprint.clone());
        let document = StateDocument {
            repository: self.from.header.id,
            filling: carried_from.is_some().then_some(Filling::Repository),
            carried_from,
            duel_fleets: duel_layouts(games),
            pending: Changes::of(games),
            ..StateDocument::new(&games.state, inbox, &games.fleet)
        };
        self.to.create(&document).await?;
        Ok(document)
    }

    /// Returns the changes that the interrupted run saved, which the files do not have.
    fn pending(&self) -> Changes {
        self.interrupted.as_ref().map(|interrupted| interrupted.pending.clone()).unwrap_or_default()
    }
}

#[async_trait(?Send)]
impl LoadedStore for Transfer<'_> {
    fn state(&self) -> Option<&State> {
        self.interrupted.as_ref().map(|interrupted| &interrupted.state).or(self.from.state())
    }

    fn inbox(&self) -> Option<&Inbox> {
        self.interrupted.as_ref().map(|interrupted| &interrupted.inbox).or(self.from.inbox())
    }

    fn moves_when_drawn(&self) -> Option<u64> {
        self.from.moves_when_drawn()
    }

    fn hidden_fleets(&self) -> Result<HiddenFleets, StoreError> {
        self.interrupted.as_ref().map_or(Ok(HiddenFleets::default()), StateDocument::hidden_fleets)
    }

    async fn scores(&self, players: &[PlayerKey]) -> Result<Vec<Score>, StoreError> {
        Ok(self.pending().apply_to_scores(self.from.scores(players).await?))
    }

    async fn all_scores(&self) -> Result<Vec<Score>, StoreError> {
        Ok(self.pending().apply_to_scores(self.from.all_scores().await?))
    }

    async fn games(&self, replays: RangeInclusive<u32>) -> Result<Vec<Finished>, StoreError> {
        Ok(self.pending().apply_to_stored_games(self.from.games(replays.clone()).await?, &replays))
    }

    async fn archive(&self) -> Result<Archive, StoreError> {
        Ok(self.pending().apply_to(self.from.archive().await?))
    }

    async fn save(
        &self,
        games: &Games,
        inbox: &Inbox,
        revision: Option<Revision>,
    ) -> Result<Vec<Edit>, StoreError> {
        // Read first, so that a damaged file stops the transfer before anything is written.
        let archive = self.from.archive().await?;
        let mut document = match &self.interrupted {
            Some(interrupted) => interrupted.clone(),
            None => self.begin(games, inbox).await?,
        };
        self.to.finish_filling(&mut document, &archive).await?;
        let saved = self.to.save(&document, self.from.header.id, games, inbox).await?;
        state_file::link(self.from.files, &self.from.header.with_revision(revision), saved.link())
    }
}
