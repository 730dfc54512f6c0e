//! What is waiting on GitHub is the queue. GitHub cancels waiting runs, so no run handles just the
//! issue or the comment that started it.

mod comments;
mod issues;
mod listing;
mod selection;
mod sightings;

use std::collections::BTreeSet;

use anyhow::Result;
use jiff::Timestamp;

use self::{comments::Comments, issues::Issues, selection::Selection};
use super::{Batch, Pass, Retry};
use crate::readme::{
    github::{ApiError, GitHub, Search, Trigger},
    referee::{Address, Allowances, IssueNumber, Request, Sender, UnrecordedReply},
};

/// The most requests in one commit. A crash then leaves few moves saved and unanswered, and the
/// README keeps up with a backlog.
const BATCH: usize = 50;

pub struct Queue {
    issues: Issues,
    comments: Comments,
    selection: Selection,
    /// The replies that the ledger does not know of.
    unrecorded: Vec<UnrecordedReply>,
    /// The requests whose threads have been searched, and hold no reply to them.
    searched: BTreeSet<Address>,
    /// The allowances before this pass's requests, or `None` if the server has no limits.
    allowances: Option<Allowances>,
    /// GitHub's time.
    pub now: Timestamp,
}

/// The way to GitHub.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub github: &'a GitHub,
    pub retry: &'a Retry,
}

/// What a run remembers of the requests that it has met, since GitHub's lists may lag behind it.
#[derive(Default)]
pub struct Memory {
    /// The addresses that have had their one try at a reply.
    pub tried: BTreeSet<Address>,
    /// The replies that it has sent or found, and that no saved ledger knew of then.
    pub unrecorded: Vec<UnrecordedReply>,
}

impl Reader<'_> {
    /// GitHub's time, by which its limits go, unless the runner's is later.
    fn now(self) -> Timestamp {
        self.github.time().unwrap_or(Timestamp::MIN).max(self.retry.now())
    }
}

/// Whether this run was started by an account that has to wait or is blocked. Such a run makes no
/// request at all, since a flood starts thousands of them.
pub fn is_not_to_be_read(pass: &Pass<'_>, trigger: &Trigger, now: Timestamp) -> bool {
    let (author, now) = (trigger.author.as_ref(), trigger.written.unwrap_or(now).max(now));
    author.is_some_and(|author| pass.settings().blocks(author))
        || pass.ledger().allowances.left(Sender::of(author), now) == 0
}

impl Queue {
    pub async fn gather(
        reader: Reader<'_>,
        pass: &mut Pass<'_>,
        trigger: Option<&Trigger>,
        memory: &mut Memory,
    ) -> Result<Self> {
        let mut issues = Issues::list(reader, pass).await?;
        let comments = Comments::list(reader, pass, trigger).await?;
        let is_answered = |issue| {
            let address = Address::of_issue(issue);
            pass.ledger().is_handled(issue)
                || memory.tried.contains(&address)
                || comments.answered().any(|seen| seen == address)
        };
        // A comment can be written, and cancel its issue's run, before that issue is listed.
        let own = trigger.map(|trigger| trigger.address);
        if let Some(own) = own.filter(|own| own.comment().is_none() || !is_answered(own.thread)) {
            issues.add_unlisted(reader, own.thread, is_answered).await?;
        }
        let written = trigger.and_then(|trigger| trigger.written).unwrap_or(Timestamp::MIN);
        let mut queue = Self {
            issues,
            comments,
            selection: Selection::default(),
            unrecorded: Vec::new(),
            searched: BTreeSet::new(),
            allowances: None,
            now: reader.now().max(written),
        };
        // A thread can show more requests, and more replies.
        loop {
            queue.select(reader.github, pass, memory);
            let taken: Vec<_> = queue.selection.taken.iter().collect();
            if !queue.comments.read_threads(reader, pass, &queue.issues, &taken).await? {
                break;
            }
        }
        queue.drop_answered(reader, own, memory).await?;
        Ok(queue)
    }

