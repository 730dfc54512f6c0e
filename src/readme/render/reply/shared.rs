//! A reply's parts about the shared game.

use super::{Letter, Parts};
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

pub fn fired(letter: Letter, game: u32, cell: Cell, effect: &Effect) -> Parts {
    let detail = match effect {
        Effect::Won { shots, .. } => Some(format!("It took {} in all.", count(shots, "shot"))),
        _ => (game != letter.view.state.round.number())
            .then(|| format!("Game {game} has ended since.")),
    };
    vec![headline(letter, cell, effect, &format!("game {game}")), detail]
}

/// The result of the player's own shot, in a game of this name.
pub fn headline(letter: Letter, cell: Cell, effect: &Effect, game: &str) -> Option<String> {
    let sank = |ship| format!("You sank the {} at {cell}", letter.medium.text(ship));
    match effect {
        Effect::Miss => letter.headline("🌊", &format!("Miss at {cell}.")),
        Effect::Hit => letter.headline("💥", &format!("Hit at {cell}!")),
        Effect::Sunk { ship } => letter.headline("🔥", &format!("{}!", sank(ship))),
        Effect::Won { ship, .. } => {
            letter.headline("🏆", &format!("{} and won {game}!", sank(ship)))
        }
    }
}

/// The board as it now stands, and the player's rank.
pub fn standing(letter: Letter) -> Parts {
    let round = &letter.view.state.round;
    let invitation = match round.sight().is_won() {
        true => phrases::new_game(round, letter.view.site),
        false => "click a square to fire".to_owned(),
    };
    let invitation = letter.online(format!(" · {invitation}")).unwrap_or_default();
    let mut parts = vec![Some(phrases::progress(round, letter.medium) + &invitation)];
    parts.extend(letter.board(&Board::shared(round)));
    parts.push(rank(letter));
    parts
}

fn rank(Letter { view, medium, player }: Letter) -> Option<String> {
    let (score, ranks) = (view.standings.of(player?)?, &view.state.ranks);
    let place = format!("{} of {}", ordinal(ranks.of(score.ranked_hits()?)), ranks.players());
    let (hits, shots) = (count(score.hits, "hit"), count(score.shots, "shot"));
    Some(format!("You rank {}, with {hits} in {shots}.", medium.strong(&place)))
}
