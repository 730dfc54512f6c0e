//! Reading the files of one commit.

use std::{
    cell::RefCell,
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, ChildStdout, Stdio},
};

use super::{CommitId, Git, GitError};
use crate::{
    input_file::too_large,
    readme::files::{Files, Kind, MAX_FILE_MIB, naming},
};

/// The files of a commit, served by one `git cat-file`, so that a read starts no process.
pub struct Tree {
    pub(super) git: Git,
    /// The commit that is read, or `None` on a branch with no commit yet.
    commit: Option<CommitId>,
    process: Child,
    pipes: RefCell<(ChildStdin, BufReader<ChildStdout>)>,
}

struct Object {
    id: String,
    is_tree: bool,
    bytes: Vec<u8>,
}

impl Git {
    /// The files of the commit that is checked out.
    pub fn head(&self) -> Result<Tree, GitError> {
        self.tree("HEAD")
    }

    /// The files of one of this checkout's own branches.
    pub fn local(&self, branch: &str) -> Result<Tree, GitError> {
        self.tree(&format!("refs/heads/{branch}"))
    }

    pub fn files_of(&self, commit: &CommitId) -> Result<Tree, GitError> {
        self.tree(&commit.0)
    }

    pub(super) fn tree(&self, revision: &str) -> Result<Tree, GitError> {
        let mut command = self.command(&["cat-file", "--batch"]);
        let mut process = command.stdin(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let requests = process.stdin.take().expect("stdin is piped");
        let answers = BufReader::new(process.stdout.take().expect("stdout is piped"));
        let mut tree = Tree {
            git: self.clone(),
            commit: None,
            process,
            pipes: RefCell::new((requests, answers)),
        };
        tree.commit = tree.object(revision)?.map(|commit| CommitId(commit.id));
        Ok(tree)
    }
}

impl Tree {
    pub fn id(&self) -> Option<&CommitId> {
        self.commit.as_ref()
    }

    fn at(&self, path: &str) -> io::Result<Option<Object>> {
        match &self.commit {
            // A line break would be read as a second request.
            Some(commit) if !path.contains('\n') => self.object(&format!("{commit}:{path}")),
            _ => Ok(None),
        }
    }

    fn object(&self, name: &str) -> io::Result<Option<Object>> {
        let (requests, answers) = &mut *self.pipes.borrow_mut();
        requests.write_all(format!("{name}\n").as_bytes())?;
        let mut header = String::new();
        answers.read_line(&mut header)?;
        if header.ends_with(" missing\n") {
            return Ok(None);
        }

        let [id, kind, size] = header.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(unreadable(name));
        };
        let size: usize = size.parse().map_err(|_| unreadable(name))?;
        // The content is followed by a line break.
        if size as u64 > MAX_FILE_MIB << 20 {
            io::copy(&mut answers.take(size as u64 + 1), &mut io::sink())?;
            return Err(naming(
                name.split_once(':').map_or(name, |(_, path)| path),
                &too_large(MAX_FILE_MIB),
            ));
        }
        let mut bytes = vec![0; size + 1];
        answers.read_exact(&mut bytes)?;
        bytes.pop();
        Ok(Some(Object { id: id.to_owned(), is_tree: kind == "tree", bytes }))
    }
}

impl Files for Tree {
    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.at(path)?.filter(|object| !object.is_tree).map(|object| object.bytes))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<(String, Kind)>> {
        match self.at(folder)?.filter(|object| object.is_tree) {
            Some(tree) => entries(&tree).ok_or_else(|| unreadable(folder)),
            None => Ok(Vec::new()),
        }
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        // It only reads, so nothing is lost by not letting it finish.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn unreadable(name: &str) -> io::Error {
    io::Error::other(format!("git cannot read {name}"))
}

/// A tree object is a run of `MODE NAME\0ID`, with the id in binary.
fn entries(tree: &Object) -> Option<Vec<(String, Kind)>> {
    let mut entries = Vec::new();
    let mut rest = tree.bytes.as_slice();
    while let Some(end) = rest.iter().position(|&byte| byte == 0) {
        let header = String::from_utf8_lossy(&rest[..end]);
        let (mode, name) = header.split_once(' ')?;
        let kind = match mode {
            "40000" => Kind::Folder,
            "100755" => Kind::Executable,
            "120000" | "160000" => Kind::Link,
            _ => Kind::File,
        };
        entries.push((name.to_owned(), kind));
        rest = rest.get(end + 1 + tree.id.len() / 2..)?;
    }
    Some(entries)
}
