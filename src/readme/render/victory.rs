//! The shared game that was last won: its final board, and who did what in it.

use super::{
    View,
    markup::{link, paragraph},
    picture, replay, say,
};
use crate::{
    art::{attribute, theme::fingerprint},
    game::Outcome,
    readme::referee::{Player, PreviousGame},
};

/// The folder that holds the picture of the last final board, and no other.
pub const FOLDER: &str = ".battleship/img/final";
/// The most players that are named as the crew.
const MAX_CREW: usize = 8;

/// The win, for the page, if no visitor has fired since.
pub(super) fn fresh(view: View) -> Option<String> {
    match view.state.earlier() {
        // The won game is still on the board, and the line above it names the winner.
        None => Some(credits(view, view.state.previous.as_ref()?)),
        Some(_) if !view.state.shared.is_untouched() => None,
        Some(won) => {
            Some(format!("🏆 <b>{}</b>\n\n{}", view.victory(&won.shared)?, details(view, won)?))
        }
    }
}

/// The sentence on the win and its details, once the next game is under way.
pub(super) fn earlier(view: View) -> Option<(String, String)> {
    let won = view.state.earlier().filter(|_| !view.state.shared.is_untouched())?;
    view.victory(&won.shared).zip(details(view, won))
}

fn details(view: View, won: &PreviousGame) -> Option<String> {
    let plain = view.messages.plain();
    let (src, alt) = (
        attribute(&view.links.image(&path(view)?)),
        attribute(&say!(plain, "final-board-alt", game = won.shared.number())),
    );
    let picture = link(
        &view.links.blob(&replay::page_path(won.replay)),
        &format!(r#"<img src="{src}" width="220" alt="{alt}">"#),
    );
    Some(format!("{picture}\n\n{}", credits(view, won)))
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

/// The path of the final board's picture, which is new for each game, since GitHub caches images.
pub fn path(view: View) -> Option<String> {
    let sight = view.state.earlier()?.shared.sight();
    sight.is_won().then(|| {
        format!("{FOLDER}/{}.svg", fingerprint([view.theme.folder(), &format!("{sight:?}")]))
    })
}

/// The final board as one still picture. The replay would be blank for most of its time.
pub fn svg(view: View) -> String {
    let Some(won) = view.state.earlier() else { return String::new() };
    picture::of(view, &won.shared, &[], None)
}

/// Whether a file in [`FOLDER`] has the name of a final board or a podium.
pub fn is_file_name(name: &str) -> bool {
    name.strip_suffix(".svg").is_some_and(|name| u32::from_str_radix(name, 16).is_ok())
}
