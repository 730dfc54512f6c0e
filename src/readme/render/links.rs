//! The URLs of the repository's pages, files and players.

use std::{fmt, str::FromStr};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{
    Messages,
    markup::escape,
    say,
    workflow::{self, ActionRef},
};
use crate::readme::referee::{IssueNumber, Player, UserId};

/// The characters that are percent-encoded in one component of a URL. Spaces become `%20` and never
/// `+`, which GitHub's mobile app was seen to leave undecoded.
const COMPONENT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');
const PATH: &AsciiSet = &COMPONENT.remove(b'/');
/// The characters that are percent-encoded in a file's content. The set is small, because GitHub's
/// sign-in encodes the URL again and has failed on long ones.
const FILE: &AsciiSet = &PATH.remove(b':').remove(b',').remove(b'*').remove(b'@').remove(b'!');

/// A repository's `OWNER/NAME`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repository {
    owner: String,
    name: String,
}

/// Builds the URLs of a repository's pages, files and players.
#[derive(Clone, Debug)]
pub struct Links {
    server: String,
    repository: Option<Repository>,
    /// The default branch, which has the settings.
    branch: String,
    /// The branch that has the game, or `None` if the game is on the default branch.
    own_branch: Option<String>,
    /// The relative path from the file that holds the links to the repository's root, such as
    /// `../`.
    path_to_root: String,
    /// Where this program is published, if that is known.
    action: Option<ActionRef>,
}

/// The page on which GitHub shows a repository's README to most people.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReadmePageKind {
    UserProfile,
    OrganisationProfile,
    Repository,
}

impl FromStr for Repository {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_name = |name: &str| {
            name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
                && !matches!(name, "" | "." | "..")
        };
        match text.split_once('/') {
            Some((owner, name)) if is_name(owner) && is_name(name) => {
                Ok(Self { owner: owner.to_owned(), name: name.to_owned() })
            }
            _ => Err("expected OWNER/NAME"),
        }
    }
}

impl fmt::Display for Repository {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.owner, self.name)
    }
}

impl Links {
    pub const GITHUB: &str = "https://github.com";

    /// Creates the links for a repository on a server. Without a repository, the links are
    /// relative.
    pub fn new(server: &str, repository: Option<Repository>, branch: &str) -> Self {
        Self {
            server: server.trim_end_matches('/').to_owned(),
            repository,
            branch: branch.to_owned(),
            own_branch: None,
            path_to_root: String::new(),
            action: None,
        }
    }

    pub fn with_action(self, action: Option<ActionRef>) -> Self {
        Self { action, ..self }
    }

    pub fn with_own_branch(self, own_branch: Option<String>) -> Self {
        Self { own_branch, ..self }
    }

    pub fn default_branch(&self) -> &str {
        &self.branch
    }

    pub fn own_branch(&self) -> Option<&str> {
        self.own_branch.as_deref()
    }

    /// Returns a copy whose relative links work from the file at `path`.
    pub fn relative_to(&self, path: &str) -> Self {
        Self { path_to_root: "../".repeat(path.matches('/').count()), ..self.clone() }
    }

    /// Returns the kind of page on which GitHub shows the game's README.
    pub fn page(&self) -> ReadmePageKind {
        match &self.repository {
            _ if self.own_branch.is_some() => ReadmePageKind::Repository,
            Some(Repository { owner, name }) if owner.eq_ignore_ascii_case(name) => {
                ReadmePageKind::UserProfile
            }
            Some(Repository { name, .. }) if name == ".github" => {
                ReadmePageKind::OrganisationProfile
            }
            _ => ReadmePageKind::Repository,
        }
    }

    /// Returns true if the repository is named `*.github.io`, as an account's GitHub Pages site is.
    pub fn is_a_github_pages_repository(&self) -> bool {
        self.repository
            .as_ref()
            .is_some_and(|repository| repository.name.to_lowercase().ends_with(".github.io"))
    }

    /// Returns the URL of an image for use in the README. The URL is absolute on an organisation's
    /// profile, where relative ones have failed. Elsewhere it is relative, which is shorter and
    /// survives a rename.
    pub(super) fn image(&self, path: &str) -> String {
        if self.page() == ReadmePageKind::OrganisationProfile {
            self.raw(path)
        } else {
            self.relative(path)
        }
    }

    fn relative(&self, path: &str) -> String {
        format!("{}{path}", self.path_to_root)
    }

    pub fn repository(&self) -> Option<&Repository> {
        self.repository.as_ref()
    }

    /// Returns true if `page` contains a link that makes a move in this repository.
    pub fn has_a_move_link_in(&self, page: &[u8]) -> bool {
        String::from_utf8_lossy(page)
            .contains(&format!("{}/issues/new?title=battleship", self.root()))
    }

    pub fn owner(&self) -> Option<&str> {
        self.repository.as_ref().map(|repository| repository.owner.as_str())
    }

    /// Returns the URL that opens a new issue. Any parameter other than `title` and `body` gives
    /// visitors a 404.
    pub(super) fn new_issue(&self, title: &str, body: &str) -> String {
        format!(
            "{}/issues/new?title={}&body={}",
            self.root(),
            utf8_percent_encode(title, COMPONENT),
            utf8_percent_encode(body, COMPONENT),
        )
    }

