//! One run of the workflow: reads the new posts, plays them, pushes, and replies.

use anyhow::Result;
use rand::Rng;

use super::{
    Decision, LoadedGame, Remote, Workspace, decide,
    decide::record_sent,
    load,
    publish::{Pushed, delete_copy},
    retry::retry,
    save,
    save::commit_message,
    workspace::Fetched,
};
use crate::{
    log,
    readme::{
        config,
        files::Files,
        git::CommitId,
        github::GitHub,
        inbox::{self, Delivery, Entry, Inbox, Sent, Trigger},
        referee::Ruling,
        render::{
            commit, notes,
            reply::{Envelope, ProfileRepository, install_offer_recipient, reply},
        },
        store::{Store, has_a_game},
    },
};

/// One run of the workflow.
pub struct Run {
    pub remote: Remote,
    pub github: GitHub,
    /// The post that started the run, or `None` if the owner or a schedule did.
    pub trigger: Option<Trigger>,
}

/// How a run ended.
pub enum Outcome {
    Played(Box<RunResult>),
    /// The account that started the run is blocked, or is over its allowance.
    Skipped,
    /// The owner has removed the game, and left its workflow.
    Removed,
}

/// The result of a run that has played and answered the waiting posts.
pub struct RunResult {
    /// The settings and files that the run started from.
    pub workspace: Workspace,
    /// The newest commit known to be on the game's branch.
    pub tip: Option<CommitId>,
    /// The paragraphs for the owner in the run's summary, in Markdown.
    pub notes: Vec<String>,
    pub sent: Sent,
}

impl Run {
    /// Plays and answers the waiting moves.
    pub async fn execute(&self, store: &dyn Store, rng: &mut impl Rng) -> Result<Outcome> {
        let mut outcome = retry(&self.github, async || self.play(store, rng).await).await?;
        if let Outcome::Played(played) = &mut outcome
            && played.sent.needs_commit()
        {
            played.tip =
                retry(&self.github, async || self.save_sent(store, &played.sent, rng).await)
                    .await?;
        }
        Ok(outcome)
    }

    /// Fetches the game, reads the new posts, decides them, pushes, and only then replies.
    async fn play(&self, store: &dyn Store, rng: &mut impl Rng) -> Result<Outcome> {
        let github = &self.github;
        let trigger = self.trigger.as_ref();

        let workspace = match Workspace::fetch(&self.remote)? {
            Fetched::Workspace(workspace) => *workspace,
            Fetched::Removed { copy_to_delete } => {
                return self.finish_removal(copy_to_delete).await;
            }
        };
        let config = &workspace.config;
        config.log_warnings();
        let mut game = self.load(&workspace, store, rng).await?;
        if trigger.is_some_and(|trigger| game.inbox.should_skip(trigger, config)) {
            return Ok(Outcome::Skipped);
        }

        let arrivals = inbox::read(github, &game.inbox, trigger, config).await?;
        let batch = game.inbox.admit(&arrivals, trigger, config, github);
        let decisions = decide(&mut game, batch, rng).await?;
        let pushed = self.push(&workspace, &game, &decisions).await?;

        let delivery = Delivery {
            github,
            inbox: &game.inbox,
            arrivals: &arrivals,
            own: trigger.map(Trigger::address),
            new: decisions.iter().filter_map(|decision| decision.address).collect(),
            label: config.label.as_deref(),
        };
        let sent =
            delivery.send(game.view(), async |entry| self.reply_text(&game, entry).await).await?;

        let notes = summary_notes(&workspace, &game, &pushed)?;
        drop(game);
        Ok(Outcome::Played(Box::new(RunResult { workspace, tip: pushed.tip, notes, sent })))
    }

    /// Saves which replies were sent and which failed, in a second commit. Returns the branch's
    /// tip, or `None` if the game has been removed meanwhile.
    async fn save_sent(
        &self,
        store: &dyn Store,
        sent: &Sent,
        rng: &mut impl Rng,
    ) -> Result<Option<CommitId>> {
        let Fetched::Workspace(workspace) = Workspace::fetch(&self.remote)? else {
            return Ok(None);
        };
        let mut game = self.load(&workspace, store, rng).await?;
        record_sent(&mut game, sent).await?;
        Ok(self.push(&workspace, &game, &[]).await?.tip)
    }

