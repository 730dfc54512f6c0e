//! The open issues. One that is meant for the game waits until the bot closes it.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context as _, Result};

use super::{
    Reader,
    listing::{Listing, Post},
};
use crate::{
    log,
    readme::{
        bot::{Pass, Retry},
        github::{ApiError, Issue},
        referee::{Address, IssueNumber, Request, Sender, title},
    },
};

/// The most pages of open issues that one pass reads.
const MAX_PAGES: usize = 30;

/// How far below the last unlisted issue another is looked for.
const LOOK_BELOW: u64 = 3;

pub struct Issues {
    pub listing: Listing,
    link_prose: String,
    open: BTreeMap<IssueNumber, OpenIssue>,
    /// Pull requests and closed issues that have been seen, and so need not be fetched.
    others: BTreeSet<IssueNumber>,
    /// Why the issue that started the run could not be read, which may be a move that now waits.
    pub unread_trigger: Option<anyhow::Error>,
}

struct OpenIssue {
    /// What it asks for, if it is meant for the game.
    request: Option<Request>,
    labels: Vec<String>,
    has_comments: bool,
}

impl Issues {
    /// Reads the list to its end before anything is closed, which would shift the later pages.
    pub async fn list(reader: Reader<'_>, pass: &Pass<'_>) -> Result<Self> {
        let Reader { github, retry } = reader;
        let listing = Listing::new(pass.ledger().flood.last_issue, MAX_PAGES);
        let mut issues = Self {
            listing,
            link_prose: pass.link_prose(),
            open: BTreeMap::new(),
            others: BTreeSet::new(),
            unread_trigger: None,
        };
        while let Some((order, cursor)) = issues.listing.next_page() {
            let page = retry.with_retries(async || github.open_issues(order, cursor).await).await;
            let page = page.map_err(explain_listing).context("cannot list the open issues")?;
            let posts = page.items.iter().map(|issue| issues.add(issue, retry)).collect();
            let waiting =
                issues.requests().filter(|&(issue, _)| !pass.ledger().is_handled(issue)).count();
            issues.listing.add_page(posts, page.next, waiting);
        }
        Ok(issues)
    }

    /// The open issues that are meant for the game, by number.
    pub fn requests(&self) -> impl Iterator<Item = (IssueNumber, &Request)> {
        self.open.iter().filter_map(|(&issue, open)| Some((issue, open.request.as_ref()?)))
    }

    pub fn request(&self, issue: IssueNumber) -> Option<&Request> {
        self.open.get(&issue)?.request.as_ref()
    }

    pub fn labels(&self, issue: IssueNumber) -> &[String] {
        self.open.get(&issue).map_or(&[], |open| &open.labels)
    }

    pub fn has_comments(&self, issue: IssueNumber) -> bool {
        self.open.get(&issue).is_some_and(|open| open.has_comments)
    }

    /// Whether an issue is open, or could be for all that was read.
    pub fn may_be_open(&self, issue: IssueNumber) -> bool {
        self.is_ours(issue) || !self.listing.covers(issue.0, issue.0)
    }

    /// The open issues that have been played, and so need a reply or closing.
    pub fn played(&self, pass: &Pass<'_>) -> impl Iterator<Item = IssueNumber> {
        let is_due = move |&issue: &IssueNumber| {
            pass.ledger().is_handled(issue)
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

    fn add(&mut self, issue: &Issue, retry: &Retry) -> Post {
        let (player, at) = (issue.author(), issue.created_at.unwrap_or_else(|| retry.now()));
        let post = Post { id: issue.number.0, sender: Sender::of(player.as_ref()), at };
        if !issue.is_open_issue() {
            self.others.insert(issue.number);
            return post;
        }
        let input = title::parse(
            issue.title.as_deref().unwrap_or_default(),
            issue.body.as_deref().unwrap_or_default(),
            &self.link_prose,
        );
        let request = input.map(|input| Request {
            input,
            player,
            address: Some(Address::of_issue(issue.number)),
            at,
        });
        self.open.insert(
            issue.number,
            OpenIssue { request, labels: issue.labels(), has_comments: issue.comments > Some(0) },
        );
        post
    }

    /// Fetches the trigger and the issues just below it, if they were not listed. The list can lag, and
    /// the runs of the issues just before this one may have been cancelled.
    pub async fn add_unlisted(
        &mut self,
        Reader { github, retry }: Reader<'_>,
        trigger: IssueNumber,
        is_answered: impl Fn(IssueNumber) -> bool,
    ) -> Result<()> {
        // One fetch keeps a plain move within five requests. A list that is plainly lagging gets another.
        let mut spare = if self.is_known(trigger) { 1 } else { 2 };
        let mut lowest = trigger.0;
        for number in (1..=trigger.0).rev().take(super::BATCH).map(IssueNumber) {
            if spare == 0 || lowest - number.0 > LOOK_BELOW {
                break;
            }
            if self.is_known(number) || (number != trigger && is_answered(number)) {
                continue;
            }
            match retry.with_retries(async || github.issue(number).await).await {
                Ok(issue) => _ = self.add(&issue, retry),
                Err(ApiError::Gone(_)) => {}
                Err(error @ ApiError::RateLimited(_)) => return Err(error.into()),
                // The listed moves should not wait for this one, which the list will show in time.
                Err(error) if number == trigger && !is_answered(number) => {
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
