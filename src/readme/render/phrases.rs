//! Wording that the README, the replies and the terminal share.

use super::{Links, Medium, markup::link};
use crate::{
    art::{ShipGroup, count, percent},
    game::{Outcome, Sight},
    readme::referee::{Medal, Move, Origin, Score, SharedGame, ShotOdds, title},
};

/// Hits a shot, to the nearest percent.
pub fn accuracy(score: &Score) -> String {
    format!("{:.0}%", (100.0 * score.hits as f64 / score.shots.max(1) as f64).round())
}

/// "Game 3 · 12 shots".
pub fn progress(shared: &SharedGame, medium: Medium) -> String {
    let game = medium.strong(&format!("Game {}", shared.number()));
    match shared.sight().shots().len() {
        0 => format!("{game} · no shots yet"),
        shots => format!("{game} · {}", count(shots, "shot")),
    }
}

/// The ships afloat and those sunk, a line each.
pub fn fleet(sight: &Sight, medium: Medium) -> Vec<String> {
    let rules = sight.rules();
    let goal =
        (rules.goal() < rules.ships().len()).then(|| format!("Sink {} to win.", rules.goal()));
    let afloat = listed("Afloat:", &ShipGroup::afloat(sight), medium);
    let sunk = listed("Sunk:", &ShipGroup::sunk(sight), medium);
    [afloat, sunk, goal].into_iter().flatten().collect()
}

fn listed(label: &str, groups: &[ShipGroup], medium: Medium) -> Option<String> {
    // A space that does not break, so that a phone keeps each length with its ship.
    let space = if medium == Medium::Markdown { "&nbsp;" } else { " " };
    let names: Vec<_> = groups
        .iter()
        .map(|group| format!("{}{space}({})", medium.text(&group.to_string()), group.length))
        .collect();
    (!names.is_empty()).then(|| format!("{} {}", medium.strong(label), names.join(", ")))
}

/// "alice hit at B4".
pub fn played(played: Move, links: &Links, medium: Medium) -> String {
    let deed = match (played.sank, played.shot.outcome) {
        (Some(ship), _) => format!("sank the {}", medium.text(ship)),
        (None, Outcome::Miss) => "missed".to_owned(),
        (None, _) => "hit".to_owned(),
    };
    let cell = medium.strong(&played.shot.cell.to_string());
    format!("{} {deed} at {cell}", medium.player(played.player, links))
}

/// Who won a game, and in how many shots.
pub fn victory(shared: &SharedGame, links: &Links, medium: Medium) -> Option<String> {
    let winner = medium.player(shared.winning_move()?.player, links);
    let shots = count(shared.sight().shots().len(), "shot");
    Some(format!("{winner} finished game {} in {shots}.", shared.number()))
}

/// The link that a won game shows while the next waits to be asked for.
pub fn new_game(shared: &SharedGame, links: &Links) -> String {
    format!(
        "<b>{}</b>",
        link(&links.new_issue(title::NEW, Origin::Game(shared.number())), "Start a new game")
    )
}

/// "21%", from one of a verdict's numbers.
pub fn chance(thousandths: u16, odds_sentence: ShotOdds) -> String {
    let about = if odds_sentence.estimate { "about " } else { "" };
    format!("{about}{}%", percent(f64::from(thousandths) / f64::from(ShotOdds::CERTAIN)))
}

/// How a shot compared with the best one, which it does not name.
pub fn odds_sentence(odds_sentence: ShotOdds) -> String {
    let (own, best) =
        (chance(odds_sentence.chance, odds_sentence), chance(odds_sentence.best, odds_sentence));
    let comparison = match odds_sentence.chance {
        0 => {
            return format!(
                "No ship could have been there. The best square had a chance of {best}."
            );
        }
        ShotOdds::CERTAIN => return "That square was sure to hit.".to_owned(),
        chance if chance == odds_sentence.best && odds_sentence.estimate => {
            "No square was clearly likelier.".to_owned()
        }
        chance if chance == odds_sentence.best => "No square was likelier.".to_owned(),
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
            ("🧨", "Wrecker", format!("{} sinkings in one shared game", Medal::SINKINGS))
        }
        Medal::OldSalt => ("🧂", "Old salt", format!("{} shots in shared games", Medal::SHOTS)),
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
        let said = |chance, best, estimate| odds_sentence(ShotOdds { chance, best, estimate });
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
