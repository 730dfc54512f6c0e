//! The board, as rows of image links and as text.

use super::{View, markup::link};
use crate::{
    art::{
        TextBoard, attribute,
        square::{Face, Square, squares},
        theme::Tile,
    },
    game::{Cell, Sight},
    readme::referee::{Origin, SharedGame, title},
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

type Title = fn(Cell) -> String;

/// A board to draw in HTML.
pub(super) struct Board<'a> {
    pub sight: &'a Sight,
    /// The title that a click on water opens an issue with, and the game that it is for.
    pub clicks: Option<(Title, Origin)>,
    /// Of a tile on a desktop, in hundredths of a pixel.
    pub tile_width: usize,
}

impl<'a> Board<'a> {
    pub const LARGE: usize = 4840;
    pub const SMALL: usize = 2640;

    pub fn shared(shared: &'a SharedGame) -> Self {
        let clicks = Some((title::shoot as _, Origin::Game(shared.number())));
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
    for row in rows(board.sight) {
        for (tile, square) in row {
            let alt = attribute(&square.as_ref().map(describe).unwrap_or_default());
            let src = attribute(&source(&view.theme.path(&tile)));
            let image = format!(r#"<img src="{src}" width="{percent}%" align="top" alt="{alt}">"#);
            html += &match (square, board.clicks) {
                (Some(Square { cell, face: Face::Water, .. }), Some((title, origin))) => {
                    link(&view.links.new_issue(&title(cell), origin), &image)
                }
                // GitHub would wrap a bare image in a link to the file.
                _ => format!("<picture>{image}</picture>"),
            };
        }
        html += "<br>\n";
    }
    html + "</td></tr></table>"
}

fn describe(square: &Square) -> String {
    let state = match (square.face, square.ship) {
        (_, Some(ship)) => format!("sunk {ship}"),
        (Face::Water, _) => "water".to_owned(),
        (Face::Miss, _) => "miss".to_owned(),
        _ => "hit".to_owned(),
    };
    format!("{} {state}{}", square.cell, if square.is_latest { ", latest shot" } else { "" })
}

pub(super) fn text(sight: &Sight) -> String {
    TextBoard::new(sight).plain() + "\n\n. water   o miss   X hit   # sunk   [ ] latest shot"
}
