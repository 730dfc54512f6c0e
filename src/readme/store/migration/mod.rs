//! Reading earlier formats, by bringing their JSON up to date one format at a time.

mod format_1;
mod format_2;
mod format_3;

use serde::de::DeserializeOwned;
use serde_json::Value;

/// Reads a file, a backup or a state document. Each has its state, if any, under `state`.
pub fn read<T: DeserializeOwned>(format: u64, mut stored: Value) -> serde_json::Result<T> {
    let steps = [format_1::upgrade, format_2::upgrade, format_3::upgrade];
    for (from, upgrade) in (1..).zip(steps) {
        if format <= from {
            upgrade(&mut stored);
        }
    }
    serde_json::from_value(stored)
}
