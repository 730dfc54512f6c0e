//! One page of the list of past games.

use super::{page, page_index};
use crate::readme::{
    referee::Finished,
    render::{View, say},
};

/// The page that lists these games, newest first. There is at least one.
pub fn markdown(games: &[Finished], view: View) -> String {
    let messages = view.messages;
    let lines = games.iter().rev().map(|Finished { game, replay, ended, .. }| {
        let (name, date) = (messages.game_name(game), ended.strftime("%Y-%m-%d"));
        format!("- [{name}]({replay}.md) · {date} · {}\n", page::result(game, view))
    });
    let index = page_index(games[0].replay);
    let other_page = |index: u32, text: String| format!("[{text}](../{index}/README.md)");
    let ways = [
        (index < page_index(view.state.games_finished))
            .then(|| other_page(index + 1, say!(messages, "link-newer-games"))),
        index.checked_sub(1).map(|older| other_page(older, say!(messages, "link-older-games"))),
        view.links.owner().map(|_| view.home_link()),
    ];
    let ways = ways.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    format!(
        "# {}\n\n{}\n{ways}\n",
        say!(messages, "past-games", page = index + 1),
        lines.collect::<String>()
    )
}
