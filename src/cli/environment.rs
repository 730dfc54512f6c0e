//! Reads environment variables.

use std::{env, fmt::Display, str::FromStr};

/// A mistake in how the command was called. The process exits with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UsageError(pub String);

/// Parses an environment variable, or returns `None` if it is unset or blank. Actions turns a
/// missing secret into an empty variable. The error never shows the value, which may be a secret.
pub fn parse_var<T: FromStr<Err: Display>>(name: &str) -> Result<Option<T>, UsageError> {
    let value = env::var_os(name).unwrap_or_default();
    let value = value.to_string_lossy();
    // A pasted secret often ends in a line break.
    let value = value.trim();
    if value.is_empty() {
        return Ok(None);
    }
    match value.parse() {
        Ok(parsed) => Ok(Some(parsed)),
        Err(error) => Err(UsageError(format!("{name} is not valid: {error}"))),
    }
}
