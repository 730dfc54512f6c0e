//! Where links lead.

use std::{fmt, str::FromStr};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{
    Messages,
    markup::escape,
    say,
    workflow::{self, ActionRef},
};
use crate::readme::referee::{IssueNumber, Player, UserId};

/// What a URL escapes. Spaces become `%20`, never `+`, which GitHub's mobile app was seen to keep.
const COMPONENT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');
const PATH: &AsciiSet = &COMPONENT.remove(b'/');
/// For a whole file. A sign-in escapes the address again, and long ones have failed there.
const FILE: &AsciiSet = &PATH.remove(b':').remove(b',').remove(b'*').remove(b'@').remove(b'!');

/// A repository's `OWNER/NAME`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repository {
    owner: String,
    name: String,
}

/// Makes the addresses of a repository's pages, files and players.
#[derive(Clone, Debug)]
pub struct Links {
    server: String,
    repository: Option<Repository>,
    /// The default branch, which has the settings.
    branch: String,
    /// The branch that has the game, if that is another.
    own_branch: Option<String>,
    /// The way from the file that holds the links up to the repository's root, such as `../`.
    up: String,
    /// Where this program is published, if that is known.
    action: Option<ActionRef>,
}

/// The page on which GitHub shows a repository's README to most people.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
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

    /// Links for a repository on a server. Without a repository, they are relative.
    pub fn new(server: &str, repository: Option<Repository>, branch: &str) -> Self {
        Self {
            server: server.trim_end_matches('/').to_owned(),
            repository,
            branch: branch.to_owned(),
            own_branch: None,
            up: String::new(),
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

    /// These links, for use in the file at this path.
    pub fn relative_to(&self, path: &str) -> Self {
        Self { up: "../".repeat(path.matches('/').count()), ..self.clone() }
    }

    pub fn page(&self) -> Page {
        match &self.repository {
            _ if self.own_branch.is_some() => Page::Repository,
            Some(Repository { owner, name }) if owner.eq_ignore_ascii_case(name) => {
                Page::UserProfile
            }
            Some(Repository { name, .. }) if name == ".github" => Page::OrganisationProfile,
            _ => Page::Repository,
        }
    }

    /// Whether the repository has the name that GitHub Pages gives an account's own site.
    pub fn is_named_for_a_site(&self) -> bool {
        self.repository
            .as_ref()
            .is_some_and(|repository| repository.name.to_lowercase().ends_with(".github.io"))
    }

    /// The address by which the README names an image. Relative ones have failed on organisations'
    /// profiles. Elsewhere they are shorter, and outlast a rename.
    pub(super) fn image(&self, path: &str) -> String {
        if self.page() == Page::OrganisationProfile { self.raw(path) } else { self.relative(path) }
    }

    fn relative(&self, path: &str) -> String {
        format!("{}{path}", self.up)
    }

    pub fn repository(&self) -> Option<&Repository> {
        self.repository.as_ref()
    }

    /// Whether a page has a link that makes a move in this repository.
    pub fn are_in(&self, page: &[u8]) -> bool {
        String::from_utf8_lossy(page)
            .contains(&format!("{}/issues/new?title=battleship", self.root()))
    }

    pub fn owner(&self) -> Option<&str> {
        self.repository.as_ref().map(|repository| repository.owner.as_str())
    }

    /// A link that opens an issue. Any parameter but these two gives visitors a 404.
    pub(super) fn new_issue(&self, title: &str, body: &str) -> String {
        format!(
            "{}/issues/new?title={}&body={}",
            self.root(),
            utf8_percent_encode(title, COMPONENT),
            utf8_percent_encode(body, COMPONENT),
        )
    }

    /// The page of this program's own repository.
    pub(super) fn project(&self) -> Option<String> {
        // The preview's links have no server, and it has no such page.
        let server = if self.server.is_empty() { Self::GITHUB } else { &self.server };
        Some(format!("{server}/{}", self.action.as_ref()?.parts().0))
    }

    /// A page of this program's manual.
    pub fn manual_page(&self, file: &str) -> Option<String> {
        Some(format!(
            "{}/blob/{}/docs/{file}",
            self.project()?,
            utf8_percent_encode(self.action.as_ref()?.parts().1, PATH)
        ))
    }

    /// Whether a link can install this program, as it can once there is a release.
    pub(super) fn can_install(&self) -> bool {
        self.action.as_ref().is_some_and(ActionRef::is_released)
    }

    /// A link that opens the editor in a player's profile repository, with the workflow filled in.
    pub(super) fn new_workflow(&self, login: &str, branch: &str) -> Option<String> {
        let (repository, text) =
            (self.profile_repository_of(login), self.action.as_ref()?.workflow());
        Some(new_file(&repository, branch, workflow::PATH, &text))
    }

    /// A link that opens the editor in this repository, with the sweep filled in.
    pub(super) fn new_sweep(&self) -> String {
        new_file(&self.root(), &self.branch, workflow::SWEEP_PATH, workflow::SWEEP)
    }

    /// A link that opens the form for a new repository, with the name that makes it a player's profile.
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

    /// The page of an issue and its comments.
    pub(super) fn thread(&self, IssueNumber(number): IssueNumber) -> String {
        format!("{}/issues/{number}", self.root())
    }

    /// The address of a file's bytes, which is how a comment has to name an image.
    pub(super) fn raw(&self, path: &str) -> String {
        self.file("raw", self.games_branch(), path)
    }

    /// The editor for one of the owner's files.
    pub(super) fn editor(&self, path: &str) -> String {
        self.file("edit", &self.branch, path)
    }

    /// The page that shows a file of the repository.
    pub(super) fn blob(&self, path: &str) -> String {
        self.file("blob", self.games_branch(), path)
    }

    /// A player's picture. It is found by id where that is possible, which survives a rename and works for bots.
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

    /// The page that shows the README, and its link's text.
    pub(super) fn home(&self, messages: &Messages) -> (String, String) {
        match &self.repository {
            _ if let Some(branch) = &self.own_branch => (
                format!("{}/tree/{}", self.root(), utf8_percent_encode(branch, PATH)),
                say!(messages, "link-back-to-readme"),
            ),
            Some(Repository { owner, .. }) if self.page() != Page::Repository => (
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

    fn games_branch(&self) -> &str {
        self.own_branch().unwrap_or(&self.branch)
    }

    fn file(&self, view: &str, branch: &str, path: &str) -> String {
        let path = &utf8_percent_encode(path, PATH).to_string();
        match (&self.repository, &self.own_branch) {
            (None, None) => self.relative(path),
            _ => format!("{}/{view}/{}/{path}", self.root(), utf8_percent_encode(branch, PATH)),
        }
    }

    fn root(&self) -> String {
        match &self.repository {
            Some(repository) => format!("{}/{repository}", self.server),
            None => self.relative("../.."),
        }
    }
}

fn new_file(repository: &str, branch: &str, path: &str, text: &str) -> String {
    format!(
        "{repository}/new/{}?filename={}&value={}",
        utf8_percent_encode(branch, PATH),
        utf8_percent_encode(path, COMPONENT),
        utf8_percent_encode(text, FILE),
    )
}
