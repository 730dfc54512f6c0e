//! The board, as rows of image links and as text.

use super::{Messages, View, say};
use crate::{
    art::{
        TextBoard, attribute,
        square::{Face, Square, squares},
        theme::Tile,
    },
    game::Sight,
    readme::referee::{
        Origin, SharedGame,
        title::{self, CommandSpec},
    },
};

/// The tiles of a board with its coordinates, row by row, each with the square that it shows.
fn rows(sight: &Sight) -> Vec<Vec<(Tile, Option<Square<'_>>)>> {
    let grid = sight.rules().grid();
    let letters = (0..grid.width()).map(Tile::column);
    let mut rows =
        vec![[Tile::corner()].into_iter().chain(letters).map(|tile| (tile, None)).collect()];
    let mut squares = squares(sight).into_iter();
    for row in 0..grid.height() {
        let cells = squares.by_ref().take(grid.width().into()).map(|square| {
            (Tile::Square { face: square.face, is_latest: square.is_latest }, Some(square))
        });
        rows.push([(Tile::row(row), None)].into_iter().chain(cells).collect());
    }
    rows
}

/// A board to draw in HTML.
pub(super) struct Board<'a> {
    pub sight: &'a Sight,
    /// The command that a click on water gives, and the game that it is for.
    pub clicks: Option<(&'static CommandSpec, Origin)>,
    /// The width of a tile on a desktop, in hundredths of a pixel.
    pub tile_width: usize,
}

impl<'a> Board<'a> {
    pub const LARGE: usize = 4840;
    pub const SMALL: usize = 2640;

    pub fn shared(shared: &'a SharedGame) -> Self {
        let clicks = Some((&title::SHOOT, Origin::Game(shared.number())));
        Self {
            sight: shared.sight(),
            clicks: clicks.filter(|_| !shared.sight().is_won()),
            tile_width: Self::LARGE,
        }
    }
}

/// One table cell full of images sized in percent, which shrinks to fit a phone. A table with a
/// cell for each square would spend a phone's whole width on padding.
pub(super) fn html(view: View, board: &Board, source: impl Fn(&str) -> String) -> String {
    let percent = 99 / (usize::from(board.sight.rules().grid().width()) + 1);
    let mut html = format!("<table><tr><td width=\"{}\">\n", board.tile_width / percent);
    let plain = view.messages.plain();
    let clicks = board.clicks.filter(|_| !view.settings.is_paused);
    for row in rows(board.sight) {
        for (tile, square) in row {
            let alt = attribute(
                &square.as_ref().map(|square| describe(square, &plain)).unwrap_or_default(),
            );
            let src = attribute(&source(&view.theme.path(&tile)));
            let image = format!(r#"<img src="{src}" width="{percent}%" align="top" alt="{alt}">"#);
            html += &match (square, clicks) {
                (Some(Square { cell, face: Face::Water, .. }), Some((command, origin))) => {
                    view.issue_link(&command.title_with(cell), origin, &image)
                }
                // GitHub would wrap a bare image in a link to the file.
                _ => format!("<picture>{image}</picture>"),
            };
        }
        html += "<br>\n";
    }
    html + "</td></tr></table>"
}

/// A square's alt text, not yet escaped.
fn describe(square: &Square, messages: &Messages) -> String {
    let cell = square.cell.to_string();
    let text = match (square.face, square.ship) {
        (_, Some(ship)) => say!(messages, "square-sunk", cell = cell, ship = messages.ship(ship)),
        (Face::Water, _) => say!(messages, "square-water", cell = cell),
        (Face::Miss, _) => say!(messages, "square-miss", cell = cell),
        _ => say!(messages, "square-hit", cell = cell),
    };
    if square.is_latest { say!(messages, "square-latest", square = text) } else { text }
}

/// The text board, and its legend.
pub(super) fn text(sight: &Sight, messages: &Messages) -> String {
    format!("{}\n\n{}", TextBoard::new(sight).plain(), say!(messages, "text-board-legend"))
}
