//! The block that stands between the README's markers.

mod badges;
mod duels;
mod fleet;
mod guide;
mod rankings;
mod recent;

use serde::Deserialize;

pub use self::fleet::pictures as ship_pictures;
use super::{
    View,
    board::{self, Board},
    heat,
    markup::{escape, link},
    replay, results, say, victory,
};
use crate::readme::parse::title;

/// The width of a README on a repository's page, in pixels. A profile's is a little more.
const PAGE_WIDTH: usize = 838;
/// What a table's borders and padding add to its cell's width, with a pixel to spare.
const TABLE_EDGES: usize = 28;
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
            recent: 5,
            leaders: 5,
        }
    }
}

/// The block, without its markers.
pub fn draw(view: View, sections: &Sections) -> String {
    let parts = match (view.state.ended, sections.layout) {
        (Some(day), _) => vec![
            heading(view, sections),
            Some(results::in_the_block(view, day)),
            joined([past_games(view).filter(|_| sections.replays), credit(view)], " &nbsp; "),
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
    let won =
        view.state.earlier().filter(|_| sections.last_game && view.state.shared.is_untouched());
    let win = won.and_then(|won| view.victory(&won.shared)).map(|victory| format!("🏆 {victory}"));
    let line = joined(
        [
            invitation,
            guide::last_day(view),
            win,
            open_hit(view),
            Some(guide::rules_link(view)),
            credit(view),
        ],
        " · ",
    );
    vec![heading(view, sections), Some(board(view, sections).0), line]
}

/// The line breaks in a panel that is about as tall as the usual board.
const FULL_PANEL: usize = 9;

fn full(view: View, sections: &Sections) -> Vec<Option<String>> {
    let (board, width) = board(view, sections);
    let fleet = joined([sections.fleet.then(|| fleet::lines(view)), open_hit(view)], "<br>");
    // A win stays in full view until the next game's first shot, in the place of the moves that led to it.
    let win = victory::fresh(view).filter(|_| sections.last_game);
    let (leaders, recent) =
        (rankings::leaders(view, sections), recent::list(view, sections.recent));
    let offer = (sections.duels && !view.settings.is_paused).then(|| duels::offer(view));
    // Until somebody has fired there are no moves to list, so the ways to play take their place.
    let is_new = view.state.shots == 0;
    let steps = (is_new && sections.intro.is_none() && !view.settings.is_paused)
        .then(|| guide::first_steps(view));
    let parts = match win {
        Some(win) => vec![Some(win), fleet, leaders],
        None if is_new => vec![fleet, steps, leaders, offer.clone()],
        None => vec![fleet, leaders, recent],
    };
    let side = joined(parts, "\n\n");
    let is_beside = side.is_some() && sections.layout == Layout::Wide;
    // Ending the board's float takes a line. Under a panel that is as tall as the board, the badges share it.
    let is_full =
        is_beside && side.as_ref().is_some_and(|side| side.matches("<br").count() >= FULL_PANEL);
    let badges = sections.badges.then(|| badges::html(view));
    let (inside, below) = if is_full { (None, badges) } else { (badges, None) };
    let side = joined([side, inside.map(|badges| format!("<p>{badges}</p>"))], "\n\n");
    let footer = joined(
        [
            offer.filter(|_| !is_new),
            joined([records(view).filter(|_| sections.replays), credit(view)], " &nbsp; "),
        ],
        "<br>\n",
    );
    vec![
        heading(view, sections),
        joined(
            [
                guide::invitation(view, sections.intro.as_deref()),
                guide::last_day(view),
                Some(guide::legend(view)),
            ],
            "<br>\n",
        ),
        match side {
            Some(side) if is_beside => {
                Some(beside(&board, width, &side, &below.unwrap_or_default()))
            }
            side => joined([Some(board), side], "\n\n"),
        },
        sections.heat_map.then(|| heat::html(view)).flatten(),
        hall_of_fame(view, sections),
        footer,
    ]
}

/// The board, and its width.
fn board(view: View, sections: &Sections) -> (String, usize) {
    let usual = Board::shared(&view.state.shared, view.marked);
    let width = sections.width.unwrap_or(match sections.layout {
        Layout::Wide => Board::width_for(usual.sight, WIDE_TILE).min(MAX_WIDE_BOARD),
        Layout::Column | Layout::Compact => usual.width,
    });
    (board::html(view, &Board { width, ..usual }, |path| view.links.image(path)), width)
}

/// The board, floating beside a second table. A table drops below a float as a whole where it does not
/// fit, while plain text would be squeezed into whatever room is left.
fn beside(board: &str, board_width: usize, side: &str, below: &str) -> String {
    let width = PAGE_WIDTH.saturating_sub(board_width + 2 * TABLE_EDGES).clamp(280, 440);
    let board = board.replacen("<table>", r#"<table align="left">"#, 1);
    format!(
        "{board}\n\n<table><tr><td width=\"{width}\">\n\n{side}\n\n</td></tr></table>\n<div align=\"right\">{below}<br clear=\"all\"></div>"
    )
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

fn credit(view: View) -> Option<String> {
    // Where the line is full, the link moves to the next as a whole.
    let text = say!(view.messages, "link-project").replace(' ', "&nbsp;");
    Some(format!("<sub>{}</sub>", link(&view.project()?, &text)))
}

/// The last win, the past seasons and the duels' ranking, folded away under one line.
fn hall_of_fame(view: View, sections: &Sections) -> Option<String> {
    let (won, details) = victory::earlier(view).filter(|_| sections.last_game).unzip();
    let content = joined(
        [
            details,
            rankings::champions(view),
            rankings::duellists(view, sections).filter(|_| sections.duels),
        ],
        "\n\n",
    )?;
    let summary = joined([Some(say!(view.messages, "hall-of-fame")), won], " · ")?;
    Some(format!("<details><summary>🏆 {summary}</summary>\n\n{content}\n\n</details>"))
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

/// The best game, and the links to past games and to a player's stats.
fn records(view: View) -> Option<String> {
    let View { state, links, messages, .. } = view;
    let page = |replay, text: String| link(&links.blob(&replay::page_path(replay)), &text);
    // A record means nothing under other rules.
    let best = state.best.as_ref().filter(|best| best.rules == *state.shared.sight().rules()).map(
        |best| {
            let game = page(best.replay, say!(messages, "link-best-game", game = best.game));
            say!(
                messages,
                "best-game",
                shots = best.shots,
                game = game,
                player = view.player(&best.winner)
            )
        },
    );
    let latest = Some(state.games_finished).filter(|&replay| replay > 0);
    let stats =
        view.issue_link(&title::STATS.title(), view.shared_origin(), &say!(messages, "link-stats"));
    let ways = [
        best,
        latest.map(|replay| page(replay, say!(messages, "link-latest-replay"))),
        past_games(view),
        (state.moves() > 0).then_some(stats),
    ];
    let ways: Vec<_> = ways.into_iter().flatten().collect();
    (!ways.is_empty()).then(|| ways.join(" · "))
}

fn past_games(view: View) -> Option<String> {
    let latest = Some(view.state.games_finished).filter(|&replay| replay > 0)?;
    Some(link(
        &view.links.blob(&replay::index_path(latest)),
        &say!(view.messages, "link-past-games"),
    ))
}
