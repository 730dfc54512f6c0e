//! Reading a comment as a command.
//!
//! People talk in the game's threads too. So what a mail program added is set aside, and then what is
//! only dress. What is left is wholly a command, or nearly one, or talk. No part of a list is fired alone.

mod dress;
mod list;
#[cfg(test)]
mod tests;
mod written;

use self::{dress::is_among, list::List};
use super::title::{
    self, CHALLENGE, COMMANDS, DUEL, PLACE, REMATCH, RESIGN, place::placings, rival, words::Word,
};
use crate::{
    engine::Level,
    game::CellName,
    readme::referee::{Command, DuelCommand, Mistake, Target},
};

/// A line with more words than this, beside its squares, is talk.
const MAX_OTHER_WORDS: usize = 4;
/// A later line with more words than this, beside its squares, is a signature or a footer.
const MAX_WORDS_IN_AN_AFTERTHOUGHT: usize = 2;
/// The most squares that a hint repeats.
const MAX_HINTED: usize = 10;
const YES: &str = "yes ja sí si sim да はい 好 是";

/// What a comment asks for, or `None` for talk.
pub fn parse(body: &str) -> Option<Command> {
    let written = written::lines(body);
    if written.first().is_some_and(|line| ["?", "？"].contains(&line.as_str())) {
        return Some(Command::Help);
    }
    let lines = written.iter().map(|line| (line, dress::words(line)));
    let mut lines = lines.filter(|(_, words)| !words.is_empty());
    // The bot's own replies start with a heading.
    let (line, words) = lines.next().filter(|(line, _)| !line.starts_with('#'))?;
    let later: Vec<_> = lines.map(|(_, words)| words).collect();
    let words = match words.as_slice() {
        [name, rest @ ..] if name.text == "battleship" => match title::command(line) {
            // A title's square can also be an index, which a list's cannot.
            Some(Command::Shoot(target @ Target::Index(_))) if later.is_empty() => {
                return Some(Command::FireList(vec![target]));
            }
            Some(command @ Command::Duel(DuelCommand::Fire(_))) => return Some(command),
            _ => rest,
        },
        words => words,
    };
    by_its_word(line, words, &later).or_else(|| by_its_squares(words, &later))
}

/// The command that a line's first word names.
fn by_its_word(line: &str, words: &[Word], later: &[Vec<Word>]) -> Option<Command> {
    let (first, rest) = words.split_first()?;
    let is = |command: &title::CommandSpec| command.words.contains(&first.text.as_str());
    if words.iter().any(|word| RESIGN.words.contains(&word.text.as_str())) {
        return resignation(line, words);
    }
    match rest {
        _ if first.gap.ends_with('@') => None,
        [] if first.text == "board" => Some(Command::Help),
        [] if is_among(YES, &first.text) => Some(Command::Duel(DuelCommand::Yes)),
        [] if is(&DUEL) => Some(Command::Duel(DuelCommand::ChallengeComputer(Level::Normal))),
        _ if is(&PLACE) => {
            // Each ship can have a line of its own.
            let more = later.iter().take_while(|words| CellName::read(&words[0].text).is_some());
            let words: Vec<_> = rest.iter().chain(more.flatten()).cloned().collect();
            placings(&words).map(|ships| Command::Duel(DuelCommand::Place(ships)))
        }
        [] => COMMANDS.iter().find(|command| is(command))?.in_a_comment.clone(),
        _ if is(&DUEL) || is(&CHALLENGE) || is(&REMATCH) => {
            rival::challenge(rest, line).ok().map(Command::Duel)
        }
        _ => None,
    }
}

/// A resignation cannot be undone, so it has to be the plain word. A question is a taunt.
fn resignation(line: &str, words: &[Word]) -> Option<Command> {
    let bare = line
        .to_lowercase()
        .replace("battleship", "")
        .replace([' ', '|', '/', '.', '!', '。', '！'], "");
    if bare == RESIGN.words[0] {
        return Some(Command::Duel(DuelCommand::Resign));
    }
    let is_for_the_rival = line.contains(['?', '？', '¿', '؟', '⁉', '❓', '@']);
    (words.len() <= MAX_OTHER_WORDS && !is_for_the_rival)
        .then(|| Command::NearMiss(RESIGN.words[0].to_owned()))
}

/// The list that a comment begins with. Words may follow it, such as a name, unless they have squares too.
fn by_its_squares(words: &[Word], later: &[Vec<Word>]) -> Option<Command> {
    let first = List::read(words);
    let is_for_a_person = words.iter().any(|word| word.gap.ends_with('@'));
    if is_for_a_person || first.other_words + usize::from(first.is_unclear) > MAX_OTHER_WORDS {
        return None;
    }
    let later: Vec<_> = later.iter().map(|words| List::read(words)).collect();
    let is_a_list = |list: &&List| list.other_words == 0;
    let is_on_a_board = |list: &List| list.squares.iter().any(|square| square.cell().is_some());
    let (more, after) = later.split_at(later.iter().take_while(is_a_list).count());
    let lists = || [&first].into_iter().chain(more);
    if first.other_words == 0 && lists().any(|list| list.is_unclear) {
        return Some(Command::Unclear(Mistake::NotAList));
    }

    // Squares in a short line right below the list are meant too. Under a name, "Desk C5" is a signature.
    let mut left_out = Vec::new();
    for (index, list) in after.iter().enumerate() {
        let is_an_afterthought = index == 0 && list.other_words <= MAX_WORDS_IN_AN_AFTERTHOUGHT;
        if is_on_a_board(list) && (is_an_afterthought || is_a_list(&list)) {
            left_out.push(list);
        }
    }
    let mut squares = Vec::new();
    for &square in lists().chain(left_out.iter().copied()).flat_map(|list| &list.squares) {
        squares.extend((!squares.contains(&square)).then_some(square));
    }
    if first.other_words == 0 && left_out.is_empty() {
        return (!squares.is_empty())
            .then(|| Command::FireList(squares.into_iter().map(Target::Name).collect()));
    }
    let names =
        squares.iter().filter_map(|square| square.cell()).take(MAX_HINTED).map(String::from);
    lists().any(is_on_a_board).then(|| Command::NearMiss(names.collect::<Vec<_>>().join(" ")))
}
