//! The one pipeline: load, decide, draw and save. `run`, `move`, `check`, `init` and `preview` differ
//! only in the files that they give it, and in what they do with its edits.

use anyhow::Result;
use jiff::Timestamp;
use rand::Rng;

use super::{Batch, edits};
use crate::{
    game::{Fleet, deal},
    readme::{
        config::Config,
        files::{Edit, Files, are_changed_by},
        page::{Misfit, Readme, Unmarked},
        referee::{
            Address, CommentLog, Finished, Games, Ledger, Origin, PlayerKey, Referee, Report,
            RepositoryId, Ruling, Sender, Settings, State,
        },
        render::{
            Links, Medium, View, commit, replay,
            reply::{Envelope, OwnProfile, offered_to, reply},
        },
        store::{Changes, Here, HiddenFleets, Loaded, Store, StoreError},
    },
};

/// How many of the latest finished games are searched for a duel whose last reply is still due.
const RECENT_GAMES: u32 = 20;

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

pub struct Pass<'a> {
    context: Context<'a>,
    loaded: Box<dyn Loaded + 'a>,
    games: Games,
    /// The ledger with this pass's reports, if they changed nothing else and so are not saved.
    unsaved_ledger: Option<Ledger>,
    /// What this pass has decided, in order.
    decided: Vec<Decision>,
    /// Games that had finished before this pass, if a reply may have to show one.
    recent: Vec<Finished>,
}

/// Where the report on a request is kept.
enum Decision {
    InOutbox(Address, Sender),
    /// The request came from no issue, so only this pass can answer it.
    Local(Box<Report>),
}

/// The reply that an address is due.
pub struct Reply {
    pub text: String,
    pub is_a_refusal: bool,
    /// Whose request it answers, if no saved ledger knows of that request.
    pub unrecorded: Option<Sender>,
    /// Whether the report was saved a day ago or more.
    pub is_overdue: bool,
    /// A time before which it cannot have been sent.
    pub not_sent_before: Timestamp,
}

impl<'a> Pass<'a> {
    /// Loads the game, or starts the first.
    pub async fn load(context: Context<'a>, rng: &mut impl Rng) -> Result<Self> {
        let Context { files, links, config, .. } = context;
        let here = context.here.zip(links.repository()).map(|(id, name)| Here {
            id,
            name: name.to_string(),
            is_on_the_board: Readme::find(files, links, config.readme.as_deref())
                .is_ok_and(|readme| links.are_in(&readme.bytes)),
        });
        let loaded = context.store.load(files, here.as_ref()).await?;
        let first = || State::new(context.config.settings.rules.clone(), context.now);
        let mut state = loaded.state().cloned().unwrap_or_else(first);
        if let Some(here) = context.here {
            state.bind(here);
        }
        let HiddenFleets { shared, duels } = loaded.hidden_fleets()?;
        let fleet = shared.map_or_else(|| deal_again(&state, "the stored game", rng), Ok)?;
        Ok(Self {
            context,
            loaded,
            games: Games::new(state, fleet, duels),
            unsaved_ledger: None,
            decided: Vec::new(),
            recent: Vec::new(),
        })
    }

    /// Decides a batch in memory. It is called once in a pass, before anything is drawn.
    pub async fn decide(&mut self, batch: Batch<'_>, rng: &mut impl Rng) -> Result<()> {
        let (Context { config, links, now, .. }, known_until) = (self.context, batch.known_until);
        let mut referee =
            Referee { settings: &config.settings, owner: links.owner(), now, known_until, rng };
        self.load_for(&batch.unanswered, referee.involved(&self.games.state, &batch.requests))
            .await?;
        let before = self.games.state.clone();
        self.games.state.ledger.take_note(now, &batch.seen);

        referee.start_next_if_won(&mut self.games)?;
        for request in &batch.requests {
            let report = referee.decide(&mut self.games, request)?;
            self.decided.push(match request.address {
                Some(address) => {
                    self.games.state.ledger.record(address, request.at, now, report);
                    Decision::InOutbox(address, request.sender())
                }
                None => Decision::Local(Box::new(report)),
            });
        }
        referee.catch_up(&mut self.games)?;

        // The ledger alone is not worth a commit. The replies themselves show what has been answered.
        let ledger = std::mem::replace(&mut self.games.state.ledger, before.ledger.clone());
        if self.games.state == before && !self.is_first() && !batch.must_be_saved {
            self.unsaved_ledger = Some(ledger);
        } else {
            self.games.state.ledger = ledger;
        }
        Ok(())
    }

