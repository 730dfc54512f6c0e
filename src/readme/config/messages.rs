//! Reads the messages with which the owner overrides the catalogue.

use super::{ConfigError, SpannedError, read_text};
use crate::readme::{files::Files, render::OwnMessages};

pub const PATH: &str = ".battleship/messages.ftl";

/// Returns the owner's messages, or `None` if the file is missing or empty. Adds a warning for each
/// message that cannot be used.
pub fn read(
    files: &dyn Files,
    warnings: &mut Vec<String>,
) -> Result<Option<OwnMessages>, ConfigError> {
    let text = read_text(files, PATH)?;
    let locate =
        |(offset, message)| SpannedError { offset, message }.in_file(PATH, text.as_bytes());
    if text.is_empty() {
        return Ok(None);
    }
    let messages = OwnMessages::parse(&text).map_err(locate)?;
    for mistake in &messages.unused {
        warnings.push(locate(mistake.clone()).to_string());
    }
    Ok(Some(messages))
}
