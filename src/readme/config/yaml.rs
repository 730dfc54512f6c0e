//! Reading the owner's YAML files.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use yaml_rust2::{Event, Yaml, YamlLoader, parser::Parser};

use crate::readme::files::Files;

/// How deeply lists and mappings may nest. The loader recurses.
const MAX_DEPTH: usize = 100;

/// Reads a YAML file, or gives `None` if there is no such file.
pub fn read(files: &dyn Files, path: &str) -> Result<Option<Yaml>> {
    let Some(bytes) = files.read(path)? else { return Ok(None) };
    ensure!(bytes.len() <= super::MAX_TEXT_BYTES, "{path} is over the limit of 256 KiB");
    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_start_matches('\u{feff}');
    check_size(path, text)?;
    let documents =
        YamlLoader::load_from_str(text).with_context(|| format!("{path} is not valid YAML"))?;
    Ok(Some(documents.into_iter().next().unwrap_or(Yaml::Null)))
}

/// Refuses a file that is too large to load. The loader copies a value for each alias of it, so a few
/// lines can stand for gigabytes.
fn check_size(path: &str, text: &str) -> Result<()> {
    let mut parser = Parser::new_from_str(text);
    let (mut size, mut open, mut anchored) = (0, Vec::new(), BTreeMap::new());
    // A mistake in the syntax is left for the loader to report.
    while let Ok((event, _)) = parser.next_token() {
        match event {
            Event::StreamEnd => break,
            Event::Alias(anchor) => size += anchored.get(&anchor).unwrap_or(&0),
            Event::Scalar(value, _, anchor, _) => {
                size += value.len() + 1;
                anchored.insert(anchor, value.len() + 1);
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                open.push((anchor, size));
                size += 1;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                anchored.extend(open.pop().map(|(anchor, before)| (anchor, size - before)));
            }
            _ => {}
        }
        ensure!(open.len() <= MAX_DEPTH, "{path} is nested over the limit of {MAX_DEPTH} levels");
        ensure!(
            size <= super::MAX_TEXT_BYTES,
            "{path} is over the limit of 256 KiB, with its aliases written out"
        );
    }
    Ok(())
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn aliases_count_as_what_they_stand_for_and_nesting_has_a_limit() {
        let doubled = |times: usize| {
            let line = |n: usize| format!("a{}: &a{0} [*a{n}, *a{n}]\n", n + 1);
            format!("a0: &a0 word\n{}", (0..times).map(line).collect::<String>())
        };
        let refusal = |text: &str| check_size("a.yml", text).err().map(|error| error.to_string());
        assert_eq!(refusal(&doubled(10)), None);
        assert!(refusal(&doubled(100)).unwrap().contains("with its aliases written out"));
        assert!(refusal(&"- ".repeat(100_000)).unwrap().contains("100 levels"));
    }
}
