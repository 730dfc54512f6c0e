//! Answering issues whose moves are saved: comment once, then close.

use std::collections::BTreeSet;

use anyhow::{Context as _, Result, bail};

use super::{
    Retry,
    pass::{Pass, Reply},
    queue::Queue,
};
use crate::{
    log,
    readme::{
        github::{ApiError, Closing, GitHub},
        referee::IssueNumber,
        render::reply::MARKER,
    },
};

/// What a run has done about replies, over all its passes.
#[derive(Default)]
pub struct Replies {
    /// The issues that have had their one try, however long a lagging list keeps showing them.
    tried: BTreeSet<IssueNumber>,
    failures: Vec<String>,
}

/// What one issue is to get.
struct Answer {
    issue: IssueNumber,
    /// `None` if it was answered so long ago that its report is gone.
    reply: Option<Reply>,
    /// Whether the comment could be there already.
    may_be_sent: bool,
    /// Whether its title is still meant for the game.
    is_ours: bool,
}

impl Replies {
    /// Answers the played issues that are open, and says whether there was time for them all.
    pub async fn send(
        &mut self,
        github: &GitHub,
        retry: &Retry,
        pass: &Pass<'_>,
        queue: &Queue,
    ) -> Result<bool> {
        let is_new = |issue| pass.has_decided(issue);
        let mut due: Vec<_> =
            queue.played(pass).filter(|issue| !self.tried.contains(issue)).collect();
        // Those left by an earlier run may be failing again, so they must not come first.
        due.sort_by_key(|&issue| !is_new(issue));

        for issue in due {
            if !retry.has_time() {
                return Ok(false);
            }
            self.tried.insert(issue);
            let answer = Answer {
                issue,
                reply: pass.reply_to(issue)?,
                may_be_sent: !is_new(issue),
                is_ours: queue.is_ours(issue),
            };
            let Err(error) = answer.send(github, retry).await else { continue };
            if matches!(error, ApiError::Gone(_)) {
                log::note(&format!("{issue} was deleted or moved; its move stands"));
            } else if !concerns_one_issue(&error, github).await {
                return Err(error).with_context(|| format!("cannot answer {issue}"));
            } else if is_new(issue) || pass.is_idle() {
                self.failures.push(format!("{issue}: {error}"));
            } else {
                // A failed run is mailed to the player who started it, whose own move went well.
                log::note(&format!("warning: {issue} still cannot be answered: {error}"));
            }
        }
        Ok(true)
    }

    /// An error if any issue could not be answered.
    pub fn finish(&self) -> Result<()> {
        if !self.failures.is_empty() {
            bail!(
                "these moves are saved, and the next run will answer them:\n{}",
                self.failures.join("\n")
            );
        }
        Ok(())
    }
}

impl Answer {
    async fn send(self, github: &GitHub, retry: &Retry) -> Result<(), ApiError> {
        let Self { issue, reply, may_be_sent, is_ours } = self;
        let is_overdue = reply.as_ref().is_some_and(|reply| reply.is_overdue);
        let is_refused = reply.as_ref().is_some_and(|reply| reply.is_a_refusal);
        let closing = if is_refused { Closing::NotPlanned } else { Closing::Completed };
        let mut was_posted = false;
        let post = async || {
            let Some(Reply { text, .. }) = &reply else { return Ok(false) };
            // A request whose answer was lost may still take effect.
            if was_posted {
                retry.wait_for_lost_write().await;
            }
            if (may_be_sent || was_posted) && github.has_commented(issue, MARKER).await? {
                return Ok(false);
            }
            retry.before_write().await;
            was_posted = true;
            github.comment(issue, text).await.map(|()| true)
        };
        let posted = match retry.with_retries(post).await {
            Err(error) if is_final(&error, is_overdue) => {
                log::note(&format!("{issue} is closed without a reply: {error}"));
                true
            }
            other => other?,
        };
        // An answered issue that was given another title has become an ordinary one.
        if !posted && !is_ours {
            return Ok(());
        }
        let close = async || {
            retry.before_write().await;
            github.close(issue, closing).await
        };
        retry.with_retries(close).await
    }
}

/// Whether the issue will never take a comment.
fn is_final(error: &ApiError, is_overdue: bool) -> bool {
    matches!((error, is_overdue), (ApiError::Locked, _) | (ApiError::Rejected(..), true))
}

async fn concerns_one_issue(error: &ApiError, github: &GitHub) -> bool {
    match error {
        // Each silence takes half a minute, so go on only if GitHub answers something else.
        ApiError::NoAnswer(_) => github.open_issues(None).await.is_ok(),
        _ => error.is_transient() || matches!(error, ApiError::Rejected(..) | ApiError::Locked),
    }
}
