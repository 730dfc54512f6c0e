//! One document for each player, and one for each finished game.

use std::ops::RangeInclusive;

use mongodb::{
    Collection, IndexModel,
    action::Find,
    bson::{Document, doc},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    connection::{drain, ignoring_duplicates, parse, timed},
    state_document::ScoreVersion,
};
use crate::readme::{
    referee::{Finished, MAX_LEADERS, PlayerKey, Score},
    store::{Archive, Changes, Remains, StoreError},
};

/// The documents in one insert: few enough for each insert to meet the deadline of one operation.
const CHUNK: usize = 1000;

/// The fields by which a document is known for ours. Other programs use these collections' names too.
const PLAYER_FIELDS: &[&str] = &["revision", "login", "hits", "shots", "since"];
const GAME_FIELDS: &[&str] = &["replay", "ended", "game", "fleets"];

pub struct Collections {
    players: Collection<PlayerDocument>,
    games: Collection<GameDocument>,
}

#[derive(Serialize, Deserialize)]
struct PlayerDocument {
    #[serde(rename = "_id")]
    key: String,
    /// The revision of the state document that this score was copied from.
    revision: i64,
    #[serde(flatten)]
    score: Score,
}

#[derive(Serialize, Deserialize)]
struct GameDocument {
    #[serde(rename = "_id")]
    number: u32,
    #[serde(flatten)]
    game: Finished,
}

impl Collections {
    pub fn of(database: &mongodb::Database) -> Self {
        Self { players: database.collection("players"), games: database.collection("games") }
    }

    pub async fn index(&self) -> Result<(), StoreError> {
        timed(self.players.create_index(IndexModel::builder().keys(best_first()).build()))
            .await
            .map(drop)
    }

    pub async fn leaders(&self) -> Result<Vec<Score>, StoreError> {
        // Those who have only duelled are not on the leaderboard.
        let query = self
            .players
            .find(doc! { "shots": { "$gt": 0 } })
            .sort(best_first())
            .limit(MAX_LEADERS as i64);
        Ok(self.read(query).await?.into_iter().map(|player| player.score).collect())
    }

    pub async fn scores(&self, players: &[PlayerKey]) -> Result<Vec<Score>, StoreError> {
        let keys: Vec<_> = players.iter().map(PlayerKey::to_string).collect();
        let found = self.read(self.players.find(doc! { "_id": { "$in": keys } })).await?;
        Ok(found.into_iter().map(|player| player.score).collect())
    }

    pub async fn games(&self, replays: RangeInclusive<u32>) -> Result<Vec<Finished>, StoreError> {
        let between =
            doc! { "$gte": i64::from(*replays.start()), "$lte": i64::from(*replays.end()) };
        let found = self.read(self.games.find(doc! { "_id": between })).await?;
        Ok(found.into_iter().map(|game| game.game).collect())
    }

    pub async fn all(&self) -> Result<Archive, StoreError> {
        let players = self.all_scores().await?;
        let games = self.read(self.games.find(doc! {})).await?.into_iter().map(|game| game.game);
        Ok(Archive { players, games: games.collect() })
    }

    pub async fn all_scores(&self) -> Result<Vec<Score>, StoreError> {
        let players = self.read(self.players.find(doc! {})).await?;
        Ok(players.into_iter().map(|player| player.score).collect())
    }

    /// Reads all that a query finds. A document that cannot be read may not be ours, and then it takes
    /// another remedy than a damaged one.
    async fn read<T: DeserializeOwned + Send + Sync>(
        &self,
        query: Find<'_, T>,
    ) -> Result<Vec<T>, StoreError> {
        let found = drain(query).await;
        if matches!(found, Err(StoreError::Damaged { .. }))
            && let Err(StoreError::NotOurs(collection)) = self.check_are_ours().await
        {
            return Err(StoreError::Mixed(collection));
        }
        found
    }

    /// Whether a player's document is from this revision or a later one.
    pub async fn has(
        &self,
        ScoreVersion { key, revision }: &ScoreVersion,
    ) -> Result<bool, StoreError> {
        let filter = doc! { "_id": key, "revision": { "$gte": revision } };
        Ok(timed(self.players.clone_with_type::<Document>().find_one(filter)).await?.is_some())
    }

    /// Adds every document of ours that can be read.
    pub async fn add_readable(&self, remains: &mut Remains) -> Result<(), StoreError> {
        for document in drain(self.players.clone_with_type().find(having(PLAYER_FIELDS))).await? {
            let player: Option<PlayerDocument> =
                remains.keep(parse("a score in MongoDB", document))?;
            remains.archive.players.extend(player.map(|player| player.score));
        }
        for document in drain(self.games.clone_with_type().find(having(GAME_FIELDS))).await? {
            let game: Option<GameDocument> =
                remains.keep(parse("a finished game in MongoDB", document))?;
            remains.archive.games.extend(game.map(|game| game.game));
        }
        Ok(())
    }

