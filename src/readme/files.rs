//! A repository's files, whether in a commit or in a folder, and changes to them.

use std::{
    collections::BTreeSet,
    fs,
    io::{self, ErrorKind},
    path::PathBuf,
};

/// Files that can be read. Paths are relative to the repository's root, which is `""`, and use `/`.
pub trait Files {
    /// A file's bytes, if there is such a file.
    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>>;

    /// The names in a folder; none if there is no such folder.
    fn list(&self, folder: &str) -> io::Result<Vec<(String, Kind)>>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File,
    Executable,
    Folder,
    /// A symbolic link or a submodule.
    Link,
}

/// A change to the files. Its path holds no quote or line break, so git does not need it quoted.
#[derive(Clone, Debug)]
pub enum Edit {
    Write {
        path: String,
        bytes: Vec<u8>,
        kind: Kind,
    },
    /// Removes a folder, with all that is in it.
    Remove(&'static str),
}

impl Edit {
    pub fn write(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self::Write { path: path.into(), bytes: bytes.into(), kind: Kind::File }
    }
}

/// Whether making these edits in order would leave the files any different.
pub fn are_changed_by(files: &dyn Files, edits: &[Edit]) -> io::Result<bool> {
    let mut written = BTreeSet::new();
    // From the last, since a later edit overrides an earlier one.
    for edit in edits.iter().rev() {
        let is_a_change = match edit {
            Edit::Write { path, bytes, .. } => {
                written.insert(path.as_str()) && files.read(path)?.as_ref() != Some(bytes)
            }
            Edit::Remove(folder) => holds_other_than(files, folder, &written)?,
        };
        if is_a_change {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether a folder has, at any depth, a file that is not one of these.
fn holds_other_than(files: &dyn Files, folder: &str, paths: &BTreeSet<&str>) -> io::Result<bool> {
    for (name, kind) in files.list(folder)? {
        let path = format!("{folder}/{name}");
        let is_other = match kind {
            Kind::Folder => holds_other_than(files, &path, paths)?,
            _ => !paths.contains(path.as_str()),
        };
        if is_other {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A working tree, with whatever is not yet committed.
#[derive(Clone, Debug)]
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn apply(&self, edit: &Edit) -> io::Result<()> {
        match edit {
            Edit::Write { path, bytes, .. } => {
                let file = self.0.join(path);
                let written = file.parent().map_or(Ok(()), fs::create_dir_all);
                written.and_then(|()| fs::write(file, bytes)).map_err(|error| naming(path, &error))
            }
            Edit::Remove(folder) => {
                if_present(folder, fs::remove_dir_all(self.0.join(folder))).map(drop)
            }
        }
    }
}

impl Files for Folder {
    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>> {
        if_present(path, fs::read(self.0.join(path)))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<(String, Kind)>> {
        let mut names = Vec::new();
        for entry in if_present(folder, fs::read_dir(self.0.join(folder)))?.into_iter().flatten() {
            let entry = entry?;
            let kind = match entry.file_type()? {
                kind if kind.is_symlink() => Kind::Link,
                kind if kind.is_dir() => Kind::Folder,
                _ => Kind::File,
            };
            names.push((entry.file_name().to_string_lossy().into_owned(), kind));
        }
        names.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(names)
    }
}

fn if_present<T>(path: &str, result: io::Result<T>) -> io::Result<Option<T>> {
    let absent = [ErrorKind::NotFound, ErrorKind::NotADirectory, ErrorKind::IsADirectory];
    match result {
        Err(error) if absent.contains(&error.kind()) => Ok(None),
        other => other.map(Some).map_err(|error| naming(path, &error)),
    }
}

fn naming(path: &str, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{path}: {error}"))
}
