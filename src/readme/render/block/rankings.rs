//! The lists of the best players. They are lines and not tables, which would scroll on a phone.

use super::Sections;
use crate::{
    art::escape_html,
    readme::{
        referee::{Champion, Player},
        render::{
            View,
            markup::{escape, link},
            results::standings::season_path,
            say,
        },
    },
};

/// The most past seasons that are listed.
const MAX_CHAMPIONS: usize = 24;

/// Returns the leaderboard, or `None` if the owner has set its length to 0.
pub fn leaders(view: View, sections: &Sections) -> Option<String> {
    let messages = view.messages;
    let count = sections.leaders;
    let (leaders, ranks) = view.leaderboard();
    let mut lines = Vec::new();
    for leader in leaders.iter().take(count) {
        let record = say!(messages, "leader", hits = leader.hits, shots = leader.shots);
        lines.push(row(view, sections, ranks.of(leader.hits), &leader.player, &record));
    }
    if lines.is_empty() && count > 0 {
        lines.push(say!(messages, "no-leaders"));
    }
    let title = match &view.state.seasons.current {
        Some(season) => {
            say!(messages, "season-leaders", count = count, season = escape(&season.name))
        }
        None => say!(messages, "leaders", count = count),
    };
    list(&title, &lines)
}

/// Returns the list of the players who have won the most duels, or `None` if it is empty.
pub fn duellists(view: View, sections: &Sections) -> Option<String> {
    let ranks = view.duel_ranks();
    let messages = view.messages;
    let shown =
        view.state.duels.champions.iter().filter(|duellist| view.settings.ranks(&duellist.player));
    let lines = shown.map(|duellist| {
        let record = say!(messages, "duellist", won = duellist.won, lost = duellist.lost);
        row(view, sections, ranks.of(duellist.won), &duellist.player, &record)
    });
    list(&say!(messages, "best-duellists"), &lines.collect::<Vec<_>>())
}

/// Returns the list of past seasons' winners, newest first, or `None` if it is empty.
pub fn champions(view: View) -> Option<String> {
    let champions = view.state.seasons.champions(view.settings);
    let lines = champions.iter().rev().take(MAX_CHAMPIONS).map(|champion| {
        let Champion { season, number, player, hits } = champion;
        let season = match number {
            Some(number) => link(&view.links.blob(&season_path(*number)), &escape(season)),
            None => escape(season),
        };
        let player = view.player(player);
        format!(
            "👑 {}",
            say!(view.messages, "champion", season = season, player = player, hits = hits)
        )
    });
    list(&say!(view.messages, "champions"), &lines.collect::<Vec<_>>())
}

/// Returns `lines` under a bold title, or `None` if there are no lines.
pub fn list(title: &str, lines: &[String]) -> Option<String> {
    (!lines.is_empty()).then(|| format!("<b>{title}</b><br>\n{}", lines.join("<br>\n")))
}

fn row(view: View, sections: &Sections, rank: u64, player: &Player, record: &str) -> String {
    // The image has no height, since with one GitHub may put each avatar on a line of its own.
    let avatar =
        format!(r#"<img src="{}" width="16" alt="">"#, escape_html(&view.links.avatar_of(player)));
    let avatar =
        sections.avatars.then(|| link(&view.links.profile_of(&player.login), &avatar) + " ");
    format!("{rank}.&nbsp;{}{} · {record}", avatar.unwrap_or_default(), view.player(player))
}
