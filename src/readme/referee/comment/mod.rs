//! Reading a comment as a command.
//!
//! People talk in the game's threads too, and a reply by e-mail brings a signature and the quoted
//! mail with it. So only the first line that is neither empty nor quoted is read, and only if the whole
//! of it is a command, or clearly an attempt at a list of squares.

#[cfg(test)]
mod tests;

use super::{
    Command, DuelCommand, Mistake, Target,
    title::{
        self, COMMANDS, PLACE, SHOOT,
        place::placings,
        words::{Word, split},
    },
};
use crate::game::CellName;

/// What a comment asks for, or `None` for conversation.
pub fn parse(body: &str) -> Option<Command> {
    let mut lines = body
        .split(['\n', '\r'])
        .map(|line| line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}'));
    // The bot's own replies start with a heading. What is struck out or hidden is not meant.
    let line = lines
        .find(|line| !line.is_empty() && !line.starts_with('>'))
        .filter(|line| !["#", "~~", "<!--"].iter().any(|mark| line.starts_with(mark)))?;
    let words = split(line);
    let (is_titled, words) = match words.split_first()? {
        (name, rest) if name.text == "battleship" => (true, rest),
        _ => (false, words.as_slice()),
    };

    let (first, rest) = words.split_first()?;
    let named = COMMANDS.iter().find(|command| command.words.contains(&first.text.as_str()));
    let command = match named {
        Some(command) if command.words == SHOOT.words => list(rest, true),
        Some(command) if command.words == PLACE.words => {
            placings(rest).map(|ships| Command::Duel(DuelCommand::Place(ships)))
        }
        Some(command) => command.in_a_comment.clone().filter(|_| rest.is_empty()),
        None => list(words, false),
    };
    match (command, is_titled.then(|| title::command(line)).flatten()) {
        // A title's square can also be an index, which a list's cannot.
        (None | Some(Command::Unclear(_)), Some(Command::Shoot(target))) => {
            Some(Command::FireList(vec![target]))
        }
        (None, Some(command @ Command::Duel(DuelCommand::Fire(_)))) => Some(command),
        // It is a question to the rival, and a resignation cannot be undone.
        (Some(Command::Duel(DuelCommand::Resign)), _) if line.contains('?') => None,
        (command, _) => command,
    }
}

/// The squares that these words name, or a mistake if they only nearly do. `has_verb` says whether a
/// word such as "fire" came before them.
fn list(words: &[Word], has_verb: bool) -> Option<Command> {
    let items = items(words);
    let is_square_like =
        |item: &String| item.len() == 1 || item.contains(|c: char| c.is_ascii_digit());
    // "10x" and "4k" are remarks, while "Z9" is a square that is off the board.
    let starts_a_list = |item: &String| match item.as_bytes() {
        [b'a'..=b'z', b'0'..=b'9', ..] => true,
        _ => CellName::read(item).and_then(CellName::cell).is_some(),
    };
    if !(has_verb || starts_a_list(items.first()?))
        || items.is_empty()
        || !items.iter().all(is_square_like)
    {
        return None;
    }
    let mut targets = Vec::new();
    for item in &items {
        let Some(name) = CellName::read(item) else {
            return Some(Command::Unclear(Mistake::NotAList));
        };
        if !targets.contains(&Target::Name(name)) {
            targets.push(Target::Name(name));
        }
    }
    Some(Command::FireList(targets))
}

/// The words without those that only join squares, and with "B 4" or "B-4" made one word.
fn items(words: &[Word]) -> Vec<String> {
    let mut items: Vec<String> = Vec::new();
    for Word { text, .. } in
        words.iter().filter(|word| !matches!(word.text.as_str(), "at" | "and" | "then"))
    {
        match items.last_mut() {
            Some(last)
                if matches!(last.as_bytes(), [b'a'..=b'z'])
                    && text.bytes().all(|byte| byte.is_ascii_digit()) =>
            {
                last.push_str(text)
            }
            _ => items.push(text.clone()),
        }
    }
    items
}
