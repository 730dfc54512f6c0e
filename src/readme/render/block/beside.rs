//! Lays out text beside the board, using the little markup that GitHub keeps.
//!
//! The board floats. A blank floating image, one pixel wide, keeps the text away from the board,
//! since GitHub pads a floating image but not a table. A wide, flat image begins the text, so that
//! all of the text moves below the board when the room beside the board is too narrow.

use crate::{
    art::{escape_html, theme::document},
    readme::render::{View, board::Board},
};

/// The least width of the text beside the board, in pixels.
const MIN_TEXT_WIDTH: usize = 280;
/// The media query for a screen so narrow that the text is always below the board, where the gap
/// would only indent it.
const PHONE: &str = "(max-width: 520px)";

/// Returns the floating board, followed by the text.
pub fn html(view: View, board: &Board, table: &str, text: &str) -> String {
    let [gap, flat] = spacers(view, board).map(|(path, _)| escape_html(&view.links.image(&path)));
    let table = table.replacen("<table>", r#"<table align="left">"#, 1);
    format!(
        r#"{table}
<div><picture><source media="{PHONE}" srcset="{flat}"><img src="{gap}" width="1" align="left" alt=""></picture><picture><img src="{flat}" width="{MIN_TEXT_WIDTH}" alt=""></picture></div>

{text}<br clear="all">"#
    )
}

/// Returns the path and the SVG of the tall image and of the flat one. Both are blank.
pub fn spacers(view: View, board: &Board) -> [(String, String); 2] {
    [(1, board.height(view.theme)), (MIN_TEXT_WIDTH, 1)].map(|(width, height)| {
        let path = format!("{}/blank-{width}x{height}.svg", view.theme.folder());
        (path, document(width, height, 1, ""))
    })
}
