//! Reads earlier formats, by upgrading their JSON one format at a time.

mod format_1;
mod format_2;
mod format_3;

use serde::de::DeserializeOwned;
use serde_json::Value;

/// Upgrades a file, a backup or a state document from `format`, and deserializes it. All three have
/// their state, if any, under the key `state`.
pub fn read<T: DeserializeOwned>(format: u64, mut stored: Value) -> serde_json::Result<T> {
    let steps = [format_1::upgrade, format_2::upgrade, format_3::upgrade];
    for (from, upgrade) in (1..).zip(steps) {
        if format <= from {
            upgrade(&mut stored);
        }
    }
    serde_json::from_value(stored)
}
