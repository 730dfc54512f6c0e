//! One page of the list of past games.

use super::{page, page_index};
use crate::readme::{
    referee::Finished,
    render::{
        Links,
        markup::{escape, link},
    },
};

/// Newest first. There is at least one game.
pub fn markdown(games: &[Finished], is_last: bool, links: &Links) -> String {
    let lines = games.iter().rev().map(|Finished { game, replay, ended, .. }| {
        format!(
            "- [{game}]({replay}.md) · {} · {}\n",
            ended.strftime("%Y-%m-%d"),
            page::result(game, links)
        )
    });
    let (page_index, (url, home)) = (page_index(games[0].replay), links.home());
    let ways = [
        (!is_last).then(|| format!("[Newer games](../{}/README.md)", page_index + 1)),
        page_index.checked_sub(1).map(|older| format!("[Older games](../{older}/README.md)")),
        links.owner().map(|_| link(&url, &format!("Back to {}", escape(&home)))),
    ];
    let ways = ways.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    format!("# Past games, page {}\n\n{}\n{ways}\n", page_index + 1, lines.collect::<String>())
}
