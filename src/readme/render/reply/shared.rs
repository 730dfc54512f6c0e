//! A reply's parts about the shared game.

use super::{
    Parts, ReplyContext,
    boards::{self, Captioned},
    card, shots,
};
use crate::readme::{
    referee::{Effect, FiredShot, title::SHOOT},
    render::{board::Board, say},
};

/// What the player's shots did in this game.
pub fn fired(context: ReplyContext, game: u32, fired: &[FiredShot]) -> Parts {
    let (view, messages) = (context.view, context.view.messages);
    let results = (fired.len() > 1).then(|| shots::results(view, fired));
    let (headline, detail) = match fired.last() {
        Some(FiredShot { cell, effect: Effect::Won { ship, shots }, .. }) => {
            let won = say!(
                messages,
                "shot-won-game",
                ship = view.ship(ship),
                cell = cell.to_string(),
                game = game
            );
            (context.headline("🏆", won), Some(say!(messages, "game-length", shots = shots)))
        }
        _ => {
            let has_ended = game != view.state.shared.number();
            (
                context.headline(shots::icon(fired), summary(context, fired)),
                has_ended.then(|| say!(messages, "game-ended-since", game = game)),
            )
        }
    };
    vec![headline, results, detail, shots::odds(view, fired)]
}

fn summary(ReplyContext { view, .. }: ReplyContext, fired: &[FiredShot]) -> String {
    let messages = view.messages;
    match (fired, shots::sinkings(fired).collect::<Vec<_>>().as_slice()) {
        (_, [(cell, ship)]) => {
            say!(messages, "shot-sunk", ship = view.ship(ship), cell = cell.to_string())
        }
        (_, sunk @ [_, ..]) => say!(messages, "list-sunk", ships = sunk.len()),
        ([FiredShot { cell, effect: Effect::Miss, .. }], _) => {
            say!(messages, "shot-miss", cell = cell.to_string())
        }
        ([FiredShot { cell, .. }], _) => say!(messages, "shot-hit", cell = cell.to_string()),
        _ => say!(messages, "list-hits", hits = shots::hits(fired), shots = fired.len()),
    }
}

/// The player's rank, how to go on, and the board as it now stands.
pub fn standing(context: ReplyContext) -> Parts {
    let (view, shared) = (context.view, &context.view.state.shared);
    let next = match shared.sight().is_won() {
        true => context.online(view.new_game_link()),
        false => Some(shots::how_to_fire(context, shared.sight(), &SHOOT)),
    };
    let lines: Vec<_> = [view.messages.progress(shared)].into_iter().chain(next).collect();
    let mut parts = vec![rank(context), Some(view.medium().lines(&lines))];
    parts.extend(boards::draw(
        context,
        &[Captioned { board: Board::shared(shared), caption: None, revealed: Vec::new() }],
    ));
    parts
}

fn rank(ReplyContext { view, score, .. }: ReplyContext) -> Option<String> {
    let (score, place) = (score?, card::place(view, &view.ranks(), score?.ranked_hits()?));
    Some(say!(view.messages, "own-rank", place = place, hits = score.hits, shots = score.shots))
}
