//! The open issues. One that is meant for the game waits until the bot closes it.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context as _, Result};

use crate::{
    log,
    readme::{
        bot::{Pass, Retry},
        github::{ApiError, GitHub, Issue},
        referee::{Address, IssueNumber, Request, title},
        render::{Medium, Messages},
    },
};

/// The most pages of open issues that one pass reads.
const MAX_PAGES: usize = 30;

/// Fetches of unlisted numbers that a plain move may make, which keeps it within five requests.
const SPARE_FETCHES: usize = 2;
/// How far below the last unlisted issue another is looked for.
const LOOK_BELOW: u64 = 3;

#[derive(Default)]
pub struct Issues {
    /// Every open issue, with its request if it is one of ours.
    open: BTreeMap<IssueNumber, Option<Request>>,
    /// The labels of every open issue.
    labels: BTreeMap<IssueNumber, Vec<String>>,
    /// Pull requests and closed issues that have been seen, and so need not be fetched.
    others: BTreeSet<IssueNumber>,
    /// Whether the list was read to its end.
    pub is_whole: bool,
    /// Why the issue that started the run could not be read, which may be a move that now waits.
    pub unread_trigger: Option<anyhow::Error>,
}

impl Issues {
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

    /// The open issues that are meant for the game, by number.
    pub fn requests(&self) -> impl Iterator<Item = (IssueNumber, &Request)> {
        self.open.iter().filter_map(|(&issue, request)| Some((issue, request.as_ref()?)))
    }

    pub fn request(&self, issue: IssueNumber) -> Option<&Request> {
        self.open.get(&issue)?.as_ref()
    }

    pub fn labels(&self, issue: IssueNumber) -> &[String] {
        self.labels.get(&issue).map_or(&[], Vec::as_slice)
    }

    /// The open issues that have been played, and so need a reply or closing.
    pub fn played(&self, pass: &Pass<'_>) -> impl Iterator<Item = IssueNumber> {
        let is_due = move |&issue: &IssueNumber| {
            pass.is_handled(issue)
                && (self.is_ours(issue) || pass.place_in_outbox(Address::of_issue(issue)).is_some())
        };
        self.open.keys().copied().filter(is_due)
    }

    /// Whether the issue is open, with a title that is meant for the game.
    pub fn is_ours(&self, issue: IssueNumber) -> bool {
        self.request(issue).is_some()
    }

    fn is_known(&self, issue: IssueNumber) -> bool {
        self.open.contains_key(&issue) || self.others.contains(&issue)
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
            address: Some(Address::of_issue(issue.number)),
            at,
        });
        self.open.insert(issue.number, request);
        self.labels.insert(issue.number, issue.labels());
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
        // The list of comments takes one of them, unless the list of issues is plainly lagging.
        let mut spare =
            SPARE_FETCHES - usize::from(pass.reads_comments() && self.is_known(trigger));
        let mut lowest = trigger.0;
        for number in (1..=trigger.0).rev().take(super::BATCH).map(IssueNumber) {
            if spare == 0 || lowest - number.0 > LOOK_BELOW {
                break;
            }
            if self.is_known(number) || (number != trigger && pass.is_handled(number)) {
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
