//! The owner's own messages.

use super::{ConfigError, Flaw, read_text};
use crate::readme::{files::Files, render::OwnMessages};

pub const PATH: &str = ".battleship/messages.ftl";

pub fn read(files: &dyn Files) -> Result<Option<OwnMessages>, ConfigError> {
    let text = read_text(files, PATH)?;
    let messages = (!text.is_empty()).then(|| OwnMessages::parse(&text)).transpose();
    messages.map_err(|(offset, message)| Flaw { offset, message }.within(PATH, text.as_bytes()))
}
