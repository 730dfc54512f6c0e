//! Where a reply goes.

use std::fmt;

use super::{CommentId, IssueNumber};

/// The thread that a reply is due in, and what it answers. Each address gets exactly one reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub thread: IssueNumber,
    pub to: ReplyTo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ReplyTo {
    /// The issue that began the thread.
    Issue,
    Comment(CommentId),
    /// Another issue, whose reply is repeated in the thread of the duel that it concerns.
    OtherIssue(IssueNumber),
}

impl Address {
    pub fn of_issue(issue: IssueNumber) -> Self {
        Self { thread: issue, to: ReplyTo::Issue }
    }

    pub fn of_comment(thread: IssueNumber, comment: CommentId) -> Self {
        Self { thread, to: ReplyTo::Comment(comment) }
    }

    pub fn comment(self) -> Option<CommentId> {
        match self.to {
            ReplyTo::Comment(comment) => Some(comment),
            ReplyTo::Issue | ReplyTo::OtherIssue(_) => None,
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.comment() {
            Some(CommentId(id)) => write!(f, "comment {id} in {}", self.thread),
            None => self.thread.fmt(f),
        }
    }
}
