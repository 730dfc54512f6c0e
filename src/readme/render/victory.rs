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

/// Returns the sentence on who won a game, with the link to its replay. Returns `None` if nobody
/// won it.
pub(super) fn line(view: View, won: &PreviousGame) -> Option<String> {
    let page = view.links.blob(&replay::page_path(won.replay));
    let replay = link(&page, &say!(view.messages, "link-replay"));
    Some(format!("🏆 {} {replay}", view.victory(&won.shared)?))
}

/// Returns a paragraph on who fired in the game, and on who found and who sank each ship. The names
/// are links, and notify nobody.
pub(super) fn credits(view: View, won: &PreviousGame) -> String {
    let messages = view.messages;
    let moves: Vec<_> = won.shared.moves().collect();
    let grid = won.shared.sight().rules().grid();
    let sinkings = moves.iter().filter_map(|game_move| {
        let Outcome::Sunk { ship, hull } = game_move.shot.outcome else { return None };
        let revealed = won.fleet.as_ref().and_then(|fleet| fleet.0.get(ship));
        let cells = match hull {
            Some(hull) => grid.cells_of(hull).collect(),
            None => revealed.cloned().unwrap_or_default(),
        };
        let first_hit = moves.iter().find(|earlier| cells.contains(&earlier.shot.cell));
        let finder = first_hit.map(|first| first.player);
        let ship = view.ship(game_move.sank?);
        let player = view.player(game_move.player);
        Some(match finder {
            Some(finder) if finder.is(game_move.player) => {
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

/// Returns the line that lists the visitors who fired, most hits first, or `None` if there is
/// nobody to name.
fn crew(view: View, won: &PreviousGame) -> Option<String> {
    let mut crew: Vec<(&Player, usize)> = Vec::new();
    for game_move in
        won.shared.visitors_moves().filter(|game_move| !view.is_hidden(game_move.player))
    {
        let hits = usize::from(game_move.shot.outcome != Outcome::Miss);
        match crew.iter_mut().find(|(known, _)| known.is(game_move.player)) {
            Some((_, total)) => *total += hits,
            None => crew.push((game_move.player, hits)),
        }
    }
    crew.sort_by_key(|&(_, hits)| std::cmp::Reverse(hits));
    let names: Vec<_> = crew.iter().take(MAX_CREW).map(|(player, _)| view.player(player)).collect();
    (!names.is_empty()).then(|| {
        say!(view.messages, "crew", players = names.join(", "), more = crew.len() - names.len())
    })
}
