//! What came of a request. These wait in the outbox, so their serde form is a stored format.

use serde::{Deserialize, Serialize};

use super::{IssueNumber, Mistake, Player};
use crate::game::Cell;

/// All that a reply or a commit message needs to know about one request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// `None` if the account has been deleted.
    pub player: Option<Player>,
    pub ruling: Ruling,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ruling {
    Fired {
        game: u32,
        cell: Cell,
        effect: Effect,
        /// Its place among the shots of all games, from 1.
        serial: u64,
    },
    Started {
        game: u32,
    },
    Help,
    Refused(Refusal),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Miss,
    Hit,
    Sunk { ship: String },
    Won { ship: String, shots: usize },
}

/// Why nothing was played. It is an ordinary outcome, not an error, and costs the player nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    Unclear(Mistake),
    OffBoard {
        target: String,
    },
    Taken {
        cell: Cell,
        by: Player,
        issue: Option<IssueNumber>,
    },
    /// The link was made for another game.
    Stale {
        game: u32,
    },
    /// The game is won, and the next one starts on request.
    GameOver {
        game: u32,
    },
    OwnerOnly {
        game: u32,
    },
    AlreadyNew {
        game: u32,
    },
    TooSoon {
        seconds_left: u64,
    },
    Blocked,
    DeletedAccount,
}