    pub async fn are_empty(&self) -> Result<bool, StoreError> {
        let players = timed(self.players.count_documents(doc! {}).limit(1)).await?;
        Ok(players + timed(self.games.count_documents(doc! {}).limit(1)).await? == 0)
    }

    /// Refuses collections that hold any document of another program's.
    pub async fn check_are_ours(&self) -> Result<(), StoreError> {
        let others = |fields| doc! { "$nor": [having(fields)] };
        if timed(self.players.count_documents(others(PLAYER_FIELDS)).limit(1)).await? > 0 {
            return Err(StoreError::NotOurs("players"));
        }
        if timed(self.games.count_documents(others(GAME_FIELDS)).limit(1)).await? > 0 {
            return Err(StoreError::NotOurs("games"));
        }
        Ok(())
    }

    pub async fn clear(&self) -> Result<(), StoreError> {
        timed(self.players.delete_many(having(PLAYER_FIELDS))).await?;
        timed(self.games.delete_many(having(GAME_FIELDS))).await.map(drop)
    }

    /// Adds whatever is missing, and changes nothing that is there.
    pub async fn fill(&self, archive: &Archive) -> Result<(), StoreError> {
        for scores in archive.players.chunks(CHUNK) {
            let documents = scores.iter().map(|score| player_document(score, 0));
            ignoring_duplicates(self.players.insert_many(documents).ordered(false)).await?;
        }
        self.add_games(&archive.games).await
    }

    /// Files the changes of one revision. Repeating it does no harm.
    pub async fn update(&self, changes: &Changes, revision: i64) -> Result<(), StoreError> {
        if !changes.forgettings.is_empty() {
            self.rewrite(changes, revision).await?;
        }
        for score in &changes.records.players {
            self.put_score(score, revision).await?;
        }
        self.add_games(&changes.records.games).await
    }

    /// Rewrites or deletes every document that the changes leave different.
    async fn rewrite(&self, changes: &Changes, revision: i64) -> Result<(), StoreError> {
        let before = match changes.forgotten_in() {
            None => self.all().await?,
            Some(replays) => {
                let players: Vec<_> =
                    changes.forgettings.iter().map(|forgetting| forgetting.player.key()).collect();
                let replays: Vec<_> = replays.into_iter().map(i64::from).collect();
                let games = self.read(self.games.find(doc! { "_id": { "$in": replays } })).await?;
                Archive {
                    players: self.scores(&players).await?,
                    games: games.into_iter().map(|game| game.game).collect(),
                }
            }
        };
        let after = changes.over(before.clone());
        for score in &before.players {
            let key = score.player.key();
            match after.players.binary_search_by_key(&key, |score| score.player.key()) {
                Ok(at) if after.players[at] == *score => {}
                Ok(at) => self.put_score(&after.players[at], revision).await?,
                Err(_) => _ = timed(self.players.delete_one(older(&key, revision))).await?,
            }
        }
        for game in &before.games {
            if let Ok(at) = after.games.binary_search_by_key(&game.replay, |game| game.replay)
                && after.games[at] != *game
            {
                let document = GameDocument { number: game.replay, game: after.games[at].clone() };
                timed(self.games.replace_one(doc! { "_id": i64::from(game.replay) }, document))
                    .await?;
            }
        }
        Ok(())
    }

    /// Writes a score. One from a later revision fails the filter, and then the upsert fails on its
    /// key, so a slow run cannot undo a newer.
    async fn put_score(&self, score: &Score, revision: i64) -> Result<(), StoreError> {
        let document = player_document(score, revision);
        let upsert = || {
            self.players.replace_one(older(&score.player.key(), revision), &document).upsert(true)
        };
        // The key also clashes if an older revision is inserted in between, so try once more.
        if ignoring_duplicates(upsert()).await?.is_none() {
            ignoring_duplicates(upsert()).await?;
        }
        Ok(())
    }

    async fn add_games(&self, games: &[Finished]) -> Result<(), StoreError> {
        for games in games.chunks(CHUNK) {
            let documents =
                games.iter().map(|game| GameDocument { number: game.replay, game: game.clone() });
            ignoring_duplicates(self.games.insert_many(documents).ordered(false)).await?;
        }
        Ok(())
    }
}

/// A filter for the documents that have all these fields.
fn having(fields: &[&str]) -> Document {
    fields.iter().map(|&field| (field.to_owned(), doc! { "$exists": true }.into())).collect()
}

/// A filter for this player's document, unless it is from this revision or a later one.
fn older(key: &PlayerKey, revision: i64) -> Document {
    doc! { "_id": key.to_string(), "revision": { "$lt": revision } }
}

fn best_first() -> Document {
    doc! { "hits": -1, "since": 1 }
}

fn player_document(score: &Score, revision: i64) -> PlayerDocument {
    PlayerDocument { key: score.player.key().to_string(), revision, score: score.clone() }
}
