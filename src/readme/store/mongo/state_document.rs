//! The state document, which is the one MongoDB document that every move writes.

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

/// The `_id` of the state document.
pub const ID: &str = "shared";
/// The name of the state document in error messages.
pub const DESCRIPTION: &str = "the game in MongoDB";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StateDocument {
    #[serde(rename = "_id")]
    pub(super) id: String,
    pub(super) format: u64,
    /// The id that pairs the database with its repository, whose `state.json` has the same id.
    pub(super) store_id: String,
    pub(super) repository: Option<RepositoryId>,
    /// The number of saves, starting at 1. Scores that were transferred or imported have revision
    /// 0.
    pub(super) revision: i64,
    /// The fingerprint of the `state.json` that this game was transferred from.
    pub(super) carried_from: Option<String>,
    /// The source from which the collections are being filled. `None` once they have every
    /// transferred or imported record.
    pub(super) filling: Option<Filling>,
    pub state: State,
    pub inbox: Inbox,
    pub(super) fleet: Layout,
    pub(super) duel_fleets: Vec<DuelLayouts>,
    /// Changes that are saved, but perhaps not yet in the collections.
    pub(super) pending: Changes,
    /// The score that changed last. If that player's document has an older revision, the whole
    /// collection is stale.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) latest_score: Option<ScoreVersion>,
}

/// A player's key, and the revision at which that player's score was saved.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ScoreVersion {
    pub key: String,
    pub revision: i64,
}

/// The hidden fleets of one duel.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DuelLayouts {
    duel: u32,
    /// The fleet that each side fires at.
    targets: [Layout; 2],
}

/// The source of the records that are being copied into the collections.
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

    /// Returns the next revision of this document, or `None` if nothing has changed.
    pub(super) fn next_revision(
        &self,
        repository: Option<RepositoryId>,
        games: &Games,
        inbox: &Inbox,
    ) -> Option<Self> {
        let repository = repository.or(self.repository);
        if games.state == self.state && *inbox == self.inbox && repository == self.repository {
            return None;
        }
        let revision = self.revision.saturating_add(1);
        let latest_score = match games.standings.changed().next() {
            Some(score) => Some(ScoreVersion { key: score.player.key().to_string(), revision }),
            None => self.latest_score.clone(),
        };
        Some(Self {
            format: FORMAT,
            repository,
            revision,
            latest_score,
            state: games.state.clone(),
            inbox: inbox.clone(),
            fleet: layout(&games.state, &games.fleet),
            duel_fleets: duel_layouts(games),
            pending: self.pending.followed_by(Changes::of(games)),
            ..self.clone()
        })
    }

    /// Returns a filter that matches the stored document only if nobody has saved since this
    /// revision.
    pub(super) fn revision_filter(&self) -> Document {
        doc! { "_id": ID, "store_id": &self.store_id, "revision": self.revision }
    }

    /// Returns the link to this document that goes in `state.json`.
    pub fn link(&self) -> Link {
        Link { store_id: self.store_id.clone(), moves: self.state.moves(), revision: self.revision }
    }

    /// Returns the fleets of the games in progress. Fails if a fleet contradicts its game's shots.
    pub fn hidden_fleets(&self) -> Result<HiddenFleets, StoreError> {
        let shared = Some(to_valid_fleet(&self.fleet, self.state.shared.sight())?);
        let mut fleets = DuelFleets::new();
        for DuelLayouts { duel, targets } in &self.duel_fleets {
            let Some(live) = self.state.duels.numbered(*duel) else { continue };
            let fleet =
                |side: Side| to_valid_fleet(&targets[side.index()], live.battle().sight(side));
            fleets.insert(*duel, [fleet(Side::First)?, fleet(Side::Second)?]);
        }
        Ok(HiddenFleets { shared, duels: fleets })
    }

    /// Fails unless this document is the game that `file` refers to. If `file` links to the
    /// database, this also fails if the document has fewer moves or a lower revision than the link
    /// records, which means that the database was rolled back.
    pub fn check_matches(&self, file: &StateFile) -> Result<(), StoreError> {
        let repository = file.header.id;
        let content = file.content.as_ref();
        let both_name_a_repository = repository.is_some() && self.repository.is_some();
        let belongs_elsewhere =
            both_name_a_repository && ![repository, file.stored_id].contains(&self.repository);
        let is_ours = match content {
            Some(Content::Link(link)) => link.store_id == self.store_id,
            // There is no link yet, so the document must come from a transfer that died before its
            // push.
            Some(Content::Game(game)) => self.carried_from.as_ref() == Some(&game.fingerprint),
            None => both_name_a_repository && self.filling.is_none(),
        };
        if belongs_elsewhere {
            return Err(StoreError::AnotherGame);
        }
        if !is_ours {
            return Err(StoreError::Diverged);
        }
        if let Some(Content::Link(link)) = content
            && (link.moves > self.state.moves() || link.revision > self.revision)
        {
            return Err(StoreError::RolledBack);
        }
        Ok(())
    }
}

fn layout(state: &State, fleet: &Fleet) -> Layout {
    Layout::of(fleet, state.shared.sight().rules().grid())
}

/// Returns the fleets of the live duels in their stored form.
pub fn duel_layouts(games: &Games) -> Vec<DuelLayouts> {
    let layouts = games.state.duels.live.iter().filter_map(|duel| {
        let layout = |fleet| Layout::of(fleet, duel.battle().rules().grid());
        let targets = games.duel_fleets.get(&duel.number)?.each_ref().map(layout);
        Some(DuelLayouts { duel: duel.number, targets })
    });
    layouts.collect()
}

/// Converts a stored layout to a fleet. Fails if the layout contradicts the rules or the shots of
/// `sight`.
fn to_valid_fleet(layout: &Layout, sight: &Sight) -> Result<Fleet, StoreError> {
    let fleet = layout.to_fleet(sight.rules()).ok().filter(|fleet| fleet.explains(sight));
    fleet.ok_or_else(|| {
        StoreError::damaged(DESCRIPTION, "its fleet does not agree with its rules and shots")
    })
}
