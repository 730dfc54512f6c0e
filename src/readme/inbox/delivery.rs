//! Sending the replies that have been saved, and closing their issues.

use std::collections::BTreeSet;

use anyhow::{Context as _, Result};
use jiff::civil::Date;

use super::{Entry, Inbox, read::Arrivals, signature};
use crate::{
    log,
    readme::{
        github::{ApiError, Closing, GitHub},
        referee::{Address, IssueNumber, Ruling},
        render::{View, results},
    },
};

/// A visitor's run starts on no backlog after this many requests. An answer takes up to four, and the
/// visitor's own may still be to come, so the run stays within 60.
const VISITORS_SHARE: usize = 53;
/// No run starts on any backlog once the hour has seen this many requests, so that GitHub's 500
/// writes an hour always leave room for new visitors.
pub(super) const MAX_USED_THIS_HOUR: u64 = 350;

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
pub struct Delivered {
    /// The replies that have had this run's one try.
    tried: BTreeSet<Address>,
    sent: BTreeSet<Address>,
    failed: Vec<Address>,
    /// The threads that are locked, full or deleted.
    unusable: BTreeSet<IssueNumber>,
    /// The issues that have been closed, or cannot be.
    closed: Vec<IssueNumber>,
    announced: Option<(Date, u64)>,
    /// Whether there is more to it than new replies, which the next run will see in its list.
    pub is_worth_saving: bool,
    /// What went wrong for the run's own post, or in the owner's run. A failed run is mailed to whoever started it.
    pub errors: Vec<String>,
}

impl Delivery<'_> {
    /// Sends the replies, those of the run's own thread first, each in the words that `write` gives.
    pub async fn send_replies(
        &self,
        write: impl AsyncFn(&Entry) -> Result<String>,
        done: &mut Delivered,
    ) -> Result<()> {
        let mut due: Vec<_> = self.inbox.outbox.entries().iter().collect();
        due.sort_by_key(|entry| self.own.is_none_or(|own| own.thread != entry.address.thread));
        for entry @ &Entry { address, .. } in due {
            if !(self.own == Some(address) || self.has_room_for_backlog())
                || done.unusable.contains(&address.thread)
                || !done.tried.insert(address)
            {
                continue;
            }
            let text = format!("{}\n\n{}", write(entry).await?, signature::of(address));
            let posted = self.post(entry, &text).await;
            done.is_worth_saving |= posted.is_err() || !self.new.contains(&address);
            match posted {
                Ok(()) => _ = done.sent.insert(address),
                Err(error) if error.is_final() => {
                    log::note(&format!(
                        "{} takes no reply, and its moves stand: {error}",
                        address.thread
                    ));
                    done.unusable.insert(address.thread);
                }
                Err(error) => {
                    done.failed.push(address);
                    self.report(address, error, done)?;
                    continue;
                }
            }
            if address.comment.is_none() && self.inbox.unclosed.contains(address.thread) {
                let is_refused = matches!(entry.report.ruling, Ruling::Refused(_));
                match self
                    .close(
                        address.thread,
                        if is_refused { Closing::NotPlanned } else { Closing::Completed },
                    )
                    .await
                {
                    Ok(()) | Err(ApiError::Gone(_)) => done.closed.push(address.thread),
                    Err(error) => self.report(address, error, done)?,
                }
            }
        }
        Ok(())
    }

    /// Closes the issues about an outage, since a run that gets this far shows that it is over.
    pub async fn end_outages(&self, done: &mut Delivered) -> Result<()> {
        for issue in self.inbox.outages.iter() {
            match self.github.close(issue, Closing::Completed, None).await {
                Ok(()) | Err(ApiError::Gone(_)) => done.closed.push(issue),
                Err(error) => self.report(Address::of_issue(issue), error, done)?,
            }
            done.is_worth_saving = true;
        }
        Ok(())
    }

    /// Opens the issue that announces the winners, if play is over and that has not been done.
    pub async fn announce(&self, view: View<'_>, done: &mut Delivered) -> Result<()> {
        // A move that is read late is no second ending, and nor is a date that is merely corrected.
        let is_new = |&day: &Date| {
            self.inbox.announced.is_none_or(|(last, shots)| day > last && view.state.shots != shots)
        };
        let Some(day) = view.state.ended.filter(is_new) else {
            return Ok(());
        };
        if let Some((title, text)) = results::announcement(view, day) {
            let body = format!("{text}\n\n{}", signature::of_results(day));
            self.github.open_once(&title, &body).await.context("cannot announce the winners")?;
            (done.announced, done.is_worth_saving) = (Some((day, view.state.shots)), true);
        }
        Ok(())
    }

    /// Closes the issues that are owed no reply: those that were dropped, given up on, or reopened.
    pub async fn close_the_rest(&self, done: &mut Delivered) -> Result<()> {
        let rest = self.inbox.unclosed.iter().map(Address::of_issue);
        let rest = rest.filter(|&address| !self.inbox.outbox.has(address));
        for address in rest.take_while(|_| self.has_room_for_backlog()) {
            done.closed.push(address.thread);
            done.is_worth_saving = true;
            if let Err(error) = self.close(address.thread, Closing::NotPlanned).await {
                return self.report(address, error, done);
            }
        }
        Ok(())
    }

    pub fn has_room_for_backlog(&self) -> bool {
        !self.github.time_left().is_zero()
            && self.github.used_this_hour() < MAX_USED_THIS_HOUR
            && (self.own.is_none() || self.github.requests() < VISITORS_SHARE)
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
    fn report(&self, address: Address, error: ApiError, done: &mut Delivered) -> Result<()> {
        if !error.concerns_one_issue() {
            return Err(error).with_context(|| format!("cannot answer {address}"));
        }
        match self.own.is_none_or(|own| own == address) && !matches!(error, ApiError::Gone(_)) {
            true => done.errors.push(format!("{address}: {error}")),
            false => log::note(&format!("warning: cannot answer {address}: {error}")),
        }
        Ok(())
    }
}

impl Delivered {
    /// Takes what is done out of an inbox, and gives the threads that take no more replies.
    pub fn apply_to(&self, inbox: &mut Inbox) -> &BTreeSet<IssueNumber> {
        inbox.outbox.remove(|entry| {
            self.sent.contains(&entry.address) || self.unusable.contains(&entry.address.thread)
        });
        self.failed.iter().for_each(|&address| inbox.outbox.count_failure(address));
        for &issue in &self.closed {
            inbox.unclosed.remove(issue);
            inbox.outages.remove(issue);
        }
        inbox.announced = inbox.announced.max(self.announced);
        &self.unusable
    }

    /// Notes that all this has been saved, so that no failure is counted twice.
    pub fn mark_saved(&mut self) {
        self.failed.clear();
        self.is_worth_saving = false;
    }
}
