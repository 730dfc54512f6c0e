//! The board, as rows of image links and as text.

use super::{Messages, View, say};
use crate::{
    art::{
        TextBoard, attribute,
        square::{Face, Square, squares},
        theme::Tile,
    },
    game::{Rules, Sight},
    readme::referee::{
        Origin, SharedGame,
        title::{self, CommandSpec},
    },
};

/// The most columns. On a phone, tiles that many to a row would be shorter than a line of text, and the
/// rows would come apart. So such a board has narrow row numbers.
const WIDEST: u8 = 10;

/// The narrow labels that any board of these rules needs.
pub fn narrow_labels(rules: &Rules) -> impl Iterator<Item = Tile> {
    let labels = [Tile::corner()].into_iter().chain((0..rules.grid().height()).map(Tile::row));
    labels.filter(|_| rules.grid().width() == WIDEST).map(Tile::narrow)
}

/// The tiles of a board with its coordinates, row by row, each with the square that it shows.
fn rows(sight: &Sight) -> Vec<Vec<(Tile, Option<Square<'_>>)>> {
    let grid = sight.rules().grid();
    let letters = (0..grid.width()).map(Tile::column);
    let edge = |label: Tile| if grid.width() == WIDEST { label.narrow() } else { label };
    let mut rows =
        vec![[edge(Tile::corner())].into_iter().chain(letters).map(|tile| (tile, None)).collect()];
    let mut squares = squares(sight).into_iter();
    for row in 0..grid.height() {
        let cells = squares.by_ref().take(grid.width().into()).map(|square| {
            (Tile::Square { face: square.face, is_latest: square.is_latest }, Some(square))
        });
        rows.push([(edge(Tile::row(row)), None)].into_iter().chain(cells).collect());
    }
    rows
}

/// A board to draw in HTML.
pub(super) struct Board<'a> {
    pub sight: &'a Sight,
    /// The command that a click on water gives, and the game that it is for.
    pub clicks: Option<(&'static CommandSpec, Origin)>,
    /// The width on a desktop, in pixels.
    pub width: usize,
}

impl<'a> Board<'a> {
    /// The sizes of a tile on a desktop, in pixels.
    pub const LARGE_TILE: usize = 49;
    pub const SMALL_TILE: usize = 27;

    /// The width that gives a board tiles of about this size.
    pub fn width_for(sight: &Sight, tile: usize) -> usize {
        tile * (usize::from(sight.rules().grid().width()) + 1)
    }

    pub fn shared(shared: &'a SharedGame) -> Self {
        let clicks = Some((&title::SHOOT, Origin::Game(shared.number())));
        Self {
            sight: shared.sight(),
            clicks: clicks.filter(|_| !shared.sight().is_won()),
            width: Self::width_for(shared.sight(), Self::LARGE_TILE),
        }
    }
}

/// One table cell full of images sized in percent, which shrinks to fit a phone. A table with a
/// cell for each square would spend a phone's whole width on padding.
pub(super) fn html(view: View, board: &Board, source: impl Fn(&str) -> String) -> String {
    // A row stays just under the whole width, so that rounding can never wrap it.
    let (square_percent, narrow_percent) = match board.sight.rules().grid().width() {
        WIDEST => (9.55, 4.38),
        columns => (f32::from(990 / (u16::from(columns) + 1)) / 10.0, 0.0),
    };
    let mut html = format!("<table><tr><td width=\"{}\">\n", board.width);
    let plain = view.messages.plain();
    let clicks = board.clicks.filter(|_| !view.settings.is_paused);
    for row in rows(board.sight) {
        for (tile, square) in row {
            let alt = attribute(
                &square.as_ref().map(|square| describe(square, &plain)).unwrap_or_default(),
            );
            let percent =
                if matches!(tile, Tile::NarrowLabel(_)) { narrow_percent } else { square_percent };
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
