//! Parses single values of the settings, each with its own error message.

use std::{ops::RangeInclusive, time::Duration};

use jiff::SignedDuration;
use toml::{Spanned, Value};

use super::SpannedError;
use crate::readme::{
    page,
    referee::{Account, Moment, UserId},
};

/// The longest `commit-prefix`, `label` or `season`, in characters. It is GitHub's limit for a
/// label.
const MAX_LINE: usize = 50;

/// Parses a duration such as `"10m"`, or the number 0.
pub fn pause(value: &Spanned<Value>) -> Result<Duration, SpannedError> {
    let pause = match value.get_ref() {
        Value::Integer(0) => Some(Duration::ZERO),
        Value::String(text) => {
            text.trim().parse::<SignedDuration>().ok().and_then(|pause| pause.try_into().ok())
        }
        _ => None,
    };
    pause.ok_or_else(|| {
        SpannedError::at(
            value,
            r#"write the pause in seconds, minutes or hours, such as "30s", "10m" or "24h""#,
        )
    })
}

/// Parses a date, or a date and time with its offset, in quotes or not.
pub fn moment(value: &Spanned<Value>) -> Result<Moment, SpannedError> {
    let text = match value.get_ref() {
        Value::Datetime(date) => date.to_string(),
        other => other.as_str().unwrap_or_default().trim().to_owned(),
    };
    text.parse::<Moment>().map_err(|error| SpannedError::at(value, error.to_string()))
}

/// Returns the trimmed text, or `None` if it is absent or empty. Fails if the text is too long or
/// has a control character.
pub fn short_line(value: Option<Spanned<String>>) -> Result<Option<String>, SpannedError> {
    let Some(value) = value else { return Ok(None) };
    let line = value.get_ref().trim();
    if line.chars().count() > MAX_LINE || line.contains(char::is_control) {
        return Err(SpannedError::at(
            &value,
            format!("write one line of at most {MAX_LINE} characters"),
        ));
    }
    Ok((!line.is_empty()).then(|| line.to_owned()))
}

/// Returns a normalised path from the repository's root, or `None` if the path leads outside the
/// repository.
pub fn repository_path(text: &str) -> Option<String> {
    let parts: Vec<_> = text.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    if parts.contains(&"..") || text.contains(':') {
        return None;
    }
    Some(parts.join("/"))
}

/// Parses the path of a Markdown file that is inside the repository, and outside `.git` and
/// `.battleship`.
pub fn readme_path(value: &Spanned<String>) -> Result<String, SpannedError> {
    let is_usable = |path: &String| {
        let is_reserved =
            path.to_lowercase().split('/').any(|part| matches!(part, ".git" | ".battleship"));
        page::is_markdown(path)
            && !is_reserved
            && !path.contains(|c: char| c == '"' || c.is_control())
    };
    let path = repository_path(value.get_ref().trim()).filter(is_usable);
    path.ok_or_else(|| {
        SpannedError::at(
            value,
            r#"name a Markdown file inside the repository, such as "docs/PLAY.md""#,
        )
    })
}

/// Parses a branch name. It accepts only names that git cannot mistake for an option or a pattern.
pub fn branch_name(value: &Spanned<String>) -> Result<String, SpannedError> {
    let name = value.get_ref().trim();
    let is_valid_part = |part: &str| {
        part.starts_with(char::is_alphanumeric)
            && part.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c))
            && !(part.contains("..") || part.ends_with('.') || part.ends_with(".lock"))
    };
    if name.split('/').all(is_valid_part) && name != "HEAD" && name.len() <= 100 {
        Ok(name.to_owned())
    } else {
        Err(SpannedError::at(
            value,
            r#"name a branch in letters, digits, - and /, such as "battleship""#,
        ))
    }
}

