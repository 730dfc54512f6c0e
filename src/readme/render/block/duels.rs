//! What the README says about duels.

use super::{Sections, ranked, ranking_head};
use crate::{
    engine::Level,
    readme::{
        referee::title::{ACCEPT, CHALLENGE, rival},
        render::{View, markup::escape, say},
    },
};

/// The links that start a duel, and the open challenges.
pub fn offer(view: View) -> String {
    let messages = view.messages;
    let issue = |title: String, text: String| view.issue_link(&title, view.shared_origin(), &text);
    let [easy, normal, hard] = [Level::Easy, Level::Normal, Level::Hard]
        .map(|level| issue(CHALLENGE.title_with(rival::computer(level)), messages.level(level)));
    let anyone =
        issue(CHALLENGE.title_with(rival::ANYONE), say!(messages, "link-challenge-anyone"));
    let offer =
        say!(messages, "duel-offer", easy = easy, normal = normal, hard = hard, anyone = anyone);

    let challenges: Vec<_> = (view.state.duels.challenges.iter())
        .map(|challenge| {
            issue(ACCEPT.title_with(&challenge.player.login), escape(&challenge.player.login))
        })
        .collect();
    match challenges.is_empty() {
        true => format!("⚔️ {offer}"),
        false => format!(
            "⚔️ {offer}<br>{}",
            say!(messages, "open-challenges", challenges = challenges.join(" · "))
        ),
    }
}

pub fn ranking(view: View, sections: &Sections) -> Option<String> {
    let (duels, messages) = (&view.state.duels, view.messages);
    let rows: Vec<_> = (duels.champions.iter())
        .map(|duellist| {
            let player = ranked(view, duels.ranks.of(duellist.won), &duellist.player, sections);
            format!("| {player} | {} | {} |", duellist.won, duellist.lost)
        })
        .collect();
    let head = ranking_head(view, &[say!(messages, "column-won"), say!(messages, "column-lost")]);
    let summary = say!(messages, "best-duellists");
    (!rows.is_empty()).then(|| {
        format!(
            "<details><summary>{summary}</summary>\n\n{head}\n{}\n\n</details>",
            rows.join("\n")
        )
    })
}
