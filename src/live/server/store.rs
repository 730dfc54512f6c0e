//! Keeps profiles and finished games on disk, in redb. A commit is either whole or absent, however
//! the process ends.

use std::{fs, path::Path};

use anyhow::{Context, Result, bail, ensure};
use redb::{Database, DatabaseError, ReadableDatabase, ReadableTable, TableDefinition};

use crate::live::lobby::{Finished, MAX_KEPT_GAMES, Profile, key};

const FILE: &str = "lobby.redb";
const FORMAT: u64 = 1;
/// The size of redb's cache, which by default could grow to a gigabyte.
const CACHE_BYTES: usize = 4 << 20;

const META: TableDefinition<&str, u64> = TableDefinition::new("meta");
/// Each profile as JSON, keyed by the player's name in lower case.
const PROFILES: TableDefinition<&str, &str> = TableDefinition::new("profiles");
/// Finished games as JSON, keyed by the player's name in lower case and a slot. Once the slots are
/// full, a player's newest game overwrites their oldest.
const GAMES: TableDefinition<(&str, u64), &str> = TableDefinition::new("games");

pub struct Store(Database);

/// A profile to be written, with the number and the record of any game that it has just finished.
pub type PendingSave = (Profile, Option<(u64, Box<Finished>)>);

impl Store {
    /// Opens the store in this folder, creating both if they do not exist.
    pub fn open(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE);
        let open = || {
            fs::create_dir_all(folder)?;
            match Database::builder().set_cache_size(CACHE_BYTES).create(&path) {
                Err(DatabaseError::DatabaseAlreadyOpen) => {
                    bail!("another server is using it. Give this one its own --data")
                }
                database => Self(database?).with_format(),
            }
        };
        open().with_context(|| format!("cannot open {}", path.display()))
    }

    pub fn profiles(&self) -> Result<Vec<Profile>> {
        let table = self.0.begin_read()?.open_table(PROFILES)?;
        let profiles = table.iter()?.map(|entry| {
            let (name, json) = entry?;
            serde_json::from_str(json.value())
                .with_context(|| format!("the profile of {} is damaged", name.value()))
        });
        profiles.collect()
    }

    /// Reads a player's game by its number. The number has to be one that the profile still lists,
    /// because the slot of an older game holds a newer one.
    pub fn game(&self, name: &str, number: u64) -> Result<Finished> {
        let table = self.0.begin_read()?.open_table(GAMES)?;
        let json = table
            .get((key(name).as_str(), number % MAX_KEPT_GAMES))?
            .context("the game is missing")?;
        Ok(serde_json::from_str(json.value())?)
    }

    /// Writes all of these saves in one commit.
    pub fn save(&self, saves: &[PendingSave]) -> Result<()> {
        let transaction = self.0.begin_write()?;
        for (profile, game) in saves {
            let name = key(&profile.name);
            transaction
                .open_table(PROFILES)?
                .insert(name.as_str(), serde_json::to_string(profile)?.as_str())?;
            if let Some((number, game)) = game {
                let json = serde_json::to_string(game)?;
                transaction
                    .open_table(GAMES)?
                    .insert((name.as_str(), number % MAX_KEPT_GAMES), json.as_str())?;
            }
        }
        Ok(transaction.commit()?)
    }

    /// Marks a new store with its format and creates its tables. A store of another format is
    /// refused and left unchanged.
    fn with_format(self) -> Result<Self> {
        let transaction = self.0.begin_write()?;
        let found = transaction
            .open_table(META)?
            .insert("format", FORMAT)?
            .map_or(FORMAT, |found| found.value());
        ensure!(
            found == FORMAT,
            "it has format {found}, from a newer version of battleship. This one reads format {FORMAT}: upgrade it"
        );
        transaction.open_table(PROFILES)?;
        transaction.open_table(GAMES)?;
        transaction.commit()?;
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newer_store_is_refused_and_left_as_it_is() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let transaction = store.0.begin_write().unwrap();
        transaction.open_table(META).unwrap().insert("format", 2).unwrap();
        transaction.commit().unwrap();
        drop(store);
        for _ in 0..2 {
            let error = Store::open(folder.path()).err().unwrap();
            assert!(format!("{error:#}").contains("it has format 2"));
        }
    }
}
