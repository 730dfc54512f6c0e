//! The few fields of GitHub's JSON that the bot reads. octocrab's own types reject a null user, and
//! Gitea's responses.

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
    /// The number of comments on the issue.
    pub comments: Option<u64>,
    state: Option<String>,
    state_reason: Option<String>,
    pub(super) user: Option<User>,
    closed_by: Option<User>,
    /// Present only for a pull request. The field is absent from GitHub's plain issues, and null on
    /// Gitea's.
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

/// The payload of the event that started the workflow. The payload only says where to look: the
/// text of an issue or a comment is read again from the API.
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
    /// Returns the names of the issue's labels. GitHub's schema allows a label to be a bare name
    /// instead of an object.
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

    /// Returns `true` if the issue is known to have been closed by somebody other than its author.
    /// Gitea does not say who closed an issue.
    pub fn was_closed_by_another(&self) -> bool {
        let id = |user: &Option<User>| user.as_ref()?.id;
        id(&self.closed_by).is_some_and(|closer| Some(closer) != id(&self.user))
    }

    /// Returns who opened the issue, or `None` if the account has been deleted.
    pub fn author(&self) -> Option<Player> {
        self.user.as_ref()?.player()
    }
}

impl User {
    pub(super) fn is_an_app(&self) -> bool {
        self.login.as_ref().is_some_and(|login| login.ends_with("[bot]"))
    }

    /// Returns the account as a player, or `None` if the account has been deleted. Gitea gives
    /// deleted accounts a negative id.
    pub fn player(&self) -> Option<Player> {
        let id = self.id.filter(|&id| id != GHOST && id.0 > 0)?;
        Some(Player { login: self.login.clone()?, id: Some(id) })
    }
}

impl Comment {
    /// Returns who wrote the comment, or `None` if the account has been deleted.
    pub fn author(&self) -> Option<Player> {
        self.user.as_ref()?.player()
    }

    pub fn is_by_an_app(&self) -> bool {
        self.user.as_ref().is_some_and(User::is_an_app)
    }

    pub fn last_line(&self) -> &str {
        last_line(self.body.as_deref().unwrap_or_default())
    }

    /// Returns the issue or pull request that the comment is on. Returns `None` for a pull request
    /// on Gitea, which names none.
    pub fn thread(&self) -> Option<IssueNumber> {
        let number = self.issue_url.as_ref()?.rsplit('/').next()?;
        number.parse().ok().map(IssueNumber)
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
