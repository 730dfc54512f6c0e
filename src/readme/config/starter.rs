//! The settings file that a new install gets.

use super::{ConfigError, PATH, read_text};
use crate::readme::files::Files;

pub(super) const SETTINGS: &str = include_str!("../../../assets/starter.toml");
const GALLERY_LINE: &str = "# See every theme and layout: ";

/// Returns the file's text, which begins with the address of the gallery if that is known.
pub fn text(gallery: Option<String>) -> String {
    gallery.map(|address| format!("{GALLERY_LINE}{address}\n")).unwrap_or_default() + SETTINGS
}

/// Returns `true` if the settings file is still the one that a new install gets.
pub fn is_unchanged(files: &dyn Files) -> Result<bool, ConfigError> {
    let text = read_text(files, PATH)?;
    Ok(text.lines().filter(|line| !line.starts_with(GALLERY_LINE)).eq(SETTINGS.lines()))
}
