//! Sending the replies that have been saved, and closing their issues.

use std::collections::BTreeSet;

use anyhow::{Context as _, Result};

use super::{
    Entry, Inbox,
    announcement::{Announced, announce},
    read::Arrivals,
    signature,
};
use crate::{
    log,
    readme::{
        github::{ApiError, Closing, GitHub},
        referee::{Address, IssueNumber, Ruling},
        render::View,
    },
};

pub struct Delivery<'a> {
    pub github: &'a GitHub,
    pub inbox: &'a Inbox,
    pub arrivals: &'a Arrivals,
    /// The post that started the run, which is always answered. All else is backlog.
    pub own: Option<Address>,
    /// The posts that have just been decided, and so cannot have a reply yet.
    pub new: BTreeSet<Address>,
    /// The label that an issue gets as it is closed.
    pub label: Option<&'a str>,
}

/// What a run has sent, or failed to.
#[derive(Default)]
pub struct Sent {
    replies: BTreeSet<Address>,
    /// Those of the replies that an earlier run had decided.
    late: Vec<Address>,
    failed: Vec<Address>,
    /// The threads that are locked, full or deleted.
    unusable: BTreeSet<IssueNumber>,
    /// The issues that have been closed, or cannot be.
    closed: Vec<IssueNumber>,
    announced: Option<Announced>,
    /// What went wrong for the run's own post, or in the owner's run. A failed run is mailed to whoever started it.
    pub errors: Vec<String>,
}

