//! The part of a title that names a rival.

use super::{
    commands::Arguments,
    words::{Word, texts},
};
use crate::{
    engine::Level,
    readme::referee::{DuelCommand, Mistake},
};

/// The longest login that GitHub allows.
const MAX_LOGIN: usize = 39;

/// What a title calls a challenge that any visitor can accept.
pub const ANYONE: &str = "anyone";

/// What a title calls the computer at this level.
pub fn computer(level: Level) -> String {
    format!("computer-{level}")
}

/// The challenge to whoever these words name. `text` is the line that they end.
pub(in crate::readme::parse) fn challenge(
    words: &[Word],
    text: &str,
) -> Result<DuelCommand, Mistake> {
    let rival = texts(words);
    let level = match rival.strip_prefix(&["the"]).unwrap_or(&rival) {
        [ANYONE | "anybody"] => return Ok(DuelCommand::ChallengeAnyone),
        ["computer", "easy"] | ["easy"] => Level::Easy,
        ["computer", "normal"] | ["normal" | "computer"] => Level::Normal,
        ["computer", "hard"] | ["hard"] => Level::Hard,
        _ => {
            return named_login(words, text)
                .map(DuelCommand::ChallengeRival)
                .ok_or(Mistake::NoRival);
        }
    };
    Ok(DuelCommand::ChallengeComputer(level))
}

/// The login after an `@`, in lower case, provided that an account could have it.
fn named_login(words: &[Word], text: &str) -> Option<String> {
    let login = join(words, text);
    let is_plain = login.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    (words.first()?.gap.ends_with('@') && is_plain && login.len() <= MAX_LOGIN).then_some(login)
}

pub(super) fn accept(
    &Arguments { title, action, rest: words }: &Arguments,
) -> Result<DuelCommand, Mistake> {
    let (first, login) = (words.first().ok_or(Mistake::NoChallenger)?, join(words, title));
    // Any word could be a login, and "Battleship: accept donations" is an ordinary issue.
    let is_prose = first.gap == " "
        && action.gap != " "
        && action.gap.contains(' ')
        && login.chars().all(char::is_alphabetic);
    if is_prose || login.contains([' ', '|']) {
        return Err(Mistake::NoChallenger);
    }
    Ok(DuelCommand::Accept(login))
}

/// The words as they were typed, with any hyphens that end the text, since `sam-` and `sam` are two accounts.
fn join(words: &[Word], text: &str) -> String {
    let parts = words.iter().flat_map(|word| [word.gap.as_str(), &word.text]);
    let hyphens = &text.trim_end()[text.trim_end().trim_end_matches('-').len()..];
    parts.skip(1).chain([hyphens]).collect()
}
