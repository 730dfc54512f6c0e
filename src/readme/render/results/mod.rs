//! What is shown once the last day of play is over: the podium, the standings and the announcement.

mod podium;

use std::cmp::Reverse;

use jiff::civil::Date;

pub use self::podium::picture as podium;
use super::{
    View,
    markup::{escape, link},
    say,
};
use crate::{
    art::{attribute, theme::fingerprint},
    readme::referee::{Contender, Leader, Player, Ranks, Score},
};

pub const PATH: &str = ".battleship/standings.md";

/// Equals share a rank but not a prize, which goes to whoever got there first.
const PRIZES: [&str; 3] = ["🏆", "🥈", "🥉"];

/// The folder that holds the podium's picture, and no other.
pub const PODIUM_FOLDER: &str = ".battleship/img/final";

/// Whether a file in [`PODIUM_FOLDER`] has the name of a podium.
pub fn is_podiums_name(name: &str) -> bool {
    name.strip_suffix(".svg").is_some_and(|name| u32::from_str_radix(name, 16).is_ok())
}

/// The path of the podium's picture, which changes with its bytes.
pub fn podium_path(view: View) -> String {
    format!("{PODIUM_FOLDER}/{}.svg", fingerprint([podium(view)]))
}

/// What stands in the board's place. The names are links, and mention nobody.
pub(super) fn in_the_block(view: View, day: Date) -> String {
    let plain = view.messages.plain();
    let (src, alt) =
        (attribute(&view.links.image(&podium_path(view))), attribute(&say!(plain, "podium-alt")));
    let picture =
        link(&view.links.blob(PATH), &format!(r#"<img src="{src}" width="400" alt="{alt}">"#));
    let winners = first_three(view, |player| view.player(player));
    let parts = [Some(ended(view, day)), Some(picture), winners, Some(standings_link(view))];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

/// The title and the text of the issue that mentions the first three, or `None` if nobody has a hit.
pub fn announcement(view: View, day: Date) -> Option<(String, String)> {
    let (plain, mention) =
        (view.messages.plain(), |player: &Player| view.mention(&Contender::Person(player.clone())));
    let text = [ended(view, day), first_three(view, mention)?, standings_link(view)].join("\n\n");
    Some((say!(plain, "results-title"), text))
}

/// The page that lists everyone who has fired, in the season if there is one.
pub fn page(view: View, day: Date, scores: &[Score]) -> String {
    let (messages, (leaders, _)) = (view.messages, view.leaderboard());
    let ranked = scores.iter().filter(|score| view.settings.ranks(&score.player));
    let mut rows: Vec<_> = ranked.filter_map(|score| view.row_of(score)).collect();
    // Only the leaders are known in the order in which they got there.
    rows.sort_by_cached_key(|row| {
        let place = leaders.iter().position(|leader| leader.player.is(&row.player));
        (Reverse(row.hits), place.unwrap_or(usize::MAX), row.shots)
    });
    let ranks: Ranks = rows.iter().map(|row| row.hits).collect();
    // Lines and not a table, which would scroll on a phone.
    let line = |(place, &Leader { ref player, hits, shots }): (usize, _)| {
        let prize = PRIZES.get(place).map(|prize| format!("{prize} ")).unwrap_or_default();
        let rank = (hits > 0).then(|| format!("{}.&nbsp;{prize}", ranks.of(hits)));
        let record = say!(messages, "leader", hits = hits, shots = shots);
        format!("{}{} · {record}", rank.unwrap_or_default(), view.player(player))
    };
    format!(
        "# {}\n\n{}\n\n{}\n{}",
        say!(messages, "standings"),
        ended(view, day),
        rows.iter().enumerate().map(line).collect::<Vec<_>>().join("<br>\n"),
        view.way_home(),
    )
}

pub(super) fn standings_link(view: View) -> String {
    link(&view.links.blob(PATH), &say!(view.messages, "standings"))
}

pub(super) fn ended(view: View, day: Date) -> String {
    let season =
        view.state.seasons.current.as_ref().map(|season| format!("{}<br>", escape(&season.name)));
    format!(
        "🏁 <b>{}{}</b>",
        season.unwrap_or_default(),
        say!(view.messages, "ended", day = day.to_string())
    )
}

fn first_three(view: View, name: impl Fn(&Player) -> String) -> Option<String> {
    let line = |(icon, Leader { player, hits, shots })| {
        format!(
            "{icon} {} · {}",
            name(&player),
            say!(view.messages, "leader", hits = hits, shots = shots)
        )
    };
    let lines: Vec<_> = PRIZES.into_iter().zip(view.leaderboard().0).map(line).collect();
    (!lines.is_empty()).then(|| lines.join("<br>"))
}
