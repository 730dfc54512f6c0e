//! The image files that the block and the replies can show.

use std::collections::BTreeMap;

use super::View;
use crate::{
    art::{scene::Scene, tile::Tile},
    game::{Bitboard, Side, Sight},
};

/// Returns each tile that a board can need before the next ship sinks, by its path. A plain hit or
/// miss therefore adds no image to the repository.
pub fn tiles(view: View) -> BTreeMap<String, Tile> {
    let state = view.state;
    let previous = state.previous.iter().map(|previous| &previous.shared);
    let shared = previous.chain([&state.shared]).map(|game| (game.sight(), game.scouted()));
    let duels =
        state.duels.live.iter().flat_map(|duel| Side::BOTH.map(|side| duel.battle().sight(side)));
    let finished = view.finished.into_iter().flatten().flat_map(|finished| finished.game.sights());
    let unplayed = Sight::new(view.settings.rules.clone());

    let mut tops = Vec::new();
    for (sight, scouted) in shared.chain([(&unplayed, Bitboard::EMPTY)]) {
        let mut scenes = vec![Scene::after_the_latest_shot(sight, scouted)];
        if !sight.is_won() {
            scenes.extend(Scene::with_and_without_smoke(sight));
        }
        for scene in scenes {
            tops.push(view.theme.top(sight, Some(scene)));
        }
    }
    // A duel's boards have no scene.
    for sight in duels.chain(finished).chain([&unplayed]) {
        tops.push(view.theme.top(sight, None));
    }

    let mut tiles = Vec::from_iter(Tile::all());
    for top in tops {
        if !tiles.contains(&top) {
            tiles.push(top);
        }
    }
    tiles.into_iter().map(|tile| (view.theme.path(&tile), tile)).collect()
}
