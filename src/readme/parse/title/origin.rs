//! The marker in an issue's body that says which game a link was made for. The marker lets the
//! referee recognise a move from an out-of-date page.
//!
//! Links on old pages and in old replies carry the marker, so its format must never change and is
//! never translated. The prose before the marker comes from the message catalogue.

use std::sync::LazyLock;

use regex::Regex;

use crate::readme::referee::{IssueNumber, Origin};

/// Returns the marker for a game, a duel or a challenge.
pub fn marker(origin: Origin) -> String {
    match origin {
        Origin::Game(game) => format!("Battleship game {game}"),
        Origin::Duel(duel) => format!("Battleship duel {duel}"),
        Origin::Challenge(IssueNumber(thread)) => format!("Battleship challenge {thread}"),
    }
}

/// Returns the issue body that a link fills in: the prose, followed by the marker.
pub fn body(prose: &str, origin: Origin) -> String {
    format!("{prose} {}", marker(origin))
}

/// Parses the first marker in a text, or returns `None` if there is none. The marker's spaces may
/// be URL-encoded, because some apps do not decode them.
pub fn parse_marker(text: &str) -> Option<Origin> {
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
