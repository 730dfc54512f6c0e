//! Parses an issue as a command, and builds the title and the body of the issue that a link opens.
//!
//! A title that starts with the game's name need not be meant for the game: "Battleship | Bug
//! report" is somebody's ordinary issue, and must get no reply and stay open. So a title that
//! cannot be read as a command is answered only if it looks like an attempt at one.
//!
//! The only parts of a title that can reach a reply or a log are a cell's name and a rival's login.

mod commands;
pub mod origin;
pub(super) mod place;
pub mod rival;
#[cfg(test)]
mod tests;
pub(super) mod words;

pub use self::commands::*;
use self::{
    place::parse_target,
    words::{Word, split, texts},
};
use crate::{
    game::Cell,
    readme::referee::{Command, Input, Mistake, Target},
};

/// The words that the workflow's filter looks for. An issue with neither word starts no run, so it
/// is never treated as a command.
const WORKFLOW_FILTER_WORDS: [&str; 2] = ["battleship", "ｂａｔｔｌｅｓｈｉｐ"];

/// Parses an issue, or returns `None` for an ordinary issue that is not meant for the game.
/// `link_prose` is the text that the game's links put in an issue's body. An issue with exactly
/// that body is meant for the game, even if its title was replaced.
pub fn parse(title: &str, body: &str, link_prose: &str) -> Option<Input> {
    let origin = origin::parse_marker(body);
    let is_from_a_link = origin.is_some_and(|origin| {
        texts(&split(body)) == texts(&split(&origin::body(link_prose, origin)))
    });
    let command = match command(title) {
        Some(command) => command,
        None if is_from_a_link => Command::Unclear(Mistake::NotACommand),
        None => return None,
    };
    Some(Input { command, origin })
}

/// Returns `true` if an issue passes the workflow's filter. An ordinary issue can pass it too.
pub fn passes_workflow_filter(title: &str, body: &str) -> bool {
    let lower = [title, body].join(" ").to_lowercase();
    WORKFLOW_FILTER_WORDS.iter().any(|name| lower.contains(name))
}

/// Parses the command in a title, or returns `None` if the title is not meant for the game.
pub(super) fn command(title: &str) -> Option<Command> {
    if !passes_workflow_filter(title, "") {
        return None;
    }
    let words = split(title);
    let (name, words) = words.split_first()?;
    if !matches!(name.text.as_str(), "battleship" | "battleships") {
        return None;
    }
    let Some((action, rest)) = words.split_first() else { return Some(Command::Help) };

    let arguments = Arguments { title, action, rest };
    let spec = COMMANDS.iter().find(|spec| spec.words.contains(&action.text.as_str()));
    let parsed = match spec {
        Some(spec) => (spec.parse)(&arguments),
        None => parse_lone_square(action, words).ok_or(Mistake::UnknownAction),
    };
    match parsed {
        Ok(command) => Some(command),
        Err(mistake) if !arguments.is_attempted_command(&mistake) => None,
        Err(_) if arguments.is_for_a_duel() => Some(Command::Unclear(Mistake::NoDuelCell)),
        Err(mistake) => Some(Command::Unclear(mistake)),
    }
}

/// Parses a title that names a square and no action, such as "battleship|B4", as a shot.
fn parse_lone_square(first: &Word, words: &[Word]) -> Option<Command> {
    // Without a bar, a number may well name a sequel, as in "Battleship 2" or "Battleship 3D".
    let may_be_a_sequel = first.text.starts_with(char::is_numeric) && !first.follows_bar();
    if may_be_a_sequel {
        return None;
    }
    match parse_target(words) {
        Ok(Target::Name(name)) if name.cell().is_some() => Some(Command::Shoot(Target::Name(name))),
        _ => None,
    }
}

impl Arguments<'_> {
    /// Returns `true` if a title that failed to parse is a mistyped command, and `false` if it is
    /// an ordinary sentence that starts with the game's name.
    fn is_attempted_command(&self, mistake: &Mistake) -> bool {
        let is_about_a_cell =
            matches!(mistake, Mistake::NoCell | Mistake::NotACell | Mistake::SeveralCells);
        match (self.action.follows_bar(), is_about_a_cell) {
            // After a bar, "shoot" can only be a move, but "Battleship | Duel mode ideas" is prose.
            (true, true) => !self.is_for_a_duel() || !self.is_a_subtitle(),
            (true, false) => !self.is_a_subtitle(),
            // "Battleship shoot B4 B5" has only parts of squares, while "Battleship: shoot B4
            // fails" is prose.
            (false, true) => self
                .rest
                .iter()
                .all(|word| word.text.len() == 1 || word.text.contains(char::is_numeric)),
            // A square after the action marks a move, as in "battleship/dance/B4".
            (false, false) => self.is_one_cell(),
        }
    }

    /// Returns `true` if the bar is used as a dash before more words, as in "Battleship | Bug
    /// report".
    fn is_a_subtitle(&self) -> bool {
        let looks_like_a_command =
            self.rest.is_empty() || self.is_one_cell() || self.rest.iter().any(Word::follows_bar);
        self.action.gap.contains(' ') && !looks_like_a_command
    }

    /// Returns `true` if exactly one word follows the action, and that word is a cell's name.
    fn is_one_cell(&self) -> bool {
        matches!(self.rest, [word] if word.text.parse::<Cell>().is_ok())
    }

    fn is_for_a_duel(&self) -> bool {
        DUEL.words.contains(&self.action.text.as_str())
    }
}
