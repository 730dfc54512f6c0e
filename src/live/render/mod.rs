//! Renders live play's events as text, and as the JSON that a browser gets.

mod boards;
mod game;
pub mod help;
pub mod json;
mod refusal;

use std::time::Duration;

pub use self::{
    boards::{boards, legend},
    game::{moves, prompt, step},
    refusal::{close_reason, placement_error, refusal},
};
use crate::{
    art::{count, odds, percent, sanitise_line},
    live::lobby::{Activity, Audience, Contender, Ending, Event, Missed, Profile, Roster, Summary},
};

/// Returns the text of an event, without the boards, for the player whose name is `reader`. Returns
/// `None` for an event that has no text.
pub fn event_text(event: &Event, reader: &str) -> Option<String> {
    Some(match event {
        Event::NeedCode { name } => format!("The name {name} is taken."),
        Event::Welcome { profile, code: None, .. } => format!("Welcome back, {}.", profile.name),
        Event::Welcome { profile, code: Some(code), .. } => format!(
            "Welcome, {}. Your code is {code}\nKeep it: it is the only way back to this name, or to a game after a drop.",
            profile.name
        ),
        Event::NewCode(code) => format!("Your new code is {code}\nThe old one no longer works."),
        Event::Missed(game) => missed_game_text(game),
        Event::Found { roster, .. } if roster.online == 0 => {
            "Nobody with that in their name is online.".to_owned()
        }
        Event::Company { watchers, .. } if watchers.is_empty() => "Nobody is watching.".to_owned(),
        Event::Company { watchers, .. } => {
            format!("Watching, and reading the chat: {}", watchers.join(", "))
        }
        Event::MovedOn { name } => format!("{name} has begun another game."),
        Event::Left { name } => format!("{name} has left."),
        Event::Overdue { name, limit } if name == reader => {
            format!("You have not fired for {}. Your rival may now claim the win.", seconds(*limit))
        }
        Event::Overdue { name, limit } => {
            format!("{name} has not fired for {}. You may claim the win.", seconds(*limit))
        }
        Event::CountedAsLost => "The ranked game counts as lost.".to_owned(),
        Event::Saving { is_failing: true } => {
            "The server cannot save just now. It keeps new names and results, and is trying again."
                .to_owned()
        }
        Event::Saving { is_failing: false } => "The server has saved everything again.".to_owned(),
        Event::RedrawSet(true) => "Each board now replaces the screen.".to_owned(),
        Event::RedrawSet(false) => "Each board now follows the last.".to_owned(),
        Event::Who(roster) | Event::Found { roster, .. } => roster_text(roster),
        Event::Roster(_) | Event::Situation(_) => return None,
        Event::Arrived { name } => format!("{name} has come in."),
        Event::Chat { audience: Audience::Lobby, from, text } => {
            format!("[lobby] <{from}> {}", sanitise_line(text))
        }
        Event::Chat { audience: Audience::Game, from, text } => {
            format!("[game] <{from}> {}", sanitise_line(text))
        }
        Event::Called { name } => {
            format!("{name} has come by your invitation, and would like a game after this one.")
        }
        Event::Challenge { from, to } if from == reader => format!("You have challenged {to}."),
        Event::Challenge { from, .. } => format!("{from} challenges you."),
        Event::ChallengeOff { from, to, is_declined: true } if from == reader => {
            format!("Your challenge to {to} is off: {to} declined.")
        }
        Event::ChallengeOff { from, to, .. } if from == reader => {
            format!("Your challenge to {to} is off.")
        }
        Event::ChallengeOff { from, .. } => format!("The challenge from {from} is off."),
        Event::Game(change, view) => game::change(*change, view)?,
        Event::Dropped { name, grace: None } => {
            format!("{name} has lost the connection. The game is paused until they come back.")
        }
        Event::Dropped { name, grace: Some(grace) } => {
            format!("{name} has lost the connection, and has {} to come back.", seconds(*grace))
        }
        Event::Back { name } => format!("{name} is back."),
        Event::InLobby => "You are in the lobby.".to_owned(),
        Event::Hint { cell, chance: None } => format!("Try {cell}."),
        Event::Hint { cell, chance: Some(chance) } => {
            format!("Try {cell}: its chance is {}%.", percent(*chance))
        }
        Event::Odds(sight, odds) => odds::text(sight, odds),
        Event::Profile(profile) => profile_text(profile),
        Event::ThemeSet(profile) => format!("Your theme is {}.", theme(profile)),
        Event::Replay(view) => moves(view),
        Event::Remark(text) => text.clone(),
        Event::Refused(cause) => refusal(cause),
        Event::Bye(reason) => close_reason(*reason),
    })
}

