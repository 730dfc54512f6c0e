//! The few fields that we read. octocrab's own types reject a null user, and Gitea's replies.

use jiff::Timestamp;
use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;

use crate::readme::referee::{CommentId, IssueNumber, Player, RepositoryId, UserId};

/// The account that stands in for all deleted ones.
const GHOST: UserId = UserId(10137);

#[derive(Deserialize)]
pub struct Issue {
    pub number: IssueNumber,
    pub title: Option<String>,
    pub body: Option<String>,
    pub created_at: Option<Timestamp>,
    pub updated_at: Option<Timestamp>,
    /// How many comments it has.
    pub comments: Option<u64>,
    state: Option<String>,
    state_reason: Option<String>,
    pub(super) user: Option<User>,
    closed_by: Option<User>,
    /// Marks a pull request. It is absent from GitHub's plain issues, and null on Gitea's.
    pull_request: Option<IgnoredAny>,
    labels: Option<Vec<Value>>,
}

#[derive(Deserialize)]
pub struct User {
    login: Option<String>,
    pub id: Option<UserId>,
}

#[derive(Deserialize)]
pub struct Comment {
    pub id: CommentId,
    pub body: Option<String>,
    pub user: Option<User>,
    pub created_at: Option<Timestamp>,
    /// The only field that names the comment's issue.
    issue_url: Option<String>,
}

/// What started the workflow. It says where to look, but what an issue or a comment says is read afresh.
#[derive(Default, Deserialize)]
pub struct Event {
    /// What happened to the issue or the comment, such as `opened` or `edited`.
    pub action: Option<String>,
    pub sender: Option<User>,
    pub issue: Option<Issue>,
    pub comment: Option<Comment>,
    repository: Option<Repository>,
}

#[derive(Deserialize)]
pub struct Repository {
    id: Option<RepositoryId>,
    pub default_branch: Option<String>,
    pub has_issues: Option<bool>,
    has_pages: Option<bool>,
    #[serde(default)]
    owner: Value,
}

impl Issue {
    /// The names of its labels. GitHub's schema allows a bare name in the place of an object.
    pub fn labels(&self) -> Vec<String> {
        let name = |label: &Value| Some(label.as_str().or(label["name"].as_str())?.to_owned());
        self.labels.iter().flatten().filter_map(name).collect()
    }

    pub(super) fn last_line(&self) -> &str {
        last_line(self.body.as_deref().unwrap_or_default())
    }

    pub fn is_a_pull_request(&self) -> bool {
        self.pull_request.is_some()
    }

    pub fn is_open(&self) -> bool {
        self.state.as_deref() != Some("closed")
    }

    pub fn was_reopened(&self) -> bool {
        self.state_reason.as_deref() == Some("reopened")
    }

    /// Whether it is known to have been closed by somebody other than its author. Gitea does not say.
    pub fn was_closed_by_another(&self) -> bool {
        let id = |user: &Option<User>| user.as_ref()?.id;
        id(&self.closed_by).is_some_and(|closer| Some(closer) != id(&self.user))
    }

    /// Who opened it, or `None` if the account has been deleted.
    pub fn author(&self) -> Option<Player> {
        self.user.as_ref()?.player()
    }
}

impl User {
    pub(super) fn is_an_app(&self) -> bool {
        self.login.as_ref().is_some_and(|login| login.ends_with("[bot]"))
    }

    /// The account as a player, or `None` if it has been deleted. Gitea gives those a negative id.
    pub fn player(&self) -> Option<Player> {
        let id = self.id.filter(|&id| id != GHOST && id.0 > 0)?;
        Some(Player { login: self.login.clone()?, id: Some(id) })
    }
}

impl Comment {
    /// Who wrote it, or `None` if the account has been deleted.
    pub fn author(&self) -> Option<Player> {
        self.user.as_ref()?.player()
    }

    pub fn is_by_an_app(&self) -> bool {
        self.user.as_ref().is_some_and(User::is_an_app)
    }

    pub fn last_line(&self) -> &str {
        last_line(self.body.as_deref().unwrap_or_default())
    }

    /// The issue or pull request that it is on. Gitea names none for a pull request.
    pub fn thread(&self) -> Option<IssueNumber> {
        self.issue_url.as_ref()?.rsplit('/').next()?.parse().ok().map(IssueNumber)
    }
}

impl Event {
    pub fn repository_id(&self) -> Option<RepositoryId> {
        self.repository.as_ref()?.id
    }

    pub fn default_branch(&self) -> Option<&str> {
        self.repository.as_ref()?.default_branch.as_deref()
    }

    pub fn is_in_an_organisation(&self) -> bool {
        self.repository
            .as_ref()
            .is_some_and(|repository| repository.owner["type"] == "Organization")
    }

    pub fn has_pages(&self) -> bool {
        self.repository.as_ref().is_some_and(|repository| repository.has_pages == Some(true))
    }

    pub fn has_issues_disabled(&self) -> bool {
        self.repository.as_ref().is_some_and(|repository| repository.has_issues == Some(false))
    }
}

pub(super) fn last_line(text: &str) -> &str {
    text.trim_end().lines().last().unwrap_or_default()
}

/// Something that has happened to an issue.
#[derive(Deserialize)]
pub(super) struct IssueEvent {
    pub event: String,
    pub created_at: Timestamp,
}
