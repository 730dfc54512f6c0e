//! Answering issues whose moves are saved: comment once, then close.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail};

use super::{Patience, queue::Queue, table::Table};
use crate::{
    arena::{IssueNumber, Ruling},
    github::{ApiError, Closing, GitHub},
    log,
    render::{
        Medium,
        reply::{MARKER, reply},
    },
};

/// After this many issues in a row with no answer at all, the fault is not in the issues.
const MOST_SILENCES: usize = 2;

/// What a run has done about replies, over all its passes.
#[derive(Default)]
pub struct Replies {
    /// Each issue gets one go a run, however long a lagging list keeps showing it.
    tried: BTreeSet<IssueNumber>,
    failures: Vec<String>,
}

/// What one issue is to get.
struct Answer {
    issue: IssueNumber,
    /// `None` if it was answered so long ago that its report is gone.
    comment: Option<String>,
    /// Whether the comment could be there already.
    may_be_sent: bool,
    /// Whether its title is still meant for the game.
    is_ours: bool,
    closing: Closing,
}

impl Replies {
    /// Answers the played issues that are open, and says whether there was time for them all.
    pub async fn send(
        &mut self,
        github: &GitHub,
        patience: &Patience,
        table: &Table<'_>,
        queue: &Queue,
    ) -> Result<bool> {
        let ledger = &table.arena.state.ledger;
        let is_new = |issue| table.played.iter().any(|&(played, _)| played == Some(issue));
        let mut due: Vec<_> =
            queue.played(ledger).filter(|issue| !self.tried.contains(issue)).collect();
        // Those left by an earlier run may be failing again, so they must not come first.
        due.sort_by_key(|&issue| !is_new(issue));

        let mut silences = 0;
        for issue in due {
            if !patience.has_time() {
                return Ok(false);
            }
            self.tried.insert(issue);
            let report = ledger.entry(issue).map(|entry| &entry.report);
            let is_refused =
                report.is_some_and(|report| matches!(report.ruling, Ruling::Refused(_)));
            let answer = Answer {
                issue,
                comment: report.map(|report| reply(table.view(), report, Medium::Markdown)),
                may_be_sent: !is_new(issue),
                is_ours: queue.is_ours(issue),
                closing: if is_refused { Closing::NotPlanned } else { Closing::Completed },
            };
            let result = answer.send(github, patience).await;
            silences = if matches!(result, Err(ApiError::NoAnswer(_))) { silences + 1 } else { 0 };
            match result {
                Ok(()) => {}
                Err(ApiError::Gone(_)) => {
                    log::note(&format!("{issue} was deleted or moved; its move stands"))
                }
                Err(error) if concerns_one_issue(&error) && silences < MOST_SILENCES => {
                    self.failures.push(format!("{issue}: {error}"));
                }
                Err(error) => return Err(error).with_context(|| format!("cannot answer {issue}")),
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
    async fn send(self, github: &GitHub, patience: &Patience) -> Result<(), ApiError> {
        let Self { issue, comment, mut may_be_sent, is_ours, closing } = self;
        let post = async || {
            let Some(comment) = &comment else { return Ok(false) };
            // A request whose answer was lost may still have taken effect.
            if std::mem::replace(&mut may_be_sent, true)
                && github.has_commented(issue, MARKER).await?
            {
                return Ok(false);
            }
            patience.before_write().await;
            github.comment(issue, comment).await.map(|()| true)
        };
        let posted = match patience.persist(post).await {
            Err(ApiError::Locked) => {
                log::note(&format!("{issue} is locked, so it is closed without a reply"));
                true
            }
            other => other?,
        };
        // An answered issue that was given another title has become an ordinary one.
        if !posted && !is_ours {
            return Ok(());
        }
        let close = async || {
            patience.before_write().await;
            github.close(issue, closing).await
        };
        patience.persist(close).await
    }
}

fn concerns_one_issue(error: &ApiError) -> bool {
    error.is_passing() || matches!(error, ApiError::Rejected(..) | ApiError::Locked)
}
