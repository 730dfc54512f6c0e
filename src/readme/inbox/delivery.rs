//! Sends the replies that have been saved, and closes their issues.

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
        github::{ApiError, CloseReason, GitHub},
        referee::{Address, IssueNumber, Ruling},
        render::View,
    },
};

/// What a run needs to send the replies in the outbox.
pub struct Delivery<'a> {
    pub github: &'a GitHub,
    pub inbox: &'a Inbox,
    pub arrivals: &'a Arrivals,
    /// The post that started the run, which is always answered. Every other post is backlog, and is
    /// answered only within the run's budget.
    pub own: Option<Address>,
    /// The posts that have just been decided, and so cannot have a reply yet.
    pub new: BTreeSet<Address>,
    /// The label that an issue gets as it is closed.
    pub label: Option<&'a str>,
}

/// What a run has sent, and what it has failed to send.
#[derive(Default)]
pub struct Sent {
    replies: BTreeSet<Address>,
    /// The sent replies whose posts an earlier run had decided.
    late: Vec<Address>,
    failed: Vec<Address>,
    /// The threads that are locked, full or deleted.
    unusable: BTreeSet<IssueNumber>,
    /// The issues that have been closed, or that cannot be closed.
    closed: Vec<IssueNumber>,
    announced: Option<Announced>,
    /// The errors that make the run fail: those about the post that started the run, or all errors
    /// if no post started it. Other errors are only logged, since GitHub mails a failed run to
    /// whoever started it.
    pub errors: Vec<String>,
}

impl Delivery<'_> {
    /// Sends the replies, whose text `write` returns. Then closes the issues about an outage,
    /// announces any winners, and closes the issues that get no reply.
    pub async fn send(
        &self,
        view: View<'_>,
        write: impl AsyncFn(&Entry) -> Result<String>,
    ) -> Result<Sent> {
        let mut sent = Sent::default();
        let mut due: Vec<_> = self.inbox.outbox.entries().iter().collect();
        // The thread that started the run comes first, since `false` sorts before `true`.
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

    /// Posts one reply. If the reply answers an issue and not a comment, also closes the issue.
    async fn answer(&self, entry: &Entry, text: &str, sent: &mut Sent) -> Result<()> {
        let address = entry.address;
        match self.post(entry, &format!("{text}\n\n{}", signature::of(address))).await {
            Ok(()) => {
                sent.replies.insert(address);
                if !self.new.contains(&address) {
                    sent.late.push(address);
                }
            }
            Err(error) if error.is_thread_unusable() => {
                log::note(&format!(
                    "{} takes no reply, and its moves stand: {error}",
                    address.thread
                ));
                sent.unusable.insert(address.thread);
            }
            Err(error) => {
                sent.failed.push(address);
                return self.handle_error(address, error, sent);
            }
        }
        if address.comment.is_none() && self.inbox.unclosed.contains(address.thread) {
            let reason = match entry.report.ruling {
                Ruling::Refused(_) => CloseReason::NotPlanned,
                _ => CloseReason::Completed,
            };
            match self.close(address.thread, reason).await {
                Ok(()) | Err(ApiError::Gone(_)) => sent.closed.push(address.thread),
                Err(error) => self.handle_error(address, error, sent)?,
            }
        }
        Ok(())
    }

    /// Closes the issues about an outage, since a run that gets this far shows that the outage is
    /// over.
    async fn close_outages(&self, sent: &mut Sent) -> Result<()> {
        for issue in self.inbox.outages.iter() {
            match self.github.close(issue, CloseReason::Completed, None).await {
                Ok(()) | Err(ApiError::Gone(_)) => sent.closed.push(issue),
                Err(error) => self.handle_error(Address::of_issue(issue), error, sent)?,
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
            if let Err(error) = self.close(issue, CloseReason::NotPlanned).await {
                return self.handle_error(address, error, sent);
            }
        }
        Ok(())
    }

    /// Posts a reply, unless an earlier run has already posted it.
    async fn post(&self, entry: &Entry, text: &str) -> Result<(), ApiError> {
        let Entry { address, at, .. } = *entry;
        let is_already_posted = !self.new.contains(&address)
            && self.github.has_posted(address.thread, &signature::of(address), at).await?;
        if is_already_posted {
            return Ok(());
        }
        self.github.post_once(address.thread, text, at).await
    }

    async fn close(&self, issue: IssueNumber, reason: CloseReason) -> Result<(), ApiError> {
        let labels = self.labels_for(issue).await?;
        match self.github.close(issue, reason, labels.as_deref()).await {
            // A label that GitHub does not take must not keep the issue open.
            Err(error @ ApiError::Rejected(..)) if labels.is_some() => {
                log::note(&format!("warning: {issue} goes without its label: {error}"));
                self.github.close(issue, reason, None).await
            }
            closed => closed,
        }
    }

    /// Returns an issue's labels with the game's label added, or `None` if the labels need no
    /// change.
    async fn labels_for(&self, issue: IssueNumber) -> Result<Option<Vec<String>>, ApiError> {
        let Some(label) = self.label else { return Ok(None) };
        let mut labels = match self.arrivals.issues.get(&issue) {
            Some(listed) => listed.labels(),
            None => self.github.issue(issue).await?.labels(),
        };
        if labels.iter().any(|known| known.to_lowercase() == label.to_lowercase()) {
            return Ok(None);
        }
        labels.push(label.to_owned());
        Ok(Some(labels))
    }

    /// Records or logs an error that concerns only one issue. Any other error is returned, and
    /// stops the run.
    fn handle_error(&self, address: Address, error: ApiError, sent: &mut Sent) -> Result<()> {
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
    /// Returns `true` if what was sent has to be saved in a second commit. Replies to new posts
    /// need no commit, since the next run sees them in its list.
    pub fn needs_commit(&self) -> bool {
        let was_answered = |&issue: &IssueNumber| self.replies.contains(&Address::of_issue(issue));
        !self.late.is_empty()
            || !self.failed.is_empty()
            || !self.unusable.is_empty()
            || !self.closed.iter().all(was_answered)
            || self.announced.is_some()
    }

    /// Returns `true` if a thread has turned out to accept no more replies.
    pub fn is_unusable(&self, thread: IssueNumber) -> bool {
        self.unusable.contains(&thread)
    }
}

impl Inbox {
    /// Removes the sent replies and the closed issues from the inbox, counts the failures, and
    /// records any announcement.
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
