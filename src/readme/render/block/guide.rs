//! The lines that a visitor needs before their first click: how to play, when, and how far the game
//! is.

use super::joined;
use crate::readme::render::{View, markup::escape, say};

/// Returns the line on how to play, or on why that is not possible just now. `custom` is the
/// owner's own text on how to play, and an empty one gives `None`.
pub fn invitation(view: View, custom: Option<&str>) -> Option<String> {
    match (custom, view.victory(&view.state.shared)) {
        _ if view.settings.is_paused => Some(view.paused_notice()),
        (_, Some(victory)) => Some(format!("🏆 {victory} {}", view.new_game_link())),
        (Some(""), _) => None,
        // The `span` keeps Markdown from taking the start of the text for a list.
        (Some(text), _) => Some(format!("<span>{}</span>", escape(text))),
        (None, _) if view.marked.is_empty() => Some(say!(view.messages, "intro")),
        (None, _) => Some(say!(view.messages, "intro-marked")),
    }
}

/// Returns the start and the end of play under the season's name, or `None` if neither time is set.
/// The wording is true before and after those times, since nothing redraws the page then.
pub fn schedule(view: View) -> Option<String> {
    let View { settings, messages, .. } = view;
    let times = [
        settings.starts.map(|starts| say!(messages, "first-day", day = starts.start_text())),
        settings.ends.map(|ends| say!(messages, "last-day", day = ends.end_text())),
    ];
    let times = joined(times, "<br>\n")?;
    Some(match view.season_name() {
        Some(name) => format!("🏁 <b>{}</b><br>\n{times}", escape(name)),
        None => format!("🏁 {times}"),
    })
}

/// Returns the line with the game's number and how many ships are sunk.
pub fn progress(view: View) -> String {
    let shared = &view.state.shared;
    let sight = shared.sight();
    let sunk = (0..sight.rules().ships().len()).filter(|&ship| sight.is_sunk(ship)).count();
    let game = say!(view.messages, "game-name", game = shared.number());
    let sunk = say!(view.messages, "sunk-so-far", sunk = sunk, goal = sight.rules().goal());
    format!("<b>{game}</b> · {sunk}")
}
