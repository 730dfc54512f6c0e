//! The errors of a store. Their messages tell the owner what to do.

use std::fmt::Display;

use super::FORMAT;

/// The advice for continuing with whatever a store still holds.
const RECOVERY: &str =
    "run `battleship export rescued.json` and `battleship import --force rescued.json`, and push";

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("someone else saved a move at the same moment. Try again")]
    Conflict,
    #[error(
        "{place} is damaged: {cause}. Restore it from an earlier commit or a backup; or to go on with what is left, {RECOVERY}"
    )]
    Damaged { place: String, cause: String },
    #[error("{place} is damaged: {cause}. Import another backup")]
    DamagedBackup { place: String, cause: String },
    #[error(
        "{place} has format {found}, from a newer version of battleship. This one reads format {FORMAT}: upgrade it"
    )]
    Newer { place: String, found: u64 },
    #[error(
        "this game is kept in MongoDB, but MONGODB_URI is not set. Set it; to leave MongoDB, run `battleship export` with it and `battleship import` without it"
    )]
    NeedsDatabase,
    #[error(
        "this game is kept in MongoDB, but the database holds no game: it was wiped, or MONGODB_URI names the wrong one. Correct the URI; or restore a backup with `battleship import --force FILE`, and push"
    )]
    Wiped,
    #[error(
        "the MongoDB database holds another game than this repository's, so nothing was changed. Name this game's own database in MONGODB_URI, or an empty one if it has none yet"
    )]
    AnotherGame,
    /// The database's game is this repository's or nobody's, but the files do not lead to it.
    #[error(
        "the MongoDB database holds another game than this repository's files, as after a force-push. To go on with the database's game, set MONGODB_URI, {RECOVERY}. To go on with that of the files, name its own database in MONGODB_URI, or an empty one if it has none yet"
    )]
    /// The database's game belongs to this repository or to none, but the files do not link to it.
    Diverged,
    #[error(
        "the MongoDB collection `{0}` holds documents that battleship did not write, so nothing was changed. Name an empty database after the host in MONGODB_URI, such as mongodb://HOST/readme-battleship"
    )]
    NotOurs(&'static str),
    /// As `NotOurs`, in a database that holds this game already.
    #[error(
        "the MongoDB collection `{0}` holds a document that battleship did not write, or that has lost a field. Mend or move it; or to go on without it, run `battleship export rescued.json`, name an empty database in MONGODB_URI, run `battleship import --force rescued.json`, and push"
    )]
    /// Like `NotOurs`, but the database already holds this game.
    Mixed(&'static str),
    #[error(
        "the README has shown more than the MongoDB database holds, so it is an older copy. Restore the latest; or to go on from this one, {RECOVERY}"
    )]
    RolledBack,
    #[error("an import into MongoDB did not finish. Run that `battleship import` again, and push")]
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

    /// Turns `Damaged` into `DamagedBackup`, and returns other errors unchanged. The advice for a
    /// damaged store makes no sense for a backup file.
    pub fn into_backup_error(self) -> Self {
        match self {
            Self::Damaged { place, cause } => Self::DamagedBackup { place, cause },
            other => other,
        }
    }

    /// Returns the warning for a backup that is exported despite this error, or `None` if the error
    /// prevents an export.
    pub(super) fn export_warning(&self) -> Option<String> {
        let warning = match self {
            Self::Damaged { place, cause } => return Some(format!("{place} is damaged: {cause}")),
            Self::Mixed(_) => "documents that are not the game's, or not whole, are left out",
            Self::Wiped => "the database has lost its game under way",
            Self::AnotherGame | Self::Diverged => {
                "this is the database's game, which is not the one in this repository's files"
            }
            Self::RolledBack => {
                "the database is an older copy, and lacks moves that the README has shown"
            }
            Self::UnfinishedImport => {
                "an import into the database did not finish, so scores and games may be missing"
            }
            _ => return None,
        };
        Some(warning.to_owned())
    }

    /// Fails unless `found` is a format version that this program can read.
    pub(super) fn check_format(place: &str, found: u64) -> Result<(), Self> {
        match found {
            1..=FORMAT => Ok(()),
            0 => Err(Self::damaged(place, "there is no format 0")),
            _ => Err(Self::Newer { place: place.to_owned(), found }),
        }
    }
}
