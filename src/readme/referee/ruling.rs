//! What came of a request. These wait in the outbox, so their serde form is a stored format.

use serde::{Deserialize, Serialize};

use super::{Contender, IssueNumber, Medal, Mistake, Player, ShotOdds};
use crate::game::{Cell, Outcome, Sight};

/// All that a reply or a commit message needs to know about one request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// Who asked, or `None` if the account has been deleted.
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
        odds: Option<ShotOdds>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        medals: Vec<Medal>,
        /// The replay of the game, if this shot won it.
        #[serde(skip_serializing_if = "Option::is_none")]
        replay: Option<u32>,
        /// The move's place among all moves, from 1.
        serial: u64,
    },
    Started {
        game: u32,
        /// The replay of the game before, if that was cut short.
        replay: Option<u32>,
    },
    Duel {
        event: DuelEvent,
        /// The move's place among all moves, from 1.
        serial: u64,
    },
    Help,
    Stats,
    Refused(Refusal),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DuelEvent {
    Challenged {
        days: usize,
    },
    Withdrew,
    Began {
        duel: u32,
        rival: Contender,
    },
    Fired {
        duel: u32,
        cell: Cell,
        effect: Effect,
        odds: Option<ShotOdds>,
        /// The computer's shots in return.
        answers: Vec<(Cell, Effect)>,
        end: Option<DuelEnd>,
    },
    Resigned {
        duel: u32,
        end: DuelEnd,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelEnd {
    pub rival: Contender,
    pub replay: u32,
    pub medals: Vec<Medal>,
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
    Duel(DuelRefusal),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DuelRefusal {
    TurnedOff,
    Full {
        most: usize,
    },
    AlreadyDuelling {
        duel: u32,
    },
    AlreadyChallenging,
    OwnChallenge,
    NoSuchChallenge,
    NoDuel {
        days: usize,
    },
    /// The link was made for a duel of other people's.
    NotYours {
        duel: u32,
    },
    /// The link was made for a duel that has ended.
    Over {
        duel: u32,
        days: usize,
    },
    OutOfTurn,
    OffBoard {
        target: String,
    },
    Repeat {
        cell: Cell,
    },
}

impl Effect {
    /// The effect of the sight's latest shot, which had this outcome.
    pub(super) fn of(outcome: Outcome, sight: &Sight) -> Self {
        match (sight.rules().sunk_by(outcome).map(str::to_owned), outcome) {
            (Some(ship), _) if sight.is_won() => Self::Won { ship, shots: sight.shots().len() },
            (Some(ship), _) => Self::Sunk { ship },
            (None, Outcome::Miss) => Self::Miss,
            (None, _) => Self::Hit,
        }
    }
}

impl Ruling {
    /// The request's place among all moves, if it was a move.
    pub fn serial(&self) -> Option<u64> {
        match self {
            Self::Fired { serial, .. } | Self::Duel { serial, .. } => Some(*serial),
            Self::Started { .. } | Self::Help | Self::Stats | Self::Refused(_) => None,
        }
    }
}