    /// The edits to the README and its images.
    pub fn draw(&self) -> Result<Vec<Edit>> {
        let Context { files, config, .. } = self.context;
        let view = self.view();
        if !self.is_first() {
            return edits::draw(files, view, &config.sections, Unmarked::Refuse);
        }
        // A game that is running is only warned of this, since it may have been like that for years.
        let readme = Readme::find(files, view.links, view.readme)?;
        if let Some(misfit) = Misfit::of(&readme.bytes).filter(|misfit| !misfit.is_bearable()) {
            return Err(anyhow::Error::from(misfit).context(readme.path));
        }
        // A copied repository comes with replays of somebody else's games.
        let mut edits = replay::FOLDER.removals(files)?;
        edits.extend(edits::draw(files, view, &config.sections, Unmarked::Append)?);
        Ok(edits)
    }

    /// Saves the game, and gives the edits that make the files agree with it.
    pub async fn save(&self) -> Result<Vec<Edit>> {
        // Drawn first, so that a broken README stops the move with nothing written.
        let mut edits = self.draw()?;
        let hidden = edits::note_hidden(self.context.files, self.view())?;
        edits.extend(self.draw_replays(hidden.is_some()).await?);
        edits.extend(self.loaded.save(&self.games).await?);
        // The note alone is not worth a commit.
        if hidden.is_some() && are_changed_by(self.context.files, &edits)? {
            edits.extend(hidden);
        }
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

    /// The ledger, with all that this pass has seen and decided.
    pub fn ledger(&self) -> &Ledger {
        self.unsaved_ledger.as_ref().unwrap_or(&self.games.state.ledger)
    }

    /// The origin of a comment that was written for the shared game as it now stands.
    pub fn shared_origin(&self) -> Origin {
        Origin::Game(self.games.state.shared.number())
    }

    /// The prose in the body of the issue that one of the game's links opens.
    pub fn link_prose(&self) -> String {
        self.context.config.messages.link_prose()
    }

    pub fn settings(&self) -> &Settings {
        &self.context.config.settings
    }

    pub fn start_reading_comments(&mut self, log: CommentLog) {
        self.games.state.ledger.comments = Some(log);
    }

    /// The addresses of the requests that this pass has decided, in order.
    pub fn decided_addresses(&self) -> impl Iterator<Item = Address> {
        self.reports().filter_map(|(address, _)| address)
    }

    /// Where the report for this address stands among the others, if the outbox still has it.
    pub fn place_in_outbox(&self, address: Address) -> Option<usize> {
        self.ledger().outbox().iter().rposition(|entry| entry.is_for(address))
    }

    /// The report for this address, if its reply offers the game for the player's own profile.
    pub fn offer_at(&self, address: Address) -> Option<&Report> {
        self.report_for(address).filter(|report| offered_to(self.view(), report).is_some())
    }

    /// The reply that an address is due, unless it was answered so long ago that its report is gone.
    pub fn reply_to(&self, address: Address, own_profile: &OwnProfile) -> Result<Option<Reply>> {
        let Some(entry) = self.ledger().entry(address) else { return Ok(None) };
        let unrecorded = self.unsaved_ledger.as_ref().and(self.decided.iter().find_map(
            |decision| match *decision {
                Decision::InOutbox(decided, sender) if decided == address => Some(sender),
                _ => None,
            },
        ));
        Ok(Some(Reply {
            text: reply(
                self.view(),
                &entry.report,
                Envelope { address: Some(address), unrecorded, own_profile },
            )?,
            unrecorded,
            is_a_refusal: matches!(entry.report.ruling, Ruling::Refused(_)),
            is_overdue: entry.is_old(self.context.now),
            not_sent_before: entry.not_sent_before(),
        }))
    }

    /// The replies to all that this pass has decided, one after the other.
    pub fn replies(&self, medium: Medium) -> Result<String> {
        let messages = self.context.config.messages.for_medium(medium);
        let replies = self.reports().map(|(address, report)| {
            reply(
                View { messages: &messages, ..self.view() },
                report,
                Envelope { address, unrecorded: None, own_profile: &OwnProfile::Unknown },
            )
        });
        Ok(replies.collect::<Result<_, _>>()?)
    }

    /// A line for each request that this pass has decided.
    pub fn log_lines(&self) -> impl Iterator<Item = String> {
        self.reports()
            .map(|(address, report)| commit::line(report, address.map(|address| address.thread)))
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
        self.context.config.commit_prefix.clone() + &commit::message(&lines, self.is_first())
    }

    /// Loads the scores of these players, and whatever the replies that are still due will show.
    async fn load_for(
        &mut self,
        unanswered: &[Address],
        mut players: Vec<PlayerKey>,
    ) -> Result<()> {
        let state = &self.games.state;
        let reports: Vec<_> =
            unanswered.iter().filter_map(|&address| self.report_for(address)).collect();
        players.extend(reports.iter().filter_map(|report| Some(report.player.as_ref()?.key())));
        let has_ended = |report: &&Report| match &report.ruling {
            Ruling::Duel { event, .. } => {
                event.duel().is_some_and(|duel| state.duels.numbered(duel).is_none())
            }
            _ => false,
        };
        if reports.iter().any(has_ended) {
            let first = state.games_finished.saturating_sub(RECENT_GAMES) + 1;
            // Without them a reply only lacks its final boards, which is no reason to stop the game.
            self.recent = self.loaded.games_from(first).await.unwrap_or_default();
        }
        self.games.standings = self.loaded.standings(&players).await?;
        Ok(())
    }

    fn report_for(&self, address: Address) -> Option<&Report> {
        self.ledger().entry(address).map(|entry| &entry.report)
    }

    fn reports(&self) -> impl Iterator<Item = (Option<Address>, &Report)> {
        self.decided.iter().filter_map(|decision| match decision {
            Decision::InOutbox(address, _) => Some((Some(*address), self.report_for(*address)?)),
            Decision::Local(report) => Some((None, &**report)),
        })
    }

    fn view(&self) -> View<'_> {
        let Context { links, config, .. } = self.context;
        let view = edits::view(&self.games.state, &self.games.standings, links, config);
        View { finished: [&self.games.finished, &self.recent], ..view }
    }

    /// Draws the replays that are missing, or else all of them.
    async fn draw_replays(&self, redraws_all: bool) -> Result<Vec<Edit>> {
        let stored = self
            .loaded
            .state()
            .filter(|_| !self.is_first() && !redraws_all)
            .map_or(0, |state| state.games_finished);
        let drawn = edits::last_replay(self.context.files, stored)?;
        if drawn == self.games.state.games_finished {
            return Ok(Vec::new());
        }
        let first = replay::first_needed(drawn);
        let games =
            Changes::of(&self.games).over_games(self.loaded.games_from(first).await?, first);
        Ok(edits::draw_replays(&games, drawn, self.view()))
    }
}

/// A fleet for a game whose store keeps none. `place` is what an error calls that game.
pub fn deal_again(state: &State, place: &str, rng: &mut impl Rng) -> Result<Fleet, StoreError> {
    deal(state.shared.sight(), rng).map_err(|error| StoreError::damaged(place, error))
}
