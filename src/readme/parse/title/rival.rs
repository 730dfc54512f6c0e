//! Parses the rival's name in a `challenge` or an `accept` command.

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

/// The rival's name in the title of a challenge that any visitor can accept.
pub const ANYONE: &str = "anyone";

/// Returns the rival's name in the title of a challenge to the computer at this level.
pub fn computer(level: Level) -> String {
    format!("computer-{level}")
}

/// Parses `words` as the rival of a challenge. `text` is the whole line, which ends with those
/// words.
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
            return parse_login(words, text)
                .map(DuelCommand::ChallengeRival)
                .ok_or(Mistake::NoRival);
        }
    };
    Ok(DuelCommand::ChallengeComputer(level))
}

/// Returns the login after an `@`, in lower case. Returns `None` if there is no `@`, or if no
/// account could have that login.
fn parse_login(words: &[Word], text: &str) -> Option<String> {
    let login = join_as_typed(words, text);
    let is_plain = login.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    let follows_at_sign = words.first()?.gap.ends_with('@');
    if follows_at_sign && is_plain && login.len() <= MAX_LOGIN { Some(login) } else { None }
}

/// Parses the challenger's login in an `accept` title.
pub(super) fn accept(
    &Arguments { title, action, rest: words }: &Arguments,
) -> Result<DuelCommand, Mistake> {
    let first = words.first().ok_or(Mistake::NoChallenger)?;
    let login = join_as_typed(words, title);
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

/// Joins the words with the gaps that were typed between them, and appends any hyphens that end
/// `text`. The hyphens matter because `sam-` and `sam` are different accounts.
fn join_as_typed(words: &[Word], text: &str) -> String {
    let parts = words.iter().flat_map(|word| [word.gap.as_str(), &word.text]);
    let text = text.trim_end();
    let hyphens = &text[text.trim_end_matches('-').len()..];
    parts.skip(1).chain([hyphens]).collect()
}
