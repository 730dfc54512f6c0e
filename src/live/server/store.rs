//! Profiles and finished games on disk, in redb. A commit is whole or absent, whatever kills it.

use std::{fs, path::Path};

use anyhow::{Context, Result, bail, ensure};
use redb::{Database, DatabaseError, ReadableDatabase, ReadableTable, TableDefinition};

use crate::live::lobby::{Finished, MAX_KEPT_GAMES, Profile, key};

const FILE: &str = "lobby.redb";
const FORMAT: u64 = 1;
/// redb's own default is a gigabyte.
const CACHE_BYTES: usize = 4 << 20;

const META: TableDefinition<&str, u64> = TableDefinition::new("meta");
/// JSON, by name in lower case.
const PROFILES: TableDefinition<&str, &str> = TableDefinition::new("profiles");
/// JSON, by name and slot. A player's newest game takes the slot of the oldest.
const GAMES: TableDefinition<(&str, u64), &str> = TableDefinition::new("games");

pub struct Store(Database);

/// A profile, and a game of its own with its number.
pub type PendingSave = (Profile, Option<(u64, Box<Finished>)>);

impl Store {
    /// Makes the folder and the store if they are not there.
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

    pub fn game(&self, name: &str, number: u64) -> Result<Finished> {
        let table = self.0.begin_read()?.open_table(GAMES)?;
        let json = table
            .get((key(name).as_str(), number % MAX_KEPT_GAMES))?
            .context("the game is missing")?;
        Ok(serde_json::from_str(json.value())?)
    }

    /// In one commit.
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
