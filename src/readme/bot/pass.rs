//! The one pipeline: load, decide, draw and save. `run`, `move`, `check`, `init` and `preview` differ
//! only in the files that they give it, and in what they do with its edits.

use anyhow::Result;
use jiff::Timestamp;
use rand::Rng;

use super::edits;
use crate::{
    game::{Fleet, deal},
    readme::{
        config::Config,
        files::{Edit, Files},
        referee::{Games, IssueNumber, Referee, Report, RepositoryId, Request, Ruling, State},
        render::{Links, Medium, View, commit, replay, reply::reply, splice::Unmarked},
        store::{HiddenFleets, Loaded, Store, StoreError},
    },
};

/// All that stays the same during a pass.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub files: &'a dyn Files,
    pub store: &'a dyn Store,
    pub links: &'a Links,
    pub config: &'a Config,
    /// The repository that is running, where that is known.
    pub here: Option<RepositoryId>,
    pub now: Timestamp,
}

/// The requests that one pass decides, and what is known of those that it does not.
#[derive(Default)]
pub struct Batch<'a> {
    pub requests: Vec<&'a Request>,
    /// Issues that an earlier pass decided, and that this one may answer.
    pub unanswered: Vec<IssueNumber>,
    /// Whether no other request can be waiting. One that is could be the move that keeps a duel alive.
    pub is_last: bool,
    /// The issues that are still waiting, if they are all known. Old reports of any others are dropped.
    pub still_open: Option<Vec<IssueNumber>>,
}

pub struct Pass<'a> {
    context: Context<'a>,
    loaded: Box<dyn Loaded + 'a>,
    games: Games,
    /// What this pass has decided, in order.
    decided: Vec<Decision>,
}

/// Where the report on a request is kept.
enum Decision {
    InOutbox(IssueNumber),
    /// The request came from no issue, so only this pass can answer it.
    Local(Box<Report>),
}

/// The reply that an issue is due.
pub struct Reply {
    pub text: String,
    pub is_a_refusal: bool,
    /// Whether the report was saved a day ago or more.
    pub is_overdue: bool,
}

impl<'a> Pass<'a> {
    /// Loads the game, or starts the first.
    pub async fn load(context: Context<'a>, rng: &mut impl Rng) -> Result<Self> {
        let loaded = context.store.load(context.files, context.here).await?;
        let first = || State::new(context.config.settings.rules.clone(), context.now);
        let mut state = loaded.state().cloned().unwrap_or_else(first);
        if let Some(here) = context.here {
            state.ledger.bind(here);
        }
        let HiddenFleets { shared, duels } = loaded.hidden_fleets()?;
        let fleet = shared.map_or_else(|| deal_again(&state, "the stored game", rng), Ok)?;
        Ok(Self { context, loaded, games: Games::new(state, fleet, duels), decided: Vec::new() })
    }

    /// Decides a batch in memory. It is called once in a pass, before anything is drawn.
    pub async fn decide(&mut self, batch: Batch<'_>, rng: &mut impl Rng) -> Result<()> {
        let Context { config, links, now, .. } = self.context;
        let mut referee = Referee { settings: &config.settings, owner: links.owner(), now, rng };
        let mut players = referee.involved(&self.games.state, &batch.requests);
        let reports = batch.unanswered.iter().filter_map(|&issue| self.report_on(issue));
        players.extend(reports.filter_map(|report| Some(report.player.as_ref()?.key())));
        self.games.standings = self.loaded.standings(&players).await?;

        referee.start_next_if_won(&mut self.games)?;
        for request in &batch.requests {
            let report = referee.decide(&mut self.games, request)?;
            self.decided.push(match request.issue {
                Some(issue) => {
                    self.games.state.ledger.record(issue, now, report);
                    Decision::InOutbox(issue)
                }
                None => Decision::Local(Box::new(report)),
            });
        }
        if batch.is_last {
            referee.lapse(&mut self.games, now)?;
        }
        // Only beside a move, so that clearing the outbox never costs a push.
        if let Some(open) = batch.still_open.filter(|_| !self.decided.is_empty()) {
            self.games.state.ledger.prune(now, |issue| open.contains(&issue));
        }
        Ok(())
    }

    /// The edits to the README and its images.
    pub fn draw(&self) -> Result<Vec<Edit>> {
        let Context { files, config, .. } = self.context;
        let view = self.view(Medium::Markdown);
        if !self.is_first() {
            return edits::draw(files, view, &config.sections, Unmarked::Refuse);
        }
        // A copied repository comes with replays of somebody else's games.
        let mut edits = vec![Edit::Remove(replay::FOLDER)];
        edits.extend(edits::draw(files, view, &config.sections, Unmarked::Append)?);
        Ok(edits)
    }

