//! Wording that the README, the replies and the terminal share.

use super::{Medium, Site, markup::link};
use crate::{
    arena::{Move, Round, Score, title},
    game::{Outcome, Ship, Sight},
};

/// "1 shot", "2 shots".
pub fn count(number: impl ToString, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// "30,093,975,536".
pub fn thousands(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// To the nearest percent, but never 0 or 100 for what is not certain.
pub fn percent(chance: f64) -> u8 {
    let rounded = (100.0 * chance).round() as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

/// Hits a shot, to the nearest percent.
pub fn accuracy(score: &Score) -> String {
    format!("{:.0}%", (100.0 * score.hits as f64 / score.shots.max(1) as f64).round())
}

/// "Game 3 · 12 shots".
pub fn progress(round: &Round, medium: Medium) -> String {
    let game = medium.strong(&format!("Game {}", round.number()));
    match round.sight().shots().len() {
        0 => format!("{game} · no shots yet"),
        shots => format!("{game} · {}", count(shots, "shot")),
    }
}

/// The ships afloat and those sunk, a line each.
pub fn fleet(sight: &Sight, medium: Medium) -> Vec<String> {
    let rules = sight.rules();
    let mut lines = Vec::new();
    for (label, sunk) in [("Afloat:", false), ("Sunk:", true)] {
        let ships =
            rules.ships().iter().enumerate().filter(|&(ship, _)| sight.is_sunk(ship) == sunk);
        let ships: Vec<_> = ships.map(|(_, ship)| ship).collect();
        let kinds = ships.chunk_by(|a, b| (kind(a), a.length()) == (kind(b), b.length()));
        let names: Vec<_> = kinds.map(|ships| describe(ships, medium)).collect();
        if !names.is_empty() {
            lines.push(format!("{} {}", medium.strong(label), names.join(", ")));
        }
    }
    if rules.goal() < rules.ships().len() {
        lines.push(format!("Sink {} to win.", rules.goal()));
    }
    lines
}

/// A name without the number that tells "dot 7" from "dot 8".
fn kind(ship: &Ship) -> &str {
    let numbered = ship.name().rsplit_once(' ').filter(|(_, last)| last.parse::<u8>().is_ok());
    numbered.map_or(ship.name(), |(kind, _)| kind)
}

fn describe(ships: &[&Ship], medium: Medium) -> String {
    let name = match ships {
        [ship] => medium.text(ship.name()),
        _ => format!("{} × {}", ships.len(), medium.text(kind(ships[0]))),
    };
    // A space that does not break, so that a phone keeps each length with its ship.
    let space = if medium == Medium::Markdown { "&nbsp;" } else { " " };
    format!("{name}{space}({})", ships[0].length())
}

/// "alice hit at B4".
pub fn played(played: Move, site: &Site, medium: Medium) -> String {
    let deed = match (played.sank, played.shot.outcome) {
        (Some(ship), _) => format!("sank the {}", medium.text(ship)),
        (None, Outcome::Miss) => "missed".to_owned(),
        (None, _) => "hit".to_owned(),
    };
    let cell = medium.strong(&played.shot.cell.to_string());
    format!("{} {deed} at {cell}", medium.player(played.player, site))
}

/// Who won a game, and in how many shots.
pub fn victory(round: &Round, site: &Site, medium: Medium) -> Option<String> {
    let winner = medium.player(round.winning_move()?.player, site);
    let shots = count(round.sight().shots().len(), "shot");
    Some(format!("{winner} finished game {} in {shots}.", round.number()))
}

/// The link that a won game shows while the next waits to be asked for.
pub fn new_game(round: &Round, site: &Site) -> String {
    format!("<b>{}</b>", link(&site.new_issue(title::NEW, round.number()), "Start a new game"))
}
