//! Reading an issue as an order, and writing the issue that a link opens.
//!
//! Of a title's text, only a cell's name can reach a reply or a log.

mod duels;
mod place;
#[cfg(test)]
mod tests;
mod words;

use std::sync::LazyLock;

use regex::Regex;

pub(super) use self::duels::as_read;
use self::{
    place::target,
    words::{Word, split, texts},
};
use super::{Command, DuelCommand, Input, Mistake, Origin, Target};
use crate::{engine::Level, game::Cell};

/// What the workflow's filter looks for. An issue with neither starts no run, so it is not ours.
const FILTER: [&str; 2] = ["battleship", "ｂａｔｔｌｅｓｈｉｐ"];

pub const NEW: &str = "battleship|new";
pub const HELP: &str = "battleship|help";
pub const STATS: &str = "battleship|stats";
pub const CHALLENGE_ANYONE: &str = "battleship|challenge|anyone";
pub const RESIGN: &str = "battleship|resign";

pub fn shoot(cell: Cell) -> String {
    format!("battleship|shoot|{cell}")
}

pub fn duel(cell: Cell) -> String {
    format!("battleship|duel|{cell}")
}

pub fn challenge(level: Level) -> String {
    format!("battleship|challenge|computer-{level}")
}

pub fn accept(login: &str) -> String {
    format!("battleship|accept|{login}")
}

/// The body that a link fills in. It names the game, so that a click on a stale page is known.
pub fn body(origin: Origin) -> String {
    match origin {
        Origin::Game(game) => format!("Press Create to play. Battleship game {game}"),
        Origin::Duel(duel) => format!("Press Create to play. Battleship duel {duel}"),
    }
}

/// The order in an issue, or `None` for somebody's ordinary issue.
pub fn parse(title: &str, issue_body: &str) -> Option<Input> {
    let origin = origin_named_in(issue_body);
    let from_a_link =
        origin.is_some_and(|origin| texts(&split(issue_body)) == texts(&split(&body(origin))));
    let command =
        command(title).or(from_a_link.then_some(Command::Unclear(Mistake::NotACommand)))?;
    Some(Input { command, origin })
}

fn origin_named_in(body: &str) -> Option<Origin> {
    static ORIGIN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"Battleship(?: |\+|%20)(game|duel)(?: |\+|%20)([0-9]+)")
            .expect("the pattern is valid")
    });
    let (_, [kind, number]) = ORIGIN.captures(body)?.extract();
    number.parse().ok().map(if kind == "game" { Origin::Game } else { Origin::Duel })
}

fn command(title: &str) -> Option<Command> {
    let lower = title.to_lowercase();
    if !FILTER.iter().any(|name| lower.contains(name)) {
        return None;
    }
    let words = split(title);
    let (name, words) = words.split_first()?;
    if !matches!(name.text.as_str(), "battleship" | "battleships") {
        return None;
    }
    let Some((action, rest)) = words.split_first() else { return Some(Command::Help) };

    let understood = match (action.text.as_str(), texts(rest).as_slice()) {
        ("shoot" | "shot" | "fire", _) => target(rest).map(Command::Shoot),
        ("duel", _) => target(rest).map(|target| Command::Duel(DuelCommand::Fire(target))),
        ("challenge", rival) => duels::challenge(rival).map(Command::Duel),
        ("accept", _) => duels::accept(title, action, rest).map(Command::Duel),
        ("resign", []) => Ok(Command::Duel(DuelCommand::Resign)),
        ("resign", _) => Err(Mistake::AfterResign),
        ("stats", []) => Ok(Command::Stats),
        ("stats", _) => Err(Mistake::AfterStats),
        ("new", [] | ["game"]) => Ok(Command::New),
        ("new", _) => Err(Mistake::AfterNew),
        ("help", []) => Ok(Command::Help),
        ("help", _) if action.follows_bar() && !is_a_subtitle(action, rest) => Ok(Command::Help),
        // A cell alone is a shot, but a number is as likely a sequel: "Battleship 2", "Battleship 3D".
        _ if action.text.starts_with(char::is_numeric) && !action.follows_bar() => {
            Err(Mistake::UnknownAction)
        }
        _ => match target(words) {
            Ok(Target::Name(name)) if name.cell().is_some() => {
                Ok(Command::Shoot(Target::Name(name)))
            }
            _ => Err(Mistake::UnknownAction),
        },
    };
    match understood {
        Ok(command) => Some(command),
        Err(mistake) if !is_an_attempt(mistake, action, rest) => None,
        Err(_) if action.text == "duel" => Some(Command::Unclear(Mistake::NoDuelCell)),
        Err(mistake) => Some(Command::Unclear(mistake)),
    }
}

/// Tells a slip of the fingers from a sentence that starts with the game's name.
fn is_an_attempt(mistake: Mistake, action: &Word, rest: &[Word]) -> bool {
    let is_about_a_cell =
        matches!(mistake, Mistake::NoCell | Mistake::NotACell | Mistake::SeveralCells);
    match (action.follows_bar(), is_about_a_cell) {
        // "Battleship | Duel mode ideas"
        (true, true) => action.text != "duel" || !is_a_subtitle(action, rest),
        (true, false) => !is_a_subtitle(action, rest),
        (false, true) => {
            rest.iter().all(|word| word.text.len() == 1 || word.text.contains(char::is_numeric))
        }
        (false, false) => is_one_cell(rest),
    }
}

/// Whether the bar is used as a dash: "Battleship | Bug report".
fn is_a_subtitle(action: &Word, rest: &[Word]) -> bool {
    action.gap.contains(' ')
        && !(rest.is_empty() || is_one_cell(rest) || rest.iter().any(Word::follows_bar))
}

fn is_one_cell(words: &[Word]) -> bool {
    matches!(words, [word] if word.text.parse::<Cell>().is_ok())
}
