//! The outcomes of requests. They are saved in the outbox, so their serde form is a stored format.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Contender, IssueNumber, Medal, Mistake, Moment, Origin, Player, ShotOdds};
use crate::game::{Cell, Outcome, PlacementError, Sight};

/// All that a reply or a commit message needs to know about one request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// Who asked, or `None` if the account has been deleted or is forgotten.
    pub player: Option<Player>,
    /// The game that the reply shows, or `None` if it shows no board. For a shared game the reply
    /// shows the current one, whatever the number here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shows: Option<Origin>,
    /// `true` if the player had no score, duel or challenge before this request.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_first: bool,
    /// When the player can next fire in the shared game, if they have to wait for the pause between
    /// shots or for the start of play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next_shot_at: Option<Timestamp>,
    pub ruling: Ruling,
}

/// What the referee decided about a request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ruling {
    /// Shots in the shared game.
    Fired {
        game: u32,
        /// At least one shot, in order.
        shots: Vec<FiredShot>,
        /// The squares of a list that had been fired at before.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        spent: Vec<Cell>,
        /// The squares of a list that came after the winning shot.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        left_over: Vec<Cell>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        medals: Vec<Medal>,
        /// The replay of the game, if the last shot won it.
        #[serde(skip_serializing_if = "Option::is_none")]
        replay: Option<u32>,
        /// Who followed the game that has ended.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        followers: Vec<Player>,
        /// The squares that the scout fired at afterwards, in this game or the next. The last
        /// square is a hit.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        scouted: Vec<Cell>,
        /// The last shot's sequence number among all moves, from 1.
        serial: u64,
    },
    /// A new shared game was started on request.
    Started {
        game: u32,
        /// The replay of the previous game, if that game was ended before it was won.
        replay: Option<u32>,
        /// Who followed the game that has ended.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        followers: Vec<Player>,
    },
    /// The player will, or will not, be mentioned when this shared game ends.
    Following {
        game: u32,
        follows: bool,
    },
    Duel {
        event: DuelEvent,
        /// The move's sequence number among all moves, from 1.
        serial: u64,
    },
    /// A duel timed out. This ruling is a notice, and answers no request.
    Lapsed {
        duel: u32,
        /// The side that was to move, followed by its rival.
        sides: [Contender; 2],
        /// The duel's replay, or `None` if nobody had fired, in which case nobody has lost.
        replay: Option<u32>,
    },
    /// The comment was not a command. The reply says what can be written in the thread.
    Hint {
        /// The writer's game in the thread, or `None` if squares would not be fired there.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        about: Option<Origin>,
    },
    Help,
    Board,
    Stats,
    Install,
    /// The player has been removed from all records, or was never in any.
    Forgotten,
    Refused(Refusal),
}

/// A shot and its result, as a reply reports them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FiredShot {
    pub cell: Cell,
    pub effect: Effect,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub odds: Option<ShotOdds>,
}

/// What a request about duels did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DuelEvent {
    Challenged {
        /// The thread in which the challenge can be accepted.
        thread: Option<IssueNumber>,
    },
    Withdrew,
    Began {
        duel: u32,
        rival: Contender,
        /// The thread of the challenge that was accepted.
        thread: Option<IssueNumber>,
    },
    /// The player's fleet was placed, or dealt again.
    Placed {
        duel: u32,
    },
    /// The player gave orders, and both sides fired until the side to move had none left.
    Fired {
        duel: u32,
        /// The player's shots. The list is empty if the player's turn never came.
        shots: Vec<FiredShot>,
        /// The rival's shots.
        answers: Vec<FiredShot>,
        /// The squares of a list that the player had fired at before.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        spent: Vec<Cell>,
        /// The player's earlier orders, which were still waiting and have been dropped.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        replaced: Vec<Cell>,
        end: Option<DuelEnd>,
    },
    Resigned {
        duel: u32,
        end: DuelEnd,
    },
    /// The player resigned before anybody had fired, so no record of the duel is kept.
    CalledOff {
        duel: u32,
        rival: Contender,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelEnd {
    pub replay: u32,
    /// The medals that the winner earned.
    pub medals: Vec<Medal>,
}

/// The result of a shot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Miss,
    Hit,
    Sunk { ship: String },
    Won { ship: String, shots: usize },
}

