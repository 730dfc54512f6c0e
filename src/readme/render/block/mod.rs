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

/// The usual size of a tile where the rest stands beside the board, and the usual limit of that board.
const WIDE_TILE: usize = 46;
const MAX_WIDE_BOARD: usize = 400;

/// An owner's formatter or linter would otherwise rewrite or report the block after every move.
const LINTERS_OFF: &str =
    "<!-- prettier-ignore-start -->\n<!-- markdownlint-capture -->\n<!-- markdownlint-disable -->";
const LINTERS_ON: &str = "<!-- markdownlint-restore -->\n<!-- prettier-ignore-end -->";

/// What the owner decides about the block.
#[derive(Clone, Debug)]
pub struct Sections {
    pub layout: Layout,
    /// The board's width on a desktop, in pixels.
    pub width: Option<usize>,
    /// The text in place of the usual heading. Empty for none.
    pub heading: Option<String>,
    /// The text in place of the line on how to play. Empty for none.
    pub intro: Option<String>,
    pub badges: bool,
    /// The scene above the board, and the line on the game's progress.
    pub fleet: bool,
    pub heat_map: bool,
    pub last_game: bool,
    /// The links to past games, and the best one.
    pub replays: bool,
    pub avatars: bool,
    /// The links to the project and to installing it, here and in replies.
    pub credit: bool,
    /// The offer of a duel, and the duels' ranking.
    pub duels: bool,
    /// How many moves to list.
    pub recent: usize,
    /// How many players to list.
    pub leaders: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// The rest stands beside the board where there is room, and otherwise below it.
    #[default]
    Wide,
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

/// The block, without its markers.
pub fn draw(view: View, sections: &Sections) -> String {
    let parts = match (view.state.ended, sections.layout) {
        (Some(ends), _) => vec![
            heading(view, sections),
            Some(results::in_the_block(view, ends)),
            rankings::champions(view),
            joined(
                [footer::past_games(view).filter(|_| sections.replays), footer::credit(view)],
                " · ",
            ),
        ],
        (None, Layout::Compact) => compact(view, sections),
        (None, Layout::Wide | Layout::Column) => full(view, sections),
    };
    format!(
        "{LINTERS_OFF}\n\n{}\n\n{LINTERS_ON}",
        padded(joined(parts, "\n\n").unwrap_or_default())
    )
}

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
        fresh_win(view, sections),
        open_hit(view),
        Some(footer::rules(view)),
        footer::credit(view),
    ];
    let table = board::html(view, &board(view, sections), |path| view.links.image(path));
    vec![heading(view, sections), Some(table), joined(line, " · ")]
}

fn full(view: View, sections: &Sections) -> Vec<Option<String>> {
    let board = board(view, sections);
    let table = board::html(view, &board, |path| view.links.image(path));
    let invitation = guide::invitation(view, sections.intro.as_deref());
    let invitation = joined([invitation, guide::schedule(view)], "<br>\n");
    let progress = sections.fleet.then(|| guide::progress(view));
    let rest = [
        fresh_win(view, sections),
        joined([progress, open_hit(view)], "<br>\n"),
        rankings::leaders(view, sections),
        recent::list(view, sections.recent),
        duels::list(view).filter(|_| sections.duels && !view.settings.is_paused),
        sections.heat_map.then(|| heat::html(view)).flatten(),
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

/// The last win, until a visitor fires in the next game.
fn fresh_win(view: View, sections: &Sections) -> Option<String> {
    let is_shown = sections.last_game && view.state.shared.is_untouched();
    victory::line(view, view.state.earlier().filter(|_| is_shown)?)
}

/// Those of the parts that have something to say, or `None` if none has.
fn joined(parts: impl IntoIterator<Item = Option<String>>, separator: &str) -> Option<String> {
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| parts.join(separator))
}

fn open_hit(view: View) -> Option<String> {
    // Where squares are marked, the intro says it.
    let hint = view.messages.open_hit(view.state.shared.sight()).filter(|_| view.marked.is_empty());
    hint.map(|hint| format!("💥 {hint}"))
}

/// Pads the block to a multiple of 4 KiB.
///
/// git sorts a file's versions by size to choose which to store as changes to which. Versions of
/// one size stay in the order of their moves, which more than halves what the README adds to the repository.
fn padded(block: String) -> String {
    let spaces = block.len().next_multiple_of(4096) - block.len();
    format!("{block}\n\n<!-- {} -->", " ".repeat(spaces))
}

fn heading(view: View, sections: &Sections) -> Option<String> {
    let custom = sections.heading.as_deref().or((sections.layout == Layout::Compact).then_some(""));
    let heading = custom.map_or_else(|| say!(view.messages, "heading"), escape);
    (!heading.is_empty()).then(|| format!("## {heading}"))
}
