//! Stores profiles and games in a redb file. A commit is atomic, however the process ends.

use std::{
    collections::HashMap,
    fs, io,
    panic::{self, AssertUnwindSafe},
    path::Path,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use redb::{
    DatabaseError, ReadableDatabase, ReadableTable, StorageError, TableDefinition, WriteTransaction,
};

use crate::{
    live::lobby::{Finished, MAX_KEPT_GAMES, Profile, Unfinished, key},
    log,
};

/// The version of the file's format. Earlier formats lack only tables and fields that have
/// defaults, so migrating a file means just writing this number to it.
const FORMAT: u64 = 3;
/// The size of redb's cache, which by default could grow to a gigabyte.
const CACHE_BYTES: usize = 4 << 20;
const DAMAGED: &str =
    "it is damaged. Restore it from a backup, or move it away to start with no names";

const META: TableDefinition<&str, u64> = TableDefinition::new("meta");
/// Each profile as JSON, keyed by the player's name in lower case.
const PROFILES: TableDefinition<&str, &str> = TableDefinition::new("profiles");
/// Finished games as JSON, keyed by their [`slot`].
const GAMES: TableDefinition<(&str, u64), &str> = TableDefinition::new("games");

/// The games that were under way at the last stop, as JSON.
const UNFINISHED: TableDefinition<u64, &str> = TableDefinition::new("unfinished");

pub struct Database(redb::Database);

/// The changes that are waiting to be written. A later change to an entry replaces an earlier one,
/// so the changes cannot grow larger than the file.
#[derive(Default)]
pub struct Changes {
    /// The changed profiles, keyed by the name in lower case. `None` deletes the profile.
    pub profiles: HashMap<String, Option<Profile>>,
    /// The newly finished games, keyed by their [`slot`].
    pub games: HashMap<(String, u64), Box<Finished>>,
    pub unfinished: Vec<Unfinished>,
}

/// The stored data that a server loads when it starts.
pub struct Contents {
    pub profiles: Vec<Profile>,
    pub unfinished: Vec<Unfinished>,
}

/// Returns the key under which a player's game is stored. Once a player's slots are full, the
/// newest game overwrites the oldest.
pub fn slot(name: &str, number: u64) -> (String, u64) {
    (key(name), number % MAX_KEPT_GAMES)
}

impl Database {
    /// Creates an empty database atomically, through a temporary file, so that a crash cannot leave
    /// half of one.
    pub fn create(path: &Path) -> Result<()> {
        let draft = path.with_extension("new");
        // Truncate any partial file that an earlier attempt has left.
        fs::File::create(&draft)?;
        Self(redb::Database::create(&draft).map_err(explain_open_error)?).mark_format()?;
        Ok(fs::rename(draft, path)?)
    }

    pub fn open(path: &Path) -> Result<Self> {
        ensure!(fs::metadata(path)?.len() > 0, DAMAGED);
        Ok(Self(
            redb::Builder::new()
                .set_cache_size(CACHE_BYTES)
                .open(path)
                .map_err(explain_open_error)?,
        ))
    }

    /// Opens the file, checks every page of it, and reads its [`Contents`]. Call it before any
    /// other thread has started, because it replaces the panic hook while it runs.
    pub fn open_and_check(path: &Path) -> Result<(Self, Contents)> {
        let open = || {
            let mut database = Self::open(path)?;
            if !database.0.check_integrity().map_err(explain_open_error)? {
                log::note(&format!(
                    "warning: {} needed repair, and may have lost its last write",
                    path.display()
                ));
            }
            database.mark_format()?;
            let profiles = database.profiles().context(DAMAGED)?;
            let unfinished = database.take_unfinished()?;
            Ok((database, Contents { profiles, unfinished }))
        };
        // redb panics on some damaged pages. Catch the panic, and keep its message off the screen.
        let hook = panic::take_hook();
        panic::set_hook(Box::new(|_| {}));
        let opened = panic::catch_unwind(AssertUnwindSafe(open));
        panic::set_hook(hook);
        opened.unwrap_or_else(|_| bail!(DAMAGED))
    }

    pub fn game(&self, (name, slot): &(String, u64)) -> Result<Finished> {
        let table = self.0.begin_read()?.open_table(GAMES)?;
        let json = table.get((name.as_str(), *slot))?.context("the game is missing")?;
        Ok(serde_json::from_str(json.value())?)
    }

    /// Writes all of these changes in one commit.
    pub fn write(&self, changes: &Changes) -> Result<()> {
        let transaction = self.begin_write()?;
        for (name, profile) in &changes.profiles {
            let mut table = transaction.open_table(PROFILES)?;
            match profile {
                Some(profile) => {
                    table.insert(name.as_str(), serde_json::to_string(profile)?.as_str())?
                }
                None => table.remove(name.as_str())?,
            };
        }
        for ((name, slot), game) in &changes.games {
            let json = serde_json::to_string(game)?;
            transaction.open_table(GAMES)?.insert((name.as_str(), *slot), json.as_str())?;
        }
        for (number, game) in (0..).zip(&changes.unfinished) {
            transaction
                .open_table(UNFINISHED)?
                .insert(number, serde_json::to_string(game)?.as_str())?;
        }
        Ok(transaction.commit()?)
    }

    /// Reads the games that were under way, and deletes them. Otherwise a later crash would bring
    /// them back as they were, even those that had ended since. A game that cannot be parsed is
    /// logged and left out.
    fn take_unfinished(&self) -> Result<Vec<Unfinished>> {
        let transaction = self.begin_write()?;
        let mut games = Vec::new();
        for entry in transaction.open_table(UNFINISHED)?.iter()? {
            let (number, json) = entry?;
            match serde_json::from_str(json.value()) {
                Ok(game) => games.push(game),
                Err(error) => log::note(&format!(
                    "warning: unfinished game {} cannot be read, and is called off: {error}",
                    number.value()
                )),
            }
        }
        transaction.delete_table(UNFINISHED)?;
        transaction.commit()?;
        Ok(games)
    }

    /// Begins a write transaction with a two-phase commit. With one phase, redb could not tell a
    /// damaged page from a commit that a crash cut short, and would silently roll back to the
    /// previous commit.
    fn begin_write(&self) -> Result<WriteTransaction> {
        let mut transaction = self.0.begin_write()?;
        transaction.set_two_phase_commit(true);
        Ok(transaction)
    }

    fn profiles(&self) -> Result<Vec<Profile>> {
        let table = self.0.begin_read()?.open_table(PROFILES)?;
        let profiles = table.iter()?.map(|entry| {
            let (name, json) = entry?;
            serde_json::from_str(json.value())
                .with_context(|| format!("the profile of {}", name.value()))
        });
        profiles.collect()
    }

    /// Marks a file with this format and creates its tables. A file of a newer format is
    /// refused and left unchanged.
    fn mark_format(&self) -> Result<()> {
        let transaction = self.begin_write()?;
        let found = transaction
            .open_table(META)?
            .insert("format", FORMAT)?
            .map_or(FORMAT, |previous| previous.value());
        ensure!(
            found <= FORMAT,
            "it has format {found}, from a newer version of battleship. This one reads format {FORMAT}: upgrade it"
        );
        transaction.open_table(PROFILES)?;
        transaction.open_table(GAMES)?;
        Ok(transaction.commit()?)
    }
}

/// Turns an error from opening the database into a message that tells the operator what to do.
fn explain_open_error(error: DatabaseError) -> anyhow::Error {
    use io::ErrorKind::{InvalidData, UnexpectedEof};
    match error {
        DatabaseError::DatabaseAlreadyOpen => {
            anyhow!("another server is using it. Give this one its own --data")
        }
        DatabaseError::Storage(StorageError::Io(error))
            if ![InvalidData, UnexpectedEof].contains(&error.kind()) =>
        {
            error.into()
        }
        _ => anyhow!(DAMAGED),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newer_store_is_refused_and_left_as_it_is() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("lobby.redb");
        Database::create(&path).unwrap();
        let store = Database::open(&path).unwrap();
        let transaction = store.0.begin_write().unwrap();
        transaction.open_table(META).unwrap().insert("format", 4).unwrap();
        transaction.commit().unwrap();
        drop(store);
        for _ in 0..2 {
            let error = Database::open_and_check(&path).err().unwrap();
            assert!(format!("{error:#}").contains("it has format 4"));
        }
    }
}
