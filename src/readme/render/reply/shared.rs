//! A reply's parts about the shared game.

use super::{Parts, ReplyContext, card};
use crate::{
    game::Cell,
    readme::{
        referee::Effect,
        render::{board::Board, say},
    },
};

pub fn fired(context: ReplyContext, game: u32, cell: Cell, effect: &Effect) -> Parts {
    let (view, messages) = (context.view, context.view.messages);
    let Effect::Won { ship, shots } = effect else {
        let has_ended = game != view.state.shared.number();
        return vec![
            headline(context, cell, effect),
            has_ended.then(|| say!(messages, "game-ended-since", game = game)),
        ];
    };
    let won = say!(
        messages,
        "shot-won-game",
        ship = view.text(ship),
        cell = cell.to_string(),
        game = game
    );
    vec![context.headline("🏆", won), Some(say!(messages, "game-length", shots = shots))]
}

/// The result of the player's own shot.
pub fn headline(context: ReplyContext, cell: Cell, effect: &Effect) -> Option<String> {
    let (view, cell) = (context.view, cell.to_string());
    match effect {
        Effect::Miss => context.headline("🌊", say!(view.messages, "shot-miss", cell = cell)),
        Effect::Hit => context.headline("💥", say!(view.messages, "shot-hit", cell = cell)),
        Effect::Sunk { ship } | Effect::Won { ship, .. } => context
            .headline("🔥", say!(view.messages, "shot-sunk", ship = view.text(ship), cell = cell)),
    }
}

/// The board as it now stands, and the player's rank.
pub fn standing(context: ReplyContext) -> Parts {
    let (view, shared) = (context.view, &context.view.state.shared);
    let invitation = match shared.sight().is_won() {
        true => view.new_game_link(),
        false => say!(view.messages, "click-to-fire"),
    };
    let invitation = context.online(format!(" · {invitation}")).unwrap_or_default();
    let mut parts = vec![Some(view.messages.progress(shared) + &invitation)];
    parts.extend(context.board(&Board::shared(shared)));
    parts.push(rank(context));
    parts
}

fn rank(ReplyContext { view, score, .. }: ReplyContext) -> Option<String> {
    let (score, place) = (score?, card::place(view, &view.state.ranks, score?.ranked_hits()?));
    Some(say!(view.messages, "own-rank", place = place, hits = score.hits, shots = score.shots))
}
