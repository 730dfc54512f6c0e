//! The players' scores, spread over 256 files so that a move rewrites few of them.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

use crate::input_file;
use crate::readme::{
    files::{Edit, Files},
    referee::{PlayerKey, Score},
    store::{StoreError, state_file::PLAYERS},
};

/// The scores of one file.
pub type Scores = BTreeMap<PlayerKey, Score>;

/// Returns the path of the file that holds this player's score.
pub fn path_of(key: &PlayerKey) -> String {
    format!("{}/{:02x}.jsonl", PLAYERS.path, Sha256::digest(key.to_string())[0])
}

/// Groups scores by the path of their file.
pub fn by_path<'a>(scores: impl Iterator<Item = &'a Score>) -> BTreeMap<String, Scores> {
    let mut by_path: BTreeMap<String, Scores> = BTreeMap::new();
    for score in scores {
        let key = score.player.key();
        by_path.entry(path_of(&key)).or_default().insert(key, score.clone());
    }
    by_path
}

/// Reads one score file. A missing file has no scores.
pub fn read(files: &dyn Files, path: &str) -> Result<Scores, StoreError> {
    let bytes = files.read(path)?.unwrap_or_default();
    let text = input_file::text(&bytes).map_err(|error| StoreError::damaged(path, error))?;
    let mut scores = Scores::new();
    for score in serde_json::Deserializer::from_str(&text).into_iter::<Score>() {
        let score = score.map_err(|error| StoreError::damaged(path, error))?;
        scores.insert(score.player.key(), score);
    }
    Ok(scores)
}

/// Returns the edit that writes one score file, with a line of JSON for each score.
pub fn write(path: String, scores: &Scores) -> Edit {
    let line = |score| serde_json::to_string(score).expect("a score has only string keys") + "\n";
    Edit::write(path, scores.values().map(line).collect::<String>())
}
