//! The owner's own messages.

use super::{ConfigError, Flaw, read_text};
use crate::readme::{files::Files, render::OwnMessages};

pub const PATH: &str = ".battleship/messages.ftl";

/// The messages, if there are any. Those that are passed over are added to the warnings.
pub fn read(
    files: &dyn Files,
    warnings: &mut Vec<String>,
) -> Result<Option<OwnMessages>, ConfigError> {
    let text = read_text(files, PATH)?;
    let locate = |(offset, message)| Flaw { offset, message }.within(PATH, text.as_bytes());
    let messages =
        (!text.is_empty()).then(|| OwnMessages::parse(&text)).transpose().map_err(locate)?;
    let unused = messages.iter().flat_map(|messages| messages.unused.clone());
    warnings.extend(unused.map(|mistake| locate(mistake).to_string()));
    Ok(messages)
}
