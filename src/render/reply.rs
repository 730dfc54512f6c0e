//! The answer to a player. Most move once, so this is all of the game that they will see.

use super::{
    Medium, View, board,
    markup::{escape, link},
    phrases::{self, count},
};
use crate::{
    arena::{Effect, Mistake, Player, Refusal, Report, Ruling},
    game::{Cell, Sinking, Spacing},
};

/// How a later run knows that an issue has had its reply.
pub const MARKER: &str = "<!-- battleship:reply -->";

/// The result, then the board as it now stands, the player's rank and the way back.
pub fn reply(view: View, report: &Report, medium: Medium) -> String {
    let round = &view.state.round;
    let (icon, headline, detail) = verdict(view, report, medium);
    let rank = report.player.as_ref().and_then(|player| rank(view, player, medium));
    let fleet = phrases::fleet(round.sight(), medium);
    let progress = phrases::progress(round, medium);

    let parts = match medium {
        Medium::Terminal => {
            vec![
                Some(headline),
                detail,
                Some(progress),
                Some(board::text(round.sight())),
                Some(fleet.join("\n")),
                rank,
            ]
        }
        Medium::Markdown => {
            let invitation = if round.sight().is_won() {
                phrases::new_game(round, view.site)
            } else {
                "click a square to fire".to_owned()
            };
            let (url, home) = view.site.home();
            vec![
                Some(format!("### {icon} {headline}")),
                detail,
                final_board(view, &report.ruling),
                Some(format!("{progress} · {invitation}")),
                Some(board::html(view, |path| view.site.raw(path))),
                Some(fleet.join("<br>")),
                rank,
                Some(format!("← {}", link(&url, &format!("Back to {}", escape(&home))))),
                Some(MARKER.to_owned()),
            ]
        }
    };
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

fn verdict(view: View, report: &Report, medium: Medium) -> (&'static str, String, Option<String>) {
    match &report.ruling {
        Ruling::Fired { game, cell, effect, .. } => {
            let ended = (*game != view.state.round.number())
                .then(|| format!("Game {game} has ended since."));
            match effect {
                Effect::Miss => ("🌊", format!("Miss at {cell}."), ended),
                Effect::Hit => ("💥", format!("Hit at {cell}!"), ended),
                Effect::Sunk { ship } => {
                    ("🔥", format!("You sank the {} at {cell}!", medium.text(ship)), ended)
                }
                Effect::Won { ship, shots } => (
                    "🏆",
                    format!("You sank the {} at {cell} and won game {game}!", medium.text(ship)),
                    Some(format!("It took {} in all.", count(shots, "shot"))),
                ),
            }
        }
        Ruling::Started { game } => ("⚓", format!("Game {game} has started."), None),
        Ruling::Help => ("🧭", "How to play".to_owned(), Some(help(view))),
        Ruling::Refused(refusal) => {
            let (headline, detail) = explain(view, refusal, medium);
            ("⚓", headline, Some(detail))
        }
    }
}

fn explain(view: View, refusal: &Refusal, medium: Medium) -> (String, String) {
    const FREE: &str = "That cost you nothing";
    let range = cell_range(view);
    match refusal {
        Refusal::Unclear(mistake) => (
            slip(*mistake).to_owned(),
            format!(
                "Nothing was played. A shot is titled like `battleship|shoot|A1`, with one square {range}. The other titles are `battleship|new` and `battleship|help`."
            ),
        ),
        Refusal::OffBoard { target } => (
            format!("{} is not a square of this board.", medium.text(target)),
            format!("{FREE}. The squares run {range}."),
        ),
        Refusal::Taken { cell, by, issue } => {
            let issue = issue.map(|issue| format!(", in {issue}")).unwrap_or_default();
            (
                format!("{cell} was already fired at."),
                format!(
                    "The first shot there was by {}{issue}. {FREE}, so pick another square.",
                    medium.player(by, view.site)
                ),
            )
        }
        Refusal::Stale { game } => (
            format!("That link was for game {game}."),
            format!(
                "The page was out of date, so nothing was played. This is game {}.",
                view.state.round.number()
            ),
        ),
        Refusal::GameOver { game } => (
            format!("Game {game} is over."),
            format!("{FREE}. Anyone can start the next with `battleship|new`."),
        ),
        Refusal::OwnerOnly { game } => (
            format!("Game {game} is still under way."),
            "Only the repository's owner can restart it. You can help to finish it.".to_owned(),
        ),
        Refusal::AlreadyNew { game } => (
            format!("Game {game} is new already."),
            "There was no need to start another.".to_owned(),
        ),
        Refusal::TooSoon { seconds_left } => (
            "Your gun is still reloading.".to_owned(),
            format!(
                "{FREE}. You can fire again in {}.",
                count(seconds_left.div_ceil(60).max(1), "minute")
            ),
        ),
        Refusal::Blocked => (
            "This account cannot play here.".to_owned(),
            "The repository's owner has blocked it from the game.".to_owned(),
        ),
        Refusal::DeletedAccount => (
            "The account that opened this issue is gone.".to_owned(),
            "Nothing was played, since there is nobody to credit.".to_owned(),
        ),
    }
}

fn slip(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::NotACommand => "That title is not a move.",
        Mistake::UnknownAction => "The game has no such action.",
        Mistake::NoCell => "That shot names no square.",
        Mistake::NotACell => "That is not the name of a square.",
        Mistake::SeveralCells => "One square at a time, please.",
        Mistake::AfterNew => "Nothing may follow `new`.",
    }
}

