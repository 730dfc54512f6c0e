//! Choosing which of the waiting requests one pass plays.

use std::collections::{BTreeMap, BTreeSet};

use super::{BATCH, listing::FLOOD};
use crate::readme::referee::{Request, Sender, Settings};

/// The most requests of one account in a batch, so that it cannot starve the others.
const BATCH_PER_ACCOUNT: usize = 10;

/// The waiting requests by what becomes of them, each kind oldest first.
#[derive(Default)]
pub struct Selection {
    pub taken: Vec<Request>,
    /// Those that a later pass of this run can take.
    pub left_over: Vec<Request>,
    /// Those that are past their sender's allowance.
    pub held: Vec<Request>,
    /// Those of blocked accounts, which are never played or answered.
    pub blocked: Vec<Request>,
}

impl Selection {
    /// Sorts these requests. `allowance` gives how many of an account's may be played.
    pub fn of(
        waiting: Vec<Request>,
        settings: &Settings,
        allowance: impl Fn(Sender) -> usize,
    ) -> Self {
        let (mut selection, mut counts) = (Self::default(), BTreeMap::new());
        let mut put_off_threads = BTreeSet::new();
        for request in waiting {
            let sender = request.sender();
            let count = *counts.entry(sender).and_modify(|count| *count += 1).or_insert(1);
            // Nothing in a thread overtakes what was put off there, which it may answer. Only a
            // flood is overtaken, or it could hold up anybody's thread.
            let fits = selection.taken.len() < BATCH
                && count <= BATCH_PER_ACCOUNT
                && !put_off_threads.contains(&request.thread());
            if request.player.as_ref().is_some_and(|player| settings.blocks(player)) {
                selection.blocked.push(request);
            } else if count > allowance(sender) {
                selection.held.push(request);
            } else if fits {
                selection.taken.push(request);
            } else {
                put_off_threads.insert(request.thread());
                selection.left_over.push(request);
            }
        }
        selection
    }

    /// The accounts that have many more requests waiting than this pass takes.
    pub fn flooding(&self) -> BTreeSet<Sender> {
        let mut counts = BTreeMap::new();
        for request in self.left_over.iter().chain(&self.held).chain(&self.blocked) {
            *counts.entry(request.sender()).or_insert(0) += 1;
        }
        counts.into_iter().filter(|&(_, count)| count >= FLOOD).map(|(sender, _)| sender).collect()
    }
}
