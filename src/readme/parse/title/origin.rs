//! The marker that says which game a link was made for, so that a move from an old page is known.
//!
//! The marker is protocol: links on old pages and old replies carry it, so it never changes and is
//! never translated. The prose before it in an issue's body is the catalogue's.

use std::sync::LazyLock;

use regex::Regex;

use crate::readme::referee::{IssueNumber, Origin};

pub fn marker(origin: Origin) -> String {
    match origin {
        Origin::Game(game) => format!("Battleship game {game}"),
        Origin::Duel(duel) => format!("Battleship duel {duel}"),
        Origin::Challenge(IssueNumber(thread)) => format!("Battleship challenge {thread}"),
    }
}

/// The body that a link fills in.
pub fn body(prose: &str, origin: Origin) -> String {
    format!("{prose} {}", marker(origin))
}

/// The origin that the first marker in a text names. Some apps leave its spaces encoded.
pub fn named_in(text: &str) -> Option<Origin> {
    static MARKER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"Battleship(?: |\+|%20)(game|duel|challenge)(?: |\+|%20)([0-9]+)")
            .expect("the pattern is valid")
    });
    let (_, [kind, number]) = MARKER.captures(text)?.extract();
    match kind {
        "game" => number.parse().ok().map(Origin::Game),
        "duel" => number.parse().ok().map(Origin::Duel),
        _ => number.parse().ok().map(|thread| Origin::Challenge(IssueNumber(thread))),
    }
}
