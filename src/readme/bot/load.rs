//! Loading the game and its inbox.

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
        store::{HiddenFleets, Loaded, RunningRepository, Store, StoreError},
    },
};

/// All that stays the same from loading to saving.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub files: &'a dyn Files,
    pub store: &'a dyn Store,
    pub links: &'a Links,
    pub config: &'a Config,
    /// The repository that is running, where that is known.
    pub here: Option<RepositoryId>,
}

/// What was loaded, with every change since.
pub struct LoadedGame<'a> {
    pub(super) context: Context<'a>,
    pub(super) stored: Box<dyn Loaded + 'a>,
    pub games: Games,
    pub inbox: Inbox,
    /// Whether the game is to be saved even if its state has not changed.
    pub(super) needs_commit: bool,
    /// Games that had finished before loading, if a reply may have to show one.
    pub(super) recent: Vec<Finished>,
    /// The squares that the board marks, once all is decided.
    pub(super) marked: Vec<Cell>,
}

/// Loads the game, or starts the first.
pub async fn load<'a>(
    context: Context<'a>,
    now: Timestamp,
    rng: &mut impl Rng,
) -> Result<LoadedGame<'a>> {
    let Context { files, links, config, .. } = context;
    let here = running_repository(context.here, links, config);
    let stored = context.store.load(files, here.as_ref()).await?;

    let mut state =
        stored.state().cloned().unwrap_or_else(|| State::new(config.settings.rules.clone(), now));
    let mut inbox = stored.inbox().cloned().unwrap_or_default();
    let needs_commit = context.here.is_some_and(|here| inbox.repository != Some(here));
    if context.here.is_some_and(|here| inbox.bind(here)) {
        state.duels.forget_threads(|_| true);
    }
    let HiddenFleets { shared, duels } = stored.hidden_fleets()?;
    let fleet = shared.map_or_else(|| deal_again(&state, "the stored game", rng), Ok)?;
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

/// Describes the repository with this id to a store. Returns `None` away from GitHub.
pub(super) fn running_repository<'a>(
    id: Option<RepositoryId>,
    links: &'a Links,
    config: &'a Config,
) -> Option<RunningRepository<'a>> {
    let is_on_the_board = |files: &dyn Files| {
        Readme::find(files, links, config.readme.as_deref())
            .is_ok_and(|readme| links.are_in(&readme.bytes))
    };
    Some(RunningRepository {
        id: id?,
        name: links.repository()?.to_string(),
        is_on_the_board: Box::new(is_on_the_board),
    })
}

impl LoadedGame<'_> {
    /// Whether the game has never been drawn.
    pub fn is_first(&self) -> bool {
        self.stored.drawn().is_none()
    }

    /// What the owner should know of the game as it now stands, in Markdown.
    pub fn notes(&self) -> Vec<String> {
        let view = self.view();
        let season = self.stored.state().and_then(|before| notes::ended_season(view, before));
        [season, notes::ended_play(view), notes::waiting_rules(view)]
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

/// A fleet for a game whose store keeps none. `place` is what an error calls that game.
pub fn deal_again(state: &State, place: &str, rng: &mut impl Rng) -> Result<Fleet, StoreError> {
    deal(state.shared.sight(), rng).map_err(|error| StoreError::damaged(place, error))
}
