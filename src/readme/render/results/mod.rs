//! What is shown once play has ended: the podium, the standings and the announcement.

mod podium;
pub mod standings;

pub use self::podium::picture as podium;
use super::{
    View,
    markup::{escape, link, paragraph},
    say,
};
use crate::{
    art::{attribute, theme::fingerprint},
    readme::referee::{Contender, Leader, Moment, Player},
};

const PRIZES: [&str; 3] = ["🏆", "🥈", "🥉"];

/// The folder that holds the podium's picture, and no other.
pub const PODIUM_FOLDER: &str = ".battleship/img/final";

/// Whether a file in [`PODIUM_FOLDER`] has the name of a podium.
pub fn is_podiums_name(name: &str) -> bool {
    name.strip_suffix(".svg").is_some_and(|name| u32::from_str_radix(name, 16).is_ok())
}

/// Returns the path of the podium's picture, which changes with its bytes.
pub fn podium_path(view: View) -> String {
    format!("{PODIUM_FOLDER}/{}.svg", fingerprint([podium(view)]))
}

/// Returns what stands in the board's place. The names are links, and mention nobody.
pub(super) fn in_the_block(view: View, ends: Moment) -> String {
    let plain = view.messages.plain();
    let src = attribute(&view.links.image(&podium_path(view)));
    let alt = attribute(&say!(plain, "podium-alt"));
    let picture = format!(r#"<img src="{src}" width="400" alt="{alt}">"#);
    let picture = link(&view.links.blob(&standings::current_path(view)), &picture);
    [ended(view, ends), picture, first_three(view, &[]), standings_link(view)].join("\n\n")
}

/// Returns the first three players, or as many as have a hit.
pub fn winners(view: View) -> Vec<Player> {
    let (leaders, _) = view.leaderboard();
    leaders.into_iter().take(PRIZES.len()).map(|leader| leader.player).collect()
}

/// Returns the title of the issue that announces the winners.
pub fn announcement_title(view: View) -> String {
    let plain = view.messages.plain();
    match view.season_name() {
        Some(season) => say!(plain, "results-title-of", season = season),
        None => say!(plain, "results-title"),
    }
}

/// Returns the text of that issue, which mentions these players.
pub fn announcement(view: View, ends: Moment, mentioned: &[Player]) -> String {
    [ended(view, ends), first_three(view, mentioned), standings_link(view)].join("\n\n")
}

/// Returns the comment that follows a change to that issue, and mentions these players.
pub fn correction(view: View, mentioned: &[Player]) -> String {
    format!("{}\n\n{}", say!(view.messages, "results-corrected"), first_three(view, mentioned))
}

pub(super) fn standings_link(view: View) -> String {
    link(&view.links.blob(&standings::current_path(view)), &say!(view.messages, "standings"))
}

/// Returns the event's name, if it has one, and when it ended.
pub(super) fn ended(view: View, ends: Moment) -> String {
    let sentence = say!(view.messages, "ended", day = ends.end_text());
    format!("🏁 <b>{}</b>", paragraph(view.season_name().map(escape).into_iter().chain([sentence])))
}

fn first_three(view: View, mentioned: &[Player]) -> String {
    let mut lines = Vec::new();
    for (prize, Leader { player, hits, shots }) in PRIZES.into_iter().zip(view.leaderboard().0) {
        let name = if mentioned.contains(&player) {
            view.mention(&Contender::Person(player))
        } else {
            view.player(&player)
        };
        let record = say!(view.messages, "leader", hits = hits, shots = shots);
        lines.push(format!("{prize} {name} · {record}"));
    }
    if lines.is_empty() { say!(view.messages, "nobody-scored") } else { paragraph(lines) }
}
