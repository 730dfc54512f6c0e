//! Reading an issue as an order, and writing the issue that a link opens.
//!
//! No text of a title survives parsing except a cell's name, so none can reach a reply or a log.

#[cfg(test)]
mod tests;
mod words;

use std::sync::LazyLock;

use regex::Regex;

use self::words::{Word, split};
use super::{Command, Mistake, Order, Target};
use crate::game::Cell;

/// What the workflow's filter looks for. An issue with neither starts no run, so it is not ours.
const FILTER: [&str; 2] = ["battleship", "ｂａｔｔｌｅｓｈｉｐ"];

pub const NEW: &str = "battleship|new";
pub const HELP: &str = "battleship|help";

pub fn shoot(cell: Cell) -> String {
    format!("battleship|shoot|{cell}")
}

/// The body that a link fills in. It names the game, so that a click on a stale page is known.
pub fn body(game: u32) -> String {
    format!("Press Create to play. Battleship game {game}")
}

/// The order in an issue, or `None` for somebody's ordinary issue.
pub fn parse(title: &str, issue_body: &str) -> Option<Order> {
    let game = game_named_in(issue_body);
    let from_a_link =
        game.is_some_and(|game| texts(&split(issue_body)) == texts(&split(&body(game))));
    let command =
        command(title).or(from_a_link.then_some(Command::Unclear(Mistake::NotACommand)))?;
    Some(Order { command, game })
}

fn game_named_in(body: &str) -> Option<u32> {
    static GAME: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"Battleship(?: |\+|%20)game(?: |\+|%20)([0-9]+)").expect("the pattern is valid")
    });
    GAME.captures(body)?[1].parse().ok()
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
        ("shoot" | "shot" | "fire", ["at", _, ..]) => target(&rest[1..]).map(Command::Shoot),
        ("shoot" | "shot" | "fire", _) => target(rest).map(Command::Shoot),
        ("new", [] | ["game"]) => Ok(Command::New),
        ("new", _) => Err(Mistake::AfterNew),
        ("help", []) => Ok(Command::Help),
        ("help", _) if action.follows_bar() && !is_a_subtitle(action, rest) => Ok(Command::Help),
        // A cell alone is a shot, but a number is as likely a sequel: "Battleship 2", "Battleship 3D".
        _ if action.text.starts_with(char::is_numeric) && !action.follows_bar() => {
            Err(Mistake::UnknownAction)
        }
        _ => match target(words) {
            Ok(Target::Name(name)) if name.parse::<Cell>().is_ok() => {
                Ok(Command::Shoot(Target::Name(name)))
            }
            _ => Err(Mistake::UnknownAction),
        },
    };
    match understood {
        Ok(command) => Some(command),
        Err(mistake) => is_an_attempt(mistake, action, rest).then_some(Command::Unclear(mistake)),
    }
}

/// Tells a slip of the fingers from a sentence that starts with the game's name.
fn is_an_attempt(mistake: Mistake, action: &Word, rest: &[Word]) -> bool {
    if action.follows_bar() {
        let may_be_prose = matches!(mistake, Mistake::UnknownAction | Mistake::AfterNew);
        return !(may_be_prose && is_a_subtitle(action, rest));
    }
    match mistake {
        Mistake::UnknownAction | Mistake::AfterNew => is_one_cell(rest),
        _ => rest.iter().all(|word| word.text.len() == 1 || word.text.contains(char::is_numeric)),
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

fn target(words: &[Word]) -> Result<Target, Mistake> {
    match words {
        [] => Err(Mistake::NoCell),
        [word] => match word.text.parse::<i32>() {
            Ok(index) => Ok(Target::Index(if word.is_negated() { -index } else { index })),
            Err(_) => cell_name(&word.text).ok_or(Mistake::NotACell),
        },
        // "B 4" and "B-4", but not "B1 0".
        [a, b] if a.is_a_letter() || b.is_a_letter() => {
            cell_name(&texts(words).concat()).ok_or(Mistake::NotACell)
        }
        _ if words.iter().all(|word| cell_name(&word.text).is_some()) => Err(Mistake::SeveralCells),
        _ => Err(Mistake::NotACell),
    }
}

/// One letter and a short number, either way round.
fn cell_name(text: &str) -> Option<Target> {
    let is_letter = |c: char| c.is_ascii_lowercase();
    let digits = text.strip_prefix(is_letter).or_else(|| text.strip_suffix(is_letter))?;
    let row: u16 = digits.parse().ok()?;
    let letter = text.chars().find(|&c| is_letter(c))?.to_ascii_uppercase();
    Some(Target::Name(format!("{letter}{row}")))
}

fn texts(words: &[Word]) -> Vec<&str> {
    words.iter().map(|word| word.text.as_str()).collect()
}
