//! The open issues are the queue: GitHub cancels waiting runs, so no run handles just its own.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context as _, Result};

use super::{Batch, Pass, Retry};
use crate::{
    log,
    readme::{
        github::{ApiError, GitHub, Issue},
        referee::{IssueNumber, Request, title},
        render::{Medium, Messages},
    },
};

/// The most requests in one commit. A crash then leaves few moves saved and unanswered, and the
/// README keeps up with a backlog.
const BATCH: usize = 50;
/// The most requests of one account in a batch, so that it cannot starve the others.
const BATCH_PER_ACCOUNT: usize = 10;
const MAX_PAGES: usize = 30;

/// Fetches of unlisted numbers that a plain move may make, which keeps it within five requests.
const SPARE_FETCHES: usize = 2;
/// How far below the last unlisted issue another is looked for.
const LOOK_BELOW: u64 = 3;

#[derive(Default)]
pub struct Queue {
    /// Every open issue, with its request if it is one of ours.
    open: BTreeMap<IssueNumber, Option<Request>>,
    /// Pull requests and closed issues that have been seen, and so need not be fetched.
    others: BTreeSet<IssueNumber>,
    /// Whether the list was read to its end.
    is_whole: bool,
    /// Why the issue that started the run could not be read, which may be a move that now waits.
    pub unread_trigger: Option<anyhow::Error>,
}

impl Queue {
    /// Reads the open issues. `trigger` is the issue that started the run.
    pub async fn gather(
        github: &GitHub,
        retry: &Retry,
        pass: &Pass<'_>,
        trigger: Option<IssueNumber>,
    ) -> Result<Self> {
        let mut queue = Self::default();
        // Collected before anything is closed, which would shift the later pages.
        let mut cursor = None;
        for _ in 0..MAX_PAGES {
            let page = retry.with_retries(async || github.open_issues(cursor.as_ref()).await).await;
            let page = page.map_err(explain_listing).context("cannot list the open issues")?;
            for issue in &page.items {
                queue.add(issue, retry);
            }
            cursor = page.next;
            if cursor.is_none() {
                queue.is_whole = true;
                break;
            }
        }
        if let Some(trigger) = trigger {
            queue.add_unlisted(github, retry, pass, trigger).await?;
        }
        Ok(queue)
    }

    /// The oldest requests that are not yet handled, and whether any are left over.
    pub fn batch(&self, pass: &Pass<'_>) -> (Batch<'_>, bool) {
        let mut batch = Vec::new();
        let mut left_over = false;
        let mut taken = BTreeMap::new();
        let requests = self.open.iter().filter(|&(&issue, _)| !pass.is_handled(issue));
        for request in requests.filter_map(|(_, request)| request.as_ref()) {
            let taken =
                taken.entry(request.player.as_ref().map(|player| player.key())).or_insert(0);
            if batch.len() < BATCH && *taken < BATCH_PER_ACCOUNT {
                *taken += 1;
                batch.push(request);
            } else {
                left_over = true;
            }
        }
        let ours = self.open.keys().copied().filter(|&issue| self.is_ours(issue));
        let batch = Batch {
            requests: batch,
            unanswered: self.played(pass).collect(),
            is_last: !left_over && self.is_whole && self.unread_trigger.is_none(),
            still_open: self.is_whole.then(|| ours.collect()),
        };
        (batch, left_over)
    }

    /// The open issues that have been played, and so need a reply or closing.
    pub fn played(&self, pass: &Pass<'_>) -> impl Iterator<Item = IssueNumber> {
        let is_due = move |&issue: &IssueNumber| {
            pass.is_handled(issue) && (self.is_ours(issue) || pass.can_reply_to(issue))
        };
        self.open.keys().copied().filter(is_due)
    }

    /// Whether the issue is open, with a title that is meant for the game.
    pub fn is_ours(&self, issue: IssueNumber) -> bool {
        self.open.get(&issue).is_some_and(Option::is_some)
    }

    fn add(&mut self, issue: &Issue, retry: &Retry) {
        if !issue.is_open_issue() {
            self.others.insert(issue.number);
            return;
        }
        let input = title::parse(
            issue.title.as_deref().unwrap_or_default(),
            issue.body.as_deref().unwrap_or_default(),
            &Messages::english(Medium::Markdown).link_prose(),
        );
        let at = issue.created_at.unwrap_or_else(|| retry.now());
        let request = input.map(|input| Request {
            input,
            player: issue.author(),
            issue: Some(issue.number),
            at,
        });
        self.open.insert(issue.number, request);
    }

    /// Fetches the trigger and the issues just below it, if they were not listed. The list can lag, and
    /// the runs of the issues just before this one may have been cancelled.
    async fn add_unlisted(
        &mut self,
        github: &GitHub,
        retry: &Retry,
        pass: &Pass<'_>,
        trigger: IssueNumber,
    ) -> Result<()> {
        let mut spare = SPARE_FETCHES;
        let mut lowest = trigger.0;
        for number in (1..=trigger.0).rev().take(BATCH).map(IssueNumber) {
            if spare == 0 || lowest - number.0 > LOOK_BELOW {
                break;
            }
            let is_known = self.open.contains_key(&number) || self.others.contains(&number);
            if is_known || (number != trigger && pass.is_handled(number)) {
                continue;
            }
            match retry.with_retries(async || github.issue(number).await).await {
                Ok(issue) => self.add(&issue, retry),
                Err(ApiError::Gone(_)) => {}
                Err(error @ ApiError::RateLimited(_)) => return Err(error.into()),
                // The listed moves should not wait for this one, which the list will show in time.
                Err(error) if number == trigger && !pass.is_handled(number) => {
                    let context = format!("cannot read {number}, which waits for the next run");
                    self.unread_trigger = Some(anyhow::Error::from(error).context(context));
                }
                Err(error) => log::note(&format!("warning: cannot read {number}: {error}")),
            }
            // Another move that was found pays for its own request.
            if number != trigger && self.is_ours(number) {
                lowest = number.0;
            } else {
                spare -= 1;
            }
        }
        Ok(())
    }
}

fn explain_listing(error: ApiError) -> anyhow::Error {
    match error {
        ApiError::Gone(status) => anyhow::anyhow!(
            "GitHub answered {status}. Check that issues are turned on under Settings > General > Features, \
             and that the workflow has the permission `issues: write`. If the repository has just been \
             renamed, the next run carries on"
        ),
        other => other.into(),
    }
}
