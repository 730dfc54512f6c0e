//! What the README says about duels.

use super::{Sections, ranked};
use crate::{
    engine::Level,
    readme::{
        referee::{Origin, title},
        render::{
            View,
            markup::{escape, link},
        },
    },
};

/// The links that start one, and the open challenges.
pub fn offer(view: View) -> String {
    let origin = Origin::Game(view.state.shared.number());
    let issue = |title: &str, text: &str| link(&view.links.new_issue(title, origin), text);
    let [easy, normal, hard] = [Level::Easy, Level::Normal, Level::Hard]
        .map(|level| issue(&title::challenge(level), &level.to_string()));
    let anyone = issue(title::CHALLENGE_ANYONE, "challenge a visitor");
    let offer = format!("⚔️ **Duel** the computer ({easy}, {normal}, {hard}) or {anyone}.");

    let challenges: Vec<_> = (view.state.duels.challenges.iter())
        .map(|challenge| {
            issue(&title::accept(&challenge.player.login), &escape(&challenge.player.login))
        })
        .collect();
    match challenges.is_empty() {
        true => offer,
        false => format!("{offer}<br>**Accept a challenge:** {}", challenges.join(" · ")),
    }
}

pub fn ranking(view: View, sections: &Sections) -> Option<String> {
    let duels = &view.state.duels;
    let rows: Vec<_> = (duels.champions.iter())
        .map(|champion| {
            let (rank, player) =
                (duels.ranks.of(champion.won), ranked(view, &champion.player, sections));
            format!("| {rank}.&nbsp;{player} | {} | {} |", champion.won, champion.lost)
        })
        .collect();
    let head = "| <sub>Player</sub> | <sub>Won</sub> | <sub>Lost</sub> |\n| :-- | --: | --: |";
    (!rows.is_empty()).then(|| {
        format!(
            "<details><summary>Best duellists</summary>\n\n{head}\n{}\n\n</details>",
            rows.join("\n")
        )
    })
}