/// Describes a game whose end the player may not have seen, and why it ended.
fn missed_game_text(Missed { game, ending, side, was_away }: &Missed) -> String {
    let opening =
        if *was_away { "Your game ended while you were away." } else { "Your last game:" };
    let who = |loser| if loser == side { "You" } else { "Your rival" };
    let cause = match ending {
        Ending::Won(_) => String::new(),
        Ending::Forfeited(loser) => {
            format!(" {} did not come back in time, and so forfeited.", who(loser))
        }
        Ending::ForfeitedEarly(loser) => format!(" {} did not come back in time.", who(loser)),
        Ending::Resigned(loser) | Ending::ResignedEarly(loser) => {
            format!(" {} resigned.", who(loser))
        }
        Ending::TimedOut(loser) => format!(" {} did not fire in time.", who(loser)),
        Ending::CalledOff => " Nobody came back in time after the server's restart.".to_owned(),
    };
    format!("{opening} {}.{cause}", summary(game))
}

/// Returns the line that lists who is online.
fn roster_text(Roster { players, online }: &Roster) -> String {
    let mut entries = Vec::new();
    for (name, activity) in players {
        entries.push(match activity {
            Activity::Free => name.clone(),
            _ => format!("{name} ({})", activity_word(*activity)),
        });
    }
    if *online > players.len() {
        entries.push(format!("and {} more (type who TEXT to search)", online - players.len()));
    }
    format!("Online: {}", entries.join(", "))
}

fn activity_word(activity: Activity) -> &'static str {
    match activity {
        Activity::Free => "free",
        Activity::Playing => "playing",
        Activity::Watching => "watching",
    }
}

/// Describes a profile: its wins and losses, its theme and its kept games.
fn profile_text(profile: &Profile) -> String {
    let Profile { name, won, lost, best, games, .. } = profile;
    let best = best
        .map(|shots| format!(" Best game alone: {}.", count(shots, "shot")))
        .unwrap_or_default();
    let lines = games.iter().map(|game| {
        let date = game.date.map(|date| format!(" ({date})")).unwrap_or_default();
        format!("\n{:>4}. {}{date}", game.number, summary(game))
    });
    let games = if games.is_empty() {
        String::new()
    } else {
        format!("\nGames, for replay NUMBER:{}", lines.collect::<String>())
    };
    format!("{name}: {won} won, {lost} lost.{best} Theme: {}.{games}", theme(profile))
}

fn theme(profile: &Profile) -> &'static str {
    profile.theme.map_or("plain", |theme| theme.word())
}

/// Describes a finished game in a phrase, such as "Won against bob, 34 shots".
fn summary(Summary { rival, won, shots, ranked, .. }: &Summary) -> String {
    let result = match (won, rival) {
        (Some(true), _) => "Won",
        (Some(false), Contender::Nobody) => "Gave up",
        (Some(false), _) => "Lost",
        (None, _) => "Called off",
    };
    let rival = if *rival == Contender::Nobody {
        "alone".to_owned()
    } else {
        format!("against {}", name(rival))
    };
    format!("{result} {rival}, {}{}", count(shots, "shot"), if *ranked { "" } else { ", unranked" })
}

/// Returns a contender's name as it appears within a sentence.
pub fn name(contender: &Contender) -> String {
    match contender {
        Contender::Person(name) => sanitise_line(name),
        Contender::Computer(level) => format!("the computer ({level})"),
        Contender::Nobody => "the hidden fleet".to_owned(),
    }
}

fn seconds(time: Duration) -> String {
    count(time.as_secs(), "second")
}
