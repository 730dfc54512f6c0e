//! Who made a move.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::UserId;
use crate::engine::Level;

/// An account, as it was called when it moved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Any text at all: old and managed accounts break GitHub's own rules, so it is escaped where
    /// it is shown and never checked.
    pub login: String,
    /// The account's id, which is unknown away from GitHub.
    pub id: Option<UserId>,
}

/// One side of a duel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contender {
    Person(Player),
    Computer(Level),
}

/// What a score is filed under.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PlayerKey {
    Id(UserId),
    Login(String),
}

/// The login of every stand-in for a forgotten player. No account can have it.
const FORGOTTEN: &str = "(forgotten)";
const SCOUT: UserId = UserId(0);

impl Player {
    /// Who takes the place of the player that is the `number`th to be forgotten.
    pub(super) fn stand_in(number: u64) -> Self {
        Self { login: FORGOTTEN.to_owned(), id: Some(UserId(0i64.saturating_sub_unsigned(number))) }
    }

    /// The computer as it searches in the shared game. No account has its id.
    pub(super) fn scout() -> Self {
        Self { login: "computer-scout".to_owned(), id: Some(SCOUT) }
    }

    pub fn is_the_scout(&self) -> bool {
        self.id == Some(SCOUT)
    }

    pub fn is_a_stand_in(&self) -> bool {
        self.login == FORGOTTEN
    }

    pub fn key(&self) -> PlayerKey {
        self.id.map_or_else(|| PlayerKey::Login(self.login.to_lowercase()), PlayerKey::Id)
    }

    /// Whether both are one account, under whatever logins.
    pub fn is(&self, other: &Self) -> bool {
        self.key() == other.key()
    }

    /// Whether this is the player's login, in any case.
    pub fn is_called(&self, login: &str) -> bool {
        self.login.eq_ignore_ascii_case(login)
    }

    /// Whether this is the player's login as a title gives it. A title loses the punctuation around a
    /// login, such as the last bracket of `helper[bot]`, but keeps a final hyphen.
    pub fn is_named_in_a_title(&self, typed: &str) -> bool {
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
    /// The stored form. The `@` keeps a login of digits apart from an id.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Id(UserId(id)) => write!(f, "{id}"),
            Self::Login(login) => write!(f, "@{login}"),
        }
    }
}
