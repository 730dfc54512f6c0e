//! The events that a player is sent. They hold no wording, and no ship that their receiver may not
//! see.

use std::time::Duration;

use super::{PlacementError, Profile, Summary, View};
use crate::{
    engine::Odds,
    game::{Cell, Grid, Side, Sight},
};

#[derive(Debug)]
pub enum Event {
    /// The name that the client asked for is taken, so its code is needed.
    NeedCode {
        name: String,
    },
    /// The client has joined. `code` is given only for a new name, and never again.
    Welcome {
        profile: Profile,
        code: Option<String>,
    },
    /// This game ended while the player was disconnected.
    Missed(Summary),
    /// Lists who is online, for a player who has asked or has just joined.
    Who(Roster),
    /// Lists who is online, unasked, because the list has changed.
    Roster(Roster),
    Arrived {
        name: String,
    },
    Chat {
        from: String,
        text: String,
    },
    /// One player has challenged another. Both of them get this event.
    Challenge {
        from: String,
        to: String,
    },
    /// A challenge was declined or withdrawn, or one of its players is no longer free.
    ChallengeOff {
        from: String,
        to: String,
    },
    /// Reports a change in a game, with the game as the receiver may now see it.
    Game(Change, Box<View>),
    /// A player of the game has lost the connection, and has `grace` to come back.
    Dropped {
        name: String,
        grace: Duration,
    },
    /// A player who had lost the connection has come back.
    Back {
        name: String,
    },
    /// The receiver is no longer watching a game.
    InLobby,
    /// Suggests a shot, with its chance of a hit if that could be worked out.
    Hint {
        cell: Cell,
        chance: Option<f64>,
    },
    Odds(Sight, Box<Odds>),
    Profile(Profile),
    ThemeSet(Profile),
    Replay(Box<View>),
    Refused(Refusal),
    /// The connection is about to be closed, so no event follows this one.
    Bye(CloseReason),
}

/// What has just changed in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Began,
    /// Nothing has changed: the receiver asked for the boards, reconnected or began to watch.
    Shown,
    /// The receiver's own ships have changed, but the fleet is not yet ready.
    Arranged,
    /// This side has finished placing its fleet.
    Ready(Side),
    Shot,
    /// The player has cheated, and now sees the hidden fleet.
    Revealed,
    Over,
}

#[derive(Clone, Debug)]
pub struct Roster {
    /// The players who are online, in the order of their names. A long list is cut short.
    pub players: Vec<(String, Activity)>,
    /// How many players are online, including any that `players` leaves out.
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
    /// The request needs a name, and the client has not joined with one.
    Unnamed,
    AlreadyNamed,
    BadName,
    /// The name has the form of a code, which must not be shown to other players.
    LooksLikeACode,
    WrongCode,
    /// The server already holds as many profiles as it may.
    NoMoreNames,
    NotOnline,
    /// The player challenged themselves.
    Yourself,
    /// The player who was challenged is in a game.
    Busy {
        name: String,
    },
    TooManyChallenges {
        name: String,
    },
    /// The player who was to be watched is not in a game.
    NotPlaying {
        name: String,
    },
    NoChallenge,
    /// Several challenges are open, and the request named none of them.
    WhichChallenge,
    InAGame,
    NoGame,
    NoSuchGame,
    NotPlacing,
    StillPlacing,
    BadPlacement(PlacementError),
    OutOfTurn,
    OffBoard(Grid),
    /// The player has already fired at this cell.
    Repeat(Cell),
    /// The player asked for `hint`, `odds`, `cheat` or `reset` in a game against a person.
    Unfair,
    /// The engine could not deal a fleet or work out the odds on this board.
    BoardTooCrowded,
    EmptyChat,
    TooLong {
        max: usize,
    },
    /// The client is over the rate limit on all messages.
    TooFast,
    /// The client is over the rate limit on chats, challenges and declines.
    TooChatty,
    /// A browser's message was not a request in JSON.
    Malformed,
}

/// Why a connection is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CloseReason {
    Quit,
    /// The same player has joined on another connection.
    Replaced,
    /// The client sent nothing for this long.
    Idle(Duration),
    /// The client kept sending while it was over the rate limit.
    Flooding,
    /// The server, or the client's address, has too many connections.
    Full,
    /// The server is shutting down.
    Closing,
}

impl Event {
    /// Whether the event may be left out for a client that is falling behind.
    pub fn is_skippable(&self) -> bool {
        matches!(self, Self::Roster(_) | Self::Arrived { .. } | Self::Chat { .. })
    }
}
