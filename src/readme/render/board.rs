//! The board, as rows of image links and as text.

use super::{Messages, View, say};
use crate::{
    art::{
        TextBoard, Theme, escape_html,
        scene::Scene,
        square::{Annotations, Face, Square, squares},
        tile::{SIDE, Tile},
    },
    engine::scout,
    game::{Cell, Sight},
    readme::{
        parse::title::{self, CommandSpec},
        referee::{Origin, Settings, SharedGame, State},
    },
};

/// Returns the squares that the shared board marks as the likeliest to hit, best first.
pub fn marked(state: &State, settings: &Settings) -> Vec<Cell> {
    let shared = &state.shared;
    let is_open = !settings.is_paused && state.ended.is_none();
    let is_wanted = settings.scout && is_open && shared.sight().has_a_wounded_ship();
    if is_wanted { scout::likeliest(shared.sight()) } else { Vec::new() }
}

/// The width that the `kbd` element around the tiles adds to them, in pixels.
const FRAME_WIDTH: usize = 10;
/// The height that the table and its margin add to the `kbd` element, in pixels.
const TABLE_HEIGHT: usize = 30;

/// A board to draw in HTML.
pub(super) struct Board<'a> {
    pub sight: &'a Sight,
    pub notes: Annotations,
    /// The command that a click on water sends, and the game that it is for. `None` if the board is
    /// not clickable.
    pub clicks: Option<(&'static CommandSpec, Origin)>,
    /// The width on a desktop, in pixels.
    pub width: usize,
    pub has_a_scene: bool,
}

impl<'a> Board<'a> {
    /// The size of a tile in a reply on a desktop, in pixels.
    pub const LARGE_TILE: usize = 49;

    /// Returns the board width that makes each tile about `tile` pixels wide.
    pub fn width_for(sight: &Sight, tile: usize) -> usize {
        tile * usize::from(sight.rules().grid().width()) + tile / 2 + FRAME_WIDTH
    }

    /// Returns the shared game's board, which is clickable until the game is won.
    pub fn shared(shared: &'a SharedGame, marked: &[Cell]) -> Self {
        let marked = marked.iter().map(|&cell| shared.sight().rules().grid().bit(cell)).collect();
        let clicks = if shared.sight().is_won() {
            None
        } else {
            Some((&title::SHOOT, Origin::Game(shared.number())))
        };
        Self {
            sight: shared.sight(),
            notes: Annotations { scouted: shared.scouted(), marked, ships: Vec::new() },
            clicks,
            width: Self::width_for(shared.sight(), Self::LARGE_TILE),
            has_a_scene: true,
        }
    }

    /// Returns the tile above the rows, which holds the column letters and any scene.
    pub fn top(&self, theme: &Theme) -> Tile {
        let scene = Scene::after_the_latest_shot(self.sight, self.notes.scouted);
        theme.top(self.sight, self.has_a_scene.then_some(scene))
    }

    /// Returns the height that the board takes on a desktop, in pixels.
    pub fn height(&self, theme: &Theme) -> usize {
        let (top_width, top_height) = self.top(theme).size();
        let drawn_height = top_height + SIDE * usize::from(self.sight.rules().grid().height());
        (self.width - FRAME_WIDTH) * drawn_height / top_width + FRAME_WIDTH + TABLE_HEIGHT
    }
}

/// Returns the board as HTML. `source` turns the path of a tile into its URL.
///
/// The board is one table cell full of images sized in percent, which shrinks to fit a phone. A
/// table with a cell for each square would spend a phone's whole width on padding.
///
/// A row is never shorter than a line of text, so rows of small tiles would have gaps between them.
/// The tiles are therefore inside a `kbd`, the only element whose lines GitHub makes shorter than
/// any tile.
pub(super) fn html(view: View, board: &Board, source: impl Fn(&str) -> String) -> String {
    let grid = board.sight.rules().grid();
    let plain = view.messages.plain();
    // Widths are counted in half tiles, since a row's number is half a tile wide. A row stays just
    // under 100%, so that rounding can never wrap it.
    let halves = 2 * u16::from(grid.width()) + 1;
    let image = |tile: &Tile, width: u16, alt: &str| {
        let src = escape_html(&source(&view.theme.path(tile)));
        let percent = f64::from(9960 / halves * width) / 100.0;
        format!(r#"<img src="{src}" width="{percent}%" align="top" alt="{}">"#, escape_html(alt))
    };
    // GitHub would wrap a bare image in a link to the file.
    let unlinked = |image: String| format!("<picture>{image}</picture>");
    let clicks = if view.settings.is_paused { None } else { board.clicks };

    // A small board's column letters are shorter than a line, so they are aligned to its bottom.
    let top = board.top(view.theme);
    let alt = match top {
        Tile::Top { scene: Some(_), .. } => plain.scene(board.sight),
        _ => String::new(),
    };
    let top = image(&top, halves, &alt).replace(r#"align="top""#, r#"align="absbottom""#);
    let mut rows = vec![unlinked(top)];
    let all_squares = squares(board.sight, &board.notes);
    for (row, row_squares) in (0..).zip(all_squares.chunks(grid.width().into())) {
        let mut line = unlinked(image(&Tile::Number(row), 1, ""));
        for square in row_squares {
            let tile = Tile::of_square(square.face, row, square.is_latest);
            let image = image(&tile, 2, &describe(square, &plain));
            let is_unfired = matches!(square.face, Face::Water | Face::Marked);
            line += &match clicks {
                Some((command, origin)) if is_unfired => {
                    view.issue_link(&command.title_with(square.cell), origin, &image)
                }
                _ => unlinked(image),
            };
        }
        rows.push(line);
    }
    format!(
        "<table><tr><td width=\"{}\"><kbd>\n{}\n</kbd></td></tr></table>",
        board.width,
        rows.join("<br>\n")
    )
}

/// Returns a square's alt text, not yet escaped.
fn describe(square: &Square, messages: &Messages) -> String {
    let cell = square.cell.to_string();
    let text = match (square.face, square.ship.map(|ship| messages.ship(ship))) {
        (Face::Intact(_), Some(ship)) => say!(messages, "square-ship", cell = cell, ship = ship),
        (_, Some(ship)) => say!(messages, "square-sunk", cell = cell, ship = ship),
        (Face::Water | Face::Marked, _) => say!(messages, "square-water", cell = cell),
        (Face::Miss | Face::ScoutsMiss, _) => say!(messages, "square-miss", cell = cell),
        _ => say!(messages, "square-hit", cell = cell),
    };
    let text = match square.face {
        Face::Marked => say!(messages, "square-marked", square = text),
        Face::ScoutsMiss | Face::ScoutsHit => say!(messages, "square-scouted", square = text),
        _ => text,
    };
    if square.is_latest { say!(messages, "square-latest", square = text) } else { text }
}

/// Returns the board as text, followed by its legend.
pub(super) fn text(sight: &Sight, messages: &Messages) -> String {
    format!("{}\n\n{}", TextBoard::new(sight).plain(), say!(messages, "text-board-legend"))
}
