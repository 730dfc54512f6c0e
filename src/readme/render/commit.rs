//! Commit messages, which double as the run's log.

use crate::{
    art::{count, sanitise_line},
    readme::referee::{Address, DuelEvent, Effect, FiredShot, Report, Ruling},
};

/// The message of the commit that brings the game from another branch.
pub const MOVED: &str = "Move Battleship to this branch";
/// The message of the commit that restores the game from its copy.
pub const RESTORED: &str = "Restore Battleship's latest save\n\n\
    This branch had lost moves, as after a force-push. They come from refs/battleship/game.";

/// Returns the line of a commit message that says who did what, and with what result.
pub fn line(report: &Report, address: Option<Address>) -> String {
    let who = report.player.as_ref().map_or("a deleted account", |player| &player.login);
    let what = match &report.ruling {
        Ruling::Fired { game, shots, .. } => {
            format!("{who} fired at {}", results(shots, &format!("game {game}"), ""))
        }
        Ruling::Started { game, .. } => format!("{who} started game {game}"),
        Ruling::Duel { event, .. } => format!("{who} {}", duel(event)),
        Ruling::Stats => format!("Show the record of {who}"),
        Ruling::Help => format!("Explain the rules to {who}"),
        Ruling::Board => format!("Show the board to {who}"),
        Ruling::Following { game, follows: true } => format!("{who} follows game {game}"),
        Ruling::Following { game, .. } => format!("{who} stops following game {game}"),
        Ruling::Lapsed { duel, .. } => format!("Duel {duel} lapsed"),
        Ruling::Hint { .. } => format!("Give {who} a hint"),
        Ruling::Install => format!("Offer the game to {who}"),
        Ruling::Forgotten => "Forget a player".to_owned(),
        Ruling::Refused(_) => format!("Refuse a request from {who}"),
    };
    // `@name` would be a mention, and `fixes #1` would close an issue.
    let what = sanitise_line(&what).replace('@', "@\u{200b}").replace('#', "#\u{200b}");
    match address {
        Some(address) => format!("{what} ({})", address.thread),
        None => what,
    }
}

/// Returns the shots' results, such as "B4: miss, C5: hit". `location` is put after the first
/// square, and `game` names what a winning shot has won.
fn results(shots: &[FiredShot], game: &str, location: &str) -> String {
    let mut results = Vec::new();
    for (index, shot) in shots.iter().enumerate() {
        let location = if index == 0 { location } else { "" };
        results.push(format!("{}{location}: {}", shot.cell, result(&shot.effect, game)));
    }
    results.join(", ")
}

fn result(effect: &Effect, game: &str) -> String {
    match effect {
        Effect::Miss => "miss".to_owned(),
        Effect::Hit => "hit".to_owned(),
        Effect::Sunk { ship } => format!("sank the {ship}"),
        Effect::Won { ship, .. } => format!("sank the {ship} and won {game}"),
    }
}

fn duel(event: &DuelEvent) -> String {
    match event {
        DuelEvent::Challenged { .. } => "offered a duel".to_owned(),
        DuelEvent::Placed { duel } => format!("placed their fleet in duel {duel}"),
        DuelEvent::Withdrew => "withdrew a challenge".to_owned(),
        DuelEvent::Began { duel, rival, .. } => {
            let rival = rival.person().map_or("the computer", |rival| &rival.login);
            format!("began duel {duel} with {rival}")
        }
        DuelEvent::Fired { duel, shots, .. } if shots.is_empty() => {
            format!("gave orders in duel {duel}")
        }
        DuelEvent::Fired { duel, shots, answers, .. } => {
            let is_lost =
                matches!(answers.last(), Some(FiredShot { effect: Effect::Won { .. }, .. }));
            let lost = if is_lost { ", and lost" } else { "" };
            format!("fired at {}{lost}", results(shots, "it", &format!(" in duel {duel}")))
        }
        DuelEvent::CalledOff { duel, .. } => format!("called off duel {duel}"),
        DuelEvent::Resigned { duel, .. } => format!("resigned duel {duel}"),
    }
}

/// Returns the whole commit message, given a [`line()`] for each request that the commit covers.
pub fn message(lines: &[String], is_first: bool) -> String {
    match lines {
        [] if is_first => "Start Battleship".to_owned(),
        [] => "Update Battleship".to_owned(),
        [line] => line.clone(),
        _ => format!("Play {}\n\n{}", count(lines.len(), "Battleship move"), lines.join("\n")),
    }
}
