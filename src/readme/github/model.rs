//! The few fields that we read. octocrab's own types reject a null user, and Gitea's replies.

use jiff::Timestamp;
use serde::{Deserialize, de::IgnoredAny};

use crate::readme::referee::{IssueNumber, Player, RepositoryId, UserId};

/// The account that stands in for all deleted ones.
const GHOST: UserId = UserId(10137);

#[derive(Deserialize)]
pub struct Issue {
    pub number: IssueNumber,
    pub title: Option<String>,
    pub body: Option<String>,
    pub created_at: Option<Timestamp>,
    state: Option<String>,
    user: Option<User>,
    /// Marks a pull request. It is absent from GitHub's plain issues, and null on Gitea's.
    pull_request: Option<IgnoredAny>,
}

#[derive(Deserialize)]
pub struct User {
    login: Option<String>,
    pub id: Option<UserId>,
}

#[derive(Deserialize)]
pub struct Comment {
    body: Option<String>,
    pub user: Option<User>,
}

/// What started the workflow. It says where to look, but what an issue says is read afresh.
#[derive(Default, Deserialize)]
pub struct Event {
    issue: Option<EventIssue>,
    repository: Option<EventRepository>,
}

#[derive(Deserialize)]
struct EventIssue {
    number: IssueNumber,
}

#[derive(Deserialize)]
struct EventRepository {
    id: Option<RepositoryId>,
    default_branch: Option<String>,
    has_issues: Option<bool>,
}

impl Issue {
    /// Whether this is an open issue, and not a pull request.
    pub fn is_open_issue(&self) -> bool {
        self.pull_request.is_none() && self.state.as_deref() != Some("closed")
    }

    /// Who opened it, or `None` if the account has been deleted. Gitea gives those a negative id.
    pub fn author(&self) -> Option<Player> {
        let User { login, id } = self.user.as_ref()?;
        let id = id.filter(|&id| id != GHOST && id.0 > 0)?;
        Some(Player { login: login.clone()?, id: Some(id) })
    }
}

impl User {
    pub fn is_an_app(&self) -> bool {
        self.login.as_ref().is_some_and(|login| login.ends_with("[bot]"))
    }
}

impl Comment {
    pub fn has(&self, marker: &str) -> bool {
        self.body.as_ref().is_some_and(|body| body.contains(marker))
    }
}

impl Event {
    pub fn issue(&self) -> Option<IssueNumber> {
        self.issue.as_ref().map(|issue| issue.number)
    }

    pub fn repository_id(&self) -> Option<RepositoryId> {
        self.repository.as_ref()?.id
    }

    pub fn default_branch(&self) -> Option<&str> {
        self.repository.as_ref()?.default_branch.as_deref()
    }

    pub fn has_issues_disabled(&self) -> bool {
        self.repository.as_ref().is_some_and(|repository| repository.has_issues == Some(false))
    }
}
