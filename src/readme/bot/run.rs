//! The workflow's step: passes over the queue until it is empty or the time is up.

use std::rc::Rc;

use anyhow::{Context as _, Result, anyhow, ensure};
use jiff::Timestamp;
use rand::Rng;
use tokio::time::sleep;

use super::{
    Batch, Retry,
    pass::{Context, Pass},
    queue::{self, Queue, Reader},
    replies::Replies,
    retry::RETRIES,
};
use crate::{
    log,
    readme::{
        config::Config,
        git::{CommitId, Git, GitError, Tree},
        github::{GitHub, Trigger},
        referee::RepositoryId,
        render::Links,
        store::{Store, StoreError},
    },
};

/// How often in a row a run may be overtaken. Each time, another run has made progress, so this only ends a fight with
/// something that never stops pushing.
const MAX_CONFLICTS: usize = 30;

pub struct Run {
    pub git: Git,
    pub github: GitHub,
    pub store: Box<dyn Store>,
    pub links: Links,
    /// The default branch, whose README is the one that people see.
    pub branch: String,
    pub here: Option<RepositoryId>,
    pub trigger: Option<Trigger>,
    pub retry: Retry,
}

/// How a pass ended.
enum PassEnd {
    Done,
    WorkLeft,
    /// Somebody else saved or pushed first.
    Overtaken,
}

/// What carries from one pass to the next.
#[derive(Default)]
struct Progress {
    replies: Replies,
    has_read_the_queue: bool,
    played: Option<Played>,
}

/// What a run leaves behind.
pub struct Played {
    /// The newest commit known to be on the branch.
    pub tip: Option<CommitId>,
    /// The files that its last pass started from, and the settings in them.
    pub files: Rc<Tree>,
    pub config: Config,
}

impl Run {
    /// Plays every waiting move. Gives `None` if the time was up before anything could be pushed.
    pub async fn play(&self, rng: &mut impl Rng) -> Result<Option<Played>> {
        let mut progress = Progress::default();
        let mut conflicts = 0;
        let mut outages = RETRIES.into_iter();
        loop {
            let end = match self.pass(&mut progress, rng).await {
                Ok(end) => end,
                Err(error) => match (error.downcast_ref(), self.retry.has_time()) {
                    (Some(StoreError::Conflict), _) => PassEnd::Overtaken,
                    // It answered when the run began, so this may be just an election.
                    (Some(StoreError::Unreachable(_)), true) => {
                        log::note(&format!("warning: {error}"));
                        sleep(outages.next().ok_or(error)?).await;
                        continue;
                    }
                    _ => return Err(error),
                },
            };
            conflicts = if matches!(end, PassEnd::Overtaken) { conflicts + 1 } else { 0 };
            ensure!(
                conflicts < MAX_CONFLICTS,
                "the branch {} keeps moving. Waiting moves stay open",
                self.branch
            );
            if matches!(end, PassEnd::Done) {
                break;
            }
            if !self.retry.has_time() {
                log::note("The time is up. What is left stays open for the next run.");
                break;
            }
        }
        progress.replies.finish().map(|()| progress.played)
    }

    async fn pass(&self, progress: &mut Progress, rng: &mut impl Rng) -> Result<PassEnd> {
        let Self { github, store, links, retry, .. } = self;
        // The tip before the state, so that an old state is never drawn over a newer README.
        let tree = Rc::new(self.fetch().await?);
        let config = Config::read(&*tree)?;
        config.log_warnings();
        let now = retry.now();
        let context = Context {
            files: &*tree,
            store: &**store,
            links,
            config: &config,
            here: self.here,
            now,
        };
        let mut pass = Pass::load(context, rng).await?;
        let (reader, trigger) = (Reader { github, retry }, self.trigger.as_ref());
        if !progress.has_read_the_queue
            && trigger.is_some_and(|trigger| queue::is_not_to_be_read(&pass, trigger, now))
        {
            log::note(
                "This account is blocked, or has used its allowance and has to wait for a later run.",
            );
            pass.decide(Batch { known_until: Timestamp::MIN, ..Batch::of(None) }, rng).await?;
            let is_pushed = self.publish(&pass, &tree, &config, progress).await?;
            return Ok(if is_pushed { PassEnd::Done } else { PassEnd::Overtaken });
        }

        progress.has_read_the_queue = true;
        let queue = Queue::gather(reader, &mut pass, trigger, &mut progress.replies.memory).await?;
        pass.decide(queue.batch(&pass, trigger), rng).await?;
        if !self.publish(&pass, &tree, &config, progress).await? {
            return Ok(PassEnd::Overtaken);
        }
        pass.log_lines().for_each(|line| log::result(&line));
        let all_answered =
            progress.replies.send(reader, &pass, &queue, config.label.as_deref()).await?;
        if !all_answered || queue.has_more() {
            return Ok(PassEnd::WorkLeft);
        }
        if queue.held() > 0 {
            log::note(
                "Some requests are past their account's allowance, and wait for a later run.",
            );
        }
        if trigger.is_none() {
            progress.replies.close_blocked(reader, &queue).await?;
        }
        queue.finish().map(|()| PassEnd::Done)
    }

