//! The requests that a player can make. A browser sends them as JSON, so their serde names are part
//! of its protocol. A typed line is parsed into one.

use serde::{Deserialize, Serialize};

use super::Placement;
use crate::{art::Style, engine::Level, game::Cell};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    /// Joins the lobby under a name. A name that is taken needs its code.
    Join {
        name: String,
        code: Option<String>,
        /// A code that the client has generated, which becomes the name's code if the name is new.
        /// The client then knows the code even if the welcome is lost.
        offer: Option<String>,
    },
    /// Replaces the player's code with this one, or with a random one.
    NewCode {
        offer: Option<String>,
    },
    Who,
    /// Lists the online players whose names contain this text, ignoring case.
    Find {
        text: String,
    },
    Say {
        text: String,
        /// The audience that the sender expects. The chat is refused if the audience has changed.
        to: Option<Audience>,
    },
    Challenge {
        name: String,
    },
    /// Tells an inviter who is in a game that the sender is waiting to challenge them. Without a
    /// name, it says that the sender has stopped waiting.
    Call {
        name: Option<String>,
    },
    /// Accepts this player's challenge. The name may be left out if only one challenge is open.
    Accept {
        name: Option<String>,
    },
    /// Turns a challenge down, or withdraws the player's own.
    Decline {
        name: Option<String>,
    },
    /// Begins a game against the computer.
    Computer {
        level: Level,
    },
    /// Begins a game against a hidden fleet that does not fire back.
    Solo,
    /// Asks for another game against the rival of the last one.
    Again,
    Watch {
        name: String,
    },
    /// Leaves a game that the player watches or has finished.
    Leave,

    /// Places the next ship of the fleet.
    Place(Placement),
    /// Takes back the ship that was placed last.
    Undo,
    /// Places the whole fleet, with the ships in the order of the rules.
    #[serde(rename = "layout")]
    PlaceFleet {
        ships: Vec<Placement>,
    },
    /// Takes a random fleet and declares it ready.
    Random,
    /// Shows a random fleet without declaring it ready, so that the player can look at it first.
    Shuffle,

    Fire {
        cell: Cell,
    },
    /// Asks for the boards to be shown again.
    Board,
    Hint,
    Odds,
    /// Reveals the hidden fleet, which makes the game unranked.
    Cheat,
    /// Starts the game again with the same fleets, unranked.
    Reset,
    Resign,
    /// Takes the win from a rival who has run over the turn limit.
    Claim,

    Profile,
    /// Sets the player's colours, where `None` means plain text.
    Theme {
        theme: Option<Style>,
    },
    /// Sets whether boards replace what is on the player's screen.
    Redraw {
        on: bool,
    },
    /// Shows the stored game of this number. Without a number, it shows the game under way or else
    /// the last one.
    Replay {
        game: Option<u64>,
    },
    Quit,
}

/// Who reads a chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    /// Everyone who is at no game, or at one that is over.
    Lobby,
    /// The players and the spectators of the sender's game.
    Game,
}
