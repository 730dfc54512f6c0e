//! The last win, the best game, the past seasons and the duels' ranking, folded away under one line.

use super::{Sections, joined, rankings};
use crate::readme::render::{
    View,
    markup::{fold, link},
    replay, say, victory,
};

pub fn html(view: View, sections: &Sections) -> Option<String> {
    let last_win = view.state.previous.as_ref().filter(|_| sections.last_game);
    let parts = [
        last_win.and_then(|won| victory::line(view, won)),
        last_win.map(|won| victory::credits(view, won)),
        best_game(view).filter(|_| sections.replays),
        rankings::champions(view),
        rankings::duellists(view, sections).filter(|_| sections.duels),
    ];
    Some(fold(&say!(view.messages, "hall-of-fame"), &joined(parts, "\n\n")?))
}

fn best_game(view: View) -> Option<String> {
    let View { state, links, messages, .. } = view;
    // A record means nothing under other rules.
    let best = state.best.as_ref().filter(|best| best.rules == *state.shared.sight().rules())?;
    let page = links.blob(&replay::page_path(best.replay));
    let game = link(&page, &say!(messages, "link-best-game", game = best.game));
    let player = view.player(&best.winner);
    Some(say!(messages, "best-game", shots = best.shots, game = game, player = player))
}
