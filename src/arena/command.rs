//! What a player asks for.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{IssueNumber, Player};
use crate::game::{Cell, Grid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Shoot(Target),
    New,
    Help,
    /// Meant for the game, but with no one clear meaning.
    Unclear(Mistake),
}

/// A place as it was typed. Only the game that it reaches can say which cell that is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// One capital ASCII letter, then digits.
    Name(String),
    /// The padded bitboard's index.
    Index(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mistake {
    /// The title was replaced, but the body is the one that our links fill in.
    NotACommand,
    UnknownAction,
    NoCell,
    NotACell,
    SeveralCells,
    /// Something follows `new`, which is too drastic to guess at.
    AfterNew,
}

/// What an issue says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    pub command: Command,
    /// The game that was on the page, if the issue came from a link.
    pub game: Option<u32>,
}

/// An order, with who gave it and when.
#[derive(Clone, Debug)]
pub struct Request {
    pub order: Order,
    /// `None` if the account has been deleted.
    pub player: Option<Player>,
    /// `None` away from GitHub.
    pub issue: Option<IssueNumber>,
    pub at: Timestamp,
}

impl Target {
    pub fn on(&self, grid: Grid) -> Option<Cell> {
        match self {
            Self::Name(name) => name.parse().ok().filter(|&cell| grid.contains(cell)),
            Self::Index(index) => grid.cell_at(u8::try_from(*index).ok()?),
        }
    }
}

impl std::fmt::Display for Target {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Name(name) => f.write_str(name),
            Self::Index(index) => write!(f, "{index}"),
        }
    }
}