    /// Saves the game, and gives the edits that make the files agree with it.
    pub async fn save(&self) -> Result<Vec<Edit>> {
        // Drawn first, so that a broken README stops the move with nothing written.
        let mut edits = self.draw()?;
        edits.extend(self.draw_replays().await?);
        edits.extend(self.loaded.save(&self.games).await?);
        Ok(edits)
    }

    /// Whether the game has never been drawn.
    pub fn is_first(&self) -> bool {
        self.loaded.drawn().is_none()
    }

    /// Whether the shared game is played by other rules than the settings now give.
    pub fn has_old_rules(&self) -> bool {
        *self.games.state.shared.sight().rules() != self.context.config.settings.rules
    }

    /// Whether any pass has decided this issue.
    pub fn is_handled(&self, issue: IssueNumber) -> bool {
        self.games.state.ledger.is_handled(issue)
    }

    /// Whether this pass has decided this issue.
    pub fn has_decided(&self, issue: IssueNumber) -> bool {
        self.decided
            .iter()
            .any(|decision| matches!(decision, Decision::InOutbox(own) if *own == issue))
    }

    /// Whether this pass has decided nothing at all.
    pub fn is_idle(&self) -> bool {
        self.decided.is_empty()
    }

    /// Whether the outbox still has the report on this issue.
    pub fn can_reply_to(&self, issue: IssueNumber) -> bool {
        self.report_on(issue).is_some()
    }

    /// The reply to an issue, unless it was answered so long ago that its report is gone.
    pub fn reply_to(&self, issue: IssueNumber) -> Result<Option<Reply>> {
        let Some(entry) = self.games.state.ledger.entry(issue) else { return Ok(None) };
        Ok(Some(Reply {
            text: reply(self.view(Medium::Markdown), &entry.report)?,
            is_a_refusal: matches!(entry.report.ruling, Ruling::Refused(_)),
            is_overdue: entry.is_old(self.context.now),
        }))
    }

    /// The replies to all that this pass has decided, one after the other.
    pub fn replies(&self, medium: Medium) -> Result<String> {
        Ok(self
            .reports()
            .map(|(_, report)| reply(self.view(medium), report))
            .collect::<Result<_, _>>()?)
    }

    /// A line for each request that this pass has decided.
    pub fn log_lines(&self) -> impl Iterator<Item = String> {
        self.reports().map(|(issue, report)| commit::line(report, issue))
    }

    /// Names all that the README has not shown yet. With MongoDB that includes the moves that were
    /// saved by a pass whose push failed.
    pub fn commit_message(&self) -> String {
        let drawn = self.loaded.drawn().unwrap_or_default();
        let outbox = self.loaded.state().into_iter().flat_map(|state| state.ledger.outbox());
        let undrawn = outbox.filter(|entry| entry.report.ruling.serial() > Some(drawn));
        let lines: Vec<_> = (undrawn.map(|entry| commit::line(&entry.report, Some(entry.issue))))
            .chain(self.log_lines())
            .chain(self.games.finished.iter().filter_map(|finished| commit::lapse(&finished.game)))
            .collect();
        commit::message(&lines, self.is_first())
    }

    fn report_on(&self, issue: IssueNumber) -> Option<&Report> {
        self.games.state.ledger.entry(issue).map(|entry| &entry.report)
    }

    fn reports(&self) -> impl Iterator<Item = (Option<IssueNumber>, &Report)> {
        self.decided.iter().filter_map(|decision| match decision {
            Decision::InOutbox(issue) => Some((Some(*issue), self.report_on(*issue)?)),
            Decision::Local(report) => Some((None, &**report)),
        })
    }

    fn view(&self, medium: Medium) -> View<'_> {
        let Context { links, config, .. } = self.context;
        View::new(&self.games.state, &self.games.standings, links, &config.theme, medium)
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
        Ok(edits::draw_replays(&games, drawn, self.view(Medium::Markdown)))
    }
}

impl<'a> Batch<'a> {
    /// One request, with nothing waiting behind it.
    pub fn of(request: &'a Request) -> Self {
        Self { requests: vec![request], is_last: true, ..Self::default() }
    }
}

/// A fleet for a game whose store keeps none. `place` is what an error calls that game.
pub fn deal_again(state: &State, place: &str, rng: &mut impl Rng) -> Result<Fleet, StoreError> {
    deal(state.shared.sight(), rng).map_err(|error| StoreError::damaged(place, error))
}
