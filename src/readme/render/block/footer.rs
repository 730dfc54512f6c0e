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
        view.issue_link(&CHALLENGE.title_with(rival), view.shared_origin(), &non_breaking(&text))
    };
    let mut links = Vec::new();
    if offers_duels {
        let computer = rival::computer(Level::Normal).to_string();
        links.push(Some(challenge(computer, say!(view.messages, "link-duel"))));
        if view.settings.duels.owner
            && let Some(owner) = view.links.owner()
        {
            let text = say!(view.messages, "link-challenge-owner");
            links.push(Some(challenge(format!("@{owner}"), text)));
        }
    }
    if sections.replays {
        links.push(past_games(view));
    }
    links.push(Some(rules(view)));
    links.push(credit(view));
    joined(links, " · ")
}

pub fn rules(view: View) -> String {
    link(&view.links.blob(rules::PATH), &say!(view.messages, "link-rules"))
}

/// Returns the link to the newest page of past games, or `None` if no game has finished.
pub fn past_games(view: View) -> Option<String> {
    let latest = view.state.games_finished;
    if latest == 0 {
        return None;
    }
    let text = non_breaking(&say!(view.messages, "link-past-games"));
    Some(link(&view.links.blob(&replay::index_path(latest)), &text))
}

/// Returns the link to the project, or `None` if its URL is unknown or the owner has turned the
/// credit off.
pub fn credit(view: View) -> Option<String> {
    Some(link(&view.project()?, &non_breaking(&say!(view.messages, "link-project"))))
}

/// Keeps a link's words together, so that it moves to the next line as a whole.
fn non_breaking(text: &str) -> String {
    text.replace(' ', "&nbsp;")
}
