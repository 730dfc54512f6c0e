//! Parses a comment as a command.
//!
//! People also chat in the game's threads. The parser strips quoted mail and signatures, then
//! greetings and emoji. What is left is a whole command, a near miss or chat. A list of squares is
//! accepted whole or not at all.

mod courtesies;
mod list;
mod own_text;
#[cfg(test)]
mod tests;

use self::{courtesies::is_in_word_list, list::SquareList};
use super::title::{
    self, CHALLENGE, COMMANDS, DUEL, FORGET, INSTALL, NEW, PLACE, REMATCH, RESIGN,
    place::parse_placings, rival, words::Word,
};
use crate::{
    engine::Level,
    game::CellName,
    readme::referee::{Command, DuelCommand, Mistake, NearMiss, Target},
};

/// The maximum number of words, not counting squares, in a line that may be a command. A longer
/// line is chat.
const MAX_OTHER_WORDS: usize = 4;
/// The maximum number of words, not counting squares, in a later line that adds to a list. A longer
/// line is a signature or a footer.
const MAX_OTHER_WORDS_IN_LATER_LINE: usize = 2;
const QUESTION_MARKS: [char; 6] = ['?', '？', '¿', '؟', '⁉', '❓'];
const YES: &str = "yes ja sí si sim да はい 好 是";

