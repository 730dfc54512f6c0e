//! The block that stands between the README's markers.

mod badges;
mod duels;

use super::{
    View,
    board::{self, Board},
    heat,
    markup::{escape, link},
    replay, say,
};
use crate::{
    art::attribute,
    game::Outcome,
    readme::referee::{Move, Player, title},
};

/// An owner's formatter or linter would otherwise rewrite or report the block after every move.
const LINTERS_OFF: &str =
    "<!-- prettier-ignore-start -->\n<!-- markdownlint-capture -->\n<!-- markdownlint-disable -->";
const LINTERS_ON: &str = "<!-- markdownlint-restore -->\n<!-- prettier-ignore-end -->";

/// What the owner decides about the block.
#[derive(Clone, Debug)]
pub struct Sections {
    /// The text in place of the usual heading. Empty for none.
    pub heading: Option<String>,
    /// The text in place of the line on how to play. Empty for none.
    pub intro: Option<String>,
    pub badges: bool,
    pub fleet: bool,
    pub heat_map: bool,
    pub last_game: bool,
    /// The links to past games, and the best one.
    pub replays: bool,
    pub avatars: bool,
    /// The links to the project and to installing it, here and in replies.
    pub credit: bool,
    /// The offer of a duel, and the duels' ranking.
    pub duels: bool,
    /// How many moves to list.
    pub recent: usize,
    /// How many players to list.
    pub leaders: usize,
}

impl Default for Sections {
    fn default() -> Self {
        Self {
            heading: None,
            intro: None,
            badges: true,
            fleet: true,
            heat_map: false,
            last_game: true,
            replays: true,
            avatars: true,
            credit: true,
            duels: true,
            recent: 5,
            leaders: 5,
        }
    }
}

