//! The record of a player in the terminal, in a JSON file. Its serde form is a stored format.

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

/// The file that holds the records. It is read afresh for each use, since two games may be open.
pub struct Records(pub PathBuf);

#[derive(Serialize, Deserialize)]
struct File {
    format: u64,
    records: Vec<Record>,
}

/// The ranked games against one rival under one set of rules. Shots under other rules would not
/// compare.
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
    /// Describes the record against this rival, if there is one.
    pub fn describe(&self, variant: &Variant, rival: &Contender) -> Result<Option<String>> {
        let File { records, .. } = self.read()?;
        Ok(records.iter().find(|record| record.is_for(variant, rival)).map(Record::describe))
    }

    /// Adds a game if it was ranked and played out, and describes the record as it then stands.
    pub fn add(&self, variant: &Variant, game: &Summary) -> Result<Option<String>> {
        let Some(won) = game.won.filter(|_| game.ranked) else { return Ok(None) };
        let mut file = self.read()?;
        let old = file.records.extract_if(.., |record| record.is_for(variant, &game.rival)).next();
        let (variant, rival) = (variant.clone(), game.rival.clone());
        let mut record = old.unwrap_or(Record { variant, rival, won: 0, lost: 0, best: None });
        let is_new_best = won && record.best.is_some_and(|best| game.shots < best);
        record.won = record.won.saturating_add(won.into());
        record.lost = record.lost.saturating_add((!won).into());
        record.best = record.best.into_iter().chain(won.then_some(game.shots)).min();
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

    /// Writes under another name and then renames, so that a crash cannot leave half a file.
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
