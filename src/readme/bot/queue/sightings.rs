//! What a pass has learnt from the queue that is worth keeping in the ledger.

use super::{Queue, listing::Listing};
use crate::readme::{
    bot::Pass,
    github::Trigger,
    referee::{ALLOWANCE, Flood, REFILL_ALL, Request, Sender, Sightings},
};

/// The most unrecorded replies, or requests for later passes, that every pass may have to read again.
const MAX_READ_AGAIN: usize = 100;

impl Queue {
    /// `idler` is an account to suspend.
    pub(super) fn sightings(&self, pass: &Pass<'_>, idler: Option<Sender>) -> Sightings {
        let selection = &self.selection;
        let mut allowances = self.allowances.clone();
        if let Some(allowances) = &mut allowances {
            selection.taken.iter().for_each(|request| allowances.spend(request.sender(), self.now));
            idler.into_iter().for_each(|sender| allowances.suspend(sender, self.now));
        }
        let put_off = selection
            .left_over
            .iter()
            .chain(&selection.held)
            .filter(|request| request.is_a_comment());
        let outbox = pass.ledger().outbox().iter().map(|entry| entry.issue);
        Sightings {
            open_issues: Some(outbox.filter(|&issue| self.issues.may_be_open(issue)).collect()),
            answered: self.comments.answered().collect(),
            unrecorded: self.unrecorded.clone(),
            comments_read_to: self
                .comments
                .read_to()
                .map(|read_to| put_off.map(|request| request.at).fold(read_to, Ord::min)),
            allowances: Some(allowances.unwrap_or_default()),
            flood: Some(self.flood()),
        }
    }

    /// Whether later runs would pay for it if this pass saved nothing.
    pub(super) fn is_costly_to_read_again(&self) -> bool {
        !self.selection.held.is_empty()
            || self.selection.left_over.len().max(self.unrecorded.len()) > MAX_READ_AGAIN
    }

    /// The account that started this run, if that was with no request, and after a whole allowance of
    /// other posts. Conversation starts runs too, and each has to ask GitHub what is waiting.
    pub(super) fn idler(&self, pass: &Pass<'_>, trigger: &Trigger) -> Option<Sender> {
        let (selection, sender) = (&self.selection, Sender::of(trigger.author.as_ref()));
        let mut requests =
            selection.taken.iter().chain(&selection.left_over).chain(&selection.held);
        let is_answered = pass.ledger().entry(trigger.address).is_some()
            || self.comments.answered().any(|seen| seen == trigger.address);
        let posts = self.issues.listing.posts().chain(self.comments.listing.posts());
        let recent = posts
            .filter(|post| post.sender == sender && self.now.duration_since(post.at) < REFILL_ALL);
        let is_idle = !is_answered && requests.all(|request| request.sender() != sender);
        (self.allowances.is_some() && is_idle && recent.count() > ALLOWANCE).then_some(sender)
    }

    fn flood(&self) -> Flood {
        let flooding = self.selection.flooding();
        let is_anothers = |request: &&Request| !flooding.contains(&request.sender());
        let end = |listing: &Listing, others: &mut dyn Iterator<Item = u64>| {
            listing
                .flood_end(others)
                .filter(|_| !flooding.is_empty() || listing.has_skipped_a_flood())
        };
        // An issue counts until it is closed, while a comment that is played has the outbox.
        let issues = self.issues.requests().filter(|(_, request)| is_anothers(request));
        let comments =
            self.selection.left_over.iter().chain(&self.selection.held).filter(is_anothers);
        let mut comments = comments.filter_map(|request| Some(request.address?.comment()?.0));
        Flood {
            last_issue: end(&self.issues.listing, &mut issues.map(|(issue, _)| issue.0)),
            // A comment that could not be read may be anybody's.
            last_comment: end(&self.comments.listing, &mut comments)
                .filter(|_| !self.comments.has_failed),
        }
    }
}
