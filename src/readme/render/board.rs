//! The board, as rows of image links and as text.

use super::{Messages, View, say};
use crate::{
    art::{
        TextBoard, Theme, attribute,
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

/// The squares that the shared board marks as the likeliest to hit, best first.
pub fn marked(state: &State, settings: &Settings) -> Vec<Cell> {
    let (shared, is_open) = (&state.shared, !settings.is_paused && state.ended.is_none());
    let is_wanted = settings.scout && is_open && shared.sight().has_a_wounded_ship();
    if is_wanted { scout::likeliest(shared.sight()) } else { Vec::new() }
}

/// What the element round the tiles adds to their width, in pixels.
const FRAME: usize = 10;
/// What the table adds to the height of that element, with its margin.
const TABLE_HEIGHT: usize = 30;

/// A board to draw in HTML.
pub(super) struct Board<'a> {
    pub sight: &'a Sight,
    pub notes: Annotations,
    /// The command that a click on water gives, and the game that it is for.
    pub clicks: Option<(&'static CommandSpec, Origin)>,
    /// The width on a desktop, in pixels.
    pub width: usize,
    pub has_a_scene: bool,
}

impl<'a> Board<'a> {
    /// The size of a tile in a reply on a desktop, in pixels.
    pub const LARGE_TILE: usize = 49;

    /// The width that gives a board tiles of about this size.
    pub fn width_for(sight: &Sight, tile: usize) -> usize {
        tile * usize::from(sight.rules().grid().width()) + tile / 2 + FRAME
    }

    pub fn shared(shared: &'a SharedGame, marked: &[Cell]) -> Self {
        let marked = marked.iter().map(|&cell| shared.sight().rules().grid().bit(cell)).collect();
        let clicks = Some((&title::SHOOT, Origin::Game(shared.number())));
        Self {
            sight: shared.sight(),
            notes: Annotations { scouted: shared.scouted(), marked, ships: Vec::new() },
            clicks: clicks.filter(|_| !shared.sight().is_won()),
            width: Self::width_for(shared.sight(), Self::LARGE_TILE),
            has_a_scene: true,
        }
    }

    pub fn top(&self, theme: &Theme) -> Tile {
        let scene = Scene::after_the_latest_shot(self.sight, self.notes.scouted);
        theme.top(self.sight, self.has_a_scene.then_some(scene))
    }

    /// Returns the height that the board takes on a desktop, in pixels.
    pub fn height(&self, theme: &Theme) -> usize {
        let (top_width, top_height) = self.top(theme).size();
        let drawn_height = top_height + SIDE * usize::from(self.sight.rules().grid().height());
        (self.width - FRAME) * drawn_height / top_width + FRAME + TABLE_HEIGHT
    }
}

/// One table cell full of images sized in percent, which shrinks to fit a phone. A table with a
/// cell for each square would spend a phone's whole width on padding.
///
/// A row is never lower than a line of text, so small tiles would come apart in stripes. They stand in a
/// `kbd`, the one element that GitHub gives lower lines than any tile.
pub(super) fn html(view: View, board: &Board, source: impl Fn(&str) -> String) -> String {
    let (grid, plain) = (board.sight.rules().grid(), view.messages.plain());
    // A row stays just under the whole width, so that rounding can never wrap it. An edge is half a tile.
    let halves = 2 * u16::from(grid.width()) + 1;
    let image = |tile: &Tile, width: u16, alt: &str| {
        let (src, percent) =
            (attribute(&source(&view.theme.path(tile))), f64::from(9960 / halves * width) / 100.0);
        format!(r#"<img src="{src}" width="{percent}%" align="top" alt="{}">"#, attribute(alt))
    };
    // GitHub would wrap a bare image in a link to the file.
    let still = |image: String| format!("<picture>{image}</picture>");
    let clicks = board.clicks.filter(|_| !view.settings.is_paused);

    // The letters of a small board are lower than a line, so they stand on its foot.
    let top = board.top(view.theme);
    let alt = match top {
        Tile::Top { scene: Some(_), .. } => plain.scene(board.sight),
        _ => String::new(),
    };
    let top = image(&top, halves, &alt).replace(r#"align="top""#, r#"align="absbottom""#);
    let mut rows = vec![still(top)];
    for (row, squares) in (0..).zip(squares(board.sight, &board.notes).chunks(grid.width().into()))
    {
        let tiles = squares.iter().map(|square @ &Square { cell, face, is_latest, .. }| {
            let image = image(&Tile::of_square(face, row, is_latest), 2, &describe(square, &plain));
            match clicks.filter(|_| matches!(face, Face::Water | Face::Marked)) {
                Some((command, origin)) => {
                    view.issue_link(&command.title_with(cell), origin, &image)
                }
                None => still(image),
            }
        });
        rows.push(still(image(&Tile::Number(row), 1, "")) + &tiles.collect::<String>());
    }
    format!(
        "<table><tr><td width=\"{}\"><kbd>\n{}\n</kbd></td></tr></table>",
        board.width,
        rows.join("<br>\n")
    )
}

/// A square's alt text, not yet escaped.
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

/// The text board, and its legend.
pub(super) fn text(sight: &Sight, messages: &Messages) -> String {
    format!("{}\n\n{}", TextBoard::new(sight).plain(), say!(messages, "text-board-legend"))
}
