//! Reads a repository's files, from a commit or from a folder, and describes changes to them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, File},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use crate::input_file::{self, read_at_most};

/// The size limit for reading a file, in MiB. The largest file that the game writes is far smaller.
pub const MAX_FILE_MIB: u64 = 16;

/// Read access to a set of files. Paths use `/` and are relative to the repository's root, whose
/// own path is `""`.
pub trait Files {
    /// Returns a file's bytes, or `None` if there is no such file.
    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>>;

    /// Returns the name and kind of each entry in a folder. The list is empty if there is no such
    /// folder.
    fn list(&self, folder: &str) -> io::Result<Vec<(String, EntryKind)>>;

    /// Downloads, in one request, any of these files that are still on a server. Call this before
    /// reading many files.
    fn prefetch(&self, _paths: &[String]) -> io::Result<()> {
        Ok(())
    }

    /// Returns `true` if there is a file at this path.
    fn has(&self, path: &str) -> io::Result<bool> {
        Ok(self.read(path)?.is_some())
    }

    /// Returns `true` if the file at this path has exactly this text, ignoring the line endings
    /// that git may have converted.
    fn has_text(&self, path: &str, text: &str) -> io::Result<bool> {
        Ok(self
            .read(path)?
            .is_some_and(|bytes| input_file::text(&bytes).is_ok_and(|found| found == text)))
    }
}

/// The type of an entry in a folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    File,
    Executable,
    Folder,
    /// A symbolic link or a submodule.
    Link,
}

/// A change to one file. The path contains no quote or line break, so git does not need it quoted.
#[derive(Clone, Debug)]
pub enum Edit {
    Write {
        path: String,
        bytes: Vec<u8>,
        kind: EntryKind,
    },
    /// Removes one file.
    Remove(String),
}

impl Edit {
    pub fn write(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self::Write { path: path.into(), bytes: bytes.into(), kind: EntryKind::File }
    }
}

