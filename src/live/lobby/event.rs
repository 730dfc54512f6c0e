//! What a player is told. These hold no wording, and no ship that their receiver may not see.

use std::time::Duration;

use super::{PlacementError, Profile, Summary, View};
use crate::{
    engine::Odds,
    game::{Cell, Grid, Side, Sight},
};

#[derive(Debug)]
pub enum Event {
    /// The name is taken.
    NeedCode {
        name: String,
    },
    /// `code` is given once, for a new name.
    Welcome {
        profile: Profile,
        code: Option<String>,
    },
    /// A game that ended while the player was away.
    Missed(Summary),
    /// The answer to asking who is online.
    Who(Roster),
    /// The same, unasked, when it has changed.
    Roster(Roster),
    Arrived {
        name: String,
    },
    Chat {
        from: String,
        text: String,
    },
    /// Both sides are told.
    Challenge {
        from: String,
        to: String,
    },
    ChallengeOff {
        from: String,
        to: String,
    },
    Game(Change, Box<View>),
    Dropped {
        name: String,
        grace: Duration,
    },
    Back {
        name: String,
    },
    InLobby,
    Hint {
        cell: Cell,
        chance: Option<f64>,
    },
    Odds(Sight, Box<Odds>),
    Profile(Profile),
    ThemeSet(Profile),
    Replay(Box<View>),
    Refused(Refusal),
    /// The last event of a connection.
    Bye(CloseReason),
}

/// What has just changed in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Began,
    /// Nothing: it was asked for, or the player has come back or come to watch.
    Shown,
    /// One's own ships, which are not yet ready.
    Arranged,
    Ready(Side),
    Shot,
    Revealed,
    Over,
}

#[derive(Clone, Debug)]
pub struct Roster {
    /// Only the first few of a crowd.
    pub players: Vec<(String, Activity)>,
    pub online: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Free,
    Playing,
    Watching,
}

/// Why a request changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Unnamed,
    AlreadyNamed,
    BadName,
    LooksLikeACode,
    WrongCode,
    NoMoreNames,
    NotOnline,
    Yourself,
    Busy {
        name: String,
    },
    TooManyChallenges {
        name: String,
    },
    NotPlaying {
        name: String,
    },
    NoChallenge,
    WhichChallenge,
    InAGame,
    NoGame,
    NoSuchGame,
    NotPlacing,
    StillPlacing,
    BadPlacement(PlacementError),
    OutOfTurn,
    OffBoard(Grid),
    Repeat(Cell),
    /// Help of any kind, against a person.
    Unfair,
    BoardTooCrowded,
    EmptyChat,
    TooLong {
        max: usize,
    },
    TooFast,
    TooChatty,
    Malformed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CloseReason {
    Quit,
    /// The same name has come in from somewhere else.
    Replaced,
    Idle(Duration),
    Flooding,
    Full,
    Closing,
}

impl Event {
    /// Whether a player who is falling behind can do without it.
    pub fn is_skippable(&self) -> bool {
        matches!(self, Self::Roster(_) | Self::Arrived { .. } | Self::Chat { .. })
    }
}
