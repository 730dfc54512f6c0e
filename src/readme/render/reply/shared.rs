//! A reply's parts about the shared game.

use super::{Parts, ReplyContext};
use crate::{
    art::count,
    game::Cell,
    readme::{
        referee::Effect,
        render::{
            board::Board,
            phrases::{self, ordinal},
        },
    },
};

pub fn fired(context: ReplyContext, game: u32, cell: Cell, effect: &Effect) -> Parts {
    let detail = match effect {
        Effect::Won { shots, .. } => Some(format!("It took {} in all.", count(shots, "shot"))),
        _ => (game != context.view.state.shared.number())
            .then(|| format!("Game {game} has ended since.")),
    };
    vec![headline(context, cell, effect, &format!("game {game}")), detail]
}

/// The result of the player's own shot, in a game of this name.
pub fn headline(context: ReplyContext, cell: Cell, effect: &Effect, game: &str) -> Option<String> {
    let sank = |ship| format!("You sank the {} at {cell}", context.medium.text(ship));
    match effect {
        Effect::Miss => context.headline("🌊", &format!("Miss at {cell}.")),
        Effect::Hit => context.headline("💥", &format!("Hit at {cell}!")),
        Effect::Sunk { ship } => context.headline("🔥", &format!("{}!", sank(ship))),
        Effect::Won { ship, .. } => {
            context.headline("🏆", &format!("{} and won {game}!", sank(ship)))
        }
    }
}

/// The board as it now stands, and the player's rank.
pub fn standing(context: ReplyContext) -> Parts {
    let shared = &context.view.state.shared;
    let invitation = match shared.sight().is_won() {
        true => phrases::new_game(shared, context.view.links),
        false => "click a square to fire".to_owned(),
    };
    let invitation = context.online(format!(" · {invitation}")).unwrap_or_default();
    let mut parts = vec![Some(phrases::progress(shared, context.medium) + &invitation)];
    parts.extend(context.board(&Board::shared(shared)));
    parts.push(rank(context));
    parts
}

fn rank(ReplyContext { view, medium, player }: ReplyContext) -> Option<String> {
    let (score, ranks) = (view.standings.of(player?)?, &view.state.ranks);
    let place = format!("{} of {}", ordinal(ranks.of(score.ranked_hits()?)), ranks.players());
    let (hits, shots) = (count(score.hits, "hit"), count(score.shots, "shot"));
    Some(format!("You rank {}, with {hits} in {shots}.", medium.strong(&place)))
}
