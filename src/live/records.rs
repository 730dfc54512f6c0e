//! Stores a terminal player's wins and losses in a JSON file, whose serde form is a stored format.

use std::{
    fs,
    io::{ErrorKind, Write},
    path::PathBuf,
    process,
};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::{
    lobby::{Contender, Summary, Variant},
    render,
};
use crate::art::count;

const FORMAT: u64 = 1;

/// The path of the file that holds the records. The file is read again for each use, because two
/// games may be open at once.
pub struct Records(pub PathBuf);

#[derive(Serialize, Deserialize)]
struct File {
    format: u64,
    records: Vec<Record>,
}

/// The totals of the ranked games against one rival under one set of rules. Each set of rules has
/// its own record, because shot counts under different rules are not comparable.
#[derive(Serialize, Deserialize)]
struct Record {
    variant: Variant,
    rival: Contender,
    won: u64,
    lost: u64,
    /// The fewest shots in a win.
    best: Option<usize>,
}

impl Records {
    /// Returns a sentence about the record against this rival, or `None` if there is no record yet.
    pub fn describe(&self, variant: &Variant, rival: &Contender) -> Result<Option<String>> {
        let File { records, .. } = self.read()?;
        Ok(records.iter().find(|record| record.is_for(variant, rival)).map(Record::describe))
    }

    /// Adds a game to the record, and returns a sentence about the new totals. Returns `None`, and
    /// writes nothing, if the game was unranked or called off.
    pub fn add(&self, variant: &Variant, game: &Summary) -> Result<Option<String>> {
        if !game.ranked {
            return Ok(None);
        }
        let Some(won) = game.won else { return Ok(None) };
        let mut file = self.read()?;
        let old = file.records.extract_if(.., |record| record.is_for(variant, &game.rival)).next();
        let mut record = old.unwrap_or_else(|| Record {
            variant: variant.clone(),
            rival: game.rival.clone(),
            won: 0,
            lost: 0,
            best: None,
        });
        let is_new_best = won && record.best.is_some_and(|best| game.shots < best);
        if won {
            record.won = record.won.saturating_add(1);
            record.best = Some(record.best.map_or(game.shots, |best| best.min(game.shots)));
        } else {
            record.lost = record.lost.saturating_add(1);
        }
        let text = record.describe() + if is_new_best { " That is a new best!" } else { "" };
        file.records.push(record);
        self.write(&file).with_context(|| format!("cannot write {}", self.0.display()))?;
        Ok(Some(text))
    }

    fn read(&self) -> Result<File> {
        let read = || match fs::read(&self.0) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Ok(File { format: FORMAT, records: Vec::new() })
            }
            bytes => {
                let file: File = serde_json::from_slice(&bytes?)?;
                ensure!(file.format == FORMAT, "it is from a newer version of battleship");
                Ok(file)
            }
        };
        read().with_context(|| format!("cannot read {}, which is left as it is", self.0.display()))
    }

    /// Writes the file atomically, through a temporary file, so that a crash cannot leave half of
    /// it.
    fn write(&self, file: &File) -> Result<()> {
        fs::create_dir_all(self.0.with_file_name(""))?;
        let path = self.0.with_extension(process::id().to_string());
        let mut draft = fs::File::create(&path)?;
        draft.write_all(&serde_json::to_vec(file)?)?;
        draft.sync_all()?;
        Ok(fs::rename(path, &self.0)?)
    }
}

impl Record {
    fn is_for(&self, variant: &Variant, rival: &Contender) -> bool {
        self.variant == *variant && self.rival == *rival
    }

    fn describe(&self) -> String {
        let Self { rival, won, lost, best, .. } = self;
        let best =
            best.map(|shots| format!(" Best: {}.", count(shots, "shot"))).unwrap_or_default();
        format!("Your record against {}: {won} won, {lost} lost.{best}", render::name(rival))
    }
}
