//! What has been done to some files on one of `origin`'s branches.

use super::{Git, GitError};

pub struct Change {
    pub path: String,
    pub kind: ChangeKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChangeKind {
    Added,
    Changed,
    Deleted,
}

impl Git {
    /// The changes to these files, newest first, on a branch that has been fetched. A shallow checkout
    /// is deepened by this many commits, and its oldest commit counts as adding all that it has.
    pub fn history(
        &self,
        branch: &str,
        paths: &[&str],
        commits: usize,
    ) -> Result<Vec<Change>, GitError> {
        if self.run(&["rev-parse", "--is-shallow-repository"])? == "true" {
            self.fetch_with(&[&format!("--deepen={commits}")], branch)?;
        }
        let options = ["log", "--first-parent", "--no-renames", "--name-status", "--format="];
        let log =
            self.run(&[&options[..], &[&super::remote::tracking(branch), "--"], paths].concat())?;
        let change = |line: &str| {
            let (letter, path) = line.split_once('\t')?;
            let kind = match letter {
                "A" => ChangeKind::Added,
                "D" => ChangeKind::Deleted,
                _ => ChangeKind::Changed,
            };
            Some(Change { path: path.to_owned(), kind })
        };
        Ok(log.lines().filter_map(change).collect())
    }
}
