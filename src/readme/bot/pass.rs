//! One pass over the game: load, play, save, draw. `run` and `move` differ only around it.

use anyhow::Result;
use jiff::Timestamp;
use rand::Rng;

use super::edits;
use crate::{
    game::{Fleet, deal},
    readme::{
        config::Config,
        files::{Edit, Files},
        referee::{Games, IssueNumber, PlayerKey, Referee, Report, RepositoryId, Request, State},
        render::{Links, View, commit, replay, splice::Unmarked},
        store::{Loaded, Store, StoreError},
    },
};

/// All that stays the same during a pass.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub files: &'a dyn Files,
    pub store: &'a Store,
    pub links: &'a Links,
    pub config: &'a Config,
    /// The repository that is running, where that is known.
    pub here: Option<RepositoryId>,
    pub now: Timestamp,
}

pub struct Pass<'a> {
    context: Context<'a>,
    loaded: Loaded<'a>,
    pub games: Games,
    /// What this pass has decided, in order.
    pub played: Vec<(Option<IssueNumber>, Report)>,
}

/// Whether requests are still waiting behind a batch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Backlog {
    Empty,
    Waiting,
}

impl<'a> Pass<'a> {
    /// Loads the game, or starts the first.
    pub async fn open(context: Context<'a>, rng: &mut impl Rng) -> Result<Self> {
        let loaded = context.store.load(context.files, context.here).await?;
        let first = || State::new(context.config.settings.rules.clone(), context.now);
        let mut state = loaded.state().cloned().unwrap_or_else(first);
        if let Some(here) = context.here {
            state.ledger.bind(here);
        }
        let fleet = match loaded.fleet()? {
            Some(fleet) => fleet,
            None => deal_again(&state, "the stored game", rng)?,
        };
        let games = Games { duel_fleets: loaded.duel_fleets()?, ..Games::new(state, fleet) };
        Ok(Self { context, loaded, games, played: Vec::new() })
    }

    /// Decides a batch in memory. `others` are players whose rank a reply will need as well.
    pub async fn play(
        &mut self,
        batch: &[&Request],
        mut others: Vec<PlayerKey>,
        backlog: Backlog,
        rng: &mut impl Rng,
    ) -> Result<()> {
        let Context { config, links, now, .. } = self.context;
        let mut referee = Referee { settings: &config.settings, owner: links.owner(), now, rng };
        others.extend(referee.involved(&self.games.state, batch));
        self.games.standings = self.loaded.standings(&others).await?;

        let damaged = |error| StoreError::damaged("a stored duel", error);
        referee.start_next_if_won(&mut self.games)?;
        for request in batch {
            self.played
                .push((request.issue, referee.decide(&mut self.games, request).map_err(damaged)?));
        }
        // A waiting request could be the move that keeps a duel alive.
        if backlog == Backlog::Empty {
            referee.lapse(&mut self.games, now).map_err(damaged)?;
        }
        Ok(())
    }

    /// Saves the game, and gives the edits that make the files agree with it.
    pub async fn save(&self) -> Result<Vec<Edit>> {
        // Drawn first, so that a broken README stops the move with nothing written.
        let mut edits = self.draw()?;
        edits.extend(self.draw_replays().await?);
        edits.extend(self.loaded.save(&self.games).await?);
        Ok(edits)
    }

    /// The edits to the README and its images.
    pub fn draw(&self) -> Result<Vec<Edit>> {
        let Context { files, config, .. } = self.context;
        if !self.is_first() {
            return edits::draw(files, self.view(), &config.sections, Unmarked::Refuse);
        }
        // A copied repository comes with replays of somebody else's games.
        let mut edits = vec![Edit::Remove(replay::FOLDER)];
        edits.extend(edits::draw(files, self.view(), &config.sections, Unmarked::Append)?);
        Ok(edits)
    }

    pub fn commit_message(&self) -> String {
        commit::message(&self.news(), self.is_first())
    }

    /// Whether the game has never been drawn.
    pub fn is_first(&self) -> bool {
        self.loaded.drawn().is_none()
    }

    pub fn view(&self) -> View<'_> {
        View {
            state: &self.games.state,
            standings: &self.games.standings,
            links: self.context.links,
            theme: &self.context.config.theme,
        }
    }

    async fn draw_replays(&self) -> Result<Vec<Edit>> {
        let stored = self
            .loaded
            .state()
            .filter(|_| !self.is_first())
            .map_or(0, |state| state.games_finished);
        let drawn = edits::last_replay(self.context.files, stored)?;
        if drawn == self.games.state.games_finished {
            return Ok(Vec::new());
        }
        let mut games = self.loaded.games_from(replay::first_needed(drawn)).await?;
        games.extend_from_slice(&self.games.finished);
        Ok(edits::draw_replays(&games, drawn, self.view()))
    }

    /// A line for each thing that the README has not shown yet. With MongoDB that includes moves
    /// that were saved by a pass whose push failed.
    fn news(&self) -> Vec<String> {
        let drawn = self.loaded.drawn().unwrap_or_default();
        let outbox = self.loaded.state().into_iter().flat_map(|state| state.ledger.outbox());
        let undrawn = outbox.filter(|entry| entry.report.ruling.serial() > Some(drawn));
        (undrawn.map(|entry| commit::line(&entry.report, Some(entry.issue))))
            .chain(self.played.iter().map(|(issue, report)| commit::line(report, *issue)))
            .chain(self.games.finished.iter().filter_map(|finished| commit::lapse(&finished.game)))
            .collect()
    }
}

/// A fleet for a game whose store keeps none.
pub fn deal_again(state: &State, place: &str, rng: &mut impl Rng) -> Result<Fleet, StoreError> {
    deal(state.shared.sight(), rng).map_err(|error| StoreError::damaged(place, error))
}
