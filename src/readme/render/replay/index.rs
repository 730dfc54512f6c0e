//! One page of the list of past games.

use super::{page, shelf};
use crate::readme::{
    referee::Finished,
    render::{
        Site,
        markup::{escape, link},
    },
};

/// Newest first. There is at least one game.
pub fn markdown(games: &[Finished], is_last: bool, site: &Site) -> String {
    let lines = games.iter().rev().map(|Finished { game, replay, ended, .. }| {
        format!(
            "- [{game}]({replay}.md) · {} · {}\n",
            ended.strftime("%Y-%m-%d"),
            page::result(game, site)
        )
    });
    let (shelf, (url, home)) = (shelf(games[0].replay), site.home());
    let ways = [
        (!is_last).then(|| format!("[Newer games](../{}/README.md)", shelf + 1)),
        shelf.checked_sub(1).map(|older| format!("[Older games](../{older}/README.md)")),
        site.owner().map(|_| link(&url, &format!("Back to {}", escape(&home)))),
    ];
    let ways = ways.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    format!("# Past games, page {}\n\n{}\n{ways}\n", shelf + 1, lines.collect::<String>())
}
