//! What can be wrong with a store, and what the owner can do about it.

use std::fmt::Display;

use super::FORMAT;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("someone else saved a move at the same moment. Try again")]
    Conflict,
    #[error("{place} is damaged: {cause}. Restore it from an earlier commit or a backup")]
    Damaged { place: String, cause: String },
    #[error(
        "{place} has format {found}, from a newer version of battleship. This one reads format {FORMAT}: upgrade it"
    )]
    Newer { place: String, found: u64 },
    #[error(
        "this game is kept in MongoDB, but MONGODB_URI is not set. Set it; to leave MongoDB, run `battleship export` with it and `battleship import` without it"
    )]
    NeedsDatabase,
    #[error(
        "this game is kept in MongoDB, but the database holds no game: it was wiped, or MONGODB_URI names the wrong one. Correct the URI, or restore a backup with `battleship import`"
    )]
    Wiped,
    #[error(
        "the MongoDB database holds another game than this repository's. Name an empty database in MONGODB_URI, or replace that game with `battleship import --force`"
    )]
    AnotherGame,
    #[error(
        "the MongoDB collection `{0}` holds documents that battleship did not write, so nothing was changed. Name an empty database after the host in MONGODB_URI, such as mongodb://HOST/readme-battleship"
    )]
    NotOurs(&'static str),
    #[error(
        "the MongoDB database has {stored} moves, but the README has shown {drawn}: it is an older copy. Restore the latest, or accept this one with `battleship import --force`"
    )]
    RolledBack { stored: u64, drawn: u64 },
    #[error("an import into MongoDB did not finish. Run `battleship import` again")]
    UnfinishedImport,
    #[error(
        "{0} already holds a game, which the import would replace. Export it first, then add --force"
    )]
    Occupied(&'static str),
    #[error("cannot reach MongoDB: {0}")]
    Unreachable(&'static str),
    #[error("MongoDB: {0}")]
    Database(String),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl StoreError {
    pub fn damaged(place: &str, cause: impl Display) -> Self {
        Self::Damaged { place: place.to_owned(), cause: cause.to_string() }
    }

    pub(super) fn check_format(place: &str, found: u64) -> Result<(), Self> {
        match found {
            1..=FORMAT => Ok(()),
            0 => Err(Self::damaged(place, "there is no format 0")),
            _ => Err(Self::Newer { place: place.to_owned(), found }),
        }
    }
}
