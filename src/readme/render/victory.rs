//! The shared game that was last won: its winner, and who did what in it.

use super::{
    View,
    markup::{link, paragraph},
    replay, say,
};
use crate::{
    game::Outcome,
    readme::referee::{Player, PreviousGame},
};

/// The most players that are named as the crew.
const MAX_CREW: usize = 8;

/// Returns the sentence on a win, with the link to its replay.
pub(super) fn line(view: View, won: &PreviousGame) -> Option<String> {
    let page = view.links.blob(&replay::page_path(won.replay));
    let replay = link(&page, &say!(view.messages, "link-replay"));
    Some(format!("🏆 {} {replay}", view.victory(&won.shared)?))
}

/// The crew, and who found and who sank each ship. The names are links, and mention nobody.
pub(super) fn credits(view: View, won: &PreviousGame) -> String {
    let (messages, moves) = (view.messages, won.shared.moves().collect::<Vec<_>>());
    let grid = won.shared.sight().rules().grid();
    let sinkings = moves.iter().filter_map(|played| {
        let Outcome::Sunk { ship, hull } = played.shot.outcome else { return None };
        let revealed = won.fleet.as_ref().and_then(|fleet| fleet.0.get(ship));
        let cells = hull
            .map(|hull| grid.cells_of(hull).collect())
            .or(revealed.cloned())
            .unwrap_or_default();
        let finder = moves
            .iter()
            .find(|earlier| cells.contains(&earlier.shot.cell))
            .map(|first| first.player);
        let (ship, player) = (view.ship(played.sank?), view.player(played.player));
        Some(match finder {
            Some(finder) if finder.is(played.player) => {
                say!(messages, "found-and-sunk-by", ship = ship, player = player)
            }
            Some(finder) => say!(
                messages,
                "found-by-and-sunk-by",
                ship = ship,
                finder = view.player(finder),
                player = player
            ),
            None => say!(messages, "sunk-by", ship = ship, player = player),
        })
    });
    paragraph(crew(view, won).into_iter().chain(sinkings))
}

/// Everyone who fired, most hits first.
fn crew(view: View, won: &PreviousGame) -> Option<String> {
    let mut crew: Vec<(&Player, usize)> = Vec::new();
    for played in won.shared.visitors_moves().filter(|played| !view.hides(played.player)) {
        let hits = usize::from(played.shot.outcome != Outcome::Miss);
        match crew.iter_mut().find(|(known, _)| known.is(played.player)) {
            Some((_, total)) => *total += hits,
            None => crew.push((played.player, hits)),
        }
    }
    crew.sort_by_key(|&(_, hits)| std::cmp::Reverse(hits));
    let names: Vec<_> = crew.iter().take(MAX_CREW).map(|(player, _)| view.player(player)).collect();
    (!names.is_empty()).then(|| {
        say!(view.messages, "crew", players = names.join(", "), more = crew.len() - names.len())
    })
}
