//! The block that stands between the README's markers.

mod duels;

use super::{
    Medium::Markdown,
    View,
    board::{self, Board},
    heat,
    markup::{escape, link},
    phrases, replay,
};
use crate::{
    art::{attribute, count},
    game::Outcome,
    readme::referee::{Origin, Player, SharedGame, title},
};

/// What the owner decides about the block.
#[derive(Clone, Debug)]
pub struct Sections {
    /// Empty for none.
    pub heading: String,
    /// In place of the line on how to play. Empty for none.
    pub intro: Option<String>,
    pub badges: bool,
    pub fleet: bool,
    pub heat_map: bool,
    pub last_game: bool,
    /// The links to past games, and the best one.
    pub replays: bool,
    pub avatars: bool,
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
            heading: "Battleship".to_owned(),
            intro: None,
            badges: true,
            fleet: true,
            heat_map: false,
            last_game: true,
            replays: true,
            avatars: true,
            duels: true,
            recent: 5,
            leaders: 5,
        }
    }
}

/// The block, without its markers. Images are relative, which works on a profile page too.
pub fn draw(view: View, sections: &Sections) -> String {
    let parts = [
        (!sections.heading.is_empty()).then(|| format!("## {}", escape(&sections.heading))),
        sections.badges.then(|| badges(view)),
        intro(view, sections.intro.as_deref()),
        Some(board::html(view, &Board::shared(&view.state.shared), str::to_owned)),
        sections.fleet.then(|| fleet(&view.state.shared)),
        sections.heat_map.then(|| heat::html(view)).flatten(),
        last_game(view).filter(|_| sections.last_game),
        sections.duels.then(|| duels::offer(view)),
        recent(view, sections.recent),
        leaders(view, sections),
        duels::ranking(view, sections).filter(|_| sections.duels),
        records(view).filter(|_| sections.replays),
    ];
    padded(parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n"))
}

/// git sorts a file's versions by size to choose which to store as changes to which. Versions of
/// one size stay in the order of their moves, which halves what the README adds to the repository.
fn padded(block: String) -> String {
    let spaces = block.len().next_multiple_of(1024) - block.len();
    format!("{block}\n\n<!-- {} -->", " ".repeat(spaces))
}

/// Static badges: the number is in the URL, so no cache can show an old one.
fn badges(view: View) -> String {
    let badge = |label: &str, number: u64, colour: &str| {
        let url =
            format!("https://img.shields.io/badge/{}-{number}-{colour}", label.replace(' ', "%20"));
        format!(r#"<picture><img src="{url}" alt="{label}: {number}"></picture>"#)
    };
    let shots = badge("shots", view.state.shots, "1a6fb8");
    let games = badge("games finished", view.state.games_won.into(), "6f42c1");
    let players = badge("players", view.state.ranks.players(), "2e7d32");
    format!("<p>{shots} {games} {players}</p>")
}

fn intro(view: View, custom: Option<&str>) -> Option<String> {
    let shared = &view.state.shared;
    if let Some(victory) = phrases::victory(shared, view.links, Markdown) {
        return Some(format!("🏆 {victory} {}", phrases::new_game(shared, view.links)));
    }
    match custom {
        Some("") => None,
        Some(text) => Some(format!("<p>{}</p>", escape(text))),
        None => Some(format!(
            "**Click a square to fire**, then press Create on the issue that opens. {}",
            link(&view.links.new_issue(title::HELP, Origin::Game(shared.number())), "Rules")
        )),
    }
}

fn fleet(shared: &SharedGame) -> String {
    let fleet = phrases::fleet(shared.sight(), Markdown).join("<br>");
    format!("{}<br>{fleet}", phrases::progress(shared, Markdown))
}

fn last_game(view: View) -> Option<String> {
    let earlier = view.state.earlier()?;
    let victory = phrases::victory(&earlier.shared, view.links, Markdown)?;
    let image = replay::image(&replay::picture_path(earlier.replay), 1);
    let image = link(&view.links.blob(&replay::page_path(earlier.replay)), &image);
    Some(format!("<details><summary>🏆 {victory}</summary>\n\n{image}\n\n</details>"))
}

fn records(view: View) -> Option<String> {
    let View { state, links, .. } = view;
    let page = |replay, text: &str| link(&links.blob(&replay::page_path(replay)), text);
    let stats = links.new_issue(title::STATS, Origin::Game(state.shared.number()));
    let best = state.best.as_ref().map(|best| {
        let game = page(best.replay, &format!("game {}", best.game));
        let (shots, winner) = (count(best.shots, "shot"), Markdown.player(&best.winner, links));
        format!("**Best game:** {shots}, in {game}, finished by {winner}<br>")
    });
    let ways = [
        (state.games_finished > 0).then(|| page(state.games_finished, "Latest replay")),
        (state.games_finished > 0)
            .then(|| link(&links.blob(&replay::index_path(state.games_finished)), "Past games")),
        (state.moves() > 0).then(|| link(&stats, "Your stats")),
    ];
    let ways: Vec<_> = ways.into_iter().flatten().collect();
    (!ways.is_empty()).then(|| best.unwrap_or_default() + &ways.join(" · "))
}

fn recent(view: View, count: usize) -> Option<String> {
    let earlier = view.state.earlier().into_iter().flat_map(|earlier| {
        let shared = &earlier.shared;
        shared.moves().rev().map(|played| (played, format!(" in game {}", shared.number())))
    });
    let current = view.state.shared.moves().rev().map(|played| (played, String::new()));
    let lines: Vec<_> = (current.chain(earlier).take(count))
        .map(|(played, game)| {
            let icon = match played.shot.outcome {
                Outcome::Miss => "🌊",
                Outcome::Hit => "💥",
                Outcome::Sunk { .. } => "🔥",
            };
            format!("{icon} {}{game}", phrases::played(played, view.links, Markdown))
        })
        .collect();
    (!lines.is_empty()).then(|| format!("### Recent moves\n\n{}", lines.join("<br>\n")))
}

fn leaders(view: View, sections: &Sections) -> Option<String> {
    let count = sections.leaders;
    let rows: Vec<_> = (view.standings.leaders(count).into_iter())
        .map(|score| {
            let (rank, accuracy) = (view.state.ranks.of(score.hits), phrases::accuracy(score));
            let player = ranked(view, &score.player, sections);
            // The rank shares a column, since each costs a phone 27 px of padding.
            format!("| {rank}.&nbsp;{player} | {} | {} | {accuracy} |", score.hits, score.shots)
        })
        .collect();
    // Small, as these are wider than the numbers under them.
    let head = "| <sub>Player</sub> | <sub>Hits</sub> | <sub>Shots</sub> | <sub>Accuracy</sub> |\n\
                | :-- | --: | --: | --: |";
    (!rows.is_empty()).then(|| format!("### Top {count}\n\n{head}\n{}", rows.join("\n")))
}

/// A player's name in a ranking.
fn ranked(view: View, player: &Player, sections: &Sections) -> String {
    let name = Markdown.player(player, view.links);
    if !sections.avatars {
        return name;
    }
    let source = attribute(&view.links.avatar_of(player));
    let avatar = format!(r#"<img src="{source}" width="16" height="16" alt="">"#);
    format!("{} {name}", link(&view.links.profile_of(&player.login), &avatar))
}
