//! Reads the files of one commit.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, ChildStdout, Stdio},
};

use super::{CommitId, Git, GitError};
use crate::{
    input_file::too_large,
    readme::files::{EntryKind, Files, MAX_FILE_MIB, error_with_path},
};

/// The files of a commit, served by one `git cat-file`, so that a read starts no process.
pub struct Tree {
    pub(super) git: Git,
    /// The commit that is read, or `None` on a branch with no commit yet.
    commit: Option<CommitId>,
    /// The commit object: its headers, an empty line and its message.
    commit_text: String,
    process: Child,
    pipes: RefCell<(ChildStdin, BufReader<ChildStdout>)>,
}

struct Object {
    id: String,
    bytes: Vec<u8>,
}

/// An entry of a git tree object: a file, a folder, a link or a submodule.
pub(super) struct Entry {
    name: String,
    pub mode: String,
    pub id: String,
}

/// Wraps git's error as the source of an I/O error, so that a run can find the cause and retry.
#[derive(Debug, thiserror::Error)]
#[error("cannot download the game's files")]
struct DownloadError(#[source] GitError);

impl DownloadError {
    fn into_io(error: GitError) -> io::Error {
        io::Error::other(Self(error))
    }
}

impl Git {
    /// Returns the files of the commit that is checked out.
    pub fn head(&self) -> Result<Tree, GitError> {
        self.tree("HEAD")
    }

    /// Returns the files of a local branch.
    pub fn local(&self, branch: &str) -> Result<Tree, GitError> {
        self.tree(&format!("refs/heads/{branch}"))
    }

    pub fn files_of(&self, commit: &CommitId) -> Result<Tree, GitError> {
        self.tree(&commit.0)
    }

    /// Returns the files of a revision. If there is no such revision, the result has no commit and
    /// no file.
    pub(super) fn tree(&self, revision: &str) -> Result<Tree, GitError> {
        let mut command = self.command(&["cat-file", "--batch"]);
        let mut process = command.stdin(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let requests = process.stdin.take().expect("stdin is piped");
        let answers = BufReader::new(process.stdout.take().expect("stdout is piped"));
        let mut tree = Tree {
            git: self.clone(),
            commit: None,
            commit_text: String::new(),
            process,
            pipes: RefCell::new((requests, answers)),
        };
        if let Some(commit) = tree.object(revision)? {
            tree.commit = Some(CommitId(commit.id));
            tree.commit_text = String::from_utf8_lossy(&commit.bytes).into_owned();
        }
        Ok(tree)
    }
}

impl Tree {
    /// Returns the commit's id, or `None` for a branch with no commit yet.
    pub fn id(&self) -> Option<&CommitId> {
        self.commit.as_ref()
    }

    pub fn message(&self) -> &str {
        self.commit_text.split_once("\n\n").unwrap_or_default().1
    }

    /// Returns `true` if both commits have exactly the same files.
    pub fn has_same_files_as(&self, other: &Self) -> bool {
        self.root_id() == other.root_id()
    }

    /// Returns `true` if both commits have the same bytes at this path, or both have nothing there.
    pub fn has_same_content_at(&self, other: &Self, path: &str) -> io::Result<bool> {
        let id = |entry: Entry| entry.id;
        Ok(self.entry(path)?.map(id) == other.entry(path)?.map(id))
    }

    pub(super) fn entry(&self, path: &str) -> io::Result<Option<Entry>> {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        Ok(self.entries(folder)?.into_iter().find(|entry| entry.name == name))
    }

    /// Returns the ids of the files at these paths. A path that has no file is skipped.
    pub(super) fn blob_ids(&self, paths: &[String]) -> io::Result<Vec<String>> {
        let mut folders: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        for path in paths {
            let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
            folders.entry(folder).or_default().insert(name);
        }
        let mut ids = Vec::new();
        for (folder, names) in folders {
            for entry in self.entries(folder)? {
                if entry.is_a_blob() && names.contains(entry.name.as_str()) {
                    ids.push(entry.id);
                }
            }
        }
        Ok(ids)
    }

    fn root_id(&self) -> Option<&str> {
        self.commit_text.lines().next()?.strip_prefix("tree ")
    }

    fn entries(&self, folder: &str) -> io::Result<Vec<Entry>> {
        let id = if folder.is_empty() {
            self.root_id().map(str::to_owned)
        } else {
            match self.entry(folder)? {
                Some(entry) if entry.kind() == EntryKind::Folder => Some(entry.id),
                _ => None,
            }
        };
        let Some(id) = id else { return Ok(Vec::new()) };
        self.object(&id)?.and_then(|tree| parse_tree(&tree)).ok_or_else(|| unreadable(folder))
    }

    /// Reads the object with this id or revision name. Returns `None` if there is no such object.
    fn object(&self, name: &str) -> io::Result<Option<Object>> {
        let (requests, answers) = &mut *self.pipes.borrow_mut();
        requests.write_all(format!("{name}\n").as_bytes())?;
        let mut header = String::new();
        answers.read_line(&mut header)?;
        if header.ends_with(" missing\n") {
            return Ok(None);
        }

        let [id, _, size] = header.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(unreadable(name));
        };
        let size: usize = size.parse().map_err(|_| unreadable(name))?;
        // The content is followed by a line break.
        if size as u64 > MAX_FILE_MIB << 20 {
            io::copy(&mut answers.take(size as u64 + 1), &mut io::sink())?;
            return Err(too_large(MAX_FILE_MIB));
        }
        let mut bytes = vec![0; size + 1];
        answers.read_exact(&mut bytes)?;
        bytes.pop();
        Ok(Some(Object { id: id.to_owned(), bytes }))
    }
}

impl Files for Tree {
    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>> {
        let Some(entry) = self.entry(path)?.filter(Entry::is_a_blob) else { return Ok(None) };
        self.git.download_blobs([entry.id.clone()].into()).map_err(DownloadError::into_io)?;
        let blob = self.object(&entry.id).map_err(|error| error_with_path(path, &error))?;
        Ok(Some(blob.ok_or_else(|| unreadable(path))?.bytes))
    }

    fn prefetch(&self, paths: &[String]) -> io::Result<()> {
        self.git.download(&[(self, paths)]).map_err(DownloadError::into_io)
    }

    fn has(&self, path: &str) -> io::Result<bool> {
        Ok(self.entry(path)?.is_some_and(|entry| entry.is_a_blob()))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<(String, EntryKind)>> {
        let entries = self.entries(folder)?;
        Ok(entries.iter().map(|entry| (entry.name.clone(), entry.kind())).collect())
    }
}

impl Entry {
    const SUBMODULE: &str = "160000";

    fn kind(&self) -> EntryKind {
        match self.mode.as_str() {
            "40000" => EntryKind::Folder,
            "100755" => EntryKind::Executable,
            "120000" | Self::SUBMODULE => EntryKind::Link,
            _ => EntryKind::File,
        }
    }

    fn is_a_blob(&self) -> bool {
        self.kind() != EntryKind::Folder && self.mode != Self::SUBMODULE
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        // The process only reads, so killing it loses nothing.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn unreadable(name: &str) -> io::Error {
    io::Error::other(format!("git cannot read {name}"))
}

/// Parses a tree object, which is a sequence of `MODE NAME\0ID` with the id in binary. Returns
/// `None` if the object is malformed.
fn parse_tree(tree: &Object) -> Option<Vec<Entry>> {
    let mut entries = Vec::new();
    let mut rest = tree.bytes.as_slice();
    while let Some(end) = rest.iter().position(|&byte| byte == 0) {
        let header = String::from_utf8_lossy(&rest[..end]);
        let (mode, name) = header.split_once(' ')?;
        let (id, after) = rest[end + 1..].split_at_checked(tree.id.len() / 2)?;
        entries.push(Entry { name: name.to_owned(), mode: mode.to_owned(), id: hex::encode(id) });
        rest = after;
    }
    Some(entries)
}
