//! The marker that says which game a link was made for, so that a click on a stale page is known.
//!
//! The marker is protocol: links on old pages and in old replies carry it, so it never changes and is
//! never translated. The prose before it in an issue's body is the catalogue's.

use std::sync::LazyLock;

use regex::Regex;

use crate::readme::referee::Origin;

/// The body that a link fills in.
pub fn body(prose: &str, origin: Origin) -> String {
    match origin {
        Origin::Game(game) => format!("{prose} Battleship game {game}"),
        Origin::Duel(duel) => format!("{prose} Battleship duel {duel}"),
    }
}

/// The origin that the first marker in a text names. Some apps leave its spaces encoded.
pub fn named_in(text: &str) -> Option<Origin> {
    static MARKER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"Battleship(?: |\+|%20)(game|duel)(?: |\+|%20)([0-9]+)")
            .expect("the pattern is valid")
    });
    let (_, [kind, number]) = MARKER.captures(text)?.extract();
    number.parse().ok().map(if kind == "game" { Origin::Game } else { Origin::Duel })
}
