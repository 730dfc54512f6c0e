//! What a player can ask. A browser sends these as JSON; a typed line is read into one.

use serde::Deserialize;

use super::Placement;
use crate::{art::ThemeName, engine::Level, game::Cell};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    /// A name that is taken needs its code.
    Join {
        name: String,
        code: Option<String>,
    },
    Who,
    Say {
        text: String,
    },
    Challenge {
        name: String,
    },
    /// Without a name, the only challenge that there is.
    Accept {
        name: Option<String>,
    },
    /// Turns a challenge down, or withdraws one's own.
    Decline {
        name: Option<String>,
    },
    Computer {
        level: Level,
    },
    Solo,
    /// Another game like the last.
    Again,
    Watch {
        name: String,
    },
    /// Stops watching.
    Leave,

    /// The next ship.
    Place(Placement),
    Undo,
    /// The whole fleet, in the order of the rules.
    #[serde(rename = "layout")]
    PlaceFleet {
        ships: Vec<Placement>,
    },
    /// A random fleet, to play with.
    Random,
    /// A random fleet, to look at first.
    Shuffle,

    Fire {
        cell: Cell,
    },
    Board,
    Hint,
    Odds,
    Cheat,
    Reset,
    Resign,

    Profile,
    /// `None` is plain text.
    Theme {
        theme: Option<ThemeName>,
    },
    /// Without a number, the game under way or else the last one.
    Replay {
        game: Option<u64>,
    },
    Quit,
}
