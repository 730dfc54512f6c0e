//! Posts in, replies out. A post is an issue or a comment.
//!
//! The inbox is saved together with the game, so a post is marked as decided, its move is made and its
//! reply is owed in one step. Nothing that happens on GitHub afterwards can undo any of the three.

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

pub use self::{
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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Inbox {
    /// The repository whose issue numbers these are.
    pub repository: Option<RepositoryId>,
    /// `None` until GitHub is first read.
    cursors: Option<Cursors>,
    /// Whether every post that the bot has answered is known here. That is not so for an inbox that is
    /// new, migrated or from a backup, until it has read both lists to their ends.
    is_up_to_date: bool,
    /// The issues that have been decided. A highest number would skip one that is listed late.
    handled: IssueSet,
    /// Those of them that are still to be closed.
    unclosed: IssueSet,
    /// The open issues about an outage. With MongoDB a run can read past one, and still fail to push.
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
    /// Ties the inbox to the repository that is running. Says whether it was another's, as after an
    /// import, and so has been emptied.
    pub fn bind(&mut self, repository: RepositoryId) -> bool {
        let was_anothers = self.repository.is_some_and(|bound| bound != repository);
        if was_anothers {
            *self = Self::default();
        }
        self.repository = Some(repository);
        was_anothers
    }

    /// Whether no run has read GitHub yet.
    pub fn is_new(&self) -> bool {
        self.cursors.is_none()
    }

    /// The time up to which GitHub's comments have been read. Before the first run, that is the earliest time.
    pub fn read_until(&self) -> Timestamp {
        self.cursors.map_or(Timestamp::MIN, |cursors| cursors.comments)
    }

    /// Notes that the bot may have answered posts which are not recorded here. The next reading then takes
    /// any post that has a signed reply as decided.
    pub fn mark_as_possibly_stale(&mut self) {
        self.is_up_to_date = false;
    }

    /// This inbox for a backup. By the time that is imported, the bot may have answered more.
    pub fn for_a_backup(&self) -> Self {
        Self { is_up_to_date: false, ..self.clone() }
    }
}
