//! The shared board as one picture.

use super::{View, board::Board, canvas::Canvas, results, say};
use crate::art::{
    square::{Face, squares},
    tile::{SIDE, Tile},
};

/// The one picture whose bytes change, so that another README can show it. It is written only on the
/// game's own branch, and tells that from any other.
pub const PATH: &str = ".battleship/board.svg";

/// Returns the board as it stands, or the podium once play is over.
pub fn current(view: View) -> String {
    if view.state.ended.is_some() {
        return results::podium(view);
    }
    let board = Board::shared(&view.state.shared, view.marked);
    let canvas = Canvas {
        theme: view.theme,
        grid: board.sight.rules().grid(),
        tops: vec![board.top(view.theme)],
        captions: vec![caption(view)],
    };
    let squares = squares(board.sight, &board.notes);
    let marks = squares.iter().filter(|square| square.face != Face::Water).map(|square| {
        let (x, y) = canvas.corner(0, square.cell);
        let tile = Tile::of_square(square.face, square.cell.row(), square.is_latest).draw();
        format!("<svg x=\"{x}\" y=\"{y}\" width=\"{SIDE}\" height=\"{SIDE}\">{tile}</svg>\n")
    });
    canvas.svg(&marks.collect::<String>())
}

/// Returns the season's name, and the start of play until the first shot or else the game's progress.
fn caption(view: View) -> String {
    let (plain, shared) = (view.messages.plain(), &view.state.shared);
    let has_shots = view
        .state
        .seasons
        .current
        .as_ref()
        .map_or(!shared.is_untouched(), |season| season.ranks.players() > 0);
    let text = match view.settings.starts {
        Some(starts) if !has_shots => say!(plain, "first-day", day = starts.start_text()),
        _ => plain.progress(shared),
    };
    view.season_name().map(|name| format!("{name} · ")).unwrap_or_default() + &text
}
