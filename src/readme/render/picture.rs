//! A shared board as one still picture.

use super::{
    View,
    board::Board,
    canvas::{Canvas, place},
    results,
};
use crate::{
    art::{
        square::{Face, squares},
        theme::mark,
    },
    game::Cell,
    readme::referee::SharedGame,
};

/// The one picture whose bytes change, so that another README can show it. It is written only on the
/// game's own branch, and tells that from any other.
pub const PATH: &str = ".battleship/board.svg";

/// The board as it stands, or the podium once play is over.
pub fn current(view: View) -> String {
    let shared = &view.state.shared;
    match view.state.ended {
        Some(_) => results::podium(view),
        None => of(view, shared, view.marked, Some(view.messages.plain().progress(shared))),
    }
}

pub(super) fn of(
    view: View,
    game: &SharedGame,
    marked: &[Cell],
    caption: Option<String>,
) -> String {
    let Board { sight, notes, .. } = Board::shared(game, marked);
    let canvas = Canvas { theme: view.theme, grid: sight.rules().grid(), captions: vec![caption] };
    let marks = squares(sight, &notes).into_iter().filter(|square| square.face != Face::Water).map(
        |square| {
            let ((x, y), mark) =
                (canvas.corner(0, square.cell), mark(square.face, |name| place(name, (0, 0), "")));
            format!("<g transform=\"translate({x} {y})\">{mark}</g>\n")
        },
    );
    canvas.svg(
        &["miss", "hit", "wreck", "boat", "stern", "middle", "bow"],
        &marks.collect::<String>(),
    )
}
