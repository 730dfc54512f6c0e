//! Building a commit with `git fast-import`, which needs no index, hook or configured identity.

use std::{io::Write, process::Stdio};

use super::{CommitId, GitError, Tree, stdout};
use crate::readme::files::{Edit, Kind, are_changed_by, check_nothing_is_in_the_way};

const BOT: &str = "github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>";

/// The branch that fast-import commits to. It is reset before the end, so it is never written.
const DRAFT: &str = "refs/battleship/draft";

impl Tree {
    /// A child of this commit with the edits made in order, or `None` if they change nothing.
    /// No branch moves.
    pub fn commit(&self, edits: &[Edit], message: &str) -> Result<Option<CommitId>, GitError> {
        if !are_changed_by(self, edits)? {
            return Ok(None);
        }
        check_nothing_is_in_the_way(self, edits).map_err(GitError::Files)?;
        let mut stream = format!("commit {DRAFT}\nmark :1\ncommitter {BOT} now\n").into_bytes();
        data(&mut stream, format!("{message}\n").as_bytes());
        if let Some(parent) = self.id() {
            writeln!(stream, "from {parent}")?;
        }
        for edit in edits {
            match edit {
                Edit::Write { path, bytes, kind } => {
                    let mode = if *kind == Kind::Executable { "755" } else { "644" };
                    writeln!(stream, "M {mode} inline {path}")?;
                    data(&mut stream, bytes);
                }
                Edit::Remove(path) => writeln!(stream, "D {path}")?,
            }
        }
        write!(stream, "\nget-mark :1\nreset {DRAFT}\n\ndone\n")?;

        // By default it starts a second git, to unpack what it has just packed.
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
        let mut process = self.git.command(&arguments).stdin(Stdio::piped()).spawn()?;
        let sent = process.stdin.take().expect("stdin is piped").write_all(&stream);
        // If git gave up early, its own words say more than the broken pipe.
        let id = stdout(&arguments, &process.wait_with_output()?)?;
        sent?;
        Ok(Some(CommitId(id)))
    }
}

fn data(stream: &mut Vec<u8>, bytes: &[u8]) {
    stream.extend(format!("data {}\n", bytes.len()).as_bytes());
    stream.extend(bytes);
    stream.push(b'\n');
}
