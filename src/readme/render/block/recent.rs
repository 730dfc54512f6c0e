//! The latest moves of the shared game.

use super::rankings;
use crate::{
    game::Outcome,
    readme::{
        referee::Move,
        render::{View, say},
    },
};

/// Returns the list of visitors' last `count` moves, newest first, or `None` if it is empty. The
/// list continues into the previous game.
pub fn list(view: View, count: usize) -> Option<String> {
    let earlier = (view.state.earlier().into_iter()).flat_map(|earlier| {
        earlier
            .shared
            .visitors_moves()
            .rev()
            .map(|game_move| (game_move, Some(earlier.shared.number())))
    });
    let current = view.state.shared.visitors_moves().rev().map(|game_move| (game_move, None));
    let lines: Vec<_> = current
        .chain(earlier)
        .filter(|(game_move, _)| !view.is_hidden(game_move.player))
        .take(count)
        .map(|(game_move, game)| recent_move(view, game_move, game))
        .collect();
    rankings::list(&say!(view.messages, "recent-moves"), &lines)
}

/// Returns the line for one move. `game` is the number of the move's game, or `None` for the game
/// that is on the board.
fn recent_move(view: View, game_move: Move, game: Option<u32>) -> String {
    let messages = view.messages;
    let player = view.player(game_move.player);
    let cell = game_move.shot.cell.to_string();
    let ship = view.ship(game_move.sank.unwrap_or_default());
    let (icon, text) = match (game_move.shot.outcome, game) {
        (Outcome::Miss, None) => {
            ("🌊", say!(messages, "recent-miss", player = player, cell = cell))
        }
        (Outcome::Hit, None) => ("💥", say!(messages, "recent-hit", player = player, cell = cell)),
        (Outcome::Sunk { .. }, None) => {
            ("🔥", say!(messages, "recent-sunk", player = player, cell = cell, ship = ship))
        }
        (Outcome::Miss, Some(game)) => {
            ("🌊", say!(messages, "earlier-miss", player = player, cell = cell, game = game))
        }
        (Outcome::Hit, Some(game)) => {
            ("💥", say!(messages, "earlier-hit", player = player, cell = cell, game = game))
        }
        (Outcome::Sunk { .. }, Some(game)) => (
            "🔥",
            say!(messages, "earlier-sunk", player = player, cell = cell, ship = ship, game = game),
        ),
    };
    format!("{icon} {text}")
}
