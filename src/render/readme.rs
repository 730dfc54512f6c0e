//! The block that stands between the README's markers.

use super::{
    Medium::Markdown,
    View, board,
    markup::{escape, link},
    phrases,
};
use crate::{
    arena::{Round, title},
    game::Outcome,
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
    pub last_game: bool,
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
            last_game: true,
            recent: 5,
            leaders: 5,
        }
    }
}

/// The block, without its markers. Images are relative, which works on a profile page too.
pub fn block(view: View, sections: &Sections) -> String {
    let parts = [
        (!sections.heading.is_empty()).then(|| format!("## {}", escape(&sections.heading))),
        sections.badges.then(|| badges(view)),
        intro(view, sections.intro.as_deref()),
        Some(board::html(view, str::to_owned)),
        sections.fleet.then(|| fleet(&view.state.round)),
        last_game(view).filter(|_| sections.last_game),
        recent(view, sections.recent),
        leaders(view, sections.leaders),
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
    let games = badge("games finished", view.state.games.into(), "6f42c1");
    let players = badge("players", view.state.ranks.players(), "2e7d32");
    format!("<p>{shots} {games} {players}</p>")
}

fn intro(view: View, custom: Option<&str>) -> Option<String> {
    let round = &view.state.round;
    if let Some(victory) = phrases::victory(round, view.site, Markdown) {
        return Some(format!("🏆 {victory} {}", phrases::new_game(round, view.site)));
    }
    match custom {
        Some("") => None,
        Some(text) => Some(format!("<p>{}</p>", escape(text))),
        None => Some(format!(
            "**Click a square to fire**, then press Create on the issue that opens. {}",
            link(&view.site.new_issue(title::HELP, round.number()), "Rules")
        )),
    }
}

fn fleet(round: &Round) -> String {
    let fleet = phrases::fleet(round.sight(), Markdown).join("<br>");
    format!("{}<br>{fleet}", phrases::progress(round, Markdown))
}

fn last_game(view: View) -> Option<String> {
    let victory = phrases::victory(view.state.earlier_round()?, view.site, Markdown)?;
    let picture = view.last_picture()?;
    let image = picture.html(&picture.path);
    Some(format!("<details><summary>🏆 {victory}</summary>\n\n{image}\n\n</details>"))
}

fn recent(view: View, count: usize) -> Option<String> {
    let earlier = view.state.earlier_round().into_iter().flat_map(|round| {
        round.moves().rev().map(|played| (played, format!(" in game {}", round.number())))
    });
    let current = view.state.round.moves().rev().map(|played| (played, String::new()));
    let lines: Vec<_> = (current.chain(earlier).take(count))
        .map(|(played, game)| {
            let icon = match played.shot.outcome {
                Outcome::Miss => "🌊",
                Outcome::Hit => "💥",
                Outcome::Sunk { .. } => "🔥",
            };
            format!("{icon} {}{game}", phrases::played(played, view.site, Markdown))
        })
        .collect();
    (!lines.is_empty()).then(|| format!("### Recent moves\n\n{}", lines.join("<br>\n")))
}

fn leaders(view: View, count: usize) -> Option<String> {
    let rows: Vec<_> = (view.standings.leaders(count).into_iter())
        .map(|score| {
            let (rank, accuracy) = (view.state.ranks.of(score), phrases::accuracy(score));
            let player = Markdown.player(&score.player, view.site);
            // The rank shares a column, since each costs a phone 27 px of padding.
            format!("| {rank}.&nbsp;{player} | {} | {} | {accuracy} |", score.hits, score.shots)
        })
        .collect();
    // Small, as these are wider than the numbers under them.
    let head = "| <sub>Player</sub> | <sub>Hits</sub> | <sub>Shots</sub> | <sub>Accuracy</sub> |\n\
                | :-- | --: | --: | --: |";
    (!rows.is_empty()).then(|| format!("### Top {count}\n\n{head}\n{}", rows.join("\n")))
}
