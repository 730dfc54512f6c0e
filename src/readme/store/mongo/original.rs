//! Reads the database of the original README game, a Python bot. Nothing here writes.

use mongodb::bson::{Bson, Document, doc};

use super::connection::find_all;
use crate::readme::{
    referee::{Player, Score, UserId},
    store::{OriginalGame, StoreError},
};

/// Returns the scores and totals, or `None` if this is not the Python bot's database.
pub(crate) async fn read(database: &mongodb::Database) -> Result<Option<OriginalGame>, StoreError> {
    let find = async |collection, filter| {
        find_all(database.collection::<Document>(collection).find(filter), Ok).await
    };
    let data = find("data", doc! { "_id": { "$in": ["stats", "current_game"] } }).await?;
    let players =
        find("players", doc! { "name": { "$exists": true }, "total": { "$exists": true } }).await?;
    let stats = data.iter().find(|document| document.contains_key("total_moves"));
    if stats.is_none() && (data.is_empty() || players.is_empty()) {
        return Ok(None);
    }
    let total = |key| stats.map_or(0, |stats| count(stats, key));
    Ok(Some(OriginalGame {
        scores: players.iter().filter_map(score).collect(),
        shots: total("total_moves"),
        games: total("total_games").try_into().unwrap_or(u32::MAX),
    }))
}

/// Converts a player's document to a score. Returns `None` if the document has no name.
fn score(document: &Document) -> Option<Score> {
    let id = document.get_str("_id").ok().and_then(|id| id.parse().ok()).map(UserId);
    let player = Player { login: document.get_str("name").ok()?.to_owned(), id };
    Some(Score {
        hits: count(document, "hit"),
        shots: count(document, "total"),
        ..Score::new(player)
    })
}

/// Returns the counter under `key`, or 0 if it is missing, which means that it was never
/// incremented. Integers and doubles are both accepted, since an edit in a database's console can
/// change the type.
fn count(document: &Document, key: &str) -> u64 {
    let count = match document.get(key) {
        Some(&Bson::Int32(count)) => count.into(),
        Some(&Bson::Int64(count)) => count,
        Some(&Bson::Double(count)) => count as i64,
        _ => 0,
    };
    count.clamp(0, u32::MAX.into()).unsigned_abs()
}
