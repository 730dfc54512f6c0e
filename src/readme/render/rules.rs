//! The page that the block's link to the rules leads to.

use super::{View, reply::help, say};
use crate::{
    engine::Level,
    game::Sight,
    readme::parse::title::{CHALLENGE, STATS, rival},
};

pub const PATH: &str = ".battleship/rules.md";

/// Returns the rules page as Markdown. The page changes with each game and with the settings, but
/// not with each shot.
pub fn page(view: View) -> String {
    let sight = Sight::new(view.state.shared.sight().rules().clone());
    let title = say!(view.messages, "help");
    let fleet = view.messages.fleet(&sight);
    let parts = [
        Some(format!("# {title}")),
        Some(say!(view.messages, "intro")),
        Some(fleet),
        view.settings.duels.enabled.then(|| duel_offer(view)),
        Some(issue_link(view, &STATS.title(), &say!(view.messages, "link-stats"))),
        Some(help(view, &sight, "A1")),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    format!("{}\n{}", parts.join("\n\n"), view.back_link_paragraph())
}

/// Returns the sentence with the links that start each kind of duel.
fn duel_offer(view: View) -> String {
    let messages = view.messages;
    let [easy, normal, hard] = [Level::Easy, Level::Normal, Level::Hard].map(|level| {
        issue_link(view, &CHALLENGE.title_with(rival::computer(level)), &messages.level(level))
    });
    let anyone = say!(messages, "link-challenge-anyone");
    let anyone = issue_link(view, &CHALLENGE.title_with(rival::ANYONE), &anyone);
    say!(messages, "duel-offer", easy = easy, normal = normal, hard = hard, anyone = anyone)
}

/// Returns a link that opens an issue, and that works from the rules page.
fn issue_link(view: View, title: &str, text: &str) -> String {
    let links = view.links.relative_to(PATH);
    View { links: &links, ..view }.issue_link(title, view.shared_origin(), text)
}
