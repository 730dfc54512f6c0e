//! The events that a player is sent. They hold no wording, and no ship that their receiver may not
//! see.

use std::time::Duration;

use super::{Audience, Clocks, Ending, PlacementError, Profile, Situation, Summary, View};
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
    /// The client has joined. `code` is given only if the player has yet to be told it.
    Welcome {
        profile: Profile,
        code: Option<String>,
        clocks: Clocks,
        /// Whether the player is back at a game, which is shown next.
        is_at_game: bool,
    },
    /// The player's code is now this one.
    NewCode(String),
    /// Repeats the result of a game whose end the player may not have seen.
    Missed(Missed),
    /// Lists the players who are online and have `sought` in their names.
    Found {
        sought: String,
        roster: Roster,
        /// Whether anyone has exactly that name, online or not.
        is_known: bool,
    },
    /// Lists who is connected at the receiver's game.
    Company {
        players: Vec<String>,
        watchers: Vec<String>,
    },
    /// Somebody has left the lobby, or the finished game that the receiver is at.
    Left {
        name: String,
    },
    /// A player of the finished game that the receiver is at has begun another.
    MovedOn {
        name: String,
    },
    /// This player has not fired for `limit`, so the rival may claim the win.
    Overdue {
        name: String,
        limit: Duration,
    },
    /// The ranked game that the player has given up by `cheat` or `reset` is recorded as lost.
    CountedAsLost,
    /// Writes to the store have started to fail, or work again.
    Saving {
        is_failing: bool,
    },
    /// Lists who is online, for a player who has asked or has just joined.
    Who(Roster),
    /// Lists who is online, unasked, because the list has changed.
    Roster(Roster),
    Arrived {
        name: String,
    },
    Chat {
        audience: Audience,
        from: String,
        text: String,
    },
    /// One player has challenged another. Both of them get this event.
    Challenge {
        from: String,
        to: String,
    },
    /// This player followed the receiver's invitation link while the receiver is in a game, and is
    /// waiting to challenge them.
    Called {
        name: String,
    },
    /// A challenge was declined or withdrawn, or one of its players is no longer free.
    ChallengeOff {
        from: String,
        to: String,
        is_declined: bool,
    },
    /// Reports a change in a game, with the game as the receiver may now see it.
    Game(Change, Box<View>),
    /// A player of the game has lost the connection, and has `grace` left to come back. `grace` is
    /// `None` if the rival is not a person, in which case the game is only paused.
    Dropped {
        name: String,
        grace: Option<Duration>,
    },
    /// A player who had lost the connection has come back.
    Back {
        name: String,
    },
    /// The receiver's situation has changed. Only the server creates this event, for browsers.
    Situation(Situation),
    /// The receiver has left a game for the lobby.
    InLobby,
    /// Suggests a shot, with its chance of a hit if that could be worked out.
    Hint {
        cell: Cell,
        chance: Option<f64>,
    },
    Odds(Sight, Box<Odds>),
    Profile(Profile),
    ThemeSet(Profile),
    RedrawSet(bool),
    Replay(Box<View>),
    /// Text that the caller has put among the events. The lobby never sends any.
    Remark(String),
    Refused(Refusal),
    /// The connection is about to be closed, so no event follows this one.
    Bye(CloseReason),
}

/// The result of a game whose end a player may not have seen.
#[derive(Debug)]
pub struct Missed {
    pub game: Summary,
    pub ending: Ending,
    /// The player's own side.
    pub side: Side,
    /// Whether the player was known to be disconnected at the end. A connection can also die
    /// unnoticed.
    pub was_away: bool,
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
    /// The name is empty or too long.
    NameLength,
    /// No name may have this character.
    NameCharacter(char),
    /// The name is a word that commands use.
    ReservedName,
    /// The client proposed its own new code, in a request's `offer`, and it is not a well-formed
    /// code.
    BadOffer,
    /// The name has the form of a code, which must not be shown to other players.
    LooksLikeACode,
    WrongCode,
    /// A code was given for a name that nobody has.
    NoSuchName,
    /// The server has reached its limit on profiles, and none of them can be deleted.
    NoMoreNames,
    NotOnline,
    /// The rival of the last game is no longer online.
    RivalHasLeft {
        name: String,
    },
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
    /// A game that the profile lists could not be read from the store.
    CannotRead,
    NotPlacing,
    StillPlacing,
    BadPlacement(PlacementError),
    OutOfTurn,
    /// The player claimed a win, but no rival has kept them waiting for this long.
    NothingToClaim(Duration),
    OffBoard(Grid),
    /// The player has already fired at this cell.
    Repeat(Cell),
    /// The player asked for `hint`, `odds`, `cheat` or `reset` in a game against a person.
    Unfair,
    /// The engine could not deal a fleet or work out the odds on this board.
    BoardTooCrowded,
    EmptyChat,
    /// The chat was written for an audience that the sender has since left.
    WrongAudience,
    /// A chat has more than `max` characters.
    TooLong {
        max: usize,
    },
    /// A line or a message has more than `max` bytes.
    TooManyBytes {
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
    /// The server is shutting down. After its next start, a player has `grace` to come back.
    Closing {
        grace: Duration,
    },
    /// The server is shutting down, and the latest results could not be written.
    ClosingUnsaved,
}

impl Event {
    /// Returns true if the event may be left out for a client that is falling behind.
    pub fn is_skippable(&self) -> bool {
        matches!(
            self,
            Self::Roster(_)
                | Self::Company { .. }
                | Self::Arrived { .. }
                | Self::Called { .. }
                | Self::Left { .. }
                | Self::Chat { .. }
        )
    }
}
