//! Which issues and comments have been played, and what each is to be told.

mod allowances;
mod comments;
#[cfg(test)]
mod tests;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

pub use self::{
    allowances::{ALLOWANCE, Allowances, REFILL_ALL},
    comments::CommentLog,
};
use super::{Address, CommentId, IssueNumber, ReplyTo, Report, RepositoryId, Sender};

/// How long a report is kept: far longer than GitHub's lists have been seen to lag.
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(24);
/// How many later passes try to send a reply that is a day old, before it is given up.
const MAX_LATE_TRIES: u8 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    /// The repository whose issue numbers these are.
    repository: Option<RepositoryId>,
    /// The handled issues, as sorted, inclusive ranges. A high-water mark would skip one listed late.
    handled: Vec<(IssueNumber, IssueNumber)>,
    outbox: Vec<Entry>,
    /// `None` until comments are first read, and while the workflow does not run for them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub comments: Option<CommentLog>,
    #[serde(default, skip_serializing_if = "Allowances::is_empty")]
    pub allowances: Allowances,
    #[serde(default, skip_serializing_if = "Flood::is_over")]
    pub flood: Flood,
}

/// How far a flood reaches in each of GitHub's lists. Up to there, nobody waits but the accounts that
/// are flooding, so a run need not read it all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flood {
    pub last_issue: Option<u64>,
    pub last_comment: Option<u64>,
}

impl Flood {
    fn is_over(&self) -> bool {
        *self == Self::default()
    }
}

/// A report that was saved with its move, so that any later run can send it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub issue: IssueNumber,
    /// The comment in that issue's thread that is answered, if it is not the issue itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    comment: Option<CommentId>,
    /// A duel's thread in which the reply is still to be repeated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    also_in: Option<IssueNumber>,
    /// How many passes have found a reply of this entry missing, a day or more after it was saved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    late_tries: Option<u8>,
    at: Timestamp,
    #[serde(flatten)]
    pub report: Report,
}

/// What a pass has seen on GitHub, by which the ledger can forget what is done.
#[derive(Default)]
pub struct Sightings {
    /// The game's issues that are open, if they are all known.
    pub open_issues: Option<Vec<IssueNumber>>,
    /// The addresses whose replies have been seen.
    pub answered: Vec<Address>,
    pub unrecorded: Vec<UnrecordedReply>,
    /// The time before which the list of comments need not be read again.
    pub comments_read_to: Option<Timestamp>,
    /// The allowances, with this pass's requests counted.
    pub allowances: Option<Allowances>,
    pub flood: Option<Flood>,
}

/// A reply to a request that changed nothing, and so is not in the ledger yet.
#[derive(Clone, Copy)]
pub struct UnrecordedReply {
    pub address: Address,
    /// Who asked, if the reply says so.
    pub sender: Option<Sender>,
    pub at: Timestamp,
}

impl Entry {
    /// Whether the report was saved a day ago or more.
    pub fn is_old(&self, now: Timestamp) -> bool {
        now.duration_since(self.at) >= KEPT_FOR
    }

    /// A time before which its reply cannot have been sent, whatever the runner's clock said.
    pub fn not_sent_before(&self) -> Timestamp {
        self.at.checked_sub(KEPT_FOR).unwrap_or(self.at)
    }

    /// Whether its reply is due at this address.
    pub fn is_for(&self, address: Address) -> bool {
        self.address() == address || self.unconfirmed() == Some(address)
    }

    fn address(&self) -> Address {
        Address { thread: self.issue, to: self.comment.map_or(ReplyTo::Issue, ReplyTo::Comment) }
    }

    /// The address of its reply that no open issue stands for, until that reply has been seen.
    fn unconfirmed(&self) -> Option<Address> {
        let repeated =
            self.also_in.map(|thread| Address { thread, to: ReplyTo::OtherIssue(self.issue) });
        repeated.or(self.comment.map(|_| self.address()))
    }
}

