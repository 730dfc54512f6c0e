//! Reads posts from GitHub and sends the replies. A post is an issue or a comment.
//!
//! The inbox is saved together with the game. So one step marks a post as decided, makes its move
//! and queues its reply, and nothing that happens on GitHub afterwards can undo any of the three.

mod admit;
mod allowance;
mod announcement;
mod cursors;
mod delivery;
mod issue_set;
pub mod outage;
mod outbox;
mod post;
mod read;
mod signature;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub(crate) use self::{
    admit::Batch,
    delivery::{Delivery, Sent},
    outbox::{Entry, Outbox},
    post::Trigger,
    read::read,
};
use self::{
    allowance::RecentPosts, announcement::Announced, cursors::Cursors, issue_set::IssueSet,
};
use crate::readme::referee::{RepositoryId, Threads};

/// The stored record of which posts have been read and decided, and which replies are still to be
/// sent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Inbox {
    /// The repository that the issue numbers in this inbox belong to.
    pub repository: Option<RepositoryId>,
    /// Where the next run starts to read, or `None` until GitHub is first read.
    cursors: Option<Cursors>,
    /// Whether this inbox knows every post that the bot has answered. An inbox that is new,
    /// migrated or imported from a backup does not, until both lists have been read to their ends.
    is_up_to_date: bool,
    /// The issues that have been decided. Storing only the highest number would skip an issue that
    /// GitHub lists late.
    handled: IssueSet,
    /// The handled issues that are still to be closed.
    unclosed: IssueSet,
    /// The open issues about an outage. They are stored because, with MongoDB, a run can read past
    /// such an issue and then fail to push.
    #[serde(default, skip_serializing_if = "IssueSet::is_empty")]
    outages: IssueSet,
    #[serde(flatten)]
    announced: Announced,
    recent: RecentPosts,
    #[serde(flatten)]
    pub threads: Threads,
    pub outbox: Outbox,
}

impl Inbox {
    /// Ties the inbox to the repository that the bot is running in. Returns `true` if the inbox
    /// belonged to another repository, as after an import, and has therefore been emptied.
    pub fn bind(&mut self, repository: RepositoryId) -> bool {
        let was_anothers = self.repository.is_some_and(|bound| bound != repository);
        if was_anothers {
            *self = Self::default();
        }
        self.repository = Some(repository);
        was_anothers
    }

    /// Returns `true` if no run has read GitHub yet.
    pub fn is_new(&self) -> bool {
        self.cursors.is_none()
    }

    /// Returns the time up to which GitHub's comments have been read, or `Timestamp::MIN` before
    /// the first run.
    pub fn read_until(&self) -> Timestamp {
        self.cursors.map_or(Timestamp::MIN, |cursors| cursors.comments)
    }

    /// Records that the bot may have answered posts that this inbox does not know. The next run
    /// then treats any post that has a signed reply as decided.
    pub fn mark_as_possibly_stale(&mut self) {
        self.is_up_to_date = false;
    }

    /// Returns a copy of this inbox that is marked as possibly stale. By the time a backup is
    /// imported, the bot may have answered more posts.
    pub fn for_a_backup(&self) -> Self {
        Self { is_up_to_date: false, ..self.clone() }
    }
}
