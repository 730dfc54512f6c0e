//! Newtypes for GitHub's ids and issue numbers, so that they cannot be mixed up.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An issue's number, which means something only within its repository.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct IssueNumber(pub u64);

/// A comment's id, which is unique on all of GitHub. A later comment has a higher one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CommentId(pub u64);

/// An account's permanent id. Its login can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct UserId(pub i64);

/// A repository's permanent id. The id survives a rename, and a copy of the repository gets a new
/// one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RepositoryId(pub u64);

/// Identifies a post, and so the thread that gets the post's one reply. It can also identify the
/// notice of a lapsed duel, which answers no post.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Address {
    #[serde(rename = "issue")]
    pub thread: IssueNumber,
    /// The comment, or `None` if the post is the issue itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub comment: Option<CommentId>,
    /// The number of the lapsed duel, if this is the address of a notice and not of a post.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lapse: Option<u32>,
}

impl Address {
    pub fn of_issue(thread: IssueNumber) -> Self {
        Self { thread, comment: None, lapse: None }
    }

    pub fn of_comment(thread: IssueNumber, comment: CommentId) -> Self {
        Self { thread, comment: Some(comment), lapse: None }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.comment {
            Some(CommentId(id)) => write!(f, "comment {id} in {}", self.thread),
            None => self.thread.fmt(f),
        }
    }
}

impl fmt::Display for IssueNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}
