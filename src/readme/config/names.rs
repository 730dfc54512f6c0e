//! Reports unknown keys and values in the settings, and suggests the name that was probably meant.

use std::fmt::Display;

use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeOwned, value::MapDeserializer, value::StringDeserializer},
};
use toml::de::DeTable;

use super::{ColoursTable, DuelsTable, File, RulesTable, ShowTable, SpannedError};

type Names = &'static [&'static str];

/// A serde error that captures the field or variant names that a type accepts.
#[derive(Debug, thiserror::Error)]
#[error("expected one of {0:?}")]
struct Expected(Names);

impl de::Error for Expected {
    fn custom<T: Display>(_: T) -> Self {
        Self(&[])
    }

    fn unknown_variant(_: &str, expected: Names) -> Self {
        Self(expected)
    }

    fn unknown_field(_: &str, expected: Names) -> Self {
        Self(expected)
    }
}

/// Fails at the first key that is unknown in its table. If the key belongs in another table, the
/// error names that table.
pub fn check_keys(file: &DeTable) -> Result<(), SpannedError> {
    let tables = [
        ("", keys_of::<File>()),
        ("rules", keys_of::<RulesTable>()),
        ("duels", keys_of::<DuelsTable>()),
        ("show", keys_of::<ShowTable>()),
        ("colours", keys_of::<ColoursTable>()),
        ("colors", keys_of::<ColoursTable>()),
        ("colours.light", keys_of::<ColoursTable>()),
        ("colours.dark", keys_of::<ColoursTable>()),
        ("colors.light", keys_of::<ColoursTable>()),
        ("colors.dark", keys_of::<ColoursTable>()),
    ];
    for (name, known) in tables {
        let mut path = name.split_terminator('.');
        let table = path.try_fold(file, |table, key| table.get(key)?.get_ref().as_table());
        let mut keys = table.into_iter().flat_map(DeTable::keys);
        if let Some(key) = keys.find(|key| !known.contains(&key.get_ref().as_ref())) {
            let typed = key.get_ref().as_ref();
            let message = match tables.iter().find(|(_, keys)| keys.contains(&typed)) {
                Some(("", _)) => {
                    format!(
                        "`{typed}` does not belong under [{name}]. Move it to the top, above the first [table]"
                    )
                }
                Some((right_table, _)) => {
                    format!("`{typed}` belongs under the line [{right_table}]. Move it there")
                }
                None => unknown_name_message("setting", typed, known),
            };
            return Err(SpannedError::at(key, message));
        }
    }
    Ok(())
}

/// Deserializes an enum from its variant's name, ignoring case.
pub fn case_insensitive<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    input: D,
) -> Result<T, D::Error> {
    let word = String::deserialize(input)?.to_lowercase();
    T::deserialize(StringDeserializer::new(word.clone()))
        .map_err(|Expected(words)| de::Error::custom(unknown_name_message("value", &word, words)))
}

/// Returns the keys that `T` accepts. It deserializes a map with an unknown key, and takes the list
/// from serde's error.
fn keys_of<T: DeserializeOwned>() -> Names {
    T::deserialize(MapDeserializer::new([("", ())].into_iter()))
        .err()
        .map_or(&[], |Expected(keys)| keys)
}

/// Returns the message for an unknown key or value. The message suggests a similar known name, or
/// else lists them all.
fn unknown_name_message(what: &str, typed: &str, known: Names) -> String {
    let similarity = |name: &str| strsim::jaro_winkler(&typed.trim().to_lowercase(), name);
    let nearest = known.iter().max_by(|a, b| similarity(a).total_cmp(&similarity(b)));
    match nearest.filter(|name| similarity(name) > 0.8) {
        Some(name) => format!("unknown {what} `{typed}`. Did you mean `{name}`?"),
        None => format!("unknown {what} `{typed}`, expected one of `{}`", known.join("`, `")),
    }
}
