//! The `players` and `games` collections, with one document for each player or finished game.

use std::ops::RangeInclusive;

use mongodb::{
    Collection, IndexModel,
    action::Find,
    bson::{Document, doc},
};
use serde::{Deserialize, Serialize};

use super::{
    connection::{find_all, ignoring_duplicates, with_timeout},
    records::{parse, to_document},
    state_document::ScoreVersion,
};
use crate::readme::{
    referee::{Finished, MAX_LEADERS, PlayerKey, Score},
    store::{Archive, Changes, Salvaged, StoreError},
};

/// The most documents in one insert. It is small enough for an insert to finish within the timeout.
const INSERT_BATCH_SIZE: usize = 1000;

/// The fields that identify a document as ours. Other programs use the same collection names.
const PLAYER_FIELDS: &[&str] = &["revision", "login", "hits", "shots", "since"];
const GAME_FIELDS: &[&str] = &["replay", "ended", "game", "fleets"];

pub struct Collections {
    players: Collection<Document>,
    games: Collection<Document>,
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

    /// Creates the index that the leaderboard's query uses.
    pub async fn ensure_index(&self) -> Result<(), StoreError> {
        let index = IndexModel::builder().keys(leaderboard_order()).build();
        with_timeout(self.players.create_index(index)).await?;
        Ok(())
    }

    pub async fn leaders(&self) -> Result<Vec<Score>, StoreError> {
        // Players who have only duelled have no shots, and are not on the leaderboard.
        let query = self
            .players
            .find(doc! { "shots": { "$gt": 0 } })
            .sort(leaderboard_order())
            .limit(MAX_LEADERS as i64);
        self.read(query, parse_score).await
    }

    pub async fn scores(&self, players: &[PlayerKey]) -> Result<Vec<Score>, StoreError> {
        let keys: Vec<_> = players.iter().map(PlayerKey::to_string).collect();
        self.read(self.players.find(doc! { "_id": { "$in": keys } }), parse_score).await
    }

    pub async fn games(&self, replays: RangeInclusive<u32>) -> Result<Vec<Finished>, StoreError> {
        let between =
            doc! { "$gte": i64::from(*replays.start()), "$lte": i64::from(*replays.end()) };
        self.read(self.games.find(doc! { "_id": between }), parse_game).await
    }

    pub async fn all(&self) -> Result<Archive, StoreError> {
        let players = self.all_scores().await?;
        let games = self.read(self.games.find(doc! {}), parse_game).await?;
        Ok(Archive { players, games })
    }

    pub async fn all_scores(&self) -> Result<Vec<Score>, StoreError> {
        self.read(self.players.find(doc! {}), parse_score).await
    }

    /// Returns every document that a query finds. If a document cannot be parsed and some document
    /// is not ours, the error is `Mixed`, whose remedy differs from that of `Damaged`.
    async fn read<T>(
        &self,
        query: Find<'_, Document>,
        parse_record: fn(Document) -> Result<T, StoreError>,
    ) -> Result<Vec<T>, StoreError> {
        // The log is public, and serde's own message would quote the document, which may be another
        // program's.
        let damaged = |_| {
            StoreError::damaged(
                "a score or a finished game in MongoDB",
                "it lacks a field, or has one of the wrong type",
            )
        };
        let found = find_all(query, |document| parse_record(document).map_err(damaged)).await;
        if matches!(found, Err(StoreError::Damaged { .. }))
            && let Err(StoreError::NotOurs(collection)) = self.check_are_ours().await
        {
            return Err(StoreError::Mixed(collection));
        }
        found
    }

    /// Returns `true` if the player's document has this revision or a later one.
    pub async fn has_score_version(
        &self,
        ScoreVersion { key, revision }: &ScoreVersion,
    ) -> Result<bool, StoreError> {
        let filter = doc! { "_id": key, "revision": { "$gte": revision } };
        Ok(with_timeout(self.players.find_one(filter)).await?.is_some())
    }

    /// Adds each of our documents to `salvaged`, or notes it as a loss if it cannot be parsed.
    pub async fn salvage_into(&self, salvaged: &mut Salvaged) -> Result<(), StoreError> {
        for document in find_all(self.players.find(has_fields(PLAYER_FIELDS)), Ok).await? {
            if let Some(score) = salvaged.skip_if_damaged(parse_score(document))? {
                salvaged.archive.players.push(score);
            }
        }
        for document in find_all(self.games.find(has_fields(GAME_FIELDS)), Ok).await? {
            if let Some(game) = salvaged.skip_if_damaged(parse_game(document))? {
                salvaged.archive.games.push(game);
            }
        }
        Ok(())
    }

    pub async fn are_empty(&self) -> Result<bool, StoreError> {
        let players = with_timeout(self.players.count_documents(doc! {}).limit(1)).await?;
        let games = with_timeout(self.games.count_documents(doc! {}).limit(1)).await?;
        Ok(players + games == 0)
    }

    /// Fails if either collection holds a document of another program.
    pub async fn check_are_ours(&self) -> Result<(), StoreError> {
        let others = |fields| doc! { "$nor": [has_fields(fields)] };
        if with_timeout(self.players.count_documents(others(PLAYER_FIELDS)).limit(1)).await? > 0 {
            return Err(StoreError::NotOurs("players"));
        }
        if with_timeout(self.games.count_documents(others(GAME_FIELDS)).limit(1)).await? > 0 {
            return Err(StoreError::NotOurs("games"));
        }
        Ok(())
    }

