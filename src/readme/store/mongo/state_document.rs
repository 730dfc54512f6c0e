//! The one document that every move writes.

use mongodb::bson::{Document, doc, oid::ObjectId};
use serde::{Deserialize, Serialize};

use crate::{
    game::{Fleet, Layout, Side, Sight},
    readme::{
        inbox::Inbox,
        referee::{DuelFleets, Games, RepositoryId, State},
        store::{
            Changes, FORMAT, HiddenFleets, StoreError,
            state_file::{Content, Link, StateFile},
        },
    },
};

pub const ID: &str = "shared";
pub const PLACE: &str = "the game in MongoDB";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StateDocument {
    #[serde(rename = "_id")]
    pub(super) id: String,
    pub(super) format: u64,
    /// Ties the database to its repository, whose `state.json` holds the same id.
    pub(super) store_id: String,
    pub(super) repository: Option<RepositoryId>,
    /// Counts the saves, from 1. Scores that were carried over or imported have revision 0.
    pub(super) revision: i64,
    /// The fingerprint of the repository's state that this game went on from.
    pub(super) carried_from: Option<String>,
    /// Set until the collections have all that was carried over or imported.
    pub(super) filling: Option<Filling>,
    pub state: State,
    pub inbox: Inbox,
    pub(super) fleet: Layout,
    pub(super) duel_fleets: Vec<DuelLayouts>,
    /// Changes that are saved, but perhaps not yet in the collections.
    pub(super) pending: Changes,
    /// The score that changed last. If its document is older than that, so is the whole collection.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) latest_score: Option<ScoreVersion>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ScoreVersion {
    pub key: String,
    pub revision: i64,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DuelLayouts {
    duel: u32,
    /// The fleet that each side fires at.
    targets: [Layout; 2],
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Filling {
    Repository,
    Import,
}

impl StateDocument {
    pub(super) fn new(state: &State, inbox: &Inbox, fleet: &Fleet) -> Self {
        Self {
            id: ID.to_owned(),
            format: FORMAT,
            store_id: ObjectId::new().to_hex(),
            repository: None,
            revision: 1,
            carried_from: None,
            filling: None,
            state: state.clone(),
            inbox: inbox.clone(),
            fleet: layout(state, fleet),
            duel_fleets: Vec::new(),
            pending: Changes::default(),
            latest_score: None,
        }
    }

    /// The next revision, or `None` if nothing has changed.
    pub(super) fn after(
        &self,
        repository: Option<RepositoryId>,
        games: &Games,
        inbox: &Inbox,
    ) -> Option<Self> {
        let (repository, revision) =
            (repository.or(self.repository), self.revision.saturating_add(1));
        let latest_score = games
            .standings
            .changed()
            .next()
            .map(|score| ScoreVersion { key: score.player.key().to_string(), revision });
        (games.state != self.state || *inbox != self.inbox || repository != self.repository).then(
            || Self {
                format: FORMAT,
                repository,
                revision,
                latest_score: latest_score.or(self.latest_score.clone()),
                state: games.state.clone(),
                inbox: inbox.clone(),
                fleet: layout(&games.state, &games.fleet),
                duel_fleets: duel_layouts(games),
                pending: self.pending.then(Changes::of(games)),
                ..self.clone()
            },
        )
    }

    /// A filter that matches only while nobody has saved since.
    pub(super) fn unchanged(&self) -> Document {
        doc! { "_id": ID, "store_id": &self.store_id, "revision": self.revision }
    }

    pub fn link(&self) -> Link {
        Link { store_id: self.store_id.clone(), moves: self.state.moves(), revision: self.revision }
    }

    pub fn hidden_fleets(&self) -> Result<HiddenFleets, StoreError> {
        let shared = Some(checked(&self.fleet, self.state.shared.sight())?);
        let mut fleets = DuelFleets::new();
        for DuelLayouts { duel, targets } in &self.duel_fleets {
            let Some(live) = self.state.duels.numbered(*duel) else { continue };
            let fleet = |side: Side| checked(&targets[side.index()], live.battle().sight(side));
            fleets.insert(*duel, [fleet(Side::First)?, fleet(Side::Second)?]);
        }
        Ok(HiddenFleets { shared, duels: fleets })
    }

    /// Checks that this is the game of the repository that has this state file.
    pub fn check_is_for(&self, file: &StateFile) -> Result<(), StoreError> {
        let (repository, content) = (file.header.id, file.content.as_ref());
        let is_anothers = repository.and(self.repository).is_some()
            && ![repository, file.written_in].contains(&self.repository);
        let is_ours = match content {
            Some(Content::Link(link)) => link.store_id == self.store_id,
            // With no link yet, this must be the work of a first run that died before its push.
            Some(Content::Game(game)) => self.carried_from.as_ref() == Some(&game.fingerprint),
            None => repository.and(self.repository).is_some() && self.filling.is_none(),
        };
        match content {
            _ if is_anothers => Err(StoreError::AnotherGame),
            _ if !is_ours => Err(StoreError::Diverged),
            Some(Content::Link(link))
                if link.moves > self.state.moves() || link.revision > self.revision =>
            {
                Err(StoreError::RolledBack)
            }
            _ => Ok(()),
        }
    }
}

fn layout(state: &State, fleet: &Fleet) -> Layout {
    Layout::of(fleet, state.shared.sight().rules().grid())
}

pub fn duel_layouts(games: &Games) -> Vec<DuelLayouts> {
    let layouts = games.state.duels.live.iter().filter_map(|duel| {
        let layout = |fleet| Layout::of(fleet, duel.battle().rules().grid());
        let targets = games.duel_fleets.get(&duel.number)?.each_ref().map(layout);
        Some(DuelLayouts { duel: duel.number, targets })
    });
    layouts.collect()
}

fn checked(layout: &Layout, sight: &Sight) -> Result<Fleet, StoreError> {
    let fleet = layout.to_fleet(sight.rules()).ok().filter(|fleet| fleet.explains(sight));
    fleet.ok_or_else(|| {
        StoreError::damaged(PLACE, "its fleet does not agree with its rules and shots")
    })
}
