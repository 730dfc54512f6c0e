//! JSON with one record to a line, so that git stores small deltas and shows readable diffs.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{FORMAT, StoreError, migration};
use crate::input_file;

/// Serializes an object, with the format version as its first key.
pub fn write(content: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        format: u64,
        #[serde(flatten)]
        content: &'a T,
    }
    let value = serde_json::to_value(Versioned { format: FORMAT, content });
    let mut text = String::new();
    write_value(&value.expect("stored types have only string keys"), "", &mut text);
    text + "\n"
}

/// Parses the output of [`write`], and migrates it if its format is older. The version is parsed
/// first, since a newer file may have any shape. `place` names the file in errors.
pub fn read<T: DeserializeOwned>(place: &str, bytes: &[u8]) -> Result<T, StoreError> {
    #[derive(Deserialize)]
    struct Version {
        format: u64,
    }
    let text = input_file::text(bytes).map_err(|error| StoreError::damaged(place, error))?;
    let damaged = |error| StoreError::damaged(place, error);
    let Version { format } = serde_json::from_str(&text).map_err(damaged)?;
    StoreError::check_format(place, format)?;
    if format == FORMAT {
        return serde_json::from_str(&text).map_err(damaged);
    }
    migration::read(format, serde_json::from_str(&text).map_err(damaged)?).map_err(damaged)
}

/// Appends `value` to `text`, with a line for each key of an object and for each element of an
/// array.
fn write_value(value: &Value, indent: &str, text: &mut String) {
    let inner = format!("{indent} ");
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            for (index, (key, value)) in fields.iter().enumerate() {
                let separator = if index == 0 { '{' } else { ',' };
                let quoted_key = Value::from(key.as_str());
                *text += &format!("{separator}\n{inner}{quoted_key}: ");
                write_value(value, &inner, text);
            }
            *text += &format!("\n{indent}}}");
        }
        Value::Array(items) if !items.is_empty() => {
            let lines: Vec<_> = items.iter().map(|item| format!("{inner}{item}")).collect();
            *text += &format!("[\n{}\n{indent}]", lines.join(",\n"));
        }
        _ => *text += &value.to_string(),
    }
}
