//! Players, the sides of a duel, and the keys under which scores are stored.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::UserId;
use crate::engine::Level;

/// A GitHub account, with the login that it had when it moved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// The login, which can be any text. Old and managed accounts break GitHub's own rules for
    /// logins, so a login is never validated, and is escaped wherever it is shown.
    pub login: String,
    /// The account's id, or `None` for a player who did not come from GitHub.
    pub id: Option<UserId>,
}

/// One side of a duel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contender {
    Person(Player),
    Computer(Level),
}

/// The key under which a score is stored: the account's id, or the login in lower case if the id is
/// unknown.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PlayerKey {
    Id(UserId),
    Login(String),
}

/// The login of every stand-in for a forgotten player. No account can have it.
const FORGOTTEN: &str = "(forgotten)";
const SCOUT: UserId = UserId(0);

impl Player {
    /// Returns the anonymous stand-in for the `number`th player to be forgotten.
    pub(super) fn stand_in(number: u64) -> Self {
        Self { login: FORGOTTEN.to_owned(), id: Some(UserId(0i64.saturating_sub_unsigned(number))) }
    }

    /// Returns the scout: the computer player that searches for ships in the shared game. No
    /// account has the scout's id.
    pub(super) fn scout() -> Self {
        Self { login: "computer-scout".to_owned(), id: Some(SCOUT) }
    }

    pub fn is_the_scout(&self) -> bool {
        self.id == Some(SCOUT)
    }

    /// Returns `true` if this is the anonymous replacement of a forgotten player.
    pub fn is_a_stand_in(&self) -> bool {
        self.login == FORGOTTEN
    }

    pub fn key(&self) -> PlayerKey {
        match self.id {
            Some(id) => PlayerKey::Id(id),
            None => PlayerKey::Login(self.login.to_lowercase()),
        }
    }

    /// Returns `true` if both players are the same account, even if their logins differ.
    pub fn is(&self, other: &Self) -> bool {
        self.key() == other.key()
    }

    /// Returns `true` if `login` is the player's login, ignoring case.
    pub fn has_login(&self, login: &str) -> bool {
        self.login.eq_ignore_ascii_case(login)
    }

    /// Returns `true` if `typed` is the player's login as the title parser gives it. The parser
    /// strips the punctuation around a login, such as the last bracket of `helper[bot]`, but keeps
    /// a final hyphen.
    pub fn matches_title_login(&self, typed: &str) -> bool {
        let login = self.login.trim_start_matches(|c: char| !c.is_alphanumeric());
        let login = login.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '-');
        login.eq_ignore_ascii_case(typed)
    }
}

impl Contender {
    pub fn person(&self) -> Option<&Player> {
        match self {
            Self::Person(player) => Some(player),
            Self::Computer(_) => None,
        }
    }
}

impl fmt::Display for PlayerKey {
    /// Writes the key in its stored form. The `@` distinguishes a login of digits from an id.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Id(UserId(id)) => write!(f, "{id}"),
            Self::Login(login) => write!(f, "@{login}"),
        }
    }
}
