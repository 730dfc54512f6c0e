//! The collapsed section with the last win, the best game, the past seasons and the duels' ranking.

use super::{Sections, joined, rankings};
use crate::readme::render::{
    View,
    markup::{collapsible, link},
    replay, say, victory,
};

/// Returns the hall of fame, or `None` if it would be empty.
pub fn html(view: View, sections: &Sections) -> Option<String> {
    let mut parts = Vec::new();
    if sections.last_game
        && let Some(won) = &view.state.previous
    {
        parts.push(victory::line(view, won));
        parts.push(Some(victory::credits(view, won)));
    }
    if sections.replays {
        parts.push(best_game(view));
    }
    parts.push(rankings::champions(view));
    if sections.duels {
        parts.push(rankings::duellists(view, sections));
    }
    Some(collapsible(&say!(view.messages, "hall-of-fame"), &joined(parts, "\n\n")?))
}

/// Returns the line on the game that was won in the fewest shots, or `None` if there is no such
/// record for the current rules.
fn best_game(view: View) -> Option<String> {
    let View { state, links, messages, .. } = view;
    // A record means nothing under other rules.
    let best = state.best.as_ref().filter(|best| best.rules == *state.shared.sight().rules())?;
    let page = links.blob(&replay::page_path(best.replay));
    let game = link(&page, &say!(messages, "link-best-game", game = best.game));
    let player = view.player(&best.winner);
    Some(say!(messages, "best-game", shots = best.shots, game = game, player = player))
}
