//! The line of links that ends the block.

use super::{Sections, joined};
use crate::{
    engine::Level,
    readme::{
        parse::title::{CHALLENGE, rival},
        render::{View, markup::link, replay, rules, say},
    },
};

pub fn line(view: View, sections: &Sections) -> Option<String> {
    let offers_duels = sections.duels && !view.settings.is_paused;
    let challenge = |rival: String, text: String| {
        view.issue_link(&CHALLENGE.title_with(rival), view.shared_origin(), &unbroken(&text))
    };
    let computer = rival::computer(Level::Normal).to_string();
    let owner = view.links.owner().filter(|_| offers_duels && view.settings.duels.owner);
    let links = [
        offers_duels.then(|| challenge(computer, say!(view.messages, "link-duel"))),
        owner.map(|owner| {
            challenge(format!("@{owner}"), say!(view.messages, "link-challenge-owner"))
        }),
        past_games(view).filter(|_| sections.replays),
        Some(rules(view)),
        credit(view),
    ];
    joined(links, " · ")
}

pub fn rules(view: View) -> String {
    link(&view.links.blob(rules::PATH), &say!(view.messages, "link-rules"))
}

pub fn past_games(view: View) -> Option<String> {
    let latest = Some(view.state.games_finished).filter(|&replay| replay > 0)?;
    let text = unbroken(&say!(view.messages, "link-past-games"));
    Some(link(&view.links.blob(&replay::index_path(latest)), &text))
}

pub fn credit(view: View) -> Option<String> {
    Some(link(&view.project()?, &unbroken(&say!(view.messages, "link-project"))))
}

/// Keeps a link's words together, so that it moves to the next line as a whole.
fn unbroken(text: &str) -> String {
    text.replace(' ', "&nbsp;")
}