/// Returns `true` if applying the edits in order would change the files.
pub fn would_change(files: &dyn Files, edits: &[Edit]) -> io::Result<bool> {
    let mut edited = BTreeSet::new();
    // Go backwards, since a later edit of a path overrides an earlier one.
    for edit in edits.iter().rev() {
        let is_a_change = match edit {
            Edit::Write { path, bytes, .. } => {
                edited.insert(path) && files.read(path)?.as_ref() != Some(bytes)
            }
            Edit::Remove(path) => edited.insert(path) && files.has(path)?,
        };
        if is_a_change {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Fails if the edits would put a file where a folder is, a folder where a file is, or either where
/// a link is. The game never creates such an obstacle, so the obstacle belongs to somebody else.
pub fn check_nothing_is_in_the_way(files: &dyn Files, edits: &[Edit]) -> io::Result<()> {
    // Maps each folder on the way to a written file to the rest of that file's path.
    let mut folders: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for edit in edits {
        let Edit::Write { path, .. } = edit else { continue };
        folders.entry("").or_default().push(path);
        for (slash, _) in path.match_indices('/') {
            let (folder, rest) = path.split_at(slash + 1);
            folders.entry(folder).or_default().push(rest);
        }
    }
    for (folder, wanted) in folders {
        let present: BTreeMap<_, _> =
            files.list(folder.trim_end_matches('/'))?.into_iter().collect();
        for rest in wanted {
            let is_a_folder = rest.contains('/');
            let name = rest.split_once('/').map_or(rest, |(name, _)| name);
            let Some(&kind) = present.get(name) else { continue };
            if kind == EntryKind::Link || (kind == EntryKind::Folder) != is_a_folder {
                let needed = if is_a_folder { "folder" } else { "file" };
                return Err(io::Error::other(format!(
                    "the game needs a plain {needed} at {folder}{name}, and something else is there. Move that away"
                )));
            }
        }
    }
    Ok(())
}

/// A folder that the game writes files into. The owner or a desktop program may keep files there
/// too, so the game's files are recognised by their names.
pub struct GameFolder {
    pub path: &'static str,
    /// Returns `true` if this path, relative to the folder, is one that the game writes.
    pub is_ours: fn(&str) -> bool,
}

impl GameFolder {
    /// Returns the paths of the game's files in this folder, relative to the repository's root.
    pub fn paths(&self, files: &dyn Files) -> io::Result<BTreeSet<String>> {
        self.paths_where(files, self.is_ours)
    }

    /// Downloads the game's files in this folder in one request, and returns their paths.
    pub fn prefetch(&self, files: &dyn Files) -> io::Result<Vec<String>> {
        let paths = Vec::from_iter(self.paths(files)?);
        files.prefetch(&paths)?;
        Ok(paths)
    }

    /// Returns the paths of the files that somebody else has put in this folder.
    pub fn other_paths(&self, files: &dyn Files) -> io::Result<BTreeSet<String>> {
        self.paths_where(files, |path| !(self.is_ours)(path))
    }

    fn paths_where(
        &self,
        files: &dyn Files,
        is_wanted: impl Fn(&str) -> bool,
    ) -> io::Result<BTreeSet<String>> {
        let mut paths = BTreeSet::new();
        let mut folders = vec![self.path.to_owned()];
        while let Some(folder) = folders.pop() {
            for (name, kind) in files.list(&folder)? {
                let path = format!("{folder}/{name}");
                if kind == EntryKind::Folder {
                    folders.push(path);
                } else if is_wanted(&path[self.path.len() + 1..]) {
                    paths.insert(path);
                }
            }
        }
        Ok(paths)
    }

    /// Returns the edits that remove the game's files from this folder.
    pub fn removals(&self, files: &dyn Files) -> io::Result<Vec<Edit>> {
        Ok(self.paths(files)?.into_iter().map(Edit::Remove).collect())
    }
}

/// An empty set of files, as for a branch that does not exist yet.
pub struct NoFiles;

impl Files for NoFiles {
    fn read(&self, _: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn list(&self, _: &str) -> io::Result<Vec<(String, EntryKind)>> {
        Ok(Vec::new())
    }
}

/// A working tree on disk, including its uncommitted changes.
#[derive(Clone, Debug)]
pub struct Folder(pub PathBuf);

impl Folder {
    /// Makes the edit on disk.
    pub fn apply(&self, edit: &Edit) -> io::Result<()> {
        match edit {
            Edit::Write { path, bytes, .. } => {
                let file = self.0.join(path);
                if let Some(folder) = file.parent() {
                    fs::create_dir_all(folder).map_err(|error| error_with_path(path, &error))?;
                }
                fs::write(file, bytes).map_err(|error| error_with_path(path, &error))
            }
            Edit::Remove(path) => {
                none_if_missing(path, fs::remove_file(self.0.join(path)))?;
                // Remove the folders that are now empty, as git does. `remove_dir` fails on a
                // folder that is not empty.
                for folder in Path::new(path).ancestors().skip(1) {
                    if folder == "" || fs::remove_dir(self.0.join(folder)).is_err() {
                        break;
                    }
                }
                Ok(())
            }
        }
    }
}

impl Files for Folder {
    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>> {
        let bytes = File::open(self.0.join(path)).and_then(|file| read_at_most(file, MAX_FILE_MIB));
        none_if_missing(path, bytes)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<(String, EntryKind)>> {
        let Some(entries) = none_if_missing(folder, fs::read_dir(self.0.join(folder)))? else {
            return Ok(Vec::new());
        };
        let mut names = Vec::new();
        for entry in entries {
            let entry = entry?;
            let kind = match entry.file_type()? {
                kind if kind.is_symlink() => EntryKind::Link,
                kind if kind.is_dir() => EntryKind::Folder,
                _ => EntryKind::File,
            };
            names.push((entry.file_name().to_string_lossy().into_owned(), kind));
        }
        names.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(names)
    }
}

/// Turns an error that means "no such file or folder" into `None`, and adds the path to any other
/// error.
fn none_if_missing<T>(path: &str, result: io::Result<T>) -> io::Result<Option<T>> {
    let absent = [ErrorKind::NotFound, ErrorKind::NotADirectory, ErrorKind::IsADirectory];
    match result {
        Err(error) if absent.contains(&error.kind()) => Ok(None),
        other => other.map(Some).map_err(|error| error_with_path(path, &error)),
    }
}

/// Returns the error with the path in front of its message.
pub fn error_with_path(path: &str, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{path}: {error}"))
}