/// Parses a comment, or returns `None` if the comment is only chat.
pub fn parse(body: &str) -> Option<Command> {
    let own_lines = own_text::lines(body);
    if own_lines.first().is_some_and(|line| ["?", "？"].contains(&line.as_str())) {
        return Some(Command::Help);
    }
    let lines = own_lines.iter().map(|line| (line, courtesies::words(line)));
    let mut lines = lines.filter(|(_, words)| !words.is_empty());
    // Ignore a comment that starts with a heading, as the bot's own replies do.
    let (line, words) = lines.next()?;
    if line.starts_with('#') {
        return None;
    }
    let later: Vec<_> = lines.map(|(_, words)| words).collect();
    let command_words = match words.as_slice() {
        // "battleship A2" may be the place of a ship, and must not fire.
        [_, first, ..] if is_a_square(first) && !first.follows_bar() => &words[..],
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
    if let Some(command) = parse_command_word(line, command_words, &later) {
        return Some(command);
    }
    let is_for_a_person = words.iter().any(|word| word.gap.ends_with('@'));
    if is_for_a_person {
        return None;
    }
    match parse_square_list(command_words, &later) {
        None | Some(Command::NearMiss(_)) if own_lines.iter().any(|line| is_a_question(line)) => {
            Some(Command::NearMiss(NearMiss::Vague))
        }
        None => near_miss(&words).map(Command::NearMiss),
        command => command,
    }
}

fn is_a_square(word: &Word) -> bool {
    CellName::read(&word.text).is_some()
}

/// Returns `true` if a line has a question mark outside any web address.
fn is_a_question(line: &str) -> bool {
    line.split(' ').any(|word| word.contains(QUESTION_MARKS) && !word.contains("://"))
}

/// Returns the kind of near miss for a line that has a command's word or several squares, or is a
/// single word. Returns `None` for any other line.
fn near_miss(words: &[Word]) -> Option<NearMiss> {
    let mut named: Vec<_> = COMMANDS.iter().filter(|command| command.is_named_in(words)).collect();
    // `forget` and `install` need an issue of their own, so their words mean nothing in a comment.
    named.retain(|command| command.words != FORGET.words && command.words != INSTALL.words);
    if words.len() <= MAX_OTHER_WORDS
        && named.iter().any(|command| command.comment_command.is_some())
    {
        return Some(NearMiss::Command);
    }
    let is_one_word = matches!(words, [word] if word.text.starts_with(char::is_alphabetic));
    let has_several_squares = words.iter().filter(|word| is_a_square(word)).count() > 1;
    (is_one_word || has_several_squares || !named.is_empty()).then_some(NearMiss::Vague)
}

/// Parses the command that a line's first word names, or returns `None` if there is no such
/// command. `later` has the words of the lines that follow.
fn parse_command_word(line: &str, words: &[Word], later: &[Vec<Word>]) -> Option<Command> {
    let (first, rest) = words.split_first()?;
    let is = |command: &title::CommandSpec| command.words.contains(&first.text.as_str());
    if first.gap.ends_with('@') {
        return None;
    }
    match rest {
        [] if is(&RESIGN) => {
            is_a_plain_resignation(line).then_some(Command::Duel(DuelCommand::Resign))
        }
        [game] if is(&NEW) && game.text == "game" => Some(Command::New),
        [] if is_in_word_list(YES, &first.text) => Some(Command::Duel(DuelCommand::Yes)),
        [] if is(&DUEL) => Some(Command::Duel(DuelCommand::ChallengeComputer(Level::Normal))),
        _ if is(&PLACE) => {
            // Each ship can have a line of its own.
            let more = later.iter().take_while(|words| words.iter().any(is_a_square));
            let words: Vec<_> = rest.iter().chain(more.flatten()).cloned().collect();
            parse_placings(&words).map(|ships| Command::Duel(DuelCommand::Place(ships)))
        }
        [] => COMMANDS.iter().find(|command| is(command))?.comment_command.clone(),
        _ if is(&DUEL) || is(&CHALLENGE) || is(&REMATCH) => {
            rival::challenge(rest, line).ok().map(Command::Duel)
        }
        _ => None,
    }
}

/// Returns `true` if a line is just the word `resign`. A resignation cannot be undone, and
/// "Resign?" is a taunt.
fn is_a_plain_resignation(line: &str) -> bool {
    let bare = line
        .to_lowercase()
        .replace("battleship", "")
        .replace([' ', '|', '/', '.', '!', '。', '！'], "");
    bare == RESIGN.words[0]
}

/// Parses the list of squares that a comment begins with, or returns `None` if there is no list.
/// Later lines may have other words, such as a name. If such words come with more squares, or are
/// in the first line, the comment is only a near miss.
fn parse_square_list(words: &[Word], later: &[Vec<Word>]) -> Option<Command> {
    let first = SquareList::parse(words);
    if first.other_words + usize::from(first.is_unclear) > MAX_OTHER_WORDS {
        return None;
    }
    let later: Vec<_> = later.iter().map(|words| SquareList::parse(words)).collect();
    let is_a_list = |list: &&SquareList| list.other_words == 0;
    let is_on_a_board =
        |list: &SquareList| list.squares.iter().any(|square| square.cell().is_some());
    let continuing_lines = later.iter().take_while(is_a_list).count();
    let (more, after) = later.split_at(continuing_lines);
    let lists = || [&first].into_iter().chain(more);
    if first.other_words == 0 && lists().any(|list| list.is_unclear) {
        return Some(Command::Unclear(Mistake::NotAList));
    }

    // Squares in a short line right below the list may be meant as shots too. Further down, such as
    // under a name, "Desk C5" is part of a signature.
    let mut left_out = Vec::new();
    for (index, list) in after.iter().enumerate() {
        let is_an_afterthought = index == 0 && list.other_words <= MAX_OTHER_WORDS_IN_LATER_LINE;
        if is_on_a_board(list) && (is_an_afterthought || is_a_list(&list)) {
            left_out.push(list);
        }
    }
    let mut squares = Vec::new();
    for list in lists().chain(left_out.iter().copied()) {
        for &square in &list.squares {
            if !squares.contains(&square) {
                squares.push(square);
            }
        }
    }
    if first.other_words == 0 && left_out.is_empty() {
        if squares.is_empty() {
            return None;
        }
        return Some(Command::FireList(squares.into_iter().map(Target::Name).collect()));
    }
    if !lists().any(is_on_a_board) {
        return None;
    }
    let cells = squares.iter().filter_map(|square| square.cell()).collect();
    Some(Command::NearMiss(NearMiss::Squares(cells)))
}
