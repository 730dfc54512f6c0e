//! The block that stands between the README's markers.

mod badges;
mod beside;
mod duels;
mod footer;
mod guide;
mod hall_of_fame;
mod rankings;
mod recent;

use serde::Deserialize;

use super::{
    View,
    board::{self, Board},
    heat,
    markup::escape,
    results, say, victory,
};

/// The default size of a tile in the wide layout, in pixels.
const WIDE_TILE: usize = 46;
/// The limit on the board's default width in the wide layout, in pixels.
const MAX_WIDE_BOARD: usize = 400;

/// The comments that turn formatters and linters off for the block. An owner's formatter or linter
/// would otherwise rewrite or report the block after every move.
const LINTERS_OFF: &str =
    "<!-- prettier-ignore-start -->\n<!-- markdownlint-capture -->\n<!-- markdownlint-disable -->";
const LINTERS_ON: &str = "<!-- markdownlint-restore -->\n<!-- prettier-ignore-end -->";

/// The owner's settings for the block: its layout, and which sections it shows.
#[derive(Clone, Debug)]
pub struct Sections {
    pub layout: Layout,
    /// The board's width on a desktop, in pixels.
    pub width: Option<usize>,
    /// The text that replaces the default heading. An empty text removes the heading.
    pub heading: Option<String>,
    /// The text that replaces the line on how to play. An empty text removes the line.
    pub intro: Option<String>,
    pub badges: bool,
    /// Whether to show the scene above the board, and the line on the game's progress.
    pub fleet: bool,
    pub heat_map: bool,
    pub last_game: bool,
    /// Whether to show the link to past games, and the best game.
    pub replays: bool,
    pub avatars: bool,
    /// Whether the block and the replies link to the project and offer to install it.
    pub credit: bool,
    /// Whether to show the offer of a duel, and the duels' ranking.
    pub duels: bool,
    /// How many moves to list.
    pub recent: usize,
    /// How many players to list.
    pub leaders: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// The text is beside the board where there is room, and otherwise below it.
    #[default]
    Wide,
    /// Everything is in one column.
    Column,
    /// The board and one line.
    Compact,
}

impl Default for Sections {
    fn default() -> Self {
        Self {
            layout: Layout::default(),
            width: None,
            heading: None,
            intro: None,
            badges: true,
            fleet: true,
            heat_map: false,
            last_game: true,
            replays: true,
            avatars: true,
            credit: true,
            duels: true,
            recent: 3,
            leaders: 5,
        }
    }
}

/// Returns the block, without its markers.
pub fn draw(view: View, sections: &Sections) -> String {
    let parts = match (view.state.ended, sections.layout) {
        (Some(ends), _) => vec![
            heading(view, sections),
            Some(results::block_section(view, ends)),
            rankings::champions(view),
            joined(
                [
                    if sections.replays { footer::past_games(view) } else { None },
                    footer::credit(view),
                ],
                " · ",
            ),
        ],
        (None, Layout::Compact) => compact(view, sections),
        (None, Layout::Wide | Layout::Column) => full(view, sections),
    };
    let block = padded(joined(parts, "\n\n").unwrap_or_default());
    format!("{LINTERS_OFF}\n\n{block}\n\n{LINTERS_ON}")
}

/// Returns the paragraphs of the compact layout.
fn compact(view: View, sections: &Sections) -> Vec<Option<String>> {
    let is_open = !view.settings.is_paused && !view.state.shared.sight().is_won();
    let invitation = match sections.intro.as_deref() {
        None if is_open && view.marked.is_empty() => Some(say!(view.messages, "intro-compact")),
        None if is_open => Some(say!(view.messages, "intro-compact-marked")),
        custom => guide::invitation(view, custom),
    };
    let line = [
        invitation,
        guide::schedule(view),
        recent_win(view, sections),
        open_hit(view),
        Some(footer::rules(view)),
        footer::credit(view),
    ];
    let table = board::html(view, &board(view, sections), |path| view.links.image(path));
    vec![heading(view, sections), Some(table), joined(line, " · ")]
}

/// Returns the paragraphs of the wide or the column layout.
fn full(view: View, sections: &Sections) -> Vec<Option<String>> {
    let board = board(view, sections);
    let table = board::html(view, &board, |path| view.links.image(path));
    let invitation = guide::invitation(view, sections.intro.as_deref());
    let invitation = joined([invitation, guide::schedule(view)], "<br>\n");
    let progress = sections.fleet.then(|| guide::progress(view));
    let lists_duels = sections.duels && !view.settings.is_paused;
    let rest = [
        recent_win(view, sections),
        joined([progress, open_hit(view)], "<br>\n"),
        rankings::leaders(view, sections),
        recent::list(view, sections.recent),
        if lists_duels { duels::list(view) } else { None },
        if sections.heat_map { heat::html(view) } else { None },
        hall_of_fame::html(view, sections),
        sections.badges.then(|| badges::html(view)),
        footer::line(view, sections),
    ];
    let rest = joined(rest, "\n\n");
    if sections.layout == Layout::Column {
        return vec![heading(view, sections), invitation, Some(table), rest];
    }
    let text = joined([invitation, rest], "\n\n").unwrap_or_default();
    vec![heading(view, sections), Some(beside::html(view, &board, &table, &text))]
}

/// Returns the path and the SVG of each blank image that the layout needs.
pub fn spacers(view: View, sections: &Sections) -> Vec<(String, String)> {
    match sections.layout {
        Layout::Wide => beside::spacers(view, &board(view, sections)).into(),
        Layout::Column | Layout::Compact => Vec::new(),
    }
}

fn board<'a>(view: View<'a>, sections: &Sections) -> Board<'a> {
    let usual = Board::shared(&view.state.shared, view.marked);
    let width = sections.width.unwrap_or(match sections.layout {
        Layout::Wide => Board::width_for(usual.sight, WIDE_TILE).min(MAX_WIDE_BOARD),
        Layout::Column | Layout::Compact => usual.width,
    });
    Board { width, ..usual }
}

/// Returns the line on the last win, or `None` once a visitor has fired in the next game.
fn recent_win(view: View, sections: &Sections) -> Option<String> {
    if !sections.last_game || !view.state.shared.is_untouched() {
        return None;
    }
    victory::line(view, view.state.earlier()?)
}

/// Joins the parts that are `Some`. Returns `None` if there is no such part.
fn joined(parts: impl IntoIterator<Item = Option<String>>, separator: &str) -> Option<String> {
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| parts.join(separator))
}

/// Returns the line that a ship is hit and still afloat, or `None` if it is not needed.
fn open_hit(view: View) -> Option<String> {
    // When squares are marked, the intro already says that a ship is hit.
    if !view.marked.is_empty() {
        return None;
    }
    let hint = view.messages.open_hit(view.state.shared.sight())?;
    Some(format!("💥 {hint}"))
}

/// Pads the block to a multiple of 4 KiB.
///
/// git sorts a file's versions by size when it chooses which to store as deltas of which. Versions
/// of equal size stay in the order of their moves, which more than halves what the README adds to
/// the repository.
fn padded(block: String) -> String {
    let spaces = block.len().next_multiple_of(4096) - block.len();
    format!("{block}\n\n<!-- {} -->", " ".repeat(spaces))
}

/// Returns the block's heading, or `None` if it is empty. The compact layout has none by default.
fn heading(view: View, sections: &Sections) -> Option<String> {
    let heading = match &sections.heading {
        Some(custom) => escape(custom),
        None if sections.layout == Layout::Compact => return None,
        None => say!(view.messages, "heading"),
    };
    (!heading.is_empty()).then(|| format!("## {heading}"))
}
