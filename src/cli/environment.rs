//! Environment variables.

use std::{env, fmt::Display, str::FromStr};

/// A mistake in how the command was called, which exits with 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongCall(pub String);

/// An empty variable counts as unset, since that is what Actions makes of a missing secret.
/// The error never shows the value, which may be a secret.
pub fn optional<T: FromStr<Err: Display>>(name: &str) -> Result<Option<T>, WrongCall> {
    let value = env::var_os(name).unwrap_or_default();
    let value = value.to_string_lossy();
    // A pasted secret often ends in a line break.
    let value = Some(value.trim()).filter(|value| !value.is_empty());
    value
        .map(str::parse)
        .transpose()
        .map_err(|error| WrongCall(format!("{name} is not valid: {error}")))
}
