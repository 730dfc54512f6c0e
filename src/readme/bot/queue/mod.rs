//! What is waiting on GitHub is the queue. GitHub cancels waiting runs, so no run handles just the
//! issue or the comment that started it.

mod comments;
mod issues;

use std::collections::BTreeMap;

use anyhow::Result;
use jiff::Timestamp;

use self::{comments::Comments, issues::Issues};
use super::{Batch, Pass, Retry};
use crate::readme::{
    github::{GitHub, Trigger},
    referee::{Address, IssueNumber, Player, Request, Sightings},
};

/// The most requests in one commit. A crash then leaves few moves saved and unanswered, and the
/// README keeps up with a backlog.
const BATCH: usize = 50;
/// The most requests of one account in a batch, so that it cannot starve the others.
const BATCH_PER_ACCOUNT: usize = 10;

pub struct Queue {
    issues: Issues,
    comments: Comments,
}

impl Queue {
    pub async fn gather(
        github: &GitHub,
        retry: &Retry,
        pass: &mut Pass<'_>,
        trigger: Option<Trigger>,
    ) -> Result<Self> {
        // A comment can be written, and cancel its issue's run, before that issue is listed.
        let address = trigger.map(|trigger| trigger.address);
        let issue = address
            .filter(|address| address.comment().is_none() || !pass.is_handled(address.thread));
        let issues =
            Issues::gather(github, retry, pass, issue.map(|address| address.thread)).await?;
        let comments = match pass.reads_comments() {
            true => Comments::gather(github, retry, pass, &issues, trigger).await?,
            false => Comments::default(),
        };
        Ok(Self { issues, comments })
    }

    /// The oldest requests that are not yet handled, and whether any are left over.
    pub fn batch(&self, pass: &Pass<'_>) -> (Batch<'_>, bool) {
        let (mut requests, mut left_over) = (Vec::<&Request>::new(), Vec::<&Request>::new());
        let mut taken = BTreeMap::new();
        for request in self.waiting(pass) {
            let taken = taken.entry(request.player.as_ref().map(Player::key)).or_insert(0);
            // Nothing in a thread overtakes what was put off there, which it may answer.
            let is_behind = left_over.iter().any(|earlier| earlier.thread() == request.thread());
            if requests.len() < BATCH && *taken < BATCH_PER_ACCOUNT && !is_behind {
                *taken += 1;
                requests.push(request);
            } else {
                left_over.push(request);
            }
        }
        let oldest_left =
            left_over.iter().map(|request| request.at).min().unwrap_or(Timestamp::MAX);
        let batch = Batch {
            requests,
            unanswered: self.unanswered(pass),
            known_until: oldest_left.min(self.read_until()),
            seen: Sightings {
                open_issues: self
                    .issues
                    .is_whole
                    .then(|| self.issues.requests().map(|(issue, _)| issue).collect()),
                answered: self.comments.answered().collect(),
                comments_read_to: self.comments.read_to.map(|read_to| read_to.min(oldest_left)),
            },
        };
        (batch, !left_over.is_empty())
    }

    /// All that has been played, and that may still need a reply or closing.
    pub fn unanswered(&self, pass: &Pass<'_>) -> Vec<Address> {
        let unseen = pass
            .unconfirmed()
            .filter(|&address| self.comments.answered().all(|seen| seen != address));
        self.issues.played(pass).map(Address::of_issue).chain(unseen).collect()
    }

    /// Whether the issue is open, with a title that is meant for the game.
    pub fn is_ours(&self, issue: IssueNumber) -> bool {
        self.issues.is_ours(issue)
    }

    /// An issue's labels with this one added, or `None` if it has that already.
    pub fn labels_with(&self, issue: IssueNumber, label: &str) -> Option<Vec<String>> {
        let labels = self.issues.labels(issue);
        let is_new = labels.iter().all(|known| known.to_lowercase() != label.to_lowercase());
        is_new.then(|| [labels, &[label.to_owned()]].concat())
    }

    /// An error if what started the run could not be read, since that may be a move which now waits.
    pub fn finish(self) -> Result<()> {
        self.issues.unread_trigger.or(self.comments.unread_trigger).map_or(Ok(()), Err)
    }

    /// The issues by number and the comments by id, merged by time. At a tie the issue comes first.
    fn waiting(&self, pass: &Pass<'_>) -> Vec<&Request> {
        let (mut merged, mut comments) = (Vec::new(), self.comments.requests.iter().peekable());
        for (_, issue) in self.issues.requests().filter(|&(issue, _)| !pass.is_handled(issue)) {
            merged.extend(std::iter::from_fn(|| comments.next_if(|comment| comment.at < issue.at)));
            merged.push(issue);
        }
        merged.into_iter().chain(comments).collect()
    }

    /// The time up to which every request has been read.
    fn read_until(&self) -> Timestamp {
        if self.issues.unread_trigger.is_some() || self.comments.has_gaps {
            return Timestamp::MIN;
        }
        // The list is read oldest first, so what is beyond its limit is newer than its first request.
        let first = self.issues.requests().next().map_or(Timestamp::MIN, |(_, request)| request.at);
        if self.issues.is_whole { Timestamp::MAX } else { first }
    }
}