fn help(view: View) -> String {
    let rules = view.state.round.sight().rules();
    let spacing = match rules.spacing() {
        Spacing::Touching => "may touch",
        Spacing::Apart => "never touch, even at a corner",
    };
    let sinking = match rules.sinking() {
        Sinking::Shown => "is named and shown",
        Sinking::Named => "is named, but not shown",
    };
    let goal = match rules.goal() {
        goal if goal == rules.ships().len() => "The last sinking wins".to_owned(),
        goal => format!("Sinking {} wins", count(goal, "ship")),
    };
    format!(
        "Everyone fires at one hidden fleet. Ships lie across or down, and {spacing}. \
         A ship sinks when all its squares are hit, and then {sinking}. \
         {goal}, and the leaderboard counts hits.\n\n\
         - `battleship|shoot|A1` fires at a square, {}.\n\
         - `battleship|new` starts the next game. While one is under way, only the owner can.\n\
         - `battleship|help` shows this.\n\n\
         An issue is played if it is open when the bot reads it. Closing it afterwards undoes nothing.",
        cell_range(view)
    )
}

fn cell_range(view: View) -> String {
    let last = view.state.round.sight().rules().grid().cells().last();
    format!("from A1 to {}", last.as_ref().map(Cell::to_string).unwrap_or_default())
}

/// The board that the player has just won, once the next game has taken its place.
fn final_board(view: View, ruling: &Ruling) -> Option<String> {
    let Ruling::Fired { game, effect: Effect::Won { .. }, .. } = ruling else { return None };
    view.state.earlier_round()?;
    let picture = view.last_picture().filter(|picture| picture.game == *game)?;
    Some(picture.html(&view.site.raw(&picture.path)))
}

fn rank(view: View, player: &Player, medium: Medium) -> Option<String> {
    let score = view.standings.of(player)?;
    let ranks = &view.state.ranks;
    let place = medium.strong(&format!("{} of {}", ordinal(ranks.of(score)), ranks.players()));
    Some(format!(
        "You rank {place}, with {} in {}.",
        count(score.hits, "hit"),
        count(score.shots, "shot")
    ))
}

fn ordinal(number: u64) -> String {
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
    #[test]
    fn ordinals() {
        let ordinals = [1, 2, 3, 4, 11, 12, 21, 113, 122].map(super::ordinal).join(" ");
        assert_eq!(ordinals, "1st 2nd 3rd 4th 11th 12th 21st 113th 122nd");
    }
}