/// The reason why a request was not played. A refusal is an ordinary outcome, not an error, and
/// costs the player nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    Unclear(Mistake),
    OffBoard {
        target: String,
    },
    /// Somebody has already fired at this cell.
    Taken {
        cell: Cell,
        by: Player,
        issue: Option<IssueNumber>,
    },
    /// Every square of a list had been fired at before.
    AllSpent,
    TooManySquares {
        max: usize,
    },
    /// The comment was written before its thread had shown the game that it would fire in.
    NotShown,
    /// The account is over its rate limit.
    PastTheAllowance,
    /// The link was made for another game.
    Stale {
        game: u32,
    },
    /// The game is won, and the next one starts on request.
    GameOver {
        game: u32,
    },
    /// Only the owner or an admin can restart a game that is under way, and only from an issue's
    /// title.
    OwnerOnly {
        game: u32,
    },
    /// A restart was asked for, but no visitor has fired in this game yet.
    AlreadyNew {
        game: u32,
    },
    /// The pause after the player's last shot has not ended.
    TooSoon {
        seconds_left: u64,
    },
    TooManyFollowers {
        max: usize,
    },
    Paused,
    /// The request was written before the start of play.
    NotStarted {
        starts: Moment,
    },
    /// The request was written after the end of play.
    Ended {
        #[serde(rename = "day")]
        ends: Moment,
    },
    Blocked,
    DeletedAccount,
    Duel(DuelRefusal),
}

/// The reason why a request about duels was not played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DuelRefusal {
    TurnedOff,
    Full {
        #[serde(rename = "most")]
        max: usize,
    },
    AlreadyDuelling {
        duel: u32,
    },
    AlreadyChallenging,
    OwnChallenge,
    NoSuchChallenge,
    /// The challenge is for another account.
    NotTheRival,
    /// The player has no open challenge to withdraw.
    NotChallenging,
    /// A comment gave a duel's command in a thread where its writer has no duel or challenge.
    NotInThisThread,
    /// A comment would make a second challenge in one thread.
    ThreadIsTaken,
    /// A duel's command was given for a challenge that nobody has accepted yet.
    NotBegun,
    /// The player has finished no duel, or has finished another since the one that they name.
    NoRematch,
    NoDuel,
    /// The request was made for a duel that the player is not in.
    NotYours {
        duel: u32,
    },
    /// The request was made for a duel that has ended.
    Over {
        duel: u32,
    },
    OutOfTurn,
    /// Between two people a fleet stays hidden, so nobody can place one.
    FleetIsHidden,
    /// A fleet cannot be moved after the first shot.
    FleetIsFixed,
    /// The square or the direction of this ship could not be read.
    NoPlace {
        ship: String,
    },
    /// A typed name matches no ship, or matches a ship that has been placed already.
    NoSuchShip,
    /// The two ends that were given for this ship are not in one line, or are the wrong distance
    /// apart.
    WrongEnds {
        ship: String,
        length: u8,
    },
    Misplaced(PlacementError),
    /// A newer comment with the player's squares was read before this comment.
    Superseded,
    OffBoard {
        target: String,
    },
    Repeat {
        cell: Cell,
    },
}

impl Effect {
    /// Returns the effect of the sight's latest shot, which had this outcome.
    pub(super) fn of(outcome: Outcome, sight: &Sight) -> Self {
        let sunk_ship = sight.rules().name_of_sunk_ship(outcome).map(str::to_owned);
        match (sunk_ship, outcome) {
            (Some(ship), _) if sight.is_won() => Self::Won { ship, shots: sight.shots().len() },
            (Some(ship), _) => Self::Sunk { ship },
            (None, Outcome::Miss) => Self::Miss,
            (None, _) => Self::Hit,
        }
    }
}

impl DuelEvent {
    /// Returns the number of the duel that the event happened in, or `None` for a challenge or its
    /// withdrawal.
    pub fn duel(&self) -> Option<u32> {
        match self {
            Self::Began { duel, .. }
            | Self::Placed { duel }
            | Self::Fired { duel, .. }
            | Self::Resigned { duel, .. }
            | Self::CalledOff { duel, .. } => Some(*duel),
            Self::Challenged { .. } | Self::Withdrew => None,
        }
    }
}

impl Ruling {
    /// Returns the request's sequence number among all moves, or `None` if the request was not a
    /// move.
    pub fn serial(&self) -> Option<u64> {
        match self {
            Self::Fired { serial, .. } | Self::Duel { serial, .. } => Some(*serial),
            Self::Started { .. }
            | Self::Following { .. }
            | Self::Lapsed { .. }
            | Self::Hint { .. }
            | Self::Help
            | Self::Board
            | Self::Stats
            | Self::Install
            | Self::Forgotten
            | Self::Refused(_) => None,
        }
    }
}