/// The block, without its markers. Images are relative, which works on a profile page too.
pub fn draw(view: View, sections: &Sections) -> String {
    let parts = [
        heading(view, sections.heading.as_deref()),
        sections.badges.then(|| format!("<p>{}</p>", badges::html(view))),
        intro(view, sections.intro.as_deref()),
        Some(board::html(view, &Board::shared(&view.state.shared), |path| {
            view.links.relative(path)
        })),
        sections.fleet.then(|| fleet(view)),
        sections.heat_map.then(|| heat::html(view)).flatten(),
        last_game(view).filter(|_| sections.last_game),
        (sections.duels && !view.settings.is_paused).then(|| duels::offer(view)),
        recent(view, sections.recent),
        leaders(view, sections),
        duels::ranking(view, sections).filter(|_| sections.duels),
        records(view).filter(|_| sections.replays),
        view.project()
            .map(|url| format!("<sub>{}</sub>", link(&url, &say!(view.messages, "link-project")))),
    ];
    let block = padded(parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n"));
    format!("{LINTERS_OFF}\n\n{block}\n\n{LINTERS_ON}")
}

/// Pads the block to a multiple of 1,024 bytes.
///
/// git sorts a file's versions by size to choose which to store as changes to which. Versions of
/// one size stay in the order of their moves, which halves what the README adds to the repository.
fn padded(block: String) -> String {
    let spaces = block.len().next_multiple_of(1024) - block.len();
    format!("{block}\n\n<!-- {} -->", " ".repeat(spaces))
}

fn heading(view: View, custom: Option<&str>) -> Option<String> {
    let heading = custom.map_or_else(|| say!(view.messages, "heading"), escape);
    (!heading.is_empty()).then(|| format!("## {heading}"))
}

fn intro(view: View, custom: Option<&str>) -> Option<String> {
    if view.settings.is_paused {
        return Some(view.paused_notice());
    }
    if let Some(victory) = view.victory(&view.state.shared) {
        return Some(format!("🏆 {victory} {}", view.new_game_link()));
    }
    match custom {
        Some("") => None,
        Some(text) => Some(format!("<p>{}</p>", escape(text))),
        None => {
            let text = say!(view.messages, "link-rules");
            let rules = view.issue_link(&title::HELP.title(), view.shared_origin(), &text);
            Some(say!(view.messages, "intro", rules = rules))
        }
    }
}

fn fleet(View { state, messages, .. }: View) -> String {
    format!("{}<br>{}", messages.progress(&state.shared), messages.fleet(state.shared.sight()))
}

fn last_game(view: View) -> Option<String> {
    let earlier = view.state.earlier()?;
    let victory = view.victory(&earlier.shared)?;
    let image = replay::image(view, &view.links.relative(&replay::picture_path(earlier.replay)), 1);
    let image = link(&view.links.blob(&replay::page_path(earlier.replay)), &image);
    Some(format!("<details><summary>🏆 {victory}</summary>\n\n{image}\n\n</details>"))
}

/// The best game, and the links to past games and to a player's stats.
fn records(view: View) -> Option<String> {
    let View { state, links, messages, .. } = view;
    let page = |replay, text: String| link(&links.blob(&replay::page_path(replay)), &text);
    let best = state.best.as_ref().map(|best| {
        let game = page(best.replay, say!(messages, "link-best-game", game = best.game));
        say!(
            messages,
            "best-game",
            shots = best.shots,
            game = game,
            player = view.player(&best.winner)
        ) + "<br>"
    });
    let latest = Some(state.games_finished).filter(|&replay| replay > 0);
    let stats =
        view.issue_link(&title::STATS.title(), view.shared_origin(), &say!(messages, "link-stats"));
    let ways = [
        latest.map(|replay| page(replay, say!(messages, "link-latest-replay"))),
        latest.map(|replay| {
            link(&links.blob(&replay::index_path(replay)), &say!(messages, "link-past-games"))
        }),
        (state.moves() > 0).then_some(stats),
    ];
    let ways: Vec<_> = ways.into_iter().flatten().collect();
    (!ways.is_empty()).then(|| best.unwrap_or_default() + &ways.join(" · "))
}

fn recent(view: View, count: usize) -> Option<String> {
    let earlier = (view.state.earlier().into_iter()).flat_map(|earlier| {
        earlier.shared.moves().rev().map(|played| (played, Some(earlier.shared.number())))
    });
    let current = view.state.shared.moves().rev().map(|played| (played, None));
    let lines: Vec<_> = current
        .chain(earlier)
        .filter(|(played, _)| !view.hides(played.player))
        .take(count)
        .map(|(played, game)| recent_move(view, played, game))
        .collect();
    (!lines.is_empty())
        .then(|| format!("### {}\n\n{}", say!(view.messages, "recent-moves"), lines.join("<br>\n")))
}

/// `game` is the move's game, if that is not the one on the board.
fn recent_move(view: View, played: Move, game: Option<u32>) -> String {
    let (messages, player, cell) =
        (view.messages, view.player(played.player), played.shot.cell.to_string());
    let ship = view.ship(played.sank.unwrap_or_default());
    let (icon, text) = match (played.shot.outcome, game) {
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

fn leaders(view: View, sections: &Sections) -> Option<String> {
    let (messages, count, ranks) = (view.messages, sections.leaders, view.ranks());
    let rows: Vec<_> = (view.leaders().take(count))
        .map(|score| {
            let player = ranked(view, ranks.of(score.hits), &score.player, sections);
            format!(
                "| {player} | {} | {} | {} |",
                score.hits,
                score.shots,
                messages.accuracy(score)
            )
        })
        .collect();
    let head = ranking_head(
        view,
        &[
            say!(messages, "column-hits"),
            say!(messages, "column-shots"),
            say!(messages, "column-accuracy"),
        ],
    );
    (!rows.is_empty()).then(|| {
        format!("### {}\n\n{head}\n{}", say!(messages, "leaders", count = count), rows.join("\n"))
    })
}

/// The head of a table of players with these figures. It is small, as its words are wider than the
/// numbers under them.
fn ranking_head(view: View, figures: &[String]) -> String {
    let names: String = figures.iter().map(|name| format!(" <sub>{name}</sub> |")).collect();
    format!(
        "| <sub>{}</sub> |{names}\n| :-- |{}",
        say!(view.messages, "column-player"),
        " --: |".repeat(figures.len())
    )
}

/// A player's rank and name. They share a column, since each costs a phone 27 px of padding.
fn ranked(view: View, rank: u64, player: &Player, sections: &Sections) -> String {
    let name = view.player(player);
    if !sections.avatars {
        return format!("{rank}.&nbsp;{name}");
    }
    let source = attribute(&view.links.avatar_of(player));
    let avatar = format!(r#"<img src="{source}" width="16" height="16" alt="">"#);
    format!("{rank}.&nbsp;{} {name}", link(&view.links.profile_of(&player.login), &avatar))
}
