//! The workflow's step.

use std::rc::Rc;

use anyhow::{Result, ensure};
use jiff::Timestamp;
use rand::Rng;
use tokio::time::sleep;

use super::{
    Context, Decision, LoadedGame, Place, decide, load, publish, save, save::commit_message,
};
use crate::{
    log,
    readme::{
        config,
        files::Files,
        git::{CommitId, Git, GitError},
        github::{GitHub, RETRY_WAITS},
        inbox::{self, Batch, Delivered, Delivery, Entry, Inbox, Trigger},
        referee::{RepositoryId, Ruling},
        render::{
            Links, commit, notes,
            reply::{Envelope, OwnProfile, offered_to, reply},
        },
        store::{Store, StoreError},
    },
};

/// How often a run may be overtaken. Each time another run has made progress, so this only ends a
/// fight with something that never stops pushing.
const MAX_CONFLICTS: usize = 30;

pub struct Run {
    pub git: Git,
    pub github: GitHub,
    pub links: Links,
    /// The default branch.
    pub branch: String,
    pub here: Option<RepositoryId>,
    pub trigger: Option<Trigger>,
    /// Whether a new install gets a file of settings.
    pub gives_a_starter: bool,
}

#[derive(Default)]
pub enum Outcome {
    Played(Played),
    /// The post that started the run is sure to get no reply.
    #[default]
    Ignored,
    /// The owner has deleted the game, and left its workflow.
    Deleted,
}

/// What a run leaves behind.
pub struct Played {
    /// The newest commit known to be on the branch.
    pub tip: Option<CommitId>,
    /// What its last pass started from.
    pub place: Rc<Place>,
    /// What the owner is to read in the summary, in Markdown.
    pub notes: Vec<String>,
}

/// Why a run has left work for the next, though nothing is broken.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unfinished {
    #[error("the game's branch keeps moving. Waiting moves stay open")]
    Overtaken,
    #[error("the next run will try these again, and no move is lost:\n{}", .0.join("\n"))]
    Replies(Vec<String>),
}

/// One trip from loading to pushing.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    /// Reads and decides the new posts, and then sends replies.
    Play,
    /// Saves what became of those replies, where the next run could not tell that by itself.
    SaveDelivered,
}

/// What carries from one pass to the next.
#[derive(Default)]
struct Progress {
    delivered: Delivered,
    outcome: Outcome,
    /// Whether the settings may have moved the game, as they may in any run of the owner's.
    may_have_moved: bool,
}

impl Run {
    /// Plays the waiting moves.
    pub async fn play(&self, store: &dyn Store, rng: &mut impl Rng) -> Result<Outcome> {
        let mut progress =
            Progress { may_have_moved: self.trigger.is_none(), ..Progress::default() };
        let mut next = Some(Pass::Play);
        let (mut conflicts, mut waits) = (0, RETRY_WAITS.into_iter());
        while let Some(pass) = next {
            match self.pass(store, pass, &mut progress, rng).await {
                Ok(then) => next = then,
                Err(error) if matches!(error.downcast_ref(), Some(StoreError::Conflict)) => {
                    conflicts += 1;
                    ensure!(conflicts < MAX_CONFLICTS, Unfinished::Overtaken);
                }
                Err(error) => {
                    let Some(wait) = waits.next().filter(|_| self.may_pass(&error)) else {
                        return Err(error);
                    };
                    log::note(&format!("warning: {error}"));
                    sleep(wait).await;
                }
            }
        }
        let errors = progress.delivered.errors;
        ensure!(errors.is_empty(), Unfinished::Replies(errors));
        Ok(progress.outcome)
    }

    /// Whether the remote or the database may be back in a moment, and there is time to see.
    fn may_pass(&self, error: &anyhow::Error) -> bool {
        (error.is::<GitError>()
            || error.is::<publish::PushRefused>()
            || matches!(error.downcast_ref(), Some(StoreError::Unreachable(_))))
            && !self.github.time_left().is_zero()
    }