    async fn load<'a>(
        &self,
        workspace: &'a Workspace,
        store: &'a dyn Store,
        rng: &mut impl Rng,
    ) -> Result<LoadedGame<'a>> {
        let mut game = load(workspace.context(store), self.github.now(), rng).await?;
        game.needs_commit |= workspace.needs_a_new_revision()?;
        if workspace.copy.is_none() {
            // Without the copy, a force-push could have restored an old inbox that does not know of
            // some replies.
            game.inbox.mark_as_possibly_stale();
        }
        Ok(game)
    }

    /// Saves, commits and pushes whatever has changed.
    async fn push(
        &self,
        workspace: &Workspace,
        game: &LoadedGame<'_>,
        decisions: &[Decision],
    ) -> Result<Pushed> {
        let edits = save(game, Some(workspace.next_revision)).await?;
        let pushed = workspace.push(&self.remote.git, &edits, &commit_message(game, decisions))?;
        for decision in decisions {
            log::result(&commit::line(&decision.report, decision.address));
        }
        Ok(pushed)
    }

    /// Returns the text of a reply. A reply that offers the game needs a request to look up the
    /// player's profile repository. That request is made only for a player who asked for the game
    /// or whose move started the run.
    async fn reply_text(&self, game: &LoadedGame<'_>, entry: &Entry) -> Result<String> {
        let Entry { address, report, .. } = entry;
        let is_own_move = self.trigger.as_ref().map(Trigger::address) == Some(*address)
            && report.ruling.serial().is_some();
        let own_profile = match install_offer_recipient(game.view(), report) {
            Some(player) if is_own_move || report.ruling == Ruling::Install => {
                self.github.profile_of(&player.login).await
            }
            _ => ProfileRepository::Unknown,
        };
        let envelope = Envelope { address: Some(*address), own_profile: &own_profile };
        Ok(reply(game.view(), report, envelope)?)
    }

    /// Deletes the copy's ref and closes any issue about an outage. The owner cannot easily do that
    /// in a browser.
    async fn finish_removal(&self, copy_to_delete: Option<CommitId>) -> Result<Outcome> {
        if let Some(commit) = copy_to_delete {
            delete_copy(&self.remote.git, commit);
        }
        inbox::outage::close_issue(&self.github).await?;
        Ok(Outcome::Removed)
    }
}

/// Returns the paragraphs for the run's summary.
fn summary_notes(workspace: &Workspace, game: &LoadedGame, pushed: &Pushed) -> Result<Vec<String>> {
    let mut notes = Vec::new();
    if game.stored.inbox().is_none_or(Inbox::is_new) {
        let has_settings =
            workspace.config.is_unwritten || workspace.default_branch_files.has(config::PATH)?;
        notes.push(notes::welcome(&workspace.links, has_settings.then_some(config::PATH)));
    }
    if game.is_first()
        && has_a_game(&*workspace.files)?
        && let Some(commit) = &workspace.tip
    {
        notes.push(notes::copied(&commit.to_string(), &workspace.branch));
    }
    match &workspace.carried_from {
        Some(branch) if *branch == workspace.branch => notes.push(notes::restored(branch)),
        Some(branch) => notes.push(notes::moved(branch, &workspace.branch)),
        None => {}
    }
    if !pushed.has_copy {
        notes.push(notes::COPY_WAS_REFUSED.to_owned());
    } else if workspace.has_lost_its_copy() {
        notes.push(notes::COPY_WAS_MISSING.to_owned());
    }
    notes.extend(game.notes());
    let has_a_new_branch =
        workspace.carried_from.as_ref().is_some_and(|from| *from != workspace.branch);
    if game.is_first() || has_a_new_branch || workspace.copy.is_none() {
        notes.extend(notes::snippet(game.view()));
    }
    Ok(notes)
}