impl Ledger {
    /// Forgets the issues of any other repository, as after an import: the numbers start again.
    /// Says whether it did.
    pub(super) fn bind(&mut self, repository: RepositoryId) -> bool {
        let is_another = self.repository.is_some_and(|bound| bound != repository);
        if is_another {
            *self = Self::default();
        }
        self.repository = Some(repository);
        is_another
    }

    pub fn repository(&self) -> Option<RepositoryId> {
        self.repository
    }

    pub fn is_handled(&self, issue: IssueNumber) -> bool {
        let at = self.handled.partition_point(|&(_, last)| last < issue);
        self.handled.get(at).is_some_and(|&(first, _)| first <= issue)
    }

    pub fn outbox(&self) -> &[Entry] {
        &self.outbox
    }

    pub fn entry(&self, address: Address) -> Option<&Entry> {
        self.outbox.iter().rfind(|entry| entry.is_for(address))
    }

    /// The replies that are not known to have been sent, apart from those to issues, which stay open
    /// until they are answered.
    pub fn unconfirmed(&self) -> impl Iterator<Item = Address> {
        self.outbox.iter().filter_map(Entry::unconfirmed)
    }

    /// Marks a request that was made at `asked` as handled, and keeps its report until it is sent.
    pub fn record(&mut self, address: Address, asked: Timestamp, now: Timestamp, report: Report) {
        let (issue, comment) = (address.thread, address.comment());
        // Where comments are not read, a duel has no life in its thread.
        let also_in = (report.ruling.announced_in())
            .filter(|&thread| thread != issue && comment.is_none() && self.comments.is_some());
        self.outbox.push(Entry { issue, comment, also_in, late_tries: None, at: now, report });
        self.add_handled(address, asked);
    }

    /// Whether the request that a reply of this time answers is known to have been handled.
    pub fn knows(&self, address: Address, at: Timestamp) -> bool {
        match address.comment() {
            Some(comment) => {
                self.comments.as_ref().is_none_or(|log| !log.is_new(comment, at, true))
            }
            None => self.is_handled(address.thread),
        }
    }

    /// Takes over what a pass has seen, and drops the reports that no run will need again.
    pub fn take_note(&mut self, now: Timestamp, seen: &Sightings) {
        self.flood = seen.flood.unwrap_or(self.flood);
        if let Some(allowances) = &seen.allowances {
            self.allowances.clone_from(allowances);
        }
        for reply in &seen.unrecorded {
            self.add_handled(reply.address, reply.at);
        }
        if let (Some(log), Some(since)) = (&mut self.comments, seen.comments_read_to) {
            log.advance(since);
        }
        self.outbox.retain_mut(|entry| {
            if let Some(address) = entry.unconfirmed() {
                if entry.is_old(now) {
                    entry.late_tries = Some(entry.late_tries.unwrap_or(0).saturating_add(1));
                }
                if !seen.answered.contains(&address) && entry.late_tries <= Some(MAX_LATE_TRIES) {
                    return true;
                }
                entry.also_in = None;
            }
            let may_be_open =
                seen.open_issues.as_ref().is_none_or(|open| open.contains(&entry.issue));
            entry.comment.is_none() && (may_be_open || !entry.is_old(now))
        });
    }

    fn add_handled(&mut self, address: Address, at: Timestamp) {
        match address.comment() {
            Some(comment) => self.comments.iter_mut().for_each(|log| log.record(comment, at)),
            None => self.add_handled_issue(address.thread),
        }
    }

    fn add_handled_issue(&mut self, issue: IssueNumber) {
        let place = self.handled.partition_point(|&(first, _)| first < issue);
        self.handled.insert(place, (issue, issue));
        self.handled.dedup_by(|next, kept| {
            let joins = next.0.0 <= kept.1.0.saturating_add(1);
            if joins {
                kept.1 = kept.1.max(next.1);
            }
            joins
        });
    }
}
