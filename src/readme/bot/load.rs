//! Loads the game and its inbox.

use anyhow::Result;
use jiff::Timestamp;
use rand::Rng;

use super::draw;
use crate::{
    game::{Cell, Fleet, deal},
    readme::{
        config::Config,
        files::Files,
        inbox::Inbox,
        page::Readme,
        referee::{Finished, Games, RepositoryId, State},
        render::{Links, View, notes},
        store::{HiddenFleets, LoadedStore, RunningRepository, Store, StoreError},
    },
};

/// The inputs that stay the same from loading a game to saving it.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub files: &'a dyn Files,
    pub store: &'a dyn Store,
    pub links: &'a Links,
    pub config: &'a Config,
    /// The id of the repository that the bot is running in, or `None` outside a workflow run or if
    /// the id is not known.
    pub here: Option<RepositoryId>,
}

/// A game in memory: what the store had, and every change made since loading.
pub struct LoadedGame<'a> {
    pub(super) context: Context<'a>,
    /// The game as the store had it.
    pub(super) stored: Box<dyn LoadedStore + 'a>,
    pub games: Games,
    pub inbox: Inbox,
    /// Whether the game is to be saved even if its state has not changed.
    pub(super) needs_commit: bool,
    /// Games that had finished before loading, if a reply may have to show one.
    pub(super) recent: Vec<Finished>,
    /// The squares that the shared board marks as the likeliest to hit, best first. The list is
    /// empty until the run's requests have been decided, and whenever the board gives no such hint.
    pub(super) marked: Vec<Cell>,
}

/// Loads the game, or starts the first game if the store has none.
pub(crate) async fn load<'a>(
    context: Context<'a>,
    now: Timestamp,
    rng: &mut impl Rng,
) -> Result<LoadedGame<'a>> {
    let Context { files, links, config, .. } = context;
    let repository = running_repository(context.here, links, config);
    let stored = context.store.load(files, repository.as_ref()).await?;

    let mut state =
        stored.state().cloned().unwrap_or_else(|| State::new(config.settings.rules.clone(), now));
    let mut inbox = stored.inbox().cloned().unwrap_or_default();
    let mut needs_commit = false;
    if let Some(repository) = context.here {
        needs_commit = inbox.repository != Some(repository);
        let was_reset = inbox.bind(repository);
        if was_reset {
            state.duels.unlink_threads(|_| true);
        }
    }
    let HiddenFleets { shared, duels } = stored.hidden_fleets()?;
    let fleet = match shared {
        Some(fleet) => fleet,
        None => deal_shared_fleet(&state, "the stored game", rng)?,
    };
    let games = Games::new(state, fleet, duels);
    Ok(LoadedGame {
        context,
        stored,
        games,
        inbox,
        needs_commit,
        recent: Vec::new(),
        marked: Vec::new(),
    })
}

/// Returns what a store needs to know about the repository with this id, or `None` if the id or the
/// repository's name is not known, as outside GitHub.
pub(super) fn running_repository<'a>(
    id: Option<RepositoryId>,
    links: &'a Links,
    config: &'a Config,
) -> Option<RunningRepository<'a>> {
    let is_linked_from_board = |files: &dyn Files| {
        Readme::find(files, links, config.readme.as_deref())
            .is_ok_and(|readme| links.has_a_move_link_in(&readme.bytes))
    };
    Some(RunningRepository {
        id: id?,
        name: links.repository()?.to_string(),
        is_linked_from_board: Box::new(is_linked_from_board),
    })
}

impl LoadedGame<'_> {
    /// Returns `true` if the game has never been drawn in the README.
    pub fn is_first(&self) -> bool {
        self.stored.moves_when_drawn().is_none()
    }

    /// Returns notes for the owner about the game's current state, in Markdown.
    pub fn notes(&self) -> Vec<String> {
        let view = self.view();
        let season = self.stored.state().and_then(|before| notes::ended_season(view, before));
        [season, notes::ended_play(view), notes::pending_rules(view)]
            .into_iter()
            .flatten()
            .collect()
    }

    pub fn view(&self) -> View<'_> {
        let Context { links, config, .. } = self.context;
        let view = draw::view(&self.games.state, &self.games.standings, links, config);
        View { finished: [&self.games.finished, &self.recent], marked: &self.marked, ..view }
    }
}

/// Deals a fleet that agrees with the shared game's shots, for a store that keeps no hidden fleet.
/// `source` names the game in an error message.
pub fn deal_shared_fleet(
    state: &State,
    source: &str,
    rng: &mut impl Rng,
) -> Result<Fleet, StoreError> {
    deal(state.shared.sight(), rng).map_err(|error| StoreError::damaged(source, error))
}