    /// The requests that this pass plays.
    pub fn batch(&self, pass: &Pass<'_>, trigger: Option<&Trigger>) -> Batch<'_> {
        let idler = trigger.and_then(|trigger| self.idler(pass, trigger));
        // What is held does not count, or one flood could keep everybody's duels from lapsing.
        let left_over = self.selection.left_over.iter().map(|request| request.at);
        Batch {
            requests: self.selection.taken.iter().collect(),
            unanswered: self.unanswered(pass),
            known_until: left_over.fold(self.read_until(pass), Timestamp::min),
            must_be_saved: idler.is_some() || self.is_costly_to_read_again(),
            seen: self.sightings(pass, idler),
        }
    }

    /// Whether another pass would find more to play.
    pub fn has_more(&self) -> bool {
        let has_skipped = self.issues.listing.has_skipped_a_flood()
            || self.comments.listing.has_skipped_a_flood();
        !self.selection.left_over.is_empty()
            || (has_skipped && self.selection.held.is_empty() && !self.selection.taken.is_empty())
    }

    /// How many requests wait for their senders' allowances, at least.
    pub fn held(&self) -> usize {
        self.selection.held.len()
    }

    /// The open issues of blocked accounts.
    pub fn blocked_issues(&self) -> impl Iterator<Item = IssueNumber> {
        self.selection
            .blocked
            .iter()
            .filter(|request| !request.is_a_comment())
            .filter_map(Request::thread)
    }

    /// All that has been played, and that may still need a reply or closing.
    pub fn unanswered(&self, pass: &Pass<'_>) -> Vec<Address> {
        let unseen = pass
            .ledger()
            .unconfirmed()
            .filter(|&address| self.comments.answered().all(|seen| seen != address));
        self.issues.played(pass).map(Address::of_issue).chain(unseen).collect()
    }

    /// Whether this pass has already looked for a reply at this address, and found none.
    pub fn has_searched(&self, address: Address) -> bool {
        self.searched.contains(&address)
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

    /// Works out from all that has been read what is answered, what each account has left, and what is played.
    fn select(&mut self, github: &GitHub, pass: &Pass<'_>, memory: &Memory) {
        let mut answered = BTreeSet::new();
        self.unrecorded = (self.comments.unrecorded().chain(memory.unrecorded.iter().copied()))
            .filter(|reply| {
                !pass.ledger().knows(reply.address, reply.at) && answered.insert(reply.address)
            })
            .collect();
        self.allowances = github.has_limits().then(|| {
            let mut allowances = pass.ledger().allowances.clone();
            let spent = self.unrecorded.iter().filter_map(|reply| Some((reply.sender?, reply.at)));
            spent.for_each(|(sender, at)| allowances.spend(sender, at));
            allowances.prune(self.now);
            allowances
        });
        let mut waiting = self.waiting(pass);
        waiting
            .retain(|request| request.address.is_none_or(|address| !answered.contains(&address)));
        // What this run has failed to answer is left to the next, and must not be read past.
        let failed = waiting.extract_if(.., |request| {
            request.address.is_some_and(|address| memory.tried.contains(&address))
        });
        self.comments.has_failed |= failed.filter(Request::is_a_comment).count() > 0;
        let allowance =
            |sender| self.allowances.as_ref().map_or(usize::MAX, |all| all.left(sender, self.now));
        self.selection = Selection::of(waiting, pass.settings(), allowance);
    }

    /// The issues by number and the comments by id, merged by time. At a tie the issue comes first.
    fn waiting(&self, pass: &Pass<'_>) -> Vec<Request> {
        let (mut merged, mut comments) =
            (Vec::new(), self.comments.requests(pass, &self.issues).into_iter().peekable());
        for (_, issue) in
            self.issues.requests().filter(|&(issue, _)| !pass.ledger().is_handled(issue))
        {
            merged.extend(std::iter::from_fn(|| comments.next_if(|comment| comment.at < issue.at)));
            merged.push(issue.clone());
        }
        merged.into_iter().chain(comments).collect()
    }

    /// Searches the threads of the taken requests for replies that the list has not shown. A refusal
    /// leaves no other record, and its request could be playable by now. The run's own request is
    /// taken to be new unless it shows otherwise, which saves most moves this search.
    async fn drop_answered(
        &mut self,
        reader: Reader<'_>,
        own: Option<Address>,
        memory: &mut Memory,
    ) -> Result<()> {
        for request in self.selection.taken.clone() {
            let Some(address) = request.address else { continue };
            let is_touched = address
                .comment()
                .map_or(self.issues.has_comments(address.thread), |id| self.comments.is_edited(id));
            if Some(address) == own && !is_touched {
                continue;
            }
            let since = address.comment().map(|_| request.at);
            match reader
                .retry
                .with_retries(async || {
                    reader.github.has_replied(address, since, Search::Ends).await
                })
                .await
            {
                Ok(true) => {
                    let reply = UnrecordedReply { address, sender: None, at: request.at };
                    self.selection.taken.retain(|taken| taken.address != request.address);
                    self.unrecorded.push(reply);
                    memory.unrecorded.push(reply);
                }
                Ok(false) => _ = self.searched.insert(address),
                Err(error @ ApiError::RateLimited(_)) => return Err(error.into()),
                Err(ApiError::Gone(_)) => {}
                // Moves should not wait for what is only a precaution.
                Err(_) => break,
            }
        }
        Ok(())
    }

    /// The time up to which every request has been read.
    fn read_until(&self, pass: &Pass<'_>) -> Timestamp {
        let lacks_comments = self.comments.has_failed || self.comments.listing.is_cut_off();
        if self.issues.unread_trigger.is_some() || lacks_comments {
            return Timestamp::MIN;
        }
        // The list is read oldest first, so what is beyond its limit is newer than its first request.
        let first = self.issues.requests().next().map_or(Timestamp::MIN, |(_, request)| request.at);
        if self.issues.listing.is_cut_off() { first } else { Timestamp::MAX }
    }
}
