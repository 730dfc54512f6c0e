//! Builds commits with `git fast-import`, which needs no index, hook or configured identity.

use std::{
    io::{self, Read, Write},
    process::Stdio,
};

use super::{CommitId, Git, GitError, Tree, stdout};
use crate::readme::files::{Edit, EntryKind, check_nothing_is_in_the_way, would_change};

const BOT: &str = "github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>";

/// The ref that fast-import commits to. The ref is reset before the import ends, so it is never
/// written.
const DRAFT: &str = "refs/battleship/draft";

impl Tree {
    /// Creates a child of this commit with the edits applied in order. Returns `None` if the edits
    /// change nothing. No branch moves.
    pub fn commit(&self, edits: &[Edit], message: &str) -> Result<Option<CommitId>, GitError> {
        if !would_change(self, edits)? {
            return Ok(None);
        }
        check_nothing_is_in_the_way(self, edits).map_err(GitError::Files)?;
        let mut stream = Vec::new();
        if let Some(parent) = self.id() {
            writeln!(stream, "from {parent}")?;
        }
        for edit in edits {
            match edit {
                Edit::Write { path, bytes, kind } => {
                    let mode = if *kind == EntryKind::Executable { "755" } else { "644" };
                    writeln!(stream, "M {mode} inline {path}")?;
                    write_data(&mut stream, bytes);
                }
                Edit::Remove(path) => writeln!(stream, "D {path}")?,
            }
        }
        self.git.import_commit(message, &stream).map(Some)
    }

    /// Creates a commit with no parent that has only these files and folders, except for the paths
    /// in `without`.
    pub fn extract(
        &self,
        paths: &[&str],
        without: &[String],
        message: &str,
    ) -> Result<Self, GitError> {
        let mut stream = Vec::new();
        for path in paths {
            if let Some(entry) = self.entry(path)? {
                writeln!(stream, "M {} {} {path}", entry.mode, entry.id)?;
            }
        }
        for path in without {
            let quoted = path.replace('\\', r"\\").replace('"', r#"\""#).replace('\n', r"\n");
            writeln!(stream, "D \"{quoted}\"")?;
        }
        self.git.files_of(&self.git.import_commit(message, &stream)?)
    }
}

impl Git {
    /// Creates a commit. `changes` names the parent, if any, and lists the changes, in
    /// fast-import's syntax.
    fn import_commit(&self, message: &str, changes: &[u8]) -> Result<CommitId, GitError> {
        let mut opening = format!("commit {DRAFT}\nmark :1\ncommitter {BOT} now\n").into_bytes();
        write_data(&mut opening, format!("{message}\n").as_bytes());
        let closing = format!("\nget-mark :1\nreset {DRAFT}\n\ndone\n");

        // Without `unpackLimit=0`, fast-import starts a second git to unpack what it has just
        // packed.
        let arguments = [
            "-c",
            "fastimport.unpackLimit=0",
            "-c",
            "core.fsync=none",
            "fast-import",
            "--quiet",
            "--done",
            "--date-format=now",
        ];
        let mut process = self.command(&arguments).stdin(Stdio::piped()).spawn()?;
        let mut stream = opening.as_slice().chain(changes).chain(closing.as_bytes());
        let sent = io::copy(&mut stream, &mut process.stdin.take().expect("stdin is piped"));
        // If git exited early, its own error says more than the broken pipe does.
        let id = stdout(&arguments, &process.wait_with_output()?)?;
        sent?;
        Ok(CommitId(id))
    }
}

/// Appends these bytes to a fast-import stream as a `data` command.
fn write_data(stream: &mut Vec<u8>, bytes: &[u8]) {
    stream.extend(format!("data {}\n", bytes.len()).as_bytes());
    stream.extend(bytes);
    stream.push(b'\n');
}
