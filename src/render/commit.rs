//! Commit messages, which double as the run's log.

use super::{one_line, phrases::count};
use crate::arena::{Effect, IssueNumber, Report, Ruling};

/// Who did what, with what result.
pub fn line(report: &Report, issue: Option<IssueNumber>) -> String {
    let who = report.player.as_ref().map_or("a deleted account", |player| &player.login);
    let what = match &report.ruling {
        Ruling::Fired { game, cell, effect, .. } => {
            let result = match effect {
                Effect::Miss => "miss".to_owned(),
                Effect::Hit => "hit".to_owned(),
                Effect::Sunk { ship } => format!("sunk the {ship}"),
                Effect::Won { ship, .. } => format!("sunk the {ship} and won game {game}"),
            };
            format!("{who} fired at {cell}: {result}")
        }
        Ruling::Started { game } => format!("{who} started game {game}"),
        Ruling::Help => format!("Explain the rules to {who}"),
        Ruling::Refused(_) => format!("Refuse a request from {who}"),
    };
    // `@name` would be a mention, and `fixes #1` would close an issue.
    let what = one_line(&what).replace('@', "@\u{200b}").replace('#', "#\u{200b}");
    match issue {
        Some(issue) => format!("{what} ({issue})"),
        None => what,
    }
}

/// The message for a commit that draws these lines.
pub fn message(lines: &[String], is_first: bool) -> String {
    match lines {
        [] if is_first => "Start Battleship".to_owned(),
        [] => "Redraw Battleship".to_owned(),
        [line] => line.clone(),
        _ => format!("Play {}\n\n{}", count(lines.len(), "Battleship move"), lines.join("\n")),
    }
}