impl Delivery<'_> {
    /// Sends the replies in the words that `write` gives, and then does the rest that is owed on GitHub.
    pub async fn send(
        &self,
        view: View<'_>,
        write: impl AsyncFn(&Entry) -> Result<String>,
    ) -> Result<Sent> {
        let mut sent = Sent::default();
        let mut due: Vec<_> = self.inbox.outbox.entries().iter().collect();
        due.sort_by_key(|entry| self.own.is_none_or(|own| own.thread != entry.address.thread));
        for entry in due {
            let is_affordable =
                self.own == Some(entry.address) || self.github.may_work_on_backlog();
            if is_affordable && !sent.is_unusable(entry.address.thread) {
                self.answer(entry, &write(entry).await?, &mut sent).await?;
            }
        }
        self.close_outages(&mut sent).await?;
        sent.announced =
            announce(self.github, self.inbox, view).await.context("cannot announce the winners")?;
        self.close_unanswered(&mut sent).await?;
        if !self.github.may_work_on_backlog() {
            log::note("This run has done its share. Whatever is left waits for the next.");
        }
        Ok(sent)
    }

    /// Posts one reply, and closes the issue if that is what it answers.
    async fn answer(&self, entry: &Entry, text: &str, sent: &mut Sent) -> Result<()> {
        let address = entry.address;
        match self.post(entry, &format!("{text}\n\n{}", signature::of(address))).await {
            Ok(()) => {
                sent.replies.insert(address);
                if !self.new.contains(&address) {
                    sent.late.push(address);
                }
            }
            Err(error) if error.is_final() => {
                log::note(&format!(
                    "{} takes no reply, and its moves stand: {error}",
                    address.thread
                ));
                sent.unusable.insert(address.thread);
            }
            Err(error) => {
                sent.failed.push(address);
                return self.report(address, error, sent);
            }
        }
        if address.comment.is_none() && self.inbox.unclosed.contains(address.thread) {
            let closing = match entry.report.ruling {
                Ruling::Refused(_) => Closing::NotPlanned,
                _ => Closing::Completed,
            };
            match self.close(address.thread, closing).await {
                Ok(()) | Err(ApiError::Gone(_)) => sent.closed.push(address.thread),
                Err(error) => self.report(address, error, sent)?,
            }
        }
        Ok(())
    }

    /// Closes the issues about an outage, since a run that gets this far shows that it is over.
    async fn close_outages(&self, sent: &mut Sent) -> Result<()> {
        for issue in self.inbox.outages.iter() {
            match self.github.close(issue, Closing::Completed, None).await {
                Ok(()) | Err(ApiError::Gone(_)) => sent.closed.push(issue),
                Err(error) => self.report(Address::of_issue(issue), error, sent)?,
            }
        }
        Ok(())
    }

    /// Closes the issues that are owed no reply: those that were dropped, given up on, or reopened.
    async fn close_unanswered(&self, sent: &mut Sent) -> Result<()> {
        for issue in self.inbox.unclosed.iter() {
            let address = Address::of_issue(issue);
            if !self.github.may_work_on_backlog() {
                break;
            }
            if self.inbox.outbox.has(address) {
                continue;
            }
            sent.closed.push(issue);
            if let Err(error) = self.close(issue, Closing::NotPlanned).await {
                return self.report(address, error, sent);
            }
        }
        Ok(())
    }

    async fn post(&self, &Entry { address, at, .. }: &Entry, text: &str) -> Result<(), ApiError> {
        let is_there = !self.new.contains(&address)
            && self.github.has_posted(address.thread, &signature::of(address), at).await?;
        if is_there { Ok(()) } else { self.github.post_once(address.thread, text, at).await }
    }

    async fn close(&self, issue: IssueNumber, closing: Closing) -> Result<(), ApiError> {
        let labels = self.labels_for(issue).await?;
        match self.github.close(issue, closing, labels.as_deref()).await {
            // A label that GitHub does not take must not keep the issue open.
            Err(error @ ApiError::Rejected(..)) if labels.is_some() => {
                log::note(&format!("warning: {issue} goes without its label: {error}"));
                self.github.close(issue, closing, None).await
            }
            closed => closed,
        }
    }

    /// An issue's labels with the game's added, or `None` if they stay as they are.
    async fn labels_for(&self, issue: IssueNumber) -> Result<Option<Vec<String>>, ApiError> {
        let Some(label) = self.label else { return Ok(None) };
        let labels = match self.arrivals.issues.get(&issue) {
            Some(listed) => listed.labels(),
            None => self.github.issue(issue).await?.labels(),
        };
        let is_new = labels.iter().all(|known| known.to_lowercase() != label.to_lowercase());
        Ok(is_new.then(|| [labels, vec![label.to_owned()]].concat()))
    }

    /// Notes an error about one issue. Any other stops the run.
    fn report(&self, address: Address, error: ApiError, sent: &mut Sent) -> Result<()> {
        if !error.concerns_one_issue() {
            return Err(error).with_context(|| format!("cannot answer {address}"));
        }
        if self.own.is_none_or(|own| own == address) && !matches!(error, ApiError::Gone(_)) {
            sent.errors.push(format!("{address}: {error}"));
        } else {
            log::note(&format!("warning: cannot answer {address}: {error}"));
        }
        Ok(())
    }
}

impl Sent {
    /// Whether what was sent has to be saved. Replies to new posts need not be, since the next run sees them.
    pub fn needs_commit(&self) -> bool {
        let was_answered = |&issue: &IssueNumber| self.replies.contains(&Address::of_issue(issue));
        !self.late.is_empty()
            || !self.failed.is_empty()
            || !self.unusable.is_empty()
            || !self.closed.iter().all(was_answered)
            || self.announced.is_some()
    }

    /// Whether a thread has turned out to take no more replies.
    pub fn is_unusable(&self, thread: IssueNumber) -> bool {
        self.unusable.contains(&thread)
    }
}

impl Inbox {
    /// Takes out the replies and the closings that are done, and counts the failures.
    pub fn record_sent(&mut self, sent: &Sent) {
        self.outbox.remove(|entry| {
            sent.replies.contains(&entry.address) || sent.is_unusable(entry.address.thread)
        });
        for &address in &sent.failed {
            self.outbox.count_failure(address);
        }
        for &issue in &sent.closed {
            self.unclosed.remove(issue);
            self.outages.remove(issue);
        }
        if let Some(announced) = &sent.announced {
            self.announced.clone_from(announced);
        }
    }
}
