//! Reading an issue as a command, and writing the issue that a link opens.
//!
//! A title that starts with the game's name need not be meant for the game: "Battleship | Bug
//! report" is somebody's ordinary issue, and must get no reply and stay open. So a title that cannot
//! be read as a command is answered only if it looks like an attempt at one.
//!
//! Of a title's text, only a cell's name or a rival's login can reach a reply or a log.

mod commands;
pub mod origin;
pub(super) mod place;
pub mod rival;
#[cfg(test)]
mod tests;
pub(super) mod words;

pub use self::commands::*;
use self::{
    place::target,
    words::{Word, split, texts},
};
use crate::{
    game::Cell,
    readme::referee::{Command, Input, Mistake, Target},
};

/// What the workflow's filter looks for. An issue with neither starts no run, so it is not ours.
const FILTER: [&str; 2] = ["battleship", "ｂａｔｔｌｅｓｈｉｐ"];

/// What an issue asks for, or `None` for somebody's ordinary issue. `link_prose` is what the game's
/// links put in a body: an issue that has just that body is ours, even if its title was replaced.
pub fn parse(title: &str, body: &str, link_prose: &str) -> Option<Input> {
    let origin = origin::named_in(body);
    let is_from_a_link = origin.is_some_and(|origin| {
        texts(&split(body)) == texts(&split(&origin::body(link_prose, origin)))
    });
    let command =
        command(title).or(is_from_a_link.then_some(Command::Unclear(Mistake::NotACommand)))?;
    Some(Input { command, origin })
}

/// Whether an issue gets past the workflow's filter, as an ordinary one may too.
pub fn starts_a_run(title: &str, body: &str) -> bool {
    let lower = [title, body].join(" ").to_lowercase();
    FILTER.iter().any(|name| lower.contains(name))
}

/// The command in a title, or `None` if it is not meant for the game.
pub(super) fn command(title: &str) -> Option<Command> {
    if !starts_a_run(title, "") {
        return None;
    }
    let words = split(title);
    let (name, words) = words.split_first()?;
    if !matches!(name.text.as_str(), "battleship" | "battleships") {
        return None;
    }
    let Some((action, rest)) = words.split_first() else { return Some(Command::Help) };

    let arguments = Arguments { title, action, rest };
    let understood = match COMMANDS.iter().find(|spec| spec.words.contains(&action.text.as_str())) {
        Some(spec) => (spec.read)(&arguments),
        None => lone_square(action, words).ok_or(Mistake::UnknownAction),
    };
    match understood {
        Ok(command) => Some(command),
        Err(mistake) if !arguments.is_an_attempt(&mistake) => None,
        Err(_) if arguments.is_for_a_duel() => Some(Command::Unclear(Mistake::NoDuelCell)),
        Err(mistake) => Some(Command::Unclear(mistake)),
    }
}

/// The shot in a title that names a square and no action, such as "battleship|B4".
fn lone_square(first: &Word, words: &[Word]) -> Option<Command> {
    // Without a bar, a number is as likely a sequel: "Battleship 2", "Battleship 3D".
    let may_be_a_sequel = first.text.starts_with(char::is_numeric) && !first.follows_bar();
    let target = target(words).ok().filter(|_| !may_be_a_sequel)?;
    matches!(target, Target::Name(name) if name.cell().is_some()).then_some(Command::Shoot(target))
}

impl Arguments<'_> {
    /// Tells a slip of the fingers from a sentence that starts with the game's name.
    fn is_an_attempt(&self, mistake: &Mistake) -> bool {
        let is_about_a_cell =
            matches!(mistake, Mistake::NoCell | Mistake::NotACell | Mistake::SeveralCells);
        match (self.action.follows_bar(), is_about_a_cell) {
            // After a bar, "shoot" can only be a move, but "Battleship | Duel mode ideas" is prose.
            (true, true) => !self.is_for_a_duel() || !self.is_a_subtitle(),
            (true, false) => !self.is_a_subtitle(),
            // "Battleship shoot B4 B5" has only bits of squares, and "Battleship: shoot B4 fails" has prose.
            (false, true) => self
                .rest
                .iter()
                .all(|word| word.text.len() == 1 || word.text.contains(char::is_numeric)),
            // A square after the action marks a move, as in "battleship/dance/B4".
            (false, false) => self.is_one_cell(),
        }
    }

    /// Whether the bar is used as a dash before more words, as in "Battleship | Bug report".
    fn is_a_subtitle(&self) -> bool {
        self.action.gap.contains(' ')
            && !(self.rest.is_empty()
                || self.is_one_cell()
                || self.rest.iter().any(Word::follows_bar))
    }

    fn is_one_cell(&self) -> bool {
        matches!(self.rest, [word] if word.text.parse::<Cell>().is_ok())
    }

    fn is_for_a_duel(&self) -> bool {
        DUEL.words.contains(&self.action.text.as_str())
    }
}