/// Parses a list of accounts. Each item is a numeric id, or a string of one or more logins.
pub fn accounts(values: &[Spanned<Value>]) -> Result<Vec<Account>, SpannedError> {
    let mut accounts = Vec::new();
    for value in values {
        match value.get_ref() {
            Value::String(text) => {
                accounts.extend(logins(text).map(|login| Account::Login(login.to_owned())))
            }
            Value::Integer(id) => accounts.push(Account::Id(UserId(*id))),
            _ => {
                return Err(SpannedError::at(
                    value,
                    "write an account as a login in quotes, or as a numeric id",
                ));
            }
        }
    }
    Ok(accounts)
}

/// Returns the logins in a string. Commas, semicolons or spaces separate them, and each can be
/// written as a mention or as a profile's URL.
fn logins(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(|c: char| c == ',' || c == ';' || c.is_whitespace());
    parts.filter(|part| !part.is_empty()).map(|part| {
        let part = part.split_once("://").map_or(part, |(_, rest)| rest);
        let login = match part.split_once('/') {
            Some((host, path)) if host.contains('.') => {
                path.split(['?', '#']).next().unwrap_or(path)
            }
            _ => part,
        };
        login.trim_start_matches('@').trim_end_matches('/')
    })
}

/// Returns a warning if an item in a list of accounts names a team or a repository.
pub fn non_account_warning(value: &Spanned<Value>) -> Option<SpannedError> {
    let name = logins(value.get_ref().as_str()?).find(|login| login.contains('/'))?;
    Some(SpannedError::at(
        value,
        format!(
            r#""{name}" matches nobody, because it is not one account. List each person's login"#
        ),
    ))
}

/// Returns a warning if an item in a list of accounts is a number in quotes. Digits can be a login,
/// but are more likely meant as an id.
pub fn quoted_id_warning(value: &Spanned<Value>) -> Option<SpannedError> {
    let id: u64 = value.get_ref().as_str()?.trim().parse().ok()?;
    Some(SpannedError::at(
        value,
        format!(r#""{id}" is read as a login. Write {id} for the id, or "@{id}" for the login"#),
    ))
}

/// Parses the length of a displayed list, from 0 to `max`. `false` means 0, and `true` or no value
/// means `default`.
pub fn length(
    value: Option<Spanned<Value>>,
    default: usize,
    max: usize,
) -> Result<usize, SpannedError> {
    let Some(value) = value else { return Ok(default) };
    let length = match *value.get_ref() {
        Value::Boolean(shown) => Some(if shown { default } else { 0 }),
        Value::Integer(length) => usize::try_from(length).ok().filter(|&length| length <= max),
        _ => None,
    };
    length.ok_or_else(|| {
        SpannedError::at(&value, format!("write a number from 0 to {max}, without quotes"))
    })
}

/// Parses a number from 1 to `max`.
pub fn count(value: &Spanned<Value>, max: usize) -> Result<usize, SpannedError> {
    number(value, 1..=max)
}

/// Parses a number within `range`.
pub fn number(value: &Spanned<Value>, range: RangeInclusive<usize>) -> Result<usize, SpannedError> {
    let number = value.get_ref().as_integer().and_then(|number| usize::try_from(number).ok());
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        SpannedError::at(
            value,
            format!("write a number from {} to {}, without quotes", range.start(), range.end()),
        )
    })
}

/// Returns a warning if a season's name looks like a schedule, such as "weekly" or a typo of
/// "monthly". Only "monthly" is a schedule.
pub fn season_name_warning(value: &Spanned<String>) -> Option<SpannedError> {
    const SCHEDULES: &str = "hourly daily weekly biweekly fortnightly quarterly yearly annual annually \
        day week month quarter year none off false true";
    let name = value.get_ref().trim().to_lowercase();
    let is_schedule = SCHEDULES.split_whitespace().any(|schedule| schedule == name);
    let is_typo_of_monthly = (1..=2).contains(&strsim::damerau_levenshtein(&name, "monthly"));
    if !is_schedule && !is_typo_of_monthly {
        return None;
    }
    let message = format!(
        r#""{name}" is read as a name, and that season lasts until you change it. Only "monthly" starts again by itself"#
    );
    Some(SpannedError::at(value, message))
}
