//! One page of the list of past games.

use super::{page, page_index};
use crate::readme::{
    referee::Finished,
    render::{View, say},
};

/// Returns the page that lists `games`, newest first. `games` must not be empty.
pub fn markdown(games: &[Finished], view: View) -> String {
    let messages = view.messages;
    let lines = games.iter().rev().map(|Finished { game, replay, ended, .. }| {
        let name = messages.game_name(game);
        let date = ended.strftime("%Y-%m-%d");
        format!("- [{name}]({replay}.md) · {date} · {}\n", page::result(game, view))
    });
    let index = page_index(games[0].replay);
    let other_page = |index: u32, text: String| format!("[{text}](../{index}/README.md)");
    let mut links = Vec::new();
    if index < page_index(view.state.games_finished) {
        links.push(other_page(index + 1, say!(messages, "link-newer-games")));
    }
    if index > 0 {
        links.push(other_page(index - 1, say!(messages, "link-older-games")));
    }
    if view.links.owner().is_some() {
        links.push(view.readme_link());
    }
    let links = links.join(" · ");
    format!(
        "# {}\n\n{}\n{links}\n",
        say!(messages, "past-games", page = index + 1),
        lines.collect::<String>()
    )
}