    /// Saves, commits and pushes whatever has changed. Says `false` if the branch has moved meanwhile.
    async fn publish(
        &self,
        pass: &Pass<'_>,
        tree: &Rc<Tree>,
        config: &Config,
        progress: &mut Progress,
    ) -> Result<bool> {
        let commit = tree.commit(&pass.save().await?, &pass.commit_message())?;
        if let Some(commit) = &commit
            && !self.push(commit, tree).await?
        {
            return Ok(false);
        }
        let (tip, files, config) = (commit.or(tree.id().cloned()), tree.clone(), config.clone());
        progress.played = Some(Played { tip, files, config });
        Ok(true)
    }

    async fn fetch(&self) -> Result<Tree> {
        let mut retries = RETRIES.into_iter();
        loop {
            match (self.git.fetch(&self.branch), retries.next()) {
                (Err(error), Some(wait)) if self.may_try_again(&error) => sleep(wait).await,
                (fetched, _) => return fetched.context("cannot fetch the branch"),
            }
        }
    }

    /// Says whether the commit is now on the branch. If not, the branch has moved and the commit is
    /// to be dropped: a move that is rebased could have been played on the wrong board.
    async fn push(&self, commit: &CommitId, base: &Tree) -> Result<bool> {
        let mut retries = RETRIES.into_iter();
        loop {
            let Err(error) = self.git.push(commit, &self.branch) else { return Ok(true) };
            // The tip says what happened more surely than git's wording does.
            match self.fetch().await?.id() {
                tip if tip == Some(commit) => return Ok(true),
                tip if tip != base.id() => return Ok(false),
                _ => {
                    let wait = retries.next().filter(|_| self.may_try_again(&error));
                    sleep(wait.ok_or_else(|| self.explain_push(&error))?).await;
                }
            }
        }
    }

    /// A failure is quick, but another silence would take the run further past its time.
    fn may_try_again(&self, error: &GitError) -> bool {
        self.retry.has_time() || !matches!(error, GitError::TimedOut { .. })
    }

    fn explain_push(&self, error: &GitError) -> anyhow::Error {
        let (branch, text) = (&self.branch, error.to_string().to_lowercase());
        let says = |clues: &[&str]| clues.iter().any(|clue| text.contains(clue));
        let remedy = if matches!(error, GitError::TimedOut { .. }) {
            "run the workflow again once origin answers".to_owned()
        } else if says(&["verified signatures", "signed commits"]) {
            format!(
                "the rule \"Require signed commits\" applies to {branch}, and the game's commits are not signed. Turn it off under Settings > Rules or Settings > Branches"
            )
        } else if says(&["protected branch", "gh006", "gh013", "rule violation"]) {
            format!(
                "{branch} is protected, and the workflow's token cannot bypass that. Allow direct pushes to it under Settings > Rules or Settings > Branches"
            )
        } else if says(&["permission", "error: 403", "write access"]) {
            "the token may not write. Give the workflow the permission `contents: write`".to_owned()
        } else if says(&["could not read username", "authentication failed"]) {
            "git has no credentials. Leave `persist-credentials` on in the checkout step".to_owned()
        } else {
            format!(
                "check that the workflow has the permission `contents: write`, and that {branch} is not protected"
            )
        };
        anyhow!("cannot push: {remedy}. Waiting moves stay open.\n{error}")
    }
}
