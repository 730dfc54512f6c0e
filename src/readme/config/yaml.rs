//! Reading the owner's YAML files.

use anyhow::{Context, Result, ensure};
use yaml_rust2::{Yaml, YamlLoader};

use crate::readme::files::Files;

/// Reads a YAML file, or gives `None` if there is no such file.
pub fn read(files: &dyn Files, path: &str) -> Result<Option<Yaml>> {
    let Some(bytes) = files.read(path)? else { return Ok(None) };
    ensure!(bytes.len() <= super::MAX_TEXT_BYTES, "{path} is over the limit of 256 KiB");
    let text = String::from_utf8_lossy(&bytes);
    let documents = YamlLoader::load_from_str(text.trim_start_matches('\u{feff}'));
    let documents = documents.with_context(|| format!("{path} is not valid YAML"))?;
    Ok(Some(documents.into_iter().next().unwrap_or(Yaml::Null)))
}

/// Whether a value is this word, a list with it, or a mapping with it as a key.
pub fn names(value: &Yaml, word: &str) -> bool {
    match value {
        Yaml::String(text) => text == word,
        Yaml::Array(items) => items.iter().any(|item| names(item, word)),
        _ => !value[word].is_badvalue(),
    }
}

/// Whether a value is false, in any of the spellings that GitHub's YAML parsers take.
pub fn is_false(value: &Yaml) -> bool {
    value.as_bool() == Some(false)
        || value
            .as_str()
            .is_some_and(|text| ["false", "no", "off"].contains(&&*text.to_lowercase()))
}
