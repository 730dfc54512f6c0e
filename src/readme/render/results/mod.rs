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
    art::{escape_html, theme::fingerprint},
    readme::referee::{Contender, Leader, Moment, Player},
};

const PRIZES: [&str; 3] = ["🏆", "🥈", "🥉"];

/// The folder of the podium's picture. Only the current picture is kept.
pub const PODIUM_FOLDER: &str = ".battleship/img/final";

/// Returns true if a file in [`PODIUM_FOLDER`] has the name of a podium's picture.
pub fn is_podium_file_name(name: &str) -> bool {
    name.strip_suffix(".svg").is_some_and(|name| u32::from_str_radix(name, 16).is_ok())
}

/// Returns the path of the podium's picture, which changes with its bytes.
pub fn podium_path(view: View) -> String {
    format!("{PODIUM_FOLDER}/{}.svg", fingerprint([podium(view)]))
}

/// Returns the podium and the winners, which replace the board in the block. The names are links,
/// and notify nobody.
pub(super) fn block_section(view: View, ends: Moment) -> String {
    let plain = view.messages.plain();
    let src = escape_html(&view.links.image(&podium_path(view)));
    let alt = escape_html(&say!(plain, "podium-alt"));
    let picture = format!(r#"<img src="{src}" width="400" alt="{alt}">"#);
    let picture = link(&view.links.blob(&standings::current_path(view)), &picture);
    [ended(view, ends), picture, winner_lines(view, &[]), standings_link(view)].join("\n\n")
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

/// Returns the body of the issue that announces the winners. Only the winners in `mentioned` are
/// notified.
pub fn announcement(view: View, ends: Moment, mentioned: &[Player]) -> String {
    [ended(view, ends), winner_lines(view, mentioned), standings_link(view)].join("\n\n")
}

/// Returns the comment that is posted when the announced winners change. Only the winners in
/// `mentioned` are notified.
pub fn correction(view: View, mentioned: &[Player]) -> String {
    format!("{}\n\n{}", say!(view.messages, "results-corrected"), winner_lines(view, mentioned))
}

pub(super) fn standings_link(view: View) -> String {
    link(&view.links.blob(&standings::current_path(view)), &say!(view.messages, "standings"))
}

/// Returns the event's name, if it has one, and when it ended.
pub(super) fn ended(view: View, ends: Moment) -> String {
    let sentence = say!(view.messages, "ended", day = ends.end_text());
    let lines = view.season_name().map(escape).into_iter().chain([sentence]);
    format!("🏁 <b>{}</b>", paragraph(lines))
}

/// Returns a line for each of the first three players, or a sentence that nobody scored.
fn winner_lines(view: View, mentioned: &[Player]) -> String {
    let (leaders, _) = view.leaderboard();
    let mut lines = Vec::new();
    for (prize, Leader { player, hits, shots }) in PRIZES.into_iter().zip(leaders) {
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
