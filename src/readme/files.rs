//! A repository's files, whether in a commit or in a folder, and changes to them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, File},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use crate::input_file::{self, read_at_most};

/// The largest file that is read at all, in MiB. The largest that the game writes is far smaller.
pub const MAX_FILE_MIB: u64 = 16;

/// Files that can be read. Paths are relative to the repository's root, which is `""`, and use `/`.
pub trait Files {
    /// A file's bytes, if there is such a file.
    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>>;

    /// The names in a folder; none if there is no such folder.
    fn list(&self, folder: &str) -> io::Result<Vec<(String, Kind)>>;

    /// Says that these files are about to be read, so that any which are on a server come in one request.
    fn prefetch(&self, _paths: &[String]) -> io::Result<()> {
        Ok(())
    }

    /// Whether there is a file at this path.
    fn has(&self, path: &str) -> io::Result<bool> {
        Ok(self.read(path)?.is_some())
    }

    /// Whether there is a file with just this text, whichever line ends git has given it.
    fn has_text(&self, path: &str, text: &str) -> io::Result<bool> {
        Ok(self
            .read(path)?
            .is_some_and(|bytes| input_file::text(&bytes).is_ok_and(|found| found == text)))
    }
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
    /// Removes one file.
    Remove(String),
}

impl Edit {
    pub fn write(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self::Write { path: path.into(), bytes: bytes.into(), kind: Kind::File }
    }
}

/// Whether making these edits in order would leave the files any different.
pub fn are_changed_by(files: &dyn Files, edits: &[Edit]) -> io::Result<bool> {
    let mut edited = BTreeSet::new();
    // From the last, since a later edit overrides an earlier one.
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

/// Refuses edits that would put a file in the place of a folder, or a folder in the place of a file or
/// a link. The game makes neither of those, so it is somebody else's.
pub fn check_nothing_is_in_the_way(files: &dyn Files, edits: &[Edit]) -> io::Result<()> {
    let mut folders: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for edit in edits {
        let Edit::Write { path, .. } = edit else { continue };
        for end in std::iter::once(0).chain(path.match_indices('/').map(|(at, _)| at + 1)) {
            folders.entry(&path[..end]).or_default().push(&path[end..]);
        }
    }
    for (folder, wanted) in folders {
        let present: BTreeMap<_, _> =
            files.list(folder.trim_end_matches('/'))?.into_iter().collect();
        for rest in wanted {
            let (name, is_a_folder) =
                rest.split_once('/').map_or((rest, false), |(name, _)| (name, true));
            if present
                .get(name)
                .is_some_and(|&kind| kind == Kind::Link || (kind == Kind::Folder) != is_a_folder)
            {
                let needed = if is_a_folder { "folder" } else { "file" };
                return Err(io::Error::other(format!(
                    "the game needs a plain {needed} at {folder}{name}, and something else is there. Move that away"
                )));
            }
        }
    }
    Ok(())
}

/// A folder that the game fills. An owner or a desktop may keep files in it too, so the game's own
/// are known by their names.
pub struct GameFolder {
    pub path: &'static str,
    /// Whether the game writes a file at this path within the folder.
    pub is_ours: fn(&str) -> bool,
}

impl GameFolder {
    /// The paths of the game's own files, from the repository's root.
    pub fn paths(&self, files: &dyn Files) -> io::Result<BTreeSet<String>> {
        self.paths_where(files, self.is_ours)
    }

    /// The paths of the game's own files, all of which are about to be read.
    pub fn prefetch(&self, files: &dyn Files) -> io::Result<Vec<String>> {
        let paths = Vec::from_iter(self.paths(files)?);
        files.prefetch(&paths)?;
        Ok(paths)
    }

    /// The paths of the files that somebody else has put in the folder.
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
                if kind == Kind::Folder {
                    folders.push(path);
                } else if is_wanted(&path[self.path.len() + 1..]) {
                    paths.insert(path);
                }
            }
        }
        Ok(paths)
    }

    /// The edits that remove the game's own files.
    pub fn removals(&self, files: &dyn Files) -> io::Result<Vec<Edit>> {
        Ok(self.paths(files)?.into_iter().map(Edit::Remove).collect())
    }
}

/// The files of a branch that is still to be made.
pub struct NoFiles;

impl Files for NoFiles {
    fn read(&self, _: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn list(&self, _: &str) -> io::Result<Vec<(String, Kind)>> {
        Ok(Vec::new())
    }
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
            Edit::Remove(path) => {
                if_present(path, fs::remove_file(self.0.join(path)))?;
                // As git does, this leaves no empty folder behind. One that is not empty refuses.
                let mut folders = Path::new(path).ancestors().skip(1);
                folders.all(|folder| folder != "" && fs::remove_dir(self.0.join(folder)).is_ok());
                Ok(())
            }
        }
    }
}

impl Files for Folder {
    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>> {
        if_present(
            path,
            File::open(self.0.join(path)).and_then(|file| read_at_most(file, MAX_FILE_MIB)),
        )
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

pub fn naming(path: &str, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{path}: {error}"))
}
