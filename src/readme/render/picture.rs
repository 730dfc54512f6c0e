//! The shared board as one picture.

use super::{View, board::Board, canvas::Canvas, results, say};
use crate::art::{
    square::{Face, squares},
    tile::{SIDE, Tile},
};

/// The path of the board's picture. This is the only picture that changes under a fixed path, so
/// that another README can show it. The file is written only on the game's own branch, and marks
/// that branch as the game's.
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
    let mut marks = String::new();
    for square in squares.iter().filter(|square| square.face != Face::Water) {
        let (x, y) = canvas.corner(0, square.cell);
        let tile = Tile::of_square(square.face, square.cell.row(), square.is_latest).draw();
        marks +=
            &format!("<svg x=\"{x}\" y=\"{y}\" width=\"{SIDE}\" height=\"{SIDE}\">{tile}</svg>\n");
    }
    canvas.svg(&marks)
}

/// Returns the picture's caption: the season's name, if any, and then the game's progress. Until
/// the first shot, the day on which play starts replaces the progress, if the settings give one.
fn caption(view: View) -> String {
    let plain = view.messages.plain();
    let shared = &view.state.shared;
    let has_shots = match &view.state.seasons.current {
        Some(season) => season.ranks.players() > 0,
        None => !shared.is_untouched(),
    };
    let text = match view.settings.starts {
        Some(starts) if !has_shots => say!(plain, "first-day", day = starts.start_text()),
        _ => plain.progress(shared),
    };
    match view.season_name() {
        Some(name) => format!("{name} · {text}"),
        None => text,
    }
}