    /// Returns the URL of this program's own repository, or `None` if the action is not known.
    pub(super) fn project(&self) -> Option<String> {
        // The preview's links have no server, and the preview does not serve this page.
        let server = if self.server.is_empty() { Self::GITHUB } else { &self.server };
        Some(format!("{server}/{}", self.action.as_ref()?.parts().0))
    }

    /// Returns the URL of a page of this program's manual, or `None` if the action is not known.
    pub fn manual_page(&self, file: &str) -> Option<String> {
        Some(format!(
            "{}/blob/{}/docs/{file}",
            self.project()?,
            utf8_percent_encode(self.action.as_ref()?.parts().1, PATH)
        ))
    }

    /// Returns true if a link can install this program, which requires a released action.
    pub(super) fn can_install(&self) -> bool {
        self.action.as_ref().is_some_and(ActionRef::is_released)
    }

    /// Returns the URL that opens the editor in a player's profile repository, with the workflow
    /// filled in. Returns `None` if the action is not known.
    pub(super) fn new_workflow(&self, login: &str, branch: &str) -> Option<String> {
        let repository = self.profile_repository_of(login);
        let text = self.action.as_ref()?.workflow();
        Some(new_file(&repository, branch, workflow::PATH, &text))
    }

    /// Returns the URL that opens the editor in this repository, with the daily sweep's workflow
    /// filled in.
    pub(super) fn new_sweep(&self) -> String {
        new_file(&self.root(), &self.branch, workflow::SWEEP_PATH, workflow::SWEEP)
    }

    /// Returns the URL of the form for a new repository, with the name of a player's profile
    /// repository filled in.
    pub(super) fn new_profile_repository(&self, login: &str) -> String {
        format!(
            "{}/new?name={}&visibility=public",
            self.server,
            utf8_percent_encode(login, COMPONENT)
        )
    }

    fn profile_repository_of(&self, login: &str) -> String {
        format!("{}/{}", self.profile_of(login), utf8_percent_encode(login, COMPONENT))
    }

    /// Returns the URL of an issue.
    pub(super) fn thread(&self, IssueNumber(number): IssueNumber) -> String {
        format!("{}/issues/{number}", self.root())
    }

    /// Returns the URL of a file's raw bytes. An image in a comment needs this kind of URL.
    pub(super) fn raw(&self, path: &str) -> String {
        self.file("raw", self.game_branch(), path)
    }

    /// Returns the URL that edits a file on the default branch.
    pub(super) fn editor(&self, path: &str) -> String {
        self.file("edit", &self.branch, path)
    }

    /// Returns the URL of the page that shows a file on the game's branch.
    pub(super) fn blob(&self, path: &str) -> String {
        self.file("blob", self.game_branch(), path)
    }

    /// Returns the URL of a player's avatar. The URL uses the account's id where possible, since
    /// that survives a rename and works for bots.
    pub(super) fn avatar_of(&self, player: &Player) -> String {
        match player.id {
            Some(UserId(id)) if self.server == Self::GITHUB => {
                format!("https://avatars.githubusercontent.com/u/{id}?s=40")
            }
            _ => format!("{}.png?size=40", self.profile_of(&player.login)),
        }
    }

    pub(super) fn profile_of(&self, login: &str) -> String {
        let (folder, name) = login.strip_suffix("[bot]").map_or(("", login), |app| ("apps/", app));
        format!("{}/{folder}{}", self.server, utf8_percent_encode(name, COMPONENT))
    }

    /// Returns the URL of the page that shows the README, and the text for a link to it.
    pub(super) fn readme_page(&self, messages: &Messages) -> (String, String) {
        match &self.repository {
            _ if let Some(branch) = &self.own_branch => (
                format!("{}/tree/{}", self.root(), utf8_percent_encode(branch, PATH)),
                say!(messages, "link-back-to-readme"),
            ),
            Some(Repository { owner, .. }) if self.page() != ReadmePageKind::Repository => (
                self.profile_of(owner),
                say!(messages, "link-back-to-profile", owner = escape(owner)),
            ),
            Some(repository) => (
                self.root(),
                say!(
                    messages,
                    "link-back-to-repository",
                    repository = escape(&repository.to_string())
                ),
            ),
            None => (self.root(), say!(messages, "link-back-to-readme")),
        }
    }

    fn game_branch(&self) -> &str {
        self.own_branch().unwrap_or(&self.branch)
    }

    /// Returns the URL of a file. `view` is GitHub's word for how to show it: `raw`, `blob` or
    /// `edit`.
    fn file(&self, view: &str, branch: &str, path: &str) -> String {
        let path = &utf8_percent_encode(path, PATH).to_string();
        match (&self.repository, &self.own_branch) {
            (None, None) => self.relative(path),
            _ => format!("{}/{view}/{}/{path}", self.root(), utf8_percent_encode(branch, PATH)),
        }
    }

    /// Returns the URL of the repository's front page.
    fn root(&self) -> String {
        match &self.repository {
            Some(repository) => format!("{}/{repository}", self.server),
            None => self.relative("../.."),
        }
    }
}

/// Returns the URL that opens the editor on a new file, with its path and text filled in.
fn new_file(repository: &str, branch: &str, path: &str, text: &str) -> String {
    format!(
        "{repository}/new/{}?filename={}&value={}",
        utf8_percent_encode(branch, PATH),
        utf8_percent_encode(path, COMPONENT),
        utf8_percent_encode(text, FILE),
    )
}