    /// Deletes all of our documents, and leaves any others.
    pub async fn clear(&self) -> Result<(), StoreError> {
        with_timeout(self.players.delete_many(has_fields(PLAYER_FIELDS))).await?;
        with_timeout(self.games.delete_many(has_fields(GAME_FIELDS))).await?;
        Ok(())
    }

    /// Inserts the records of `archive` that are missing, and leaves existing documents unchanged.
    pub async fn fill(&self, archive: &Archive) -> Result<(), StoreError> {
        for scores in archive.players.chunks(INSERT_BATCH_SIZE) {
            let documents = scores.iter().map(|score| player_document(score, 0));
            let documents: Vec<_> = documents.collect::<Result<_, _>>()?;
            ignoring_duplicates(self.players.insert_many(documents).ordered(false)).await?;
        }
        self.add_games(&archive.games).await
    }

    /// Writes the changes of one revision to the collections. It is safe to repeat.
    pub async fn update(&self, changes: &Changes, revision: i64) -> Result<(), StoreError> {
        if !changes.forgettings.is_empty() {
            self.apply_forgettings(changes, revision).await?;
        }
        for score in &changes.records.players {
            self.upsert_score(score, revision).await?;
        }
        self.add_games(&changes.records.games).await
    }

    /// Rewrites or deletes the stored documents that the forgettings in `changes` affect.
    async fn apply_forgettings(&self, changes: &Changes, revision: i64) -> Result<(), StoreError> {
        let before = match changes.replays_with_forgotten_players() {
            None => self.all().await?,
            Some(replays) => {
                let players: Vec<_> =
                    changes.forgettings.iter().map(|forgetting| forgetting.player.key()).collect();
                let replays: Vec<_> = replays.into_iter().map(i64::from).collect();
                let query = self.games.find(doc! { "_id": { "$in": replays } });
                let games = self.read(query, parse_game).await?;
                Archive { players: self.scores(&players).await?, games }
            }
        };
        let after = changes.apply_to(before.clone());
        for score in &before.players {
            let key = score.player.key();
            match after.players.binary_search_by_key(&key, |score| score.player.key()) {
                Ok(at) if after.players[at] == *score => {}
                Ok(at) => self.upsert_score(&after.players[at], revision).await?,
                Err(_) => {
                    with_timeout(self.players.delete_one(older_than(&key, revision))).await?;
                }
            }
        }
        for game in &before.games {
            if let Ok(at) = after.games.binary_search_by_key(&game.replay, |game| game.replay)
                && after.games[at] != *game
            {
                let document = game_document(&after.games[at])?;
                with_timeout(
                    self.games.replace_one(doc! { "_id": i64::from(game.replay) }, document),
                )
                .await?;
            }
        }
        Ok(())
    }

    /// Writes a score, unless the stored score is from this revision or a later one. Such a
    /// document does not match the filter, and the upsert then fails with a duplicate key, so a
    /// slow run cannot undo a newer run's write.
    async fn upsert_score(&self, score: &Score, revision: i64) -> Result<(), StoreError> {
        let document = player_document(score, revision)?;
        let upsert = || {
            self.players
                .replace_one(older_than(&score.player.key(), revision), &document)
                .upsert(true)
        };
        // A duplicate key can also mean that an older revision was just inserted, so retry once.
        if ignoring_duplicates(upsert()).await?.is_none() {
            ignoring_duplicates(upsert()).await?;
        }
        Ok(())
    }

    /// Inserts the games that are not stored yet.
    async fn add_games(&self, games: &[Finished]) -> Result<(), StoreError> {
        for games in games.chunks(INSERT_BATCH_SIZE) {
            let documents: Vec<_> = games.iter().map(game_document).collect::<Result<_, _>>()?;
            ignoring_duplicates(self.games.insert_many(documents).ordered(false)).await?;
        }
        Ok(())
    }
}

/// Returns a filter for the documents that have all of these fields.
fn has_fields(fields: &[&str]) -> Document {
    fields.iter().map(|&field| (field.to_owned(), doc! { "$exists": true }.into())).collect()
}

/// Returns a filter that matches this player's document only if it is older than `revision`.
fn older_than(key: &PlayerKey, revision: i64) -> Document {
    doc! { "_id": key.to_string(), "revision": { "$lt": revision } }
}

/// Returns the sort order of the leaderboard, which is also the key of its index.
fn leaderboard_order() -> Document {
    doc! { "hits": -1, "since": 1 }
}

fn player_document(score: &Score, revision: i64) -> Result<Document, StoreError> {
    let key = score.player.key().to_string();
    to_document(&PlayerDocument { key, revision, score: score.clone() })
}

fn game_document(game: &Finished) -> Result<Document, StoreError> {
    to_document(&GameDocument { number: game.replay, game: game.clone() })
}

fn parse_score(document: Document) -> Result<Score, StoreError> {
    let player: PlayerDocument = parse("a score in MongoDB", document)?;
    Ok(player.score)
}

fn parse_game(document: Document) -> Result<Finished, StoreError> {
    let game: GameDocument = parse("a finished game in MongoDB", document)?;
    Ok(game.game)
}