    /// Makes a pass, and gives the one that is to follow.
    async fn pass(
        &self,
        store: &dyn Store,
        pass: Pass,
        progress: &mut Progress,
        rng: &mut impl Rng,
    ) -> Result<Option<Pass>> {
        let Self { github, trigger, .. } = self;
        // The tip before the state, so that an old state is never drawn over a newer README.
        let Some(place) = self.fetch(progress.may_have_moved)?.map(Rc::new) else {
            inbox::outage::withdraw(github).await?;
            progress.outcome = Outcome::Deleted;
            return Ok(None);
        };
        let Place { files, links, config, .. } = &*place;
        let context = Context { files: &**files, store, links, config, here: self.here };
        let mut game = load(context, github.now(), rng).await?;
        let unusable = progress.delivered.apply_to(&mut game.inbox);
        game.games.state.duels.forget_threads(|thread| unusable.contains(&thread));
        game.is_inbox_worth_saving |= progress.delivered.is_worth_saving;
        if pass == Pass::SaveDelivered {
            decide(
                &mut game,
                Batch { known_until: Timestamp::MIN, ..Batch::of([], github.now()) },
                rng,
            )
            .await?;
            return self.publish(&game, &[], &place, progress).await.map(|()| None);
        }

        config.log_warnings();
        if github.requests() == 0
            && trigger.as_ref().is_some_and(|trigger| game.inbox.ignores(trigger, config))
        {
            log::note("This account is blocked, or is past its allowance.");
            return Ok(None);
        }
        let own = trigger.as_ref().map(Trigger::address);
        let arrivals = inbox::read(github, &game.inbox, own, place.wanted_since).await?;
        if self.is_an_old_copy(&place, game.view(), &arrivals, &mut progress.may_have_moved)? {
            return Ok(Some(pass));
        }
        let batch = game.inbox.admit(&arrivals, own, config, github.has_limits(), github.now());
        let decisions = decide(&mut game, batch, rng).await?;
        self.publish(&game, &decisions, &place, progress).await?;

        let new = decisions.iter().filter_map(|decision| decision.address).collect();
        let delivery = Delivery {
            github,
            inbox: &game.inbox,
            arrivals: &arrivals,
            own,
            new,
            label: config.label.as_deref(),
        };
        let delivered = &mut progress.delivered;
        delivery.send_replies(async |entry| self.write(&game, entry).await, delivered).await?;
        delivery.end_outages(delivered).await?;
        delivery.announce(game.view(), delivered).await?;
        if !trigger.as_ref().is_some_and(|trigger| game.inbox.is_flooded_by(trigger)) {
            delivery.close_the_rest(delivered).await?;
        }
        if !delivery.has_room_for_backlog() {
            log::note("This run has done its share. Whatever is left waits for the next.");
        }
        let has_moved_on = arrivals.pages > 2 || delivered.is_worth_saving;
        let reads_on = own.is_none()
            && arrivals.unread_from.is_some()
            && has_moved_on
            && delivery.has_room_for_backlog();
        Ok(if reads_on {
            Some(Pass::Play)
        } else {
            delivered.is_worth_saving.then_some(Pass::SaveDelivered)
        })
    }

    /// Saves, commits and pushes whatever has changed.
    async fn publish(
        &self,
        game: &LoadedGame<'_>,
        decisions: &[Decision],
        place: &Rc<Place>,
        progress: &mut Progress,
    ) -> Result<()> {
        let commit = place.files.commit(&save(game).await?, &commit_message(game, decisions))?;
        let tip = commit.or(place.files.id().cloned());
        if let Some(commit) = tip.as_ref().filter(|_| tip != place.published) {
            publish::push(&self.git, commit, place)?;
        }
        decisions
            .iter()
            .for_each(|decision| log::result(&commit::line(&decision.report, decision.address)));
        // A later pass starts from what the first has saved, and so would find less to tell.
        let notes = match std::mem::take(&mut progress.outcome) {
            Outcome::Played(first) => first.notes,
            Outcome::Ignored | Outcome::Deleted => notes_on(game, place)?,
        };
        progress.outcome = Outcome::Played(Played { tip, place: place.clone(), notes });
        progress.delivered.mark_saved();
        Ok(())
    }

    /// The words of a reply. An offer of the game takes a look at the player's own profile, which is
    /// spent only on one who asked for it or whose move started the run.
    async fn write(
        &self,
        game: &LoadedGame<'_>,
        Entry { address, report, .. }: &Entry,
    ) -> Result<String> {
        let is_own_move = self.trigger.as_ref().map(Trigger::address) == Some(*address)
            && report.ruling.serial().is_some();
        let own_profile = match offered_to(game.view(), report) {
            Some(player) if is_own_move || report.ruling == Ruling::Install => {
                self.github.profile_of(&player.login).await
            }
            _ => OwnProfile::Unknown,
        };
        Ok(reply(
            game.view(),
            report,
            Envelope { address: Some(*address), own_profile: &own_profile },
        )?)
    }
}

fn notes_on(game: &LoadedGame, place: &Place) -> Result<Vec<String>> {
    let has_settings =
        place.config.unwritten.is_some() || place.owners_files.read(config::PATH)?.is_some();
    let welcome = (game.stored.inbox().is_none_or(Inbox::is_new))
        .then(|| notes::welcome(&place.links, has_settings.then_some(config::PATH)));
    Ok(welcome.into_iter().chain(game.notes()).collect())
}
