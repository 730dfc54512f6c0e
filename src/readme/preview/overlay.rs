//! A folder with edits that are kept in memory.

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
};

use crate::readme::files::{Edit, EntryKind, Files, Folder};

/// A folder whose edits are kept in memory, and never written to disk.
pub struct Overlay {
    /// The files underneath, which are only ever read.
    pub folder: Folder,
    written: BTreeMap<String, Vec<u8>>,
    /// The paths that have been removed, which hide the folder's own files.
    removed: BTreeSet<String>,
}

impl Overlay {
    pub fn new(folder: Folder) -> Self {
        Self { folder, written: BTreeMap::new(), removed: BTreeSet::new() }
    }

    pub fn apply(&mut self, edits: impl IntoIterator<Item = Edit>) {
        for edit in edits {
            match edit {
                Edit::Write { path, bytes, .. } => {
                    self.written.insert(path, bytes);
                }
                Edit::Remove(removed) => {
                    self.written.remove(&removed);
                    self.removed.insert(removed);
                }
            }
        }
    }

    /// Returns true if the file's content is in memory.
    pub fn is_written(&self, path: &str) -> bool {
        self.written.contains_key(path)
    }

    fn is_removed(&self, path: &str) -> bool {
        self.removed.contains(path)
    }
}

impl Files for Overlay {
    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>> {
        match self.written.get(path) {
            Some(bytes) => Ok(Some(bytes.clone())),
            None if self.is_removed(path) => Ok(None),
            None => self.folder.read(path),
        }
    }

    fn list(&self, folder: &str) -> io::Result<Vec<(String, EntryKind)>> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let mut names: BTreeMap<_, _> = self.folder.list(folder)?.into_iter().collect();
        names.retain(|name, _| !self.is_removed(&format!("{prefix}{name}")));
        for rest in self.written.keys().filter_map(|path| path.strip_prefix(&prefix)) {
            let (name, kind) = match rest.split_once('/') {
                Some((name, _)) => (name, EntryKind::Folder),
                None => (rest, EntryKind::File),
            };
            names.entry(name.to_owned()).or_insert(kind);
        }
        Ok(names.into_iter().collect())
    }
}
