//! Reading earlier formats, by bringing their JSON up to date one format at a time.

mod format_1;
mod format_2;

use serde::de::DeserializeOwned;
use serde_json::Value;

/// Reads a file, a backup or a state document. Each has its state, if any, under `state`.
pub fn read<T: DeserializeOwned>(format: u64, mut stored: Value) -> serde_json::Result<T> {
    if format == 1 {
        format_1::upgrade(&mut stored);
    }
    format_2::upgrade(&mut stored);
    serde_json::from_value(stored)
}
