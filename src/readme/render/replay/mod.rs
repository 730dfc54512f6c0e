//! What a finished game leaves in the repository: a picture, a page and a line of the index.

mod index;
mod page;
mod picture;

use std::ops::RangeInclusive;

use super::{View, say};
use crate::{art::escape_html, readme::referee::Finished};

pub const FOLDER: &str = ".battleship/replays";

/// The file that holds a fingerprint of the players who were hidden when the replays were drawn.
pub const HIDDEN_PATH: &str = ".battleship/replays/hidden.txt";

/// The number of games in each folder, and so on each page of the index.
pub const GAMES_PER_PAGE: u32 = 50;

/// One file of the replays.
#[derive(Clone, Copy)]
pub enum ReplayFile<'a> {
    Picture(&'a Finished),
    Page(&'a Finished),
    Index(&'a [Finished]),
}

/// Returns the files to draw: a picture and a page for each game that `is_due` selects, and every
/// page of the index that lists `games`. `games` must hold all the games of those pages of the
/// index.
pub fn files(
    games: &[Finished],
    is_due: impl Fn(u32) -> bool,
) -> impl Iterator<Item = ReplayFile<'_>> {
    let due = games.iter().filter(move |game| is_due(game.replay));
    let game_files = due.flat_map(|game| [ReplayFile::Picture(game), ReplayFile::Page(game)]);
    let index_pages = games.chunk_by(|a, b| page_index(a.replay) == page_index(b.replay));
    game_files.chain(index_pages.map(ReplayFile::Index))
}

/// Returns the numbers of the replays that this page of the index lists.
pub fn replays_on_page(page: u32) -> RangeInclusive<u32> {
    page * GAMES_PER_PAGE + 1..=(page + 1).saturating_mul(GAMES_PER_PAGE)
}

impl ReplayFile<'_> {
    pub fn path(self) -> String {
        match self {
            Self::Picture(game) => picture_path(game.replay),
            Self::Page(game) => page_path(game.replay),
            Self::Index(games) => index_path(games[0].replay),
        }
    }

    pub fn draw(self, view: View) -> String {
        match self {
            Self::Picture(game) => picture::svg(game, view),
            Self::Page(game) => page::markdown(game, view),
            Self::Index(games) => index::markdown(games, view),
        }
    }
}

pub fn page_path(replay: u32) -> String {
    format!("{FOLDER}/{}/{replay}.md", page_index(replay))
}

pub(super) fn picture_path(replay: u32) -> String {
    format!("{FOLDER}/{}/{replay}.svg", page_index(replay))
}

/// Returns the path of the page of the index that lists this replay. The page is a README, which
/// GitHub shows when its folder is opened.
pub(super) fn index_path(replay: u32) -> String {
    format!("{FOLDER}/{}/README.md", page_index(replay))
}

/// Returns the `img` element for a replay's picture at the URL `source`.
pub(super) fn image(view: View, source: &str) -> String {
    let src = escape_html(source);
    let plain = view.messages.plain();
    let alt = escape_html(&say!(plain, "replay-alt"));
    format!(r#"<img src="{src}" width="320" alt="{alt}">"#)
}

/// Returns true if a path within [`FOLDER`] is that of a replay's file.
pub fn is_file_name(path: &str) -> bool {
    let is_a_number = |text: &str| text.parse::<u32>().is_ok();
    let (folder, name) = path.split_once('/').unwrap_or_default();
    let replay = name.strip_suffix(".md").or(name.strip_suffix(".svg"));
    path == "hidden.txt"
        || is_a_number(folder) && (name == "README.md" || replay.is_some_and(is_a_number))
}

/// Returns the number, from 0, of the folder and the page of the index that have this replay.
pub fn page_index(replay: u32) -> u32 {
    replay.saturating_sub(1) / GAMES_PER_PAGE
}
