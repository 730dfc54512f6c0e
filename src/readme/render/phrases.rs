//! Wording that the README, the replies and the terminal share.

use super::{Medium, Site, markup::link};
use crate::{
    game::{Outcome, Ship, Sight},
    readme::referee::{Medal, Move, Origin, Round, Score, Verdict, title},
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
    let goal =
        (rules.goal() < rules.ships().len()).then(|| format!("Sink {} to win.", rules.goal()));
    let sunk = listed("Sunk:", |ship| sight.is_sunk(ship), sight, medium);
    [afloat(sight, medium), sunk, goal].into_iter().flatten().collect()
}

pub fn afloat(sight: &Sight, medium: Medium) -> Option<String> {
    listed("Afloat:", |ship| !sight.is_sunk(ship), sight, medium)
}

fn listed(
    label: &str,
    is_wanted: impl Fn(usize) -> bool,
    sight: &Sight,
    medium: Medium,
) -> Option<String> {
    let ships = sight.rules().ships().iter().enumerate().filter(|&(ship, _)| is_wanted(ship));
    let ships: Vec<_> = ships.map(|(_, ship)| ship).collect();
    let kinds = ships.chunk_by(|a, b| a.length() == b.length() && kind(a) == kind(b));
    let names: Vec<_> = kinds.map(|ships| describe(ships, medium)).collect();
    (!names.is_empty()).then(|| format!("{} {}", medium.strong(label), names.join(", ")))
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
    format!(
        "<b>{}</b>",
        link(&site.new_issue(title::NEW, Origin::Game(round.number())), "Start a new game")
    )
}

/// "21%", from one of a verdict's numbers.
pub fn chance(thousandths: u16, verdict: Verdict) -> String {
    let about = if verdict.estimate { "about " } else { "" };
    format!("{about}{}%", percent(f64::from(thousandths) / f64::from(Verdict::CERTAIN)))
}

/// How a shot compared with the best one, which it does not name.
pub fn verdict(verdict: Verdict) -> String {
    let (own, best) = (chance(verdict.chance, verdict), chance(verdict.best, verdict));
    let comparison = match verdict.chance {
        0 => {
            return format!(
                "No ship could have been there. The best square had a chance of {best}."
            );
        }
        Verdict::CERTAIN => return "That square was sure to hit.".to_owned(),
        chance if chance == verdict.best && verdict.estimate => {
            "No square was clearly likelier.".to_owned()
        }
        chance if chance == verdict.best => "No square was likelier.".to_owned(),
        _ if own == best => "The best square was barely likelier.".to_owned(),
        _ => format!("The best square had {best}."),
    };
    format!("The chance of a hit there was {own}. {comparison}")
}

/// "🩸 First blood: the first hit of a shared game".
pub fn medal(medal: Medal, medium: Medium) -> String {
    let (icon, name, deed) = match medal {
        Medal::FirstBlood => ("🩸", "First blood", "the first hit of a shared game".to_owned()),
        Medal::FinishingShot => {
            ("🏁", "Finishing shot", "the shot that won a shared game".to_owned())
        }
        Medal::LongShot => (
            "🍀",
            "Long shot",
            format!("a hit with a chance of {}% or less", Medal::LONG_ODDS / 10),
        ),
        Medal::HotStreak => ("🎯", "Hot streak", format!("{} hits in a row", Medal::STREAK)),
        Medal::Wrecker => {
            ("🧨", "Wrecker", format!("{} sinkings in one shared game", Medal::WRECKS))
        }
        Medal::OldSalt => ("🧂", "Old salt", format!("{} shots in shared games", Medal::VOYAGE)),
        Medal::Duellist => ("⚔️", "Duellist", "another player's fleet sunk in a duel".to_owned()),
        Medal::GiantKiller => ("👑", "Giant killer", "the computer beaten at hard".to_owned()),
    };
    format!("{icon} {}: {deed}", medium.strong(name))
}

/// "1st", "12th".
pub fn ordinal(number: u64) -> String {
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ordinals() {
        let ordinals = [1, 2, 3, 4, 11, 12, 21, 113, 122].map(ordinal).join(" ");
        assert_eq!(ordinals, "1st 2nd 3rd 4th 11th 12th 21st 113th 122nd");
    }

    #[test]
    fn a_verdict_calls_only_the_certain_certain() {
        let said = |chance, best, estimate| verdict(Verdict { chance, best, estimate });
        assert_eq!(
            said(0, 344, false),
            "No ship could have been there. The best square had a chance of 34%."
        );
        assert_eq!(said(1000, 1000, false), "That square was sure to hit.");
        assert_eq!(
            said(1, 999, false),
            "The chance of a hit there was 1%. The best square had 99%."
        );
        assert_eq!(
            said(341, 344, false),
            "The chance of a hit there was 34%. The best square was barely likelier."
        );
        assert_eq!(
            said(203, 203, true),
            "The chance of a hit there was about 20%. No square was clearly likelier."
        );
    }
}
